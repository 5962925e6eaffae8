import {isDeepStrictEqual} from 'node:util'

import jmespath from 'jmespath'

import {type Difference, exactDifferences} from '../compare/differences.js'
import {isObject, leavesOf, member, type Planned} from '../evidence/planned-value.js'

const FAILED = Symbol('the query fails')

export const watchedQueries = (attributes: Planned): string[] =>
  leavesOf(member(attributes, 'replace_triggers_refs')).map(String)

/** The queries of `replace_triggers_refs` that two bodies answer differently, and the values that make them. */
export function firedTriggers(
  queries: readonly string[],
  stored: Planned,
  next: Planned,
): {fired: string[]; parts: Difference[]} {
  // azapi compares exactly: order and letter case count.
  const differs = (query: string, body: Planned): boolean =>
    !isDeepStrictEqual(search(stored, query), search(body, query))
  const fired = queries.filter((query) => differs(query, next))
  const parts = partsThatDiffer(stored, next, [])
    .filter(({path, sent}) => fired.some((query) => differs(query, withValue(stored, path.map(String), sent))))
    .map((part) => ({...part, path: ['body', ...part.path]}))
  return {fired, parts}
}

/** azapi leaves out the result of a query that fails, which is not the same as null. */
function search(body: Planned, query: string): unknown {
  try {
    return jmespath.search(body, query)
  } catch {
    return FAILED
  }
}

/** A list is one part, since another order makes each of its items differ. */
function partsThatDiffer(live: Planned, sent: Planned, path: readonly string[]): Difference[] {
  if (isObject(live) && isObject(sent)) {
    const keys = Object.keys({...live, ...sent}).sort()
    return keys.flatMap((key) => partsThatDiffer(member(live, key), member(sent, key), [...path, key]))
  }
  if (exactDifferences(live, sent, path).length === 0) return []
  if ((live ?? null) === null) return [{path, kind: 'added', live, sent}]
  return [{path, kind: (sent ?? null) === null ? 'dropped' : 'changed', live, sent}]
}

function withValue(body: Planned, [key, ...rest]: readonly string[], value: Planned): Planned {
  if (key === undefined) return value ?? null
  return {...(isObject(body) && body), [key]: withValue(member(body, key), rest, value)}
}
