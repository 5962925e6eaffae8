import {formatAddress} from '../../model/address.js'
import {textAt} from '../../model/json/json-path.js'
import {overlaps} from '../../model/json/json-path.js'
import type {ResourceChange} from '../../plan/plan.js'
import type {Difference} from '../compare/differences.js'
import {isTakenOver, showsConfiguredBody} from '../evidence/evidence.js'
import type {Inquiry} from '../evidence/inquiry.js'
import {formatPath, isList, leavesOf, member, type Planned, propertiesIn} from '../evidence/planned-value.js'
import {compareRequests} from '../request/azapi-request.js'
import type {Bodies} from '../request/bodies.js'
import type {Finding} from '../verdict.js'

/** Live settings that this plan leaves alone, but that the code omits, so that a later PUT would drop them. */
export function latentLoss(change: ResourceChange, inquiry: Inquiry): Finding[] {
  const bodies = change.action === 'no-op' || change.action === 'update' ? inquiry.bodies(change) : undefined
  if (!bodies) return []
  const address = formatAddress(change.address)
  if (bodies.inferred && isTakenOver(change)) {
    // A plan of azshift's own lacks a body only when the second plan could not work it out.
    inquiry.gaps.note(inquiry.evidence.plan.run ? 'unknown-body' : 'latent-loss', address)
  }
  const lost = omissions(change, bodies, inquiry)
  if (lost.length === 0) return []

  const writes = inquiry.writes(change, lost)
  const paths = writes.slice(0, 5).map(({path}) => path)
  const listed = `${paths.join(', ')}${writes.length > paths.length ? ' and more' : ''}`
  const message = lost.some(({kind}) => kind === 'dropped')
    ? `The code leaves out ${listed}. This plan keeps it, but the next edit of the resource drops it.`
    : `The code spells or orders ${listed} differently. This plan keeps the live value, but the next edit of the resource changes it.`
  return [{code: 'latent-loss', address, message, remedy: remedyFor(change, lost, inquiry), writes}]
}

function omissions(change: ResourceChange, {settled, configured, inferred}: Bodies, inquiry: Inquiry): Difference[] {
  if (!configured) return []
  // What this plan's own PUT drops is reported as a write.
  const {differences, assumed} = compareRequests(settled, configured)
  // azapi has itself found what the code sets to be live, or this plan would write it.
  for (const {path, why} of assumed.filter(({isSent}) => !isSent)) {
    inquiry.noteGapAt(why, change, formatPath(path))
  }
  // An unknown leaf is there, at least. An unknown object may lack any of its keys.
  const hidden = differences.some(
    ({kind, live}) => kind === 'unknown' && typeof live === 'object' && leavesOf(live).length > 1,
  )
  if (hidden && !inferred && !showsConfiguredBody(change)) {
    inquiry.gaps.note('unknown-body', formatAddress(change.address))
  }

  // In an inferred body, an empty list may stand for an `ignore_changes` that the plan does not record.
  const isCertain = ({sent, path}: Difference): boolean =>
    !inferred || (sent === undefined && typeof path.at(-1) === 'string')
  return differences.filter((each) => each.kind !== 'unknown' && each.kind !== 'added' && isCertain(each))
}

function remedyFor(change: ResourceChange, lost: readonly Difference[], {code, owners}: Inquiry): string {
  const outgrown = lost.find(({needsOtherVersion}) => needsOtherVersion)
  if (outgrown) {
    return `The code's API version does not allow the live value of ${propertiesIn(outgrown.path).at(-1)}. Give the resource a version that does, then set each of these to its live value.`
  }
  const ignored = code.ignoredPaths(change.address)
  const inVain = lost.find(({path}) => ignored.some((each) => each.length > 1 && overlaps(each, propertiesIn(path))))
  if (inVain) {
    const empty = isList(inVain.live) ? '[]' : 'null'
    return `ignore_changes carries a live value only for a key that the body has. Add ${propertiesIn(inVain.path).at(-1)} = ${empty}.`
  }
  const hasOwnBlock = (item: Planned, property: string | undefined): boolean =>
    owners.of(`${textAt(change.before, 'id')}/${property}/${String(member(item, 'name'))}`).length > 0
  const children = lost.find(
    ({live, path}) => isList(live) && live.some((item) => hasOwnBlock(item, propertiesIn(path).at(-1))),
  )
  if (!children) {
    const where = change.address.module.length > 0 ? "the module's body" : 'the body'
    return `Set it in ${where}, to the live value. If something else owns it, set it to null and add its path to ignore_changes. If it is not wanted, clear it in Azure first.`
  }
  const path = formatPath(children.path)
  const others = lost.length > 1 ? ' Set the rest in the body, to the live values.' : ''
  return `Those children have blocks of their own. Set ${path} to [], and add it to ignore_changes.${others}`
}
