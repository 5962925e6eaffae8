import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import {Estate} from '../../convert/analysis/estate.js'
import type {Candidate} from '../../convert/draft/candidate.js'
import {improvise, type LiveContext} from '../../convert/live/improvise.js'
import {probeEdits} from '../../convert/live/probe.js'
import type {LiveInstance} from '../../convert/live/reading.js'
import {providerObstacle} from '../../convert/module/requirements.js'
import {Selection} from '../../convert/selection.js'
import type {ConvertContext} from '../../convert/settings.js'
import {isStay, type StayReason} from '../../convert/stays.js'
import {formatAddress} from '../../model/address.js'
import {groupBy} from '../../model/collections/multimap.js'
import type {Root} from '../root/root.js'
import {type Deployed, type DeployedBlocks, jsonIn, type OpenedRoot} from './deployment.js'
import {LivePlan} from './live-plan.js'

interface Wanted {
  readonly resource: ResourceDeclaration
  readonly module: Module
  readonly deployed: readonly Deployed[]
}

/** Reads the deployed blocks that the catalogue lacks, in one plan for each root, and gives each its own entry. */
export async function improviser(
  opened: readonly OpenedRoot[],
  context: ConvertContext & {readonly deployment: DeployedBlocks},
): Promise<ConvertContext['improvise']> {
  const estate = Estate.of(opened.map(({tree}) => tree))
  const {stays} = Selection.of(estate, context)
  const results = new Map<ResourceDeclaration, Candidate | StayReason>()
  const wanted: Wanted[] = []
  for (const module of estate.modules) {
    for (const resource of module.resources.values()) {
      if (stays.get(resource)?.code !== 'not-in-catalog') continue
      const deployed = context.deployment.instancesOf(resource, module)
      const roots = opened.filter(({root}) => deployed.some((one) => one.root === root))
      const obstacle =
        context.deployment.obstacleTo(resource, module) ??
        obstacleIn(deployed) ??
        [module, ...roots.map(({tree}) => tree.root.module)].map((one) => providerObstacle(one, estate)).find(Boolean)
      if (obstacle) results.set(resource, obstacle)
      else wanted.push({resource, module, deployed})
    }
  }
  const plans = await readLive(opened, wanted)
  for (const block of wanted) {
    results.set(block.resource, entryFor(block, plans, {estate, major: context.dialect?.majorOf(block.module)}))
  }
  return (resource) => results.get(resource)
}

function obstacleIn(deployed: readonly Deployed[]): StayReason | undefined {
  const outside = 'Its type is not in the catalogue, and'
  if (deployed.length === 0) return {code: 'not-in-catalog', reason: `${outside} no state has an instance to read.`}
  const other = deployed.find(({routing}) => routing.route !== 'move')
  const reason = `${outside} --from-live takes only plain moves, where its route is ${other?.routing.route}.`
  return other && {code: 'not-in-catalog', reason}
}

async function readLive(opened: readonly OpenedRoot[], wanted: readonly Wanted[]): Promise<Map<Root, LivePlan>> {
  const byRoot = groupBy(
    wanted.flatMap(({deployed}) => deployed),
    ({root}) => root,
  )
  const plans = new Map<Root, LivePlan>()
  for (const one of opened) {
    const probes = (byRoot.get(one.root) ?? []).flatMap(({routing: {armId}, instance}) =>
      armId ? [{armId, alias: instance.provider.alias}] : [],
    )
    if (probes.length === 0) continue
    const plan = await one.root.plan({pending: probeEdits(one.tree.root.module, probes), generateConfig: true})
    plans.set(one.root, new LivePlan(plan, one, (await one.root.secrets()).addPlan(plan)))
  }
  return plans
}

function entryFor(
  block: Wanted,
  plans: ReadonlyMap<Root, LivePlan>,
  context: Omit<LiveContext, 'holdsSecret'>,
): Candidate | StayReason {
  const holdsSecret = (text: string): boolean => [...plans.values()].some((plan) => plan.holdsSecret(text))
  const pending = [...plans.values()].map((plan) => plan.pendingChange(block.resource, block.module))
  const read = block.deployed.map((one) => liveInstance(one, plans.get(one.root)))
  const obstacle = [...pending, ...read].find(isStay)
  if (obstacle) return obstacle
  const [first, ...rest] = read.flatMap((one) => (isStay(one) ? [] : [one]))
  if (!first) throw new Error('A block with no instance was read.')
  return improvise({...block, instances: [first, ...rest]}, {...context, holdsSecret})
}

function liveInstance(
  {instance: {address}, routing: {armId}, evaluation}: Deployed,
  plan?: LivePlan,
): LiveInstance | StayReason {
  if (!armId || !plan) throw new Error(`${formatAddress(address)} was not read.`)
  const read = plan.read(address, armId)
  if (isStay(read)) return read
  return {...read, evaluate: (expression) => jsonIn(evaluation, address, expression)}
}
