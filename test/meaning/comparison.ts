import type {Fields} from '../../src/catalog/schema.js'
import {isJsonList, isJsonObject, type Json} from '../../src/model/json/json.js'
import {UNKNOWN} from './plan-modules.js'

type Part = Json | undefined

export interface Difference {
  readonly path: string
  readonly expected: Part
  readonly actual: Part
}

export interface Comparison {
  readonly differences: readonly Difference[]
  /** How many values were known on both sides, and equal. */
  readonly agreed: number
}

const NOTHING: Comparison = {differences: [], agreed: 0}

export const together = (parts: readonly Comparison[]): Comparison => ({
  differences: parts.flatMap(({differences}) => differences),
  agreed: parts.reduce((sum, {agreed}) => sum + agreed, 0),
})

const leaf = (path: string, expected: Part, actual: Part): Comparison =>
  expected === actual ? {differences: [], agreed: 1} : {differences: [{path, expected, actual}], agreed: 0}

/** What azapi takes for absent in a body. */
function isBlank(value: Part): boolean {
  if (isJsonObject(value)) return Object.values(value).every(isBlank)
  return isJsonList(value) ? value.length === 0 : value === undefined || value === null || value === ''
}

const hasUnknown = (value: Part) => JSON.stringify(value ?? null).includes(UNKNOWN)

/** Pairs each element with the one that is most like it. */
function inAnyOrder(
  expected: readonly Json[],
  actual: readonly Json[],
  compare: (one: Json, other: Json) => Comparison,
): Comparison {
  const left = [...actual]
  const paired = expected.map((one) => {
    const [best] = left
      .map((other, at) => ({at, ...compare(one, other)}))
      .sort((a, b) => a.differences.length - b.differences.length || b.agreed - a.agreed)
    left.splice(best?.at ?? 0, 1)
    return best ?? NOTHING
  })
  // An unknown element is like any other, so with one the pairs may be wrong.
  return hasUnknown([expected, actual]) && together(paired).differences.length > 0 && expected.length > 1
    ? NOTHING
    : together(paired)
}

/** What two conversions would send. With no state, only a literal set is in azurerm's order. */
export function compareBodies(expected: Part, actual: Part, path: string): Comparison {
  if (expected === UNKNOWN || actual === UNKNOWN || (isBlank(expected) && isBlank(actual))) return NOTHING
  if (isJsonList(expected) && isJsonList(actual) && expected.length === actual.length) {
    return inAnyOrder(expected, actual, (one, other) => compareBodies(one, other, `${path}[]`))
  }
  const one = expected ?? {}
  const other = actual ?? {}
  if (!isJsonObject(one) || !isJsonObject(other)) {
    return hasUnknown([one, other]) ? NOTHING : leaf(path, expected, actual)
  }
  return together(Object.keys({...one, ...other}).map((key) => compareBodies(one[key], other[key], `${path}.${key}`)))
}

/** azurerm plans null for an unset argument, and stores that or the type's zero. */
const isUnset = (value: Part) => isBlank(value) || value === false || value === 0

/** azurerm's object, and the one that the converter rebuilt from the attributes that it can. */
export function compareObjects(expected: Part, actual: Part, fields: Fields, path: string): Comparison {
  if (!isJsonObject(expected) || !isJsonObject(actual)) return compareValues(expected, actual, path)
  const compared = [...fields].map(([name, {type, fields: inner}]) => {
    const one = expected[name]
    const other = actual[name]
    const below = `${path}.${name}`
    if (other === undefined) return NOTHING
    if (!inner || !isJsonList(one) || !isJsonList(other) || one.length !== other.length) {
      return compareValues(one, other, below)
    }
    if (type === 'set') return inAnyOrder(one, other, (a, b) => compareObjects(a, b, inner, `${below}[]`))
    return together(one.map((item, at) => compareObjects(item, other[at], inner, `${below}[${at}]`)))
  })
  return together(compared)
}

function compareValues(expected: Part, actual: Part, path: string): Comparison {
  if (hasUnknown(expected) || hasUnknown(actual) || (isUnset(expected) && isUnset(actual))) return NOTHING
  return JSON.stringify(expected) === JSON.stringify(actual) ? leaf(path, true, true) : leaf(path, expected, actual)
}

/** Whether a set is still a set, a list a list, and a map a map. */
export function compareKinds(expected: Part, actual: Part, path: string): Comparison {
  return isJsonList(expected) && isJsonList(actual) ? leaf(path, expected[0], actual[0]) : NOTHING
}
