import {type Entry, isFold} from './entry.js'
import {BASE_MAJOR, type Major} from './majors.js'
import {revised} from './revision.js'
import {absentFields, schemaOf} from './schema.js'
import type {Service} from './service.js'
import {serviceKey} from './service-keys.js'
import {allServices, byType, servicesFor} from './service-lookup.js'

const PREFIX = 'azurerm_'

const baseEntryOf = byType((services, type): Entry | undefined => {
  const name = shortType(type)
  const service = type.startsWith(PREFIX) ? services.findLast(({entries}) => entries?.[name]) : undefined
  const entry = service?.entries?.[name]
  return entry && {...entry, ...service.replacements?.[name]}
})

/** The name under which the catalogue and its mappings know an azurerm type. */
export function shortType(type: string): string {
  return type.slice(PREFIX.length)
}

const revisedEntries = new Map<string, Entry>()

/** Undefined, too, for a type that the major lacks. For any major but the base, the parser must be loaded. */
export function entryOf(type: string, major: Major = BASE_MAJOR): Entry | undefined {
  const base = baseEntryOf(type)
  if (!base || major === BASE_MAJOR) return base
  if (!schemaOf(type, major)) return undefined
  const key = `${major} ${type}`
  if (!revisedEntries.has(key)) {
    const revision = servicesFor(type).flatMap(
      ({azurerm3, azurerm5}) => (major === 3 ? azurerm3 : azurerm5)?.[shortType(type)] ?? [],
    )[0]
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

function typesIn(services: readonly Service[], isWanted: (entry: Entry) => boolean = () => true): string[] {
  const found = services.flatMap(({entries = {}}) => Object.entries(entries)).filter(([, entry]) => isWanted(entry))
  return [...new Set(found.map(([name]) => `${PREFIX}${name}`))].sort()
}

/** This loads every service, so no command calls it. */
export const catalogTypes = (): string[] => typesIn(allServices())

/** The types that become this ARM type, at any version. */
export const typesBecoming = byType((services, armType): readonly string[] =>
  typesIn(services, (entry) => !isFold(entry) && serviceKey(entry.type) === serviceKey(armType)),
)

/** The types that are, or can be, properties of this one. */
export const foldTypesOf = byType((services, type): readonly string[] =>
  typesIn(services, (entry) => (isFold(entry) ? entry : entry.inline)?.foldsInto.includes(shortType(type)) ?? false),
)
