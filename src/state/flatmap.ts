import type {Json, JsonObject} from '../model/json/json.js'

type Entry = readonly [path: string, value: Json | undefined]

// No schema nests this deep, so whatever is left of a path by then is one key.
const MAX_DEPTH = 32

/** Nests the attributes that Terraform 0.11 stored by dotted path. With no schema at hand, every value stays text. */
export function unflatten(flat: JsonObject): JsonObject {
  return Object.fromEntries(nest(Object.entries(flat), 0))
}

function nest(entries: readonly Entry[], depth: number): Entry[] {
  const values: Entry[] = []
  const groups = new Map<string, Entry[]>()
  for (const [path, value] of entries) {
    const dot = depth < MAX_DEPTH ? path.indexOf('.') : -1
    if (dot === -1) {
      values.push([path, value])
      continue
    }
    const head = path.slice(0, dot)
    const group = groups.get(head) ?? []
    group.push([path.slice(dot + 1), value])
    groups.set(head, group)
  }
  for (const [head, group] of groups) values.push([head, collection(group, depth + 1)])
  return values
}

/** `%` counts a map, whose keys may hold dots. `#` counts a list, or a set whose items go by hash. */
function collection(group: readonly Entry[], depth: number): Json {
  const has = (counter: string): boolean => group.some(([path]) => path === counter)
  const items = group.filter(([path]) => path !== '%' && path !== '#')
  if (has('%')) return Object.fromEntries(items)
  const nested = nest(items, depth)
  if (!has('#') || nested.some(([index]) => !/^\d+$/.test(index))) return Object.fromEntries(nested)
  return nested.sort(([a], [b]) => Number(a) - Number(b)).map(([, value]) => value ?? null)
}
