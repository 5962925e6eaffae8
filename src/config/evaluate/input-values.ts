import {attributeOf, type Block, blocksOf, type Expression, stringOf} from '../../hcl/syntax.js'
import {childrenOf} from '../../hcl/walk.js'
import {isJsonList, isJsonObject, type Json} from '../../model/json/json.js'
import type {TypeConstraint} from './type-constraint.js'
import {fromJson, isList, isMap, itemsOf, toJson, type Value, valueAt, ValueSet} from './value.js'

/** A place in an input that can be set. */
export interface InputPlace {
  readonly path: readonly string[]
  readonly type: TypeConstraint
  readonly current: Value
  /** Set for an entry of a map, where null is a value and does not mean "unset". */
  readonly isEntry?: boolean
}

export interface Setting {
  /** With `adds`, the one element to add. */
  readonly value: Json
  readonly adds: boolean
}

/** Past this, the entries of a map or a list are not tried one by one. */
const MOST_ENTRIES = 20

/** Innermost first, since that changes least. In a map, under the instance's own keys, or else the keys that it has. */
export function* slotsIn(
  current: Value,
  type: TypeConstraint,
  keys: string[],
  path: string[] = [],
): Generator<InputPlace> {
  const inside = (key: string, inner: TypeConstraint) =>
    slotsIn(valueAt(current, [key]) ?? null, inner, keys, [...path, key])
  if (type.kind === 'object') {
    for (const [name, attribute] of type.attributes) yield* inside(name, attribute.type)
    return
  }
  if (type.kind === 'map') {
    const present = isMap(current) ? [...current.keys()] : []
    const others = keys.some((key) => present.includes(key)) || present.length > MOST_ENTRIES ? [] : present
    for (const key of new Set([...keys, ...others])) {
      for (const slot of inside(key, type.element)) {
        yield slot.path.length > path.length + 1 ? slot : {...slot, isEntry: true}
      }
    }
  }
  yield {path, type, current}
}

/** The ways to put one of the values in a slot, each of the slot's own type. */
export function* settingsOf({type, current, isEntry}: InputPlace, given: readonly Json[]): Generator<Setting> {
  const values = given.filter((value) => value !== null || !isEntry)
  const items = isList(current) || current instanceof ValueSet ? itemsOf(current) : []
  const isCollection = type.kind === 'list' || type.kind === 'set'
  for (const value of values) {
    const element = isCollection && value !== null ? typed(value, type.element) : undefined
    const whole = element === undefined ? typed(value, type) : [element]
    if (element !== undefined && items.length > 0) yield {value: element, adds: true}
    // An empty list says the same as null, and a module is more likely to bear it.
    if (whole !== undefined && !(isCollection && whole === null)) yield {value: whole, adds: false}
  }
  const known = isCollection && items.length <= MOST_ENTRIES ? toJson(items) : undefined
  if (isJsonList(known)) yield* known.map((_, at) => ({value: known.toSpliced(at, 1), adds: false}))
  if (isCollection && items.length > 1) yield {value: [], adds: false}
  if (isCollection && values.includes(null)) yield {value: null, adds: false}
}

/** Undefined unless it is of the type. Terraform would also make a word of a flag, which nobody means. */
function typed(value: Json | undefined, type: TypeConstraint): Json | undefined {
  if (value === null || type.kind === 'any') return value
  const whole = <Parts extends object>(parts: Parts) => (Object.values(parts).includes(undefined) ? undefined : parts)
  switch (type.kind) {
    case 'bool':
      return typeof value === 'boolean' ? value : undefined
    case 'number':
      if (typeof value === 'string') return String(Number(value)) === value ? Number(value) : undefined
      return typeof value === 'number' ? value : undefined
    case 'string':
      return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined
    case 'list':
    case 'set':
      return isJsonList(value) ? (whole(value.map((item) => typed(item, type.element))) as Json) : undefined
    case 'tuple':
      if (!isJsonList(value) || value.length !== type.elements.length) return undefined
      return whole(type.elements.map((element, at) => typed(value[at], element))) as Json
    case 'map':
      if (!isJsonObject(value)) return undefined
      return whole(Object.fromEntries(Object.entries(value).map(([key, item]) => [key, typed(item, type.element)])))
    case 'object':
      return isJsonObject(value) ? typedObject(value, type) : undefined
  }
}

/** ARM's names are matched to the variable's whatever their case and underscores. */
function typedObject(value: Json & object, {attributes}: TypeConstraint & {kind: 'object'}): Json | undefined {
  const plain = (name: string) => name.replaceAll('_', '').toLowerCase()
  const given = new Map(Object.entries(value).map(([key, item]) => [plain(key), item as Json]))
  const parts = [...attributes]
    .filter(([name, {fallback}]) => fallback === undefined || given.has(plain(name)))
    .map(([name, {type}]) => [name, typed(given.get(plain(name)), type)] as const)
  return parts.length > 0 && parts.every(([, item]) => item !== undefined) ? Object.fromEntries(parts) : undefined
}

/** The input with one slot set. */
export function withSetting(whole: Value, [key, ...rest]: readonly string[], setting: Setting): Value {
  if (key === undefined) {
    const items = isList(whole) || whole instanceof ValueSet ? itemsOf(whole) : []
    return setting.adds ? [...items, fromJson(setting.value)] : fromJson(setting.value)
  }
  const map = new Map(isMap(whole) ? whole : [])
  return map.set(key, withSetting(map.get(key) ?? null, rest, setting))
}

/** A live value, and the forms in which a body may have had it: wrapped, as in `[{id = input}]`, or as a flag. */
export function formsOf(wanted: Json): Json[] {
  const leaves = typeof wanted === 'object' ? leavesOf(wanted) : []
  const columns = isJsonList(wanted)
    ? [...new Set(wanted.flatMap((item) => (isJsonObject(item) ? Object.keys(item) : [])))]
    : []
  const column = (key: string) =>
    (isJsonList(wanted) ? wanted : []).flatMap((item) => (isJsonObject(item) ? leavesOf(item[key]) : []))
  const forms = [
    wanted,
    ...new Set(leaves),
    ...columns.map(column),
    ...(leaves.length > 1 ? [leaves] : []),
    false,
    true,
  ]
  return [...new Map(forms.map((form) => [JSON.stringify(form), form])).values()]
}

function leavesOf(json: Json | undefined): Json[] {
  if (json === undefined || json === null) return []
  return typeof json === 'object' ? Object.values(json).flatMap(leavesOf) : [json]
}

/** The words that a variable's validations list, for a module that has its own names for Azure's values. */
export function allowedWords(variable: Block): string[] {
  const wordsIn = (node: Expression): string[] =>
    node.kind === 'tuple' ? node.items.flatMap((item) => stringOf(item) ?? []) : childrenOf(node).flatMap(wordsIn)
  const conditions = blocksOf(variable, 'validation').flatMap((rule) => attributeOf(rule, 'condition')?.value ?? [])
  return [...new Set(conditions.flatMap(wordsIn))]
}
