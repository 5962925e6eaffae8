import {compare} from '../../model/collections/ordering.js'
import {
  booleanOf,
  distinct,
  type Functions,
  invalid,
  isKnown,
  isList,
  isMap,
  isPrimitive,
  itemsOf,
  mapOf,
  numberOf,
  setOf,
  sortedEntries,
  textOf,
  UNKNOWN,
  Unknown,
  type Value,
  ValueSet,
} from './value.js'

/** Terraform's own limit on `range`. */
const LONGEST_RANGE = 1024

/** Applies to the elements of the first argument once all of them are known. */
const onItems =
  (work: (items: readonly Value[], rest: readonly Value[]) => Value) =>
  ([list, ...rest]: readonly Value[]): Value =>
    itemsOf(list).every(isKnown) ? work(itemsOf(list), rest) : UNKNOWN

const onSets =
  (keep: (inOthers: boolean[]) => boolean) =>
  (sets: readonly Value[]): Value => {
    const [first = [], ...others] = sets.map(itemsOf)
    if (![first, ...others].every((items) => items.every(isPrimitive))) return UNKNOWN
    const lookups = others.map((items) => new Set(items.map(textOf)))
    return setOf(first.filter((item) => keep(lookups.map((lookup) => lookup.has(textOf(item))))))
  }

/** Undefined when an unknown element might itself be a list. */
function flatten(list: Value, into: Value[] = []): Value[] | undefined {
  for (const item of itemsOf(list)) {
    if (item instanceof Unknown && item.clues.suffix === undefined) return undefined
    if (!isList(item) && !(item instanceof ValueSet)) into.push(item)
    else if (!flatten(item, into)) return undefined
  }
  return into
}

function range(args: readonly Value[]): Value {
  const [start = 0, end = 0, step = end < start ? -1 : 1] = (args.length === 1 ? [0, ...args] : args).map(numberOf)
  const length = Math.max(0, Math.ceil((end - start) / step))
  return length <= LONGEST_RANGE ? Array.from({length}, (_, at) => start + at * step) : invalid()
}

function product(lists: readonly Value[]): Value {
  const rows = lists.reduce<Value[][]>(
    (heads, list) => heads.flatMap((head) => itemsOf(list).map((item) => [...head, item])),
    [[]],
  )
  return lists.every(isList) ? rows : setOf(rows)
}

/** Their arguments are known in shape, but may hold unknown elements. */
export const COLLECTION_FUNCTIONS: Functions = {
  alltrue: onItems((items) => items.every((item) => item !== null && booleanOf(item))),
  anytrue: onItems((items) => items.some((item) => item !== null && booleanOf(item))),
  coalescelist: (lists) => lists.find((list) => list !== null && itemsOf(list).length > 0) ?? invalid(),
  compact: onItems((items) => items.filter((item) => item !== null && item !== '').map(textOf)),
  concat: (lists) => lists.flatMap(itemsOf),
  contains: onItems((items, [value = null]) =>
    value === null || isPrimitive(value) ? items.includes(value) : UNKNOWN,
  ),
  distinct: ([list]) => distinct(itemsOf(list)) ?? UNKNOWN,
  element([list, index]) {
    const element = itemsOf(list).at(numberOf(index) % itemsOf(list).length)
    return itemsOf(list).length === 0 || element === undefined ? invalid() : element
  },
  flatten: ([list = null]) => flatten(list) ?? UNKNOWN,
  index: onItems((items, [value]) => {
    if (!isPrimitive(value)) return UNKNOWN
    return items.includes(value) ? items.indexOf(value) : invalid()
  }),
  keys: ([map]) => [...mapOf(map).keys()].sort(compare),
  length([value]) {
    if (typeof value === 'string') return [...new Intl.Segmenter().segment(value)].length
    return isMap(value) ? value.size : itemsOf(value).length
  },
  merge: (maps) => new Map(maps.flatMap((map) => (map === null ? [] : [...mapOf(map)]))),
  one: ([list]) => (itemsOf(list).length > 1 ? invalid() : (itemsOf(list)[0] ?? null)),
  range,
  reverse: ([list]) => itemsOf(list).toReversed(),
  setintersection: onSets((inOthers) => inOthers.every(Boolean)),
  setproduct: product,
  setsubtract: onSets((inOthers) => !inOthers.some(Boolean)),
  setunion: (sets) => setOf(sets.flatMap(itemsOf)),
  slice([list, start, end]) {
    const inRange = numberOf(start) >= 0 && numberOf(start) <= numberOf(end) && numberOf(end) <= itemsOf(list).length
    return inRange ? itemsOf(list).slice(numberOf(start), numberOf(end)) : invalid()
  },
  sort: onItems((items) => items.map(textOf).sort(compare)),
  sum: onItems((items) => (items.length > 0 ? items.map(numberOf).reduce((a, b) => a + b) : invalid())),
  tolist([list = null]) {
    // Terraform orders a set of objects by a hash of its own.
    if (list instanceof ValueSet && list.items.length > 1 && !list.items.every(isPrimitive)) return UNKNOWN
    return list === null ? null : itemsOf(list)
  },
  toset: ([list = null]) => (list === null ? null : setOf(itemsOf(list))),
  values: ([map]) => sortedEntries(mapOf(map)).map(([, value]) => value),
  zipmap: onItems((keys, [values]) => {
    if (keys.length !== itemsOf(values).length) return invalid()
    return new Map(keys.map((key, at) => [textOf(key), itemsOf(values)[at] ?? null]))
  }),
}
