import type {ResourceAddress} from '../../model/address.js'
import {compare} from '../../model/collections/ordering.js'
import {isJsonList, isJsonObject, type Json} from '../../model/json/json.js'

/** A value that the code alone does not give, with the little that is certain about it. */
export class Unknown {
  constructor(
    readonly clues: {
      /** The attribute that this value is, unchanged. */
      readonly source?: {readonly address: ResourceAddress; readonly attribute: string}
      /** The function that returned it. */
      readonly madeBy?: string
      /** Set for text that is certain to be neither null nor empty: how it ends. */
      readonly suffix?: string
    } = {},
  ) {}
}

export const UNKNOWN = new Unknown()

/** A set whose elements are distinct, and sorted when they are primitive. */
export class ValueSet {
  constructor(readonly items: readonly Value[]) {}
}

/** A resource or module instance, whose attributes are worked out only when they are read. */
export abstract class LazyObject {
  abstract attribute(name: string): Value
}

export type Primitive = boolean | number | string

export type ValueMap = ReadonlyMap<string, Value>

export type Value = null | Primitive | readonly Value[] | LazyObject | Unknown | ValueMap | ValueSet

/** Terraform's functions, by name. */
export type Functions = Readonly<Record<string, (args: readonly Value[]) => Value>>

// Made once: `try` fails often, and a stack trace for each failure would be most of the cost.
const INVALID = new Error('Terraform would reject this expression.')

/** Only for what Terraform is certain to reject, since `try` and `can` act on it. */
export function invalid(): never {
  throw INVALID
}

/** Undefined if the work turns out to be invalid. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    if (error === INVALID) return undefined
    throw error
  }
}

export function orUnknown(work: () => Value): Value {
  const value = attempt(work)
  return value === undefined ? UNKNOWN : value
}

export const isList = (value: Value | undefined): value is readonly Value[] => Array.isArray(value)

export const isMap = (value: Value | undefined): value is ValueMap => value instanceof Map

export const isPrimitive = (value: Value | undefined): value is Primitive =>
  value !== undefined && typeof value !== 'object'

// One local can stand many times within the next.
const wholly = new WeakMap<object, boolean>()

/** Whether no part is unknown. A lazy object counts as known, though its attributes may not be. */
export function isKnown(value: Value): boolean {
  if (value instanceof Unknown) return false
  if (!isMap(value) && !isList(value) && !(value instanceof ValueSet)) return true
  if (!wholly.has(value)) wholly.set(value, (isMap(value) ? [...value.values()] : itemsOf(value)).every(isKnown))
  return wholly.get(value) === true
}

export function textOf(value: Value | undefined): string {
  return isPrimitive(value) ? String(value) : invalid()
}

export function numberOf(value: Value | undefined): number {
  if (typeof value === 'number') return value
  return typeof value === 'string' && /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(value) ? Number(value) : invalid()
}

export function booleanOf(value: Value | undefined): boolean {
  if (value === true || value === 'true') return true
  return value === false || value === 'false' ? false : invalid()
}

export function itemsOf(value: Value | undefined): readonly Value[] {
  if (value instanceof ValueSet) return value.items
  return isList(value) ? value : invalid()
}

export function mapOf(value: Value | undefined): ValueMap {
  return isMap(value) ? value : invalid()
}

/** In the order that Terraform visits them. */
export function sortedEntries(map: ValueMap): [string, Value][] {
  return [...map].sort(([a], [b]) => compare(a, b))
}

/** The first of each equal value; undefined where an unknown part leaves equality open. */
export function distinct(items: readonly Value[]): Value[] | undefined {
  const byText = new Map<string, Value>()
  for (const item of items) {
    const json = toJson(item)
    if (json === undefined) return items.length === 1 ? [item] : undefined
    byText.set(JSON.stringify(json), item)
  }
  return [...byText.values()]
}

export function setOf(items: readonly Value[]): Value {
  const unique = distinct(items)
  if (!unique) return UNKNOWN
  return new ValueSet(unique.every(isPrimitive) ? unique.sort(compare) : unique)
}

export function fromJson(json: Json | undefined): Value {
  if (isJsonList(json)) return json.map(fromJson)
  if (isJsonObject(json)) return new Map(Object.entries(json).map(([key, item]) => [key, fromJson(item)]))
  return json ?? null
}

/** Undefined unless every part is known. */
export function toJson(value: Value): Json | undefined {
  if (value === null || isPrimitive(value)) return value
  if (value instanceof Unknown || value instanceof LazyObject) return undefined
  if (isMap(value)) {
    const entries = sortedEntries(value).map(([key, item]) => [key, toJson(item)] as const)
    return entries.some(([, json]) => json === undefined) ? undefined : Object.fromEntries(entries)
  }
  const items = itemsOf(value).map(toJson)
  return items.every((json) => json !== undefined) ? items : undefined
}

/** `target[key]`, or `target.key`. */
export function elementOf(target: Value, key: Value): Value {
  if (target instanceof Unknown || key instanceof Unknown) return UNKNOWN
  if (target instanceof LazyObject) return target.attribute(textOf(key))
  const element = isList(target) ? target[numberOf(key)] : mapOf(target).get(textOf(key))
  return element === undefined ? invalid() : element
}

/** Undefined if the value has no such part. */
export function valueAt(value: Value, path: readonly (number | string)[]): Value | undefined {
  return attempt(() => path.reduce(elementOf, value))
}
