import {isDeepStrictEqual} from 'node:util'

import {isJsonList, isJsonObject, type Json} from '../../model/json/json.js'
import {leavesOf, mapValues, textAt} from '../document.js'

export interface ValueDifference {
  readonly path: string
  /** What azurerm has; undefined for nothing. */
  readonly expected: Json | undefined
  readonly actual: Json | undefined
}

/** The texts that azurerm holds in sets. It sends those in the order of their hashes, which means nothing. */
export type SetMembers = ReadonlySet<Json>

/** Less `null`, `""`, `[]` and `{}`. An item that is left empty still counts, so `[{id = ""}]` is not `[]`. */
export function present(value: Json | undefined): Json | undefined {
  if (isJsonList(value)) return value.length > 0 ? value.map((item) => present(item) ?? {}) : undefined
  if (!isJsonObject(value)) return value === null || value === '' ? undefined : value
  const kept = mapValues(value, present)
  return Object.keys(kept).length > 0 ? kept : undefined
}

function byName(list: readonly Json[]): Map<string, Json> | undefined {
  const named = new Map(list.map((item) => [textAt(item, 'name') ?? '', item]))
  return named.size === list.length && !named.has('') ? named : undefined
}

/** Bare references are in the order in which associations happened to be applied. */
function hasNoOrder(list: readonly Json[], sets: SetMembers): boolean {
  const isReference = (item: Json) => isJsonObject(item) && Object.keys(item).join() === 'id'
  return list.every((item) => isReference(item) || leavesOf(item).some(([, leaf]) => sets.has(leaf)))
}

/** Each expected item takes the actual one that is nearest to it, the exact matches first. */
function aligned(expected: readonly Json[], actual: readonly Json[], sets: SetMembers): (Json | undefined)[] {
  const pairs = expected.flatMap((wanted, to) =>
    actual.map((item, from) => ({to, from, distance: differences(wanted, item, sets).length})),
  )
  const result: (Json | undefined)[] = expected.map(() => undefined)
  const free = new Set(actual.keys())
  for (const {to, from} of pairs.sort((a, b) => a.distance - b.distance)) {
    if (result[to] === undefined && free.delete(from)) result[to] = actual[from]
  }
  return [...result, ...actual.filter((_, from) => free.has(from))]
}

function itemPairs(expected: readonly Json[], actual: readonly Json[], sets: SetMembers) {
  const wanted = byName(expected)
  const given = byName(actual)
  if (wanted && given) {
    return [...new Set([...wanted.keys(), ...given.keys()])].map(
      (key) => [key, wanted.get(key), given.get(key)] as const,
    )
  }
  const ordered = hasNoOrder(expected, sets) ? aligned(expected, actual, sets) : actual
  const length = Math.max(expected.length, ordered.length)
  return Array.from({length}, (_, index) => [index, expected[index], ordered[index]] as const)
}

/** In both directions, with paths as `leavesOf` writes them. An object that one side lacks is listed by its leaves. */
export function differences(
  expected: Json | undefined,
  actual: Json | undefined,
  sets: SetMembers,
  path = '',
): ValueDifference[] {
  if (isDeepStrictEqual(expected, actual)) return []
  if (isJsonList(expected) && isJsonList(actual)) {
    return itemPairs(expected, actual, sets).flatMap(([key, wanted, given]) =>
      wanted === undefined || given === undefined
        ? [{path: `${path}[${key}]`, expected: wanted, actual: given}]
        : differences(wanted, given, sets, `${path}[${key}]`),
    )
  }
  const wanted = expected === undefined ? {} : expected
  const given = actual === undefined ? {} : actual
  if (!isJsonObject(wanted) || !isJsonObject(given)) return [{path, expected, actual}]
  const keys = [...new Set([...Object.keys(wanted), ...Object.keys(given)])].sort()
  return keys.flatMap((key) => differences(wanted[key], given[key], sets, path ? `${path}.${key}` : key))
}
