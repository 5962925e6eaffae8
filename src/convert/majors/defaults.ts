import {entryOf} from '../../catalog/entries.js'
import type {ArgumentPath, Entry} from '../../catalog/entry.js'
import {type Major, MAJORS} from '../../catalog/majors.js'
import {fieldAt, type Fields} from '../../catalog/schema.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../model/json/json.js'
import {numbersOf} from '../../model/version-constraint.js'
import type {Candidate} from '../draft/candidate.js'
import type {StayReason} from '../stays.js'
import {isSameValue, isSettled, isUnset, type Stored, storedDefaults} from './stored-defaults.js'
import {type AzurermVersion, isFrom, releasesInUse} from './version.js'

/** The defaults that one block takes in place of its entry's. Null stands for none. */
export type Defaults = ReadonlyMap<ArgumentPath, Json>

export function withDefaults(entry: Entry, defaults: Defaults): Entry {
  if (defaults.size === 0) return entry
  const all = Object.entries({...entry.defaults, ...Object.fromEntries(defaults)})
  return {...entry, defaults: Object.fromEntries(all.filter(([, value]) => value !== null))}
}

/** Of the choices, those that the stored values show to be in use. A value that is none of them was set elsewhere. */
function inUse(choices: readonly Json[], stored: readonly (Json | undefined)[]): Json[] {
  const picks = stored.flatMap((value) => {
    const same = choices.filter((choice) => isSameValue(choice, value)).slice(0, 1)
    return same.length === 0 && isUnset(value) && choices.includes(null) ? [null] : same
  })
  return [...new Set(picks)]
}

const stays = (reason: string): StayReason => ({code: 'azurerm-version', reason})

const disagreement = (path: ArgumentPath): StayReason =>
  stays(`Its instances got different defaults for ${path}, from different versions of azurerm. Set it in the code.`)

/** Where a default changed within the major: by the state's value, else by the releases that may be in use. */
export function defaultsWithin(
  major: Major,
  {resource, entry}: Candidate,
  versions: readonly AzurermVersion[],
  instances: readonly Stored[],
): Defaults | StayReason {
  const defaults = new Map<ArgumentPath, Json>()
  for (const [path, {since = '0', until, value: earlier, alias}] of Object.entries(entry.earlierDefaults ?? {})) {
    if (numbersOf(until)[0] !== major) continue
    const later = entry.defaults?.[path] ?? null
    const releases = releasesInUse(major, versions, [since, until])
    const before = releases.filter((release) => isFrom(release, since) && !isFrom(release, until))
    if (before.length === 0 && later === null) continue
    const unaliased = instances.filter((one) => !alias || storedDefaults(resource.block, alias, [one]).length > 0)
    const used = inUse([earlier, later], storedDefaults(resource.block, path, unaliased))
    if (used.length > 1 && !used.includes(null)) return disagreement(path)
    // Sending nothing suits the releases on both sides.
    const isEarlier = before.length > 0 && (earlier === null || before.length === releases.length)
    const [chosen = isEarlier ? earlier : later] = used
    defaults.set(path, used.length > 1 ? null : chosen)
  }
  return defaults
}

/** The arguments whose default is not the same in all of these majors. */
function disputedArguments(type: string, majors: readonly Major[]): Map<ArgumentPath, Json[]> {
  const tables = majors.flatMap((major) => entryOf(type, major) ?? []).map(({defaults = {}}) => defaults)
  const choices = [...new Set(tables.flatMap(Object.keys))].map((path): [ArgumentPath, Json[]] => [
    path,
    tables.map((table) => table[path] ?? null),
  ])
  return new Map(choices.filter(([, values]) => values.some((value) => !isSameValue(value, values[0]))))
}

/** Where the majors that may be in use disagree, the default that the instances got. */
export function defaultsAcross(
  majors: readonly Major[],
  {resource, entry, fields}: Candidate,
  instances: readonly Stored[],
): Defaults | StayReason {
  const defaults = new Map<ArgumentPath, Json>()
  for (const [path, choices] of disputedArguments(resource.type, majors)) {
    if (!fieldAt(fields, path)?.settable) continue
    const own = entry.defaults?.[path] ?? null
    const stored = storedDefaults(resource.block, path, instances)
    const [used, ...others] = stored.length === 0 ? [own] : inUse(choices, stored)
    if (others.length > 0) return disagreement(path)
    // The mappings count on a default where their entry has one.
    if (used !== undefined && (used !== null || own === null)) defaults.set(path, used)
  }
  return defaults
}

/** Under a major that is not catalogued, no default is taken on trust: the state or the code must settle each. */
export function defaultsOutside(
  major: number,
  {resource, entry, fields}: Candidate,
  instances: readonly Stored[],
): Defaults | StayReason {
  const {block, type} = resource
  const unknown = `azshift does not know the defaults of azurerm ${major}`
  const foreign = instances.flatMap(({attributes}) => foreignPaths(attributes, fields))
  if (foreign[0]) {
    return stays(`Its state holds ${foreign[0]}, and azshift does not know what azurerm ${major} does with it.`)
  }

  const known = new Set(MAJORS.flatMap((one) => Object.keys(entryOf(type, one)?.defaults ?? {})))
  const defaults = new Map<ArgumentPath, Json>()
  const open: ArgumentPath[] = []
  for (const path of optionalPaths(fields).filter((one) => !isSettled([block], one.split('.')))) {
    const stored = storedDefaults(block, path, instances)
    const [first] = stored
    const isAgreed = stored.every((value) => isSameValue(value, first))
    if (known.has(path)) {
      const isTold = instances.length > 0 && isAgreed && (stored.length === 0 || (first ?? null) !== null)
      if (!isTold) open.push(path)
      else if (first !== undefined) defaults.set(path, first)
    } else if (!fieldAt(fields, path)?.computed && !entry.ignored?.[path] && !stored.every(isUnset)) {
      // It has a default there that no catalogued major gives it, which the code can state.
      open.push(path)
    }
  }
  return open.length > 0 ? stays(`${unknown}, and neither the code nor a state settles ${open.join(', ')}.`) : defaults
}

function optionalPaths(fields: Fields, prefix = ''): ArgumentPath[] {
  return [...fields].flatMap(([name, field]) => {
    if (!field.settable) return []
    if (field.fields) return optionalPaths(field.fields, `${prefix}${name}.`)
    return field.required ? [] : [prefix + name]
  })
}

/** The attributes that hold a value and that the fields lack. */
function foreignPaths(stored: JsonObject, fields: Fields, prefix = ''): ArgumentPath[] {
  return Object.entries(stored).flatMap(([name, value]) => {
    const field = fields.get(name)
    if (!field) return isUnset(value) || name === 'timeouts' ? [] : [prefix + name]
    const elements = isJsonList(value) ? value.filter(isJsonObject) : []
    return elements.flatMap((element) => (field.fields ? foreignPaths(element, field.fields, `${prefix}${name}.`) : []))
  })
}
