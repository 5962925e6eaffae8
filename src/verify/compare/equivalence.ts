import type {Equivalence} from '../../catalog/arm/equivalence.js'
import type {BodyPlace} from '../../catalog/arm/place.js'
import {isGuid} from '../../model/arm-id.js'
import type {Json} from '../../model/json/json.js'
import {isEmpty, isList, isObject, member, type Planned, type PlannedObject} from '../evidence/planned-value.js'

export const isArmPath = (value: Planned): value is string =>
  typeof value === 'string' && /^\/(subscriptions|providers)\//i.test(value)

export const normalLocation = (location: string): string => location.replaceAll(' ', '').toLowerCase()

const SPELLINGS: Record<NonNullable<Equivalence['spelling']>, (text: string) => string> = {
  caseless: (text) => text.toLowerCase(),
  'final-segment': (text) => text.toLowerCase().replace(/.*\//, ''),
  location: normalLocation,
}

/** Whether Azure reads two plain values as one. */
export function isSameValue(a: Planned, b: Planned, {definition, equivalence: {spelling}}: BodyPlace): boolean {
  if (a === b) return true
  if (typeof a === 'object' || typeof b === 'object') return false
  const [one = '', other = ''] = [a, b].map(String)
  if (spelling) return SPELLINGS[spelling](one) === SPELLINGS[spelling](other)
  if (!definition || definition.kind === 'any') return false
  if (one === other) return true
  if (one.toLowerCase() !== other.toLowerCase()) return false
  if (definition.holdsIds) return isArmPath(one) || isGuid(one)
  // An enumeration that lists both spellings may mean two things by them.
  const listed = definition.words?.filter((word) => word.toLowerCase() === one.toLowerCase()) ?? []
  return listed.length > 0 && !(listed.includes(one) && listed.includes(other))
}

/** Whether a value is the same as none. A key of the user's own is something, whatever it holds. */
export function holdsNothing(value: Planned, place: BodyPlace): boolean {
  if (value === undefined || value === null) return true
  if (place.isUsers) return false
  if (isList(value)) return value.every((item) => holdsNothing(item, place.item))
  if (isObject(value)) return Object.entries(value).every(([key, each]) => holdsNothing(each, place.within(key)))
  return value === ''
}

export const hasValues = (value: Planned, values: PlannedObject): boolean =>
  Object.entries(values).every(([key, each]) => member(value, key) === each)

/** The live object in the terms of the sent one. */
export function respelledLike(live: PlannedObject, sent: PlannedObject, equivalence: Equivalence): PlannedObject {
  const sends = (name: string): boolean => !isEmpty(member(sent, name))
  const respelled: Record<string, Planned> = {...live}
  for (const [singular, plural] of Object.entries(equivalence.plurals ?? {})) {
    const {[singular]: one, [plural]: many} = live
    if (!isEmpty(one) && !sends(singular) && sends(plural)) {
      Object.assign(respelled, {[singular]: undefined, [plural]: isEmpty(many) ? [one] : many})
    } else if (isList(many) && many.length === 1 && !sends(plural) && sends(singular)) {
      Object.assign(respelled, {[singular]: one || many[0], [plural]: undefined})
    }
  }
  for (const [name, {from, as}] of Object.entries(equivalence.derived ?? {})) {
    if (sends(name) || !sends(from)) continue
    const result = as?.((live[from] ?? null) as Json)
    const value = respelled[name]
    if (!result) {
      respelled[name] = undefined
    } else if (isObject(value) && hasValues(value, result)) {
      respelled[name] = Object.fromEntries(Object.entries(value).filter(([key]) => !Object.hasOwn(result, key)))
    }
  }
  return respelled
}
