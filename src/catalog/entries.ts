import {type Entry, isFold} from './entry.js'
import {SERVICES} from './services/index.js'

const PREFIX = 'azurerm_'

const ENTRIES = new Map(SERVICES.flatMap(({entries = {}}) => Object.entries(entries)))

/** The name under which the catalogue and its mappings know an azurerm type. */
export function shortType(type: string): string {
  return type.slice(PREFIX.length)
}

export function entryOf(type: string): Entry | undefined {
  return type.startsWith(PREFIX) ? ENTRIES.get(shortType(type)) : undefined
}

export function catalogTypes(): string[] {
  return [...ENTRIES.keys()].map((name) => `${PREFIX}${name}`).sort()
}

const FOLDS = catalogTypes().flatMap((type) => {
  const entry = entryOf(type)
  return entry && isFold(entry) ? [{type, owners: entry.foldsInto}] : []
})

/** The types that are properties of this one. */
export function foldTypesOf(type: string): string[] {
  return FOLDS.filter(({owners}) => owners.includes(shortType(type))).map((fold) => fold.type)
}
