import {formatAddress, type ResourceAddress} from '../../model/address.js'
import {type ArmId, parseArmId} from '../../model/arm-id.js'
import {routeOf} from '../../route/route.js'
import type {RouteOptions, Routing} from '../../route/routing.js'
import type {State, StateInstance} from '../../state/state.js'
import {beside, STAGED} from './aside.js'
import {canBeOvertaken, type Hop, type MoveRule, wholeResource} from './move-index.js'
import type {Shipped, ShippedRemoval} from './shipped.js'

export const AZAPI_RESOURCE = 'azapi_resource'

export interface Obstacle {
  readonly rule: MoveRule
  /** Where the instance has to leave the code's moves. */
  readonly from: ResourceAddress
  /** Why the block cannot work, as a sentence. */
  readonly fault: string
  /** Whether a block in the root can take the instance away first. If not, only a change of the state can. */
  readonly isAvoidable: boolean
}

/** A managed instance of the state, at the address where the code's own moves leave it. */
export interface Holding {
  readonly instance: StateInstance
  readonly address: ResourceAddress
  readonly text: string
  readonly via: readonly MoveRule[]
  /** A block of the code that would take it on from there, and cannot work. */
  readonly obstacle?: Obstacle
  readonly removal: ShippedRemoval | undefined
  /** Only for an instance that the state holds as azurerm. */
  readonly routing: Routing | undefined
  /** The ARM resource that it owns. An association owns none. */
  readonly armId: ArmId | undefined
}

export function holdingsOf(state: State, shipped: Shipped, options: RouteOptions): Holding[] {
  const managed = state.instances.filter(({address, status}) => address.mode === 'managed' && status !== 'deposed')
  const isTaken = occupancy(managed, shipped)
  return managed.map((instance) => {
    const {address, via, hops} = shipped.moves.follow(instance.address, isTaken)
    const routing = routeOf(instance, options)
    const armId = ownedId(instance, routing)
    const removal = shipped.removalOf(address)
    const holding = {instance, address, text: formatAddress(address), via, removal, routing, armId}
    const fatal = shipped.unplannableHop(hops)
    return fatal ? stoppedBefore(holding, fatal, unplannableFault(fatal), shipped) : holding
  })
}

function unplannableFault({to}: Hop): string {
  const block = `${to.type}.${to.name}`
  return `It changes the type on the way to ${block}, which the code does not declare, and Terraform cannot plan that.`
}

/** The holding as it stands before a hop that cannot work, or before the nearest earlier one that can be overtaken. */
export function stoppedBefore(holding: Holding, hop: Hop, fault: string, shipped: Shipped): Holding {
  const {hops} = shipped.moves.follow(holding.instance.address)
  const last = hops.findIndex(({rule}) => rule === hop.rule)
  const exit = hops.findLastIndex(({rule}, at) => at <= last && canBeOvertaken(rule))
  const stop = exit < 0 ? last : exit
  const from = hops[stop]?.from ?? holding.instance.address
  const obstacle = {rule: hop.rule, from, fault, isAvoidable: exit >= 0}
  // The block that keeps it in the root starts where the generated one leaves it.
  const onward = shipped.moves.follow(beside(from, STAGED))
  const address = onward.via.length > 0 ? onward.address : from
  const via = [...holding.via.slice(0, stop), ...onward.via]
  return {...holding, address, text: formatAddress(address), via, removal: undefined, obstacle}
}

function ownedId({address, attributes: {id}}: StateInstance, routing: Routing | undefined): ArmId | undefined {
  if (routing) return routing.route === 'fold' ? undefined : routing.armId
  return address.type === AZAPI_RESOURCE && typeof id === 'string' ? parseArmId(id) : undefined
}

/** Tells whether a move's destination holds an instance that does not itself move on. */
function occupancy(instances: readonly StateInstance[], {moves}: Shipped) {
  let taken: Set<string> | undefined
  const staying = () =>
    instances
      .filter(({address}) => moves.follow(address).via.length === 0)
      .flatMap(({address}) => [formatAddress(address), `*${formatAddress(wholeResource(address))}`])
  return (to: ResourceAddress, whole: boolean): boolean =>
    (taken ??= new Set(staying())).has(whole ? `*${formatAddress(wholeResource(to))}` : formatAddress(to))
}

/** Whether it is azshift's business: an azurerm instance, or an `azapi_resource`. */
export function isAzure({routing, instance}: Holding): boolean {
  return routing !== undefined || instance.address.type === AZAPI_RESOURCE
}

/** Whether an `azapi_resource` may take it over. */
export function canBecomeAzapi({routing, armId}: Holding): boolean {
  return armId !== undefined && routing?.route !== 'keep'
}

/** The address that the user sees in the state. */
export function stateAddress({instance, text, via}: Holding): string {
  return via.length === 0 ? text : formatAddress(instance.address)
}

/** Terraform finds no provider for an instance that a module's own move takes to azapi and a block then forgets. */
export function canBeForgotten({instance, address}: Holding): boolean {
  return instance.address.type === address.type
}
