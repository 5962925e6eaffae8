import {isDeepStrictEqual} from 'node:util'

import {formatAddress} from '../../model/address.js'
import {armKey, splitVersionedType} from '../../model/arm-id.js'
import {stepInto, textAt} from '../../model/json/json-path.js'
import type {ResourceChange} from '../../plan/plan.js'
import {HIDDEN} from '../../plan/secrets.js'
import {changedValues, type Difference, exactDifferences} from '../compare/differences.js'
import {afterOf, isTakenOver} from '../evidence/evidence.js'
import type {Inquiry} from '../evidence/inquiry.js'
import {targetOf} from '../evidence/owners.js'
import {formatPath, isEmpty, member} from '../evidence/planned-value.js'
import {creationCauses, deletionCauses} from '../explain/causes.js'
import {ignoredInVain} from '../explain/ignored-in-vain.js'
import {replacementCauses} from '../explain/replacement.js'
import {rewriteCause} from '../explain/rewrite-cause.js'
import {unknownCause} from '../explain/unknown-cause.js'
import {compareRequests, type Request, requestIn} from '../request/azapi-request.js'
import {type Bodies, hasSensitiveBody} from '../request/bodies.js'
import {liveDocument, patchedDocument} from '../request/document.js'
import {secretsDue} from '../request/secret-part.js'
import {changedArguments, isStoredOnly} from '../request/stored-only.js'
import type {Cause, GradedResource} from '../verdict.js'

type Grading = Pick<GradedResource, 'grade'> & Partial<Pick<GradedResource, 'writes' | 'causes'>>

/** These live in the state alone. */
const HELPERS = /^(terraform_data|null_resource|modtm_telemetry|time_\w+|random_\w+)$/
/** What they generated cannot be had again. */
const HOLDS_SECRET = /^random_(password|bytes)$/

const NO_INPUT: Cause = {
  code: 'no-input',
  message: 'azshift found no input of the module that keeps this.',
  remedy: 'Change the module, or accept this one change in azshift.accept.yaml.',
}

export const isHelper = ({address}: ResourceChange): boolean =>
  HELPERS.test(address.type) && !HOLDS_SECRET.test(address.type)

export function gradeResource(change: ResourceChange, inquiry: Inquiry): GradedResource {
  const {address, previousAddress, action, imported, deposed} = change
  const {grade, writes = [], causes = []} = grading(change, inquiry)
  return {
    address: formatAddress(address),
    grade,
    action,
    ...(previousAddress && {previousAddress: formatAddress(previousAddress)}),
    ...(imported && {imported}),
    ...(deposed !== undefined && {deposed: true}),
    writes,
    causes,
  }
}

function grading(change: ResourceChange, inquiry: Inquiry): Grading {
  const {action, actions} = change
  if (action === 'no-op' || action === 'forget') return {grade: 'clean'}
  if (action === 'unrecognised' || action === 'read') {
    const message = `azshift does not know the action "${actions.join(', ')}", and takes it for the worst.`
    return {grade: 'destructive', causes: [{code: 'unrecognised-action', message}]}
  }
  if (action === 'update') return gradeUpdate(change, inquiry)
  const quiet = withoutRequest(change, inquiry)
  if (quiet) return quiet
  if (action === 'delete') return {grade: 'destructive', causes: deletionCauses(change, inquiry)}
  if (change.address.type === 'azapi_update_resource') return gradePatch(change, inquiry)
  if (action === 'replace') return {grade: 'destructive', ...replacementCauses(change, inquiry)}
  return {grade: 'change', causes: creationCauses(change, inquiry)}
}

/** The grade of a create, a delete or a replacement that does not itself reach any service. */
function withoutRequest(change: ResourceChange, {code}: Inquiry): Grading | undefined {
  const {address, action, before, after} = change
  const stateOnly = (message: string): Grading => ({grade: 'state-only', causes: [{code: 'helper', message}]})
  if (isHelper(change) || (HOLDS_SECRET.test(address.type) && action === 'create')) {
    if (stepInto(code.blockOf(address), 'provisioners') === undefined) return stateOnly('It exists only in the state.')
    const message = 'Its provisioners may run, and azshift cannot tell what they do.'
    return {grade: action === 'create' ? 'change' : 'destructive', causes: [{code: 'provisioner', message}]}
  }
  if (address.type === 'azapi_update_resource' && action === 'delete') return stateOnly('Deleting it undoes nothing.')
  if (address.type !== 'azapi_resource_action') return undefined
  const runs = textAt(after, 'when') === 'apply' || textAt(before, 'when') === 'destroy'
  return runs || stepInto(change.afterUnknown, 'when') ? undefined : stateOnly('The action does not run.')
}

