import {type Entry, isFold} from './entry.js'
import {BASE_MAJOR, type Major} from './majors.js'
import {revised} from './revision.js'
import {absentFields, schemaOf} from './schema.js'
import {AZURERM_3} from './services/azurerm-3.js'
import {AZURERM_5} from './services/azurerm-5.js'
import {SERVICES} from './services/index.js'

const PREFIX = 'azurerm_'

const ENTRIES = new Map<string, Entry>(
  SERVICES.flatMap(({entries = {}, replacements = {}}) =>
    Object.entries(entries).map(([name, entry]) => [name, {...entry, ...replacements[name]}] as const),
  ),
)

/** The name under which the catalogue and its mappings know an azurerm type. */
export function shortType(type: string): string {
  return type.slice(PREFIX.length)
}

const REVISIONS = {3: AZURERM_3, 4: [], 5: AZURERM_5}
const revisedEntries = new Map<string, Entry>()

/** Undefined, too, for a type that the major lacks. For any major but the base, the parser must be loaded. */
export function entryOf(type: string, major: Major = BASE_MAJOR): Entry | undefined {
  const base = type.startsWith(PREFIX) ? ENTRIES.get(shortType(type)) : undefined
  if (!base || major === BASE_MAJOR) return base
  if (!schemaOf(type, major)) return undefined
  const key = `${major} ${type}`
  if (!revisedEntries.has(key)) {
    const revision = REVISIONS[major].flatMap((revisions) => revisions[shortType(type)] ?? [])[0]
    const absent = absentFields(type, major)
    // An argument that came later sends nothing, as in the base major's releases before it.
    const unsent = Object.entries(base.earlierDefaults ?? {}).filter(
      ([path, {value}]) => value === null && absent.has(path),
    )
    const defaults = {...Object.fromEntries(unsent.map(([path]) => [path, null])), ...revision?.defaults}
    revisedEntries.set(key, {...revised(base, {...revision, defaults}), absent})
  }
  return revisedEntries.get(key)
}

export function catalogTypes(): string[] {
  return [...ENTRIES.keys()].map((name) => `${PREFIX}${name}`).sort()
}

const FOLDS = catalogTypes().flatMap((type) => {
  const entry = entryOf(type)
  const fold = entry && (isFold(entry) ? entry : entry.inline)
  return fold ? [{type, owners: fold.foldsInto}] : []
})

/** The types that are, or can be, properties of this one. */
export function foldTypesOf(type: string): string[] {
  return FOLDS.filter(({owners}) => owners.includes(shortType(type))).map((fold) => fold.type)
}
