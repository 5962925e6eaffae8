import {formatAddress} from '../../model/address.js'
import type {ResourceChange} from '../../plan/plan.js'
import {showsConfiguredBody} from '../evidence/evidence.js'
import type {Inquiry} from '../evidence/inquiry.js'
import {UNKNOWN} from '../evidence/planned-value.js'
import {bodyIn} from '../request/document.js'
import {firedTriggers, watchedQueries} from '../request/triggers.js'
import {filledIn} from '../request/written-body.js'
import type {Finding} from '../verdict.js'
import {unsteadyArguments} from './unsteady-arguments.js'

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
  const queries = watchedQueries(change.after)
  if (queries.length === 0 || showsConfiguredBody(change)) return []
  const address = formatAddress(change.address)
  const stored = bodyIn(change.after)
  const written = inquiry.bodies(change)?.next
  if (written === UNKNOWN) inquiry.gaps.note('latent-replacement', address)
  const {fired, parts} = firedTriggers(queries, stored, filledIn(written, stored))
  if (fired.length === 0) return []

  const concealment = inquiry.concealment(change)
  const writes = parts.map((part) => concealment.write(part))
  const watched = inquiry.secrets.scrub(fired.join(', '))
  const message = `replace_triggers_refs watches ${watched}, where the code differs from the stored body. This plan keeps the resource, but the next edit of its body replaces it.`
  const remedy =
    'Write the live value in the body, in the same order and letter case, or take the path out of replace_triggers_refs.'
  return [{code: 'latent-replacement', address, message, remedy, writes}]
}
