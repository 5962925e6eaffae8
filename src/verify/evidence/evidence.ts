import type {ModuleTree} from '../../config/module-tree.js'
import {formatAddress} from '../../model/address.js'
import type {Hazard} from '../../model/hazard.js'
import {stepInto} from '../../model/json/json-path.js'
import type {Plan, ResourceChange} from '../../plan/plan.js'
import type {Secrets} from '../../plan/secrets.js'
import type {State} from '../../state/state.js'
import {type Planned, withUnknowns} from './planned-value.js'

/** What a verdict rests on. Each part that is missing leaves some check undone. */
export interface Evidence {
  readonly plan: Plan
  /** The same plan with azapi's `ignore_no_op_changes` off. */
  readonly unsuppressed?: Plan
  /** The state that the plan was made from. */
  readonly state?: State
  /** The code that the plan was made from. */
  readonly tree?: ModuleTree
  /** The code before azshift's own edits, if it made any. */
  readonly formerTree?: ModuleTree
  /** What in that code makes a later edit unsafe. */
  readonly hazards?: readonly Hazard[]
  readonly workspace?: string
  /** Those known from outside the plans. */
  readonly secrets?: Secrets
}

export const managedChanges = (plan: Plan): ResourceChange[] =>
  plan.changes.filter(({address}) => address.mode === 'managed')

/** A deposed object shares its address with the current one, so the key tells them apart. */
export function changeKey({address, deposed}: ResourceChange): string {
  return deposed === undefined ? formatAddress(address) : `${formatAddress(address)} ${deposed}`
}

export function indexChanges(plan: Plan | undefined): Map<string, ResourceChange> {
  return new Map((plan ? managedChanges(plan) : []).map((change) => [changeKey(change), change]))
}

export const isAzapiResource = ({address}: ResourceChange): boolean => address.type === 'azapi_resource'

export const movesAcrossTypes = ({address, previousAddress}: ResourceChange): boolean =>
  previousAddress !== undefined && previousAddress.type !== address.type

/** azapi reads the whole live body only for what it takes over. Otherwise it reads the properties that it knew. */
export const isTakenOver = (change: ResourceChange): boolean => change.imported || movesAcrossTypes(change)

export const afterOf = ({after, afterUnknown}: ResourceChange): Planned => withUnknowns(after, afterUnknown)

/** azapi puts the configured body in a plan exactly when it leaves `output` unknown. */
export const showsConfiguredBody = (change: ResourceChange): boolean => stepInto(change.afterUnknown, 'output') === true
