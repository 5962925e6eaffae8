import {armKey} from '../../model/arm-id.js'
import {AZAPI_TYPES} from './azapi-types.generated.js'

export {AZAPI_VERSION} from './azapi-types.generated.js'

/** What azapi's built-in schema says of an ARM type. */
export interface AzapiType {
  /** In the letter case of the schema, which is how people and modules tend to write it. */
  readonly spelling: string
  readonly writable: boolean
  /** The newest API version that is no preview, unless the previews have left it far behind. */
  readonly stableVersion: string | undefined
  /** The API version that a move leaves in the state, if that is no preview. */
  readonly movedVersion: string | undefined
}

let index: Map<string, AzapiType> | undefined

export function azapiType(armType: string): AzapiType | undefined {
  index ??= new Map(
    Object.entries(AZAPI_TYPES).flatMap(([namespace, paths]) =>
      paths
        .trim()
        .split(/\s+/)
        .map((word) => {
          const [path = '', stableVersion] = word.split(/[@+]/)
          const movedVersion = word.endsWith('+') ? undefined : stableVersion
          const spelling = `${namespace}/${path.replace('!', '')}`
          return [armKey(spelling), {spelling, writable: !path.startsWith('!'), stableVersion, movedVersion}] as const
        }),
    ),
  )
  return index.get(armKey(armType))
}
