import {isDeepStrictEqual} from 'node:util'

import jmespath from 'jmespath'

import {formatAddress} from '../../model/address.js'
import type {ResourceChange} from '../../plan/plan.js'
import {type Difference, exactDifferences} from '../compare/differences.js'
import {showsConfiguredBody} from '../evidence/evidence.js'
import type {Inquiry} from '../evidence/inquiry.js'
import {isObject, leavesOf, member, type Planned, UNKNOWN} from '../evidence/planned-value.js'
import {bodyIn} from '../request/document.js'
import {filledIn} from '../request/written-body.js'
import type {Finding} from '../verdict.js'
import {unsteadyArguments} from './unsteady-arguments.js'

const FAILED = Symbol('the query fails')

/** Resources that this plan keeps, but that the next edit would replace: one of their own, or of what they read. */
export function latentReplacements(inquiry: Inquiry): Finding[] {
  const kept = inquiry.changes.filter(
    (change) => (change.action === 'no-op' || change.action === 'update') && inquiry.bodies(change),
  )
  return [...kept.flatMap((change) => armedTriggers(change, inquiry)), ...unsteadyArguments(kept, inquiry)]
}

/**
 * While the code's body is a part of the live one, the state keeps the live one. The first edit of the body ends that,
 * and `replace_triggers_refs` then compares the two.
 */
function armedTriggers(change: ResourceChange, inquiry: Inquiry): Finding[] {
  const queries = leavesOf(member(change.after, 'replace_triggers_refs')).map(String)
  if (queries.length === 0 || showsConfiguredBody(change)) return []
  const address = formatAddress(change.address)
  const stored = bodyIn(change.after)
  const written = inquiry.bodies(change)?.next
  if (written === UNKNOWN) inquiry.gaps.note('latent-replacement', address)
  const next = filledIn(written, stored)
  const differs = (query: string, body: Planned): boolean =>
    !isDeepStrictEqual(search(stored, query), search(body, query))
  const armed = queries.filter((query) => differs(query, next))
  if (armed.length === 0) return []

  const concealment = inquiry.concealment(change)
  const writes = partsThatDiffer(stored, next, [])
    .filter(({path, sent}) => armed.some((query) => differs(query, withValue(stored, path.map(String), sent))))
    .map((part) => concealment.write({...part, path: ['body', ...part.path]}))
  const watched = inquiry.secrets.scrub(armed.join(', '))
  const message = `replace_triggers_refs watches ${watched}, where the code differs from the stored body. This plan keeps the resource, but the next edit of its body replaces it.`
  const remedy =
    'Write the live value in the body, in the same order and letter case, or take the path out of replace_triggers_refs.'
  return [{code: 'latent-replacement', address, message, remedy, writes}]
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