function gradeUpdate(change: ResourceChange, inquiry: Inquiry): Grading {
  const changed = changedValues(change)
  const names = changedArguments(change)
  const sending = names.filter((name) => !isStoredOnly(change, name))
  if (changed.length === 0 && !isDeepStrictEqual(change.beforeSensitive, change.afterSensitive)) {
    return {grade: 'state-only', causes: [{code: 'sensitivity', message: 'Only what is marked sensitive changes.'}]}
  }
  if (HELPERS.test(change.address.type) || (names.length > 0 && sending.length === 0)) {
    return {
      grade: 'state-only',
      causes: [{code: 'stored-only', message: `Only the state changes: ${names.join(', ')}.`}],
    }
  }

  const bodies = inquiry.bodies(change)
  if (bodies) return gradePut(change, bodies, sending, inquiry)
  if (change.address.type === 'azapi_update_resource') return gradePatch(change, inquiry)
  // Another provider's rules are not known, so every difference counts.
  const known = changed.filter(({kind, live, sent}) => kind !== 'unknown' && !(isEmpty(live) && isEmpty(sent)))
  const message = `It stays on ${change.provider}, which plans to update it.`
  const writes = inquiry.writes(change, known.length > 0 ? known : changed)
  return {grade: 'change', writes, causes: [{code: 'other-provider', message}]}
}

function gradePut(change: ResourceChange, bodies: Bodies, names: readonly string[], inquiry: Inquiry): Grading {
  const {live, planned} = bodies
  const address = formatAddress(change.address)
  if (bodies.hasSensitiveBody) inquiry.gaps.note('write-only-body', address)
  if (!isTakenOver(change) && !inquiry.probed(change)) inquiry.gaps.note('partial-live-body', address)

  const differences = [...typeDifference(live.type, planned.type), ...differencesOf(change, live, planned, inquiry)]
  if (differences.length === 0) return {grade: 'rewrite', causes: [rewriteCause(names, bodies, inquiry)]}
  const writes = inquiry.writes(change, differences)
  if (differences.every(({kind}) => kind === 'unknown')) {
    return {grade: 'change', writes, causes: [unknownCause(change, 'new value', inquiry)]}
  }
  // No input is sought for a value that is hidden.
  const isSought = writes.some(({live}) => !JSON.stringify(live ?? null).includes(HIDDEN))
  const isUntraced =
    isSought &&
    change.address.module.length > 0 &&
    inquiry.code.instanceAt(change.address) &&
    !writes.some(({input}) => input)
  return {
    grade: 'change',
    writes,
    causes: [...ignoredInVain(change, differences, inquiry), ...(isUntraced ? [NO_INPUT] : [])],
  }
}

function differencesOf(change: ResourceChange, live: Request, sent: Request, inquiry: Inquiry): Difference[] {
  const {differences, assumed} = compareRequests(live, sent)
  for (const {path, why} of assumed) inquiry.noteGapAt(why, change, formatPath(path))
  return differences
}

function typeDifference(...versioned: [live: string, sent: string]): Difference[] {
  const [live = '', sent = ''] = versioned.map((each) => splitVersionedType(each).type)
  return armKey(live) === armKey(sent) ? [] : exactDifferences(live, sent, ['type'])
}

/** An `azapi_update_resource` merges its body into the live one. Replacing it deletes nothing. */
function gradePatch(change: ResourceChange, inquiry: Inquiry): Grading {
  const owner = inquiry.owners.of(targetOf(change)).find(isTakenOver)
  const stored = change.action === 'update' ? change.before : undefined
  const known = inquiry.probed(change) ?? owner?.before ?? stored
  const after = afterOf(change)
  if (hasSensitiveBody(change, inquiry.code)) inquiry.gaps.note('write-only-body', formatAddress(change.address))
  const [versions, storedVersions] = [after, stored].map((each) => member(each, 'sensitive_body_version'))
  const secret = secretsDue(inquiry.code.argument(change.address, 'sensitive_body'), versions, storedVersions)
  const live = liveDocument(known)
  const sent = patchedDocument(after, live, secret)
  const target = {...known, type: member(after, 'type')}
  const differences = differencesOf(change, requestIn(live, target), requestIn(sent, target), inquiry)
  if (known && differences.length === 0) {
    return {grade: 'rewrite', causes: [{code: 'patch', message: 'It writes values that are live already.'}]}
  }
  const message = 'It writes these values into a resource whose live ones the plan does not show.'
  return {grade: 'change', writes: inquiry.writes(change, differences), causes: known ? [] : [{code: 'patch', message}]}
}
