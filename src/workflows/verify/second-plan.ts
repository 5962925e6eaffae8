import type {FileEdit} from '../../model/files/file-edit.js'
import type {Plan} from '../../plan/plan.js'
import {isAzapiResource, managedChanges, showsConfiguredBody} from '../../verify/evidence/evidence.js'
import {isProbeError, likelyProbeFiles, probeFiles} from '../../verify/evidence/probes.js'
import type {PlanRequest} from '../root/plan-request.js'
import type {Root} from '../root/root.js'
import {hasMissingModules} from '../root/settings.js'

/** Made only if the first plan hides something: a configured body, or the live one that a write would meet. */
export async function secondPlan(root: Root, plan: Plan, pending: readonly FileEdit[]): Promise<Plan | undefined> {
  const probes = probeFiles(plan, (await root.config(pending)).root.module)
  const hidesBodies = managedChanges(plan).some(
    (change) => isAzapiResource(change) && change.before && change.after && !showsConfiguredBody(change),
  )
  if (!hidesBodies && probes.length === 0) return undefined
  const second = await root.plan({pending, additions: probes, unsuppressed: true})
  const isStoppedByProbe = second.changes.length === 0 && second.errors.some(isProbeError)
  return isStoppedByProbe ? root.plan({pending, unsuppressed: true}) : second
}

/** What `secondPlan` will probably ask for, as far as the state and the code tell before there is a first plan. */
export function likelySecondPlan(root: Root, pending: readonly FileEdit[]): PlanRequest['likelyNext'] {
  return async () => {
    const tree = await root.config(pending)
    const usesAzapi = tree.nodes.some(({module}) =>
      [...module.resources.values()].some(({mode, type}) => mode === 'managed' && type === 'azapi_resource'),
    )
    if (!usesAzapi && !hasMissingModules(tree)) return undefined
    const {instances = []} = (await root.stateIfAny()) ?? {}
    return {additions: likelyProbeFiles(instances, tree.root.module), unsuppressed: true}
  }
}
