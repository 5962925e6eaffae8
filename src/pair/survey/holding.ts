import {formatAddress, type ResourceAddress} from '../../model/address.js'
import {type ArmId, parseArmId} from '../../model/arm-id.js'
import {routeOf} from '../../route/route.js'
import type {RouteOptions, Routing} from '../../route/routing.js'
import type {State, StateInstance} from '../../state/state.js'
import {type MoveRule, wholeResource} from './move-index.js'
import type {Shipped, ShippedRemoval} from './shipped.js'

export const AZAPI_RESOURCE = 'azapi_resource'

/** A managed instance of the state, at the address where the code's own moves leave it. */
export interface Holding {
  readonly instance: StateInstance
  readonly address: ResourceAddress
  readonly text: string
  readonly via: readonly MoveRule[]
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
    const {address, via} = shipped.moves.follow(instance.address, isTaken)
    const routing = routeOf(instance, options)
    const armId = ownedId(instance, routing)
    return {instance, address, text: formatAddress(address), via, removal: shipped.removalOf(address), routing, armId}
  })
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
