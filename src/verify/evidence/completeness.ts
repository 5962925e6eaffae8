import {isDeepStrictEqual} from 'node:util'

import type {Declaration, ModuleNode} from '../../config/module-tree.js'
import {attributeOf, blocksOf} from '../../hcl/syntax.js'
import {formatAddress, type ResourceAddress} from '../../model/address.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {stepInto, textAt} from '../../model/json/json-path.js'
import {hasMark} from '../../plan/marks.js'
import type {Plan, ResourceChange} from '../../plan/plan.js'
import type {State} from '../../state/state.js'
import {compareRequests, requestOf} from '../request/azapi-request.js'
import type {Finding} from '../verdict.js'
import {
  afterOf,
  changeKey,
  indexChanges,
  isAzapiResource,
  isTakenOver,
  managedChanges,
  movesAcrossTypes,
  showsConfiguredBody,
} from './evidence.js'
import type {Inquiry} from './inquiry.js'
import {isProbeError} from './probes.js'

const PLAN_AGAIN = 'Plan the whole root again, with no -target, -exclude, -refresh=false or -refresh-only.'

const REPETITION = ['count', 'for_each', 'enabled']

const incomplete = (message: string, remedy: string, address = ''): Finding => ({
  code: 'incomplete-plan',
  address,
  message,
  remedy,
})

const andMore = (all: readonly unknown[]): string =>
  all.length > 1 ? ` The same goes for ${all.length - 1} more.` : ''

/** Terraform prints a summary for a broken plan too, and leaves out what it could not plan. */
export function incompleteness(inquiry: Inquiry): Finding[] {
  const {plan, state} = inquiry.evidence
  if (plan.status === 'failed') return failures(plan, inquiry)
  if (plan.status === 'partial') return [incomplete('Terraform says that this plan leaves something out.', PLAN_AGAIN)]

  const findings = inquiry.changes
    .filter(({action}) => action === 'unrecognised' || action === 'read')
    .map(({address}) => incomplete('azshift cannot grade its action.', 'Read the plan itself.', formatAddress(address)))
  const missing = [...new Set([...unplanned(plan, plan.prior), ...unplannedBlocks(inquiry)])]
  if (missing[0]) findings.push(incomplete(`The plan says nothing of it.${andMore(missing)}`, PLAN_AGAIN, missing[0]))

  const unseen = state && !missing[0] ? missingFromPlan(state, plan) : []
  if (unseen[0]) {
    const message = `It is in the state, but the plan was made from a state without it.${andMore(unseen)}`
    findings.push(incomplete(message, 'Plan again from this state and workspace.', unseen[0]))
  }
  const unread = inquiry.changes.filter(isUnread).map(({address}) => formatAddress(address))
  if (unread[0]) {
    findings.push(incomplete(`It was moved, but not read from Azure.${andMore(unread)}`, PLAN_AGAIN, unread[0]))
  }
  return findings
}

/** A move leaves the body null, and the refresh fills it in. */
const isUnread = (change: ResourceChange): boolean =>
  isAzapiResource(change) && movesAcrossTypes(change) && change.before !== undefined && change.before.body === null

function failures(plan: Plan, inquiry: Inquiry): Finding[] {
  const message = 'The plan failed, so it does not show all that an apply would do.'
  const [first] = plan.errors
  if (!first) return [incomplete(message, 'A saved plan does not keep its errors. Run azshift verify without --plan.')]
  const [cause = ''] = first.message.split('\n')
  const remedy = first.remedy ?? 'azshift knows no cure for this error. Correct the code where Terraform points.'
  return [
    incomplete(`${message} Terraform says: ${cause.replace(/\.?$/, '.')}${moreErrors(plan)}`, remedy, first.address),
    ...plan.errors.flatMap((error) => namelessResource(error, inquiry)),
  ]
}

const moreErrors = ({errors}: Plan): string =>
  errors.length > 1 ? ` It is the first of ${errors.length} errors, which are listed with their own cures.` : ''

/** A module that used to make up a name may now pass on null. */
function namelessResource({address, message}: Diagnostic, {evidence, inputs, secrets}: Inquiry): Finding[] {
  if (!message.includes('"name" is required')) return []
  const object = evidence.plan.prior.find((each) => formatAddress(each.address) === address)
  const name = textAt(object?.values, 'name')
  if (!object || name === undefined || secrets.scrub(name) !== name) return []
  const input = inputs.giving(object.address, ['name'], name)
  const writes = [{path: 'name', kind: 'dropped', live: name, ...(input && {input})} as const]
  return [{...incomplete('The code gives it no name.', 'Give it the name that it has.', address), writes}]
}

