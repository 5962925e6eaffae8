import type {ArgumentPath} from '../../catalog/entry.js'
import {attributeOf, type Body, type Expression} from '../../hcl/syntax.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../model/json/json.js'
import {bodiesOf} from '../live/written.js'

/** One deployed instance of a block. */
export interface Stored {
  readonly attributes: JsonObject
  /** Undefined where the value cannot be known. */
  evaluate(expression: Expression): Json | undefined
}

/** What the state holds wherever the code may have left the argument to its default. Undefined where it has no such key. */
export function storedDefaults(block: Body, path: ArgumentPath, instances: readonly Stored[]): (Json | undefined)[] {
  return instances.flatMap((instance) => {
    const isSet = (value: Expression): boolean => isNeverNull(value) || (instance.evaluate(value) ?? null) !== null
    return isSettled([block], path.split('.'), isSet) ? [] : storedAt(instance.attributes, path)
  })
}

/** The value in each element of the blocks on the way. */
export function storedAt(attributes: JsonObject, path: ArgumentPath): (Json | undefined)[] {
  const [name = '', ...rest] = path.split('.')
  const value = attributes[name]
  if (rest.length === 0 || value === undefined) return [value]
  return (isJsonList(value) ? value : []).filter(isJsonObject).flatMap((element) => storedAt(element, rest.join('.')))
}

/** Whether the code sets the argument in every block that could hold it, so that its default is never used. */
export function isSettled(
  bodies: readonly Body[],
  [name = '', ...rest]: readonly string[],
  isSet = isNeverNull,
): boolean {
  const values = bodies.map((body) => attributeOf(body, name)?.value)
  if (rest.length === 0) return values.every((value) => value !== undefined && isSet(value))
  return values.every((value) => value === undefined) && isSettled(bodiesOf(bodies, name), rest, isSet)
}

function isNeverNull(value: Expression): boolean {
  return value.kind === 'literal' ? value.value !== null : value.kind === 'tuple' || value.kind === 'object'
}

/** The provider's SDK stores a zero value for much that was never set. */
export function isUnset(stored: Json | undefined): boolean {
  return typeof stored === 'object' && stored !== null ? Object.keys(stored).length === 0 : !stored
}

export function isSameValue(a: Json | undefined, b: Json | undefined): boolean {
  // An old state has only text, and Azure respells what it returns.
  const text = (value: Json | undefined): string =>
    (typeof value === 'object' ? JSON.stringify(value) : String(value ?? null)).toLowerCase()
  return text(a) === text(b)
}
