import {isJsonList, isJsonObject, type Json, type JsonObject} from '../model/json/json.js'

export function mapValues(object: JsonObject, change: (value: Json, key: string) => Json | undefined): JsonObject {
  const entries = Object.entries(object).map(([key, value]) => [key, value === undefined ? value : change(value, key)])
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

/** Objects merge by key; anything else in `over` replaces what was there. */
export function merge(under: JsonObject, over: JsonObject): JsonObject {
  const merged = mapValues(over, (value, key) => {
    const old = under[key]
    return isJsonObject(old) && isJsonObject(value) ? merge(old, value) : value
  })
  return {...under, ...merged}
}

function dropNullsIn(value: Json): Json {
  if (isJsonList(value)) return value.map(dropNullsIn)
  return isJsonObject(value) ? dropNulls(value) : value
}

export function dropNulls(object: JsonObject): JsonObject {
  return mapValues(object, (value) => (value === null ? undefined : dropNullsIn(value)))
}

/** The value at a dotted path, such as `properties.sku.name`. */
export function at(document: Json | undefined, path: string): Json | undefined {
  return path.split('.').reduce((value, key) => (isJsonObject(value) ? value[key] : undefined), document)
}

export function textAt(document: Json | undefined, path: string): string | undefined {
  const value = at(document, path)
  return typeof value === 'string' ? value : undefined
}

export function objectsAt(document: Json | undefined, path: string): JsonObject[] {
  const value = at(document, path)
  return isJsonList(value) ? value.filter(isJsonObject) : []
}

/** Every value at a dotted path. A path that meets a list applies to each of its items. */
export function allAt(document: Json | undefined, path: string): Json[] {
  const step = (values: Json[], key: string) =>
    values.flatMap((value) => (isJsonObject(value) ? (value[key] ?? []) : []))
  return path.split('.').reduce(step, document === undefined ? [] : [document])
}

function withoutSteps(value: Json, steps: readonly string[]): Json {
  if (isJsonList(value)) return value.map((item) => withoutSteps(item, steps))
  return isJsonObject(value) ? without(value, steps.join('.')) : value
}

/** A copy less a dotted path. A path that meets a list applies to each of its items. */
export function without(document: JsonObject, path: string): JsonObject {
  const [first, ...rest] = path.split('.')
  return mapValues(document, (value, key) => {
    if (key !== first) return value
    return rest.length > 0 ? withoutSteps(value, rest) : undefined
  })
}

/** Every scalar by its path. A list's item goes by its `name` where it has one, since ARM keeps those in no order. */
export function leavesOf(value: Json | undefined, path = ''): [path: string, value: Json][] {
  if (isJsonList(value)) return value.flatMap((item, i) => leavesOf(item, `${path}[${textAt(item, 'name') ?? i}]`))
  if (!isJsonObject(value)) return value === undefined ? [] : [[path, value]]
  return Object.entries(value).flatMap(([key, item]) => leavesOf(item, path ? `${path}.${key}` : key))
}