function unplanned(plan: Plan, objects: readonly {readonly address: ResourceAddress}[], byFormer = false): string[] {
  const gone = plan.drift.filter(({action}) => action === 'delete')
  const addressOf = ({address, previousAddress}: ResourceChange): string =>
    formatAddress((byFormer && previousAddress) || address)
  const planned = new Set([plan.changes, gone].flat().map(addressOf))
  const addresses = objects.filter(({address}) => address.mode === 'managed').map(({address}) => formatAddress(address))
  return addresses.filter((address) => !planned.has(address))
}

export const missingFromPlan = (state: State, plan: Plan): string[] => unplanned(plan, state.instances, true)

/** Blocks that are sure to have an instance. A plan's own summary cannot tell: it omits some `for_each` expressions. */
function unplannedBlocks({evidence: {plan, tree}, code}: Inquiry): string[] {
  if (plan.run || !tree) return []
  const isSingle = ({block}: Declaration): boolean =>
    [block, ...blocksOf(block, 'lifecycle')].every((body) => !REPETITION.some((name) => attributeOf(body, name)))
  const isCertain = ({caller}: ModuleNode): boolean => !caller || (isSingle(caller.call) && isCertain(caller.node))
  const planned = new Set(plan.changes.map(({address}) => formatAddress(address)))
  return tree.nodes
    .filter(isCertain)
    .flatMap(({path, module}) =>
      [...module.resources.values()]
        .filter((declaration) => declaration.mode === 'managed' && isSingle(declaration))
        .map(({mode, type, name}) => ({module: path.map((call) => ({name: call})), mode, type, name})),
    )
    .filter((address) => code.blockOf(address) !== undefined)
    .map(formatAddress)
    .filter((address) => !planned.has(address))
}

/** Why a second plan cannot stand for the first with suppression off; undefined if it can. */
export function unsuppressedFault(plan: Plan, second: Plan): Finding | undefined {
  // With suppression off every `output` is unknown, which a `for_each` may not bear. Those resources go unchecked.
  const bearable = second.errors.every(
    (error) => /^Invalid (for_each|count) argument/.test(error.message) || isProbeError(error),
  )
  if (second.status === 'failed' && !(bearable && second.run && second.errors.length > 0)) {
    const [error] = second.errors
    const remedy = error?.remedy ?? 'Plan with ARM_IGNORE_NO_OP_CHANGES=false, and correct what Terraform reports.'
    return incomplete('The second plan, with no suppression, failed.', remedy, error?.address)
  }
  if (second.run) return undefined

  const twins = indexChanges(second)
  const stranger = managedChanges(plan).find((change) => !isTwin(change, twins.get(changeKey(change))))
  const sameCode = isDeepStrictEqual(plan.configuration.root_module, second.configuration.root_module)
  const sameInputs = isDeepStrictEqual(plan.variables, second.variables)
  if (!stranger && sameCode && sameInputs && twins.size === managedChanges(plan).length) return undefined
  const message =
    'The unsuppressed plan was made from other code, other variables or another state, so it was not used.'
  return incomplete(
    message,
    'Save both plans from the same checkout, one after the other.',
    stranger && formatAddress(stranger.address),
  )
}

function isTwin(change: ResourceChange, twin: ResourceChange | undefined): boolean {
  if (!twin || textAt(twin.before, 'id') !== textAt(change.before, 'id')) return false
  if (!isDeepStrictEqual(twin.previousAddress, change.previousAddress)) return false
  if (!isAzapiResource(change) || !change.before || twin.action === 'replace' || change.action === 'replace') {
    return true
  }
  if (!isDeepStrictEqual(twin.before?.body, change.before.body)) return false
  if (hasMark(stepInto(twin.afterUnknown, 'body'))) return true
  // A plan does not record locals, so the bodies must agree as well.
  if (showsConfiguredBody(change)) return isDeepStrictEqual(twin.after?.body, change.after?.body)
  const {differences} = compareRequests(requestOf(change.after), requestOf(afterOf(twin)))
  // The stored body lacks what the API version of a move has as read-only, so the code may seem to add that.
  return differences.every(({kind}) => kind !== 'changed')
}

/** Whether a saved second plan shows no sign of suppression being off, as when the same file is given twice. */
export function isStillSuppressed(plan: Plan, second: Plan): boolean {
  const twins = indexChanges(second)
  const hidden = managedChanges(plan).filter(
    (each) => isAzapiResource(each) && isTakenOver(each) && !showsConfiguredBody(each),
  )
  const isRevealed = (change: ResourceChange): boolean => showsConfiguredBody(twins.get(changeKey(change)) ?? change)
  return !second.run && hidden.length > 0 && !hidden.some(isRevealed)
}
