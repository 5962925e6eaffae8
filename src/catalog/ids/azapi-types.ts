import {armKey} from '../../model/arm-id.js'
import {groupBy} from '../../model/collections/multimap.js'
import {remembered} from '../../model/collections/remembered.js'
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

/** The schema spells some namespaces in several letter cases. */
const NAMESPACES = groupBy(Object.entries(AZAPI_TYPES), ([namespace]) => armKey(namespace))

const byNamespace = new Map<string, ReadonlyMap<string, AzapiType>>()
const bySpelling = new Map<string, AzapiType>()

export function azapiType(armType: string): AzapiType | undefined {
  const known = bySpelling.get(armType)
  if (known) return known
  const key = armKey(armType)
  const type = remembered(byNamespace, key.slice(0, key.indexOf('/')), typesIn).get(key)
  if (type) bySpelling.set(armType, type)
  return type
}

function typesIn(namespaceKey: string): Map<string, AzapiType> {
  return new Map(
    (NAMESPACES.get(namespaceKey) ?? []).flatMap(([namespace, paths]) =>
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
}
