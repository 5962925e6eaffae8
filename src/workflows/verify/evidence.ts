import type {ModuleTree} from '../../config/module-tree.js'
import {AzshiftError} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import type {Plan} from '../../plan/plan.js'
import type {State} from '../../state/state.js'
import {missingFromPlan} from '../../verify/evidence/completeness.js'
import type {Evidence} from '../../verify/evidence/evidence.js'
import type {Root} from '../root/root.js'
import {likelySecondPlan, secondPlan} from './second-plan.js'
import {checkPlannedVersions} from './versions.js'

export async function freshEvidence(root: Root, pending: readonly FileEdit[]): Promise<Evidence> {
  const plan = await root.plan({pending, likelyNext: likelySecondPlan(root, pending)})
  checkPlannedVersions(plan)
  return {
    plan,
    unsuppressed: plan.status === 'complete' ? await secondPlan(root, plan, pending) : undefined,
    state: await root.stateIfAny(),
    tree: await root.fullConfig(pending),
    formerTree: pending.length > 0 ? await root.config() : undefined,
    workspace: await root.workspace(),
    secrets: await root.secrets(),
  }
}

/** The code and a local state add to what saved plans tell, but neither is needed, and no Terraform is run for them. */
export async function savedEvidence(root: Root, plan: Plan, unsuppressed: Plan | undefined): Promise<Evidence> {
  const ifReadable = <Value>(work: Promise<Value>): Promise<Value | undefined> =>
    work.catch((error: unknown) => (error instanceof AzshiftError ? undefined : Promise.reject(error as Error)))
  const found: State | undefined = root.options.state ? await root.state() : await ifReadable(root.localState())
  // A state that merely lies in the folder may be another workspace's, or newer than the plan.
  const state = found && (root.options.state || missingFromPlan(found, plan).length === 0) ? found : undefined
  const tree: ModuleTree | undefined = await ifReadable(root.config())
  const secrets = found && (await ifReadable(root.secrets()))
  return {plan, unsuppressed, state, tree, secrets, workspace: await root.workspace()}
}
