import type {Diagnostic} from '../../model/diagnostic.js'
import type {Estate} from '../analysis/estate.js'
import {mapAllBlocks, type ModuleDraft} from '../draft/draft.js'
import type {Azapi1Code} from '../module/azapi-1.js'
import {azapiUpgradeOf, holdsAzapiBelow} from '../module/azapi-upgrade.js'
import {OLDEST_AZAPI} from '../module/constraints.js'
import {withAzapiRaised} from './requirements.js'

/** Once one module needs a recent azapi, each other must allow it and work with it, also one that converts nothing. */
export function upgradeAzapi(drafts: ModuleDraft[], estate: Estate): ModuleDraft[] {
  const isNeeded = drafts.some(({usesAzapi, dataSources}) => usesAzapi || dataSources.converted.length > 0)
  const {oldCode, chores} = azapiUpgradeOf(estate)
  if (!isNeeded || chores.length > 0) return drafts
  return drafts.map((draft) => {
    const code = oldCode.get(draft.module)
    const allowing = code || holdsAzapiBelow(draft.module, OLDEST_AZAPI) ? withAzapiRaised(draft) : draft
    return code ? withCodeUpgraded(allowing, code) : allowing
  })
}

function withCodeUpgraded(draft: ModuleDraft, code: Azapi1Code): ModuleDraft {
  const own = [...draft.module.resources.values()].find(({type}) => type.startsWith('azapi_'))
  const warning: Diagnostic = {
    severity: 'warning',
    code: 'azapi-upgraded',
    message: `This module's azapi code moves from version 1 to ${OLDEST_AZAPI}, where each body and output is an object and not JSON text.`,
    remedy:
      'Read the first plan for these blocks too, and tell callers that read one whole. If azapi signs in as a managed identity, set use_msi, which is no longer the default.',
    place: own?.place,
  }
  return {
    ...mapAllBlocks(draft, (block) => code.upgraded(block)),
    diagnostics: own ? [...draft.diagnostics, warning] : draft.diagnostics,
  }
}
