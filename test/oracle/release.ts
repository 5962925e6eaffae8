import {PINNED_AZURERM, PROVIDERS} from '../../scripts/tools/find.js'
import {isCatalogued, type Major, RELEASES} from '../../src/catalog/majors.js'

/** A release of azurerm that the oracle can run against. */
export interface Release {
  readonly version: string
  readonly major: Major
  /** The one that the fixtures are written for, and that CI has. */
  readonly isPinned: boolean
}

function releaseOf(version: string): Release {
  const major = Number.parseInt(version, 10)
  if (!isCatalogued(major)) throw new Error(`The catalogue does not describe azurerm ${version}.`)
  return {version, major, isPinned: version === PINNED_AZURERM}
}

/** The one in use: the pinned one, unless AZSHIFT_TEST_AZURERM names another. */
export const RELEASE = releaseOf(PROVIDERS.azurerm.version)

export const recordedRelease = (major: Major) => releaseOf(RELEASES[major])
