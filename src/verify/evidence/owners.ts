import {armKey, joinArmId, splitVersionedType} from '../../model/arm-id.js'
import {groupBy} from '../../model/collections/multimap.js'
import {stepInto, textAt} from '../../model/json/json-path.js'
import type {ResourceChange} from '../../plan/plan.js'
import {routeOf} from '../../route/route.js'
import type {Routing} from '../../route/routing.js'
import type {State} from '../../state/state.js'
import {skuIn} from '../compare/recorded-defaults.js'
import {isAzapiResource} from './evidence.js'

/** The id that an `azapi_resource` will have, if the plan knows its parts. */
export function plannedId({after}: ResourceChange): string | undefined {
  const [parent, type, name] = ['parent_id', 'type', 'name'].map((key) => textAt(after, key))
  if (parent === undefined || type === undefined || name === undefined) return undefined
  return joinArmId(parent, splitVersionedType(type).type, name)
}

const survives = ({action, deposed}: ResourceChange): boolean =>
  deposed === undefined && action !== 'delete' && action !== 'forget'

/** Which instances will own which ARM resources once the plan is applied. */
export class Owners {
  /** By ARM id. An azurerm instance also stands under the ids of its inline children. */
  readonly byId: ReadonlyMap<string, readonly ResourceChange[]>
  readonly #patches: ReadonlyMap<string, readonly ResourceChange[]>
  readonly #state: State | undefined

  constructor(changes: readonly ResourceChange[], state: State | undefined) {
    this.#state = state
    const claims = changes.filter(survives).flatMap((change) => this.#claims(change).map((id) => ({id, change})))
    const groups = groupBy(claims, ({id}) => armKey(id))
    this.byId = new Map([...groups].map(([id, group]) => [id, [...new Set(group.map(({change}) => change))]]))
    const patches = changes.filter((change) => change.address.type === 'azapi_update_resource' && survives(change))
    this.#patches = groupBy(patches, (change) => targetOf(change)?.toLowerCase())
  }

  of(id: string | undefined): readonly ResourceChange[] {
    return (id === undefined ? undefined : this.byId.get(armKey(id))) ?? []
  }

  /** The live SKU of the top-level resource that an id lies under, if the plan has that resource. */
  topSkuOf(id: string | undefined): string | undefined {
    const [{before} = {before: undefined}] = this.of(/^(.*\/providers(?:\/[^/]+){3})\//i.exec(id ?? '')?.[1])
    return skuIn(stepInto(before, 'body')) ?? textAt(before, 'sku') ?? textAt(before, 'sku_name')
  }

  /** The `azapi_update_resource` instances that write into a resource without owning it. */
  patchesOf(id: string): readonly ResourceChange[] {
    return this.#patches.get(armKey(id)) ?? []
  }

  /** Undefined unless it is an azurerm instance that exists. */
  routing({address, provider, before}: ResourceChange): Routing | undefined {
    const instance =
      before && ({address, provider: {name: provider}, attributes: before, status: 'current', flat: false} as const)
    return instance && routeOf(instance, {state: this.#state})
  }

  /** The resource that an instance stands for before the plan. */
  formerId(change: ResourceChange): string | undefined {
    const routing = this.routing(change)
    return (routing?.route === 'fold' ? undefined : routing?.armId?.text) ?? textAt(change.before, 'id')
  }

  #claims(change: ResourceChange): string[] {
    const isNew = change.action === 'create' || change.action === 'replace'
    if (isAzapiResource(change)) return [(isNew ? plannedId(change) : textAt(change.before, 'id')) ?? []].flat()
    const routing = this.routing(change)
    if (!routing?.armId || routing.route === 'fold') return []
    return [routing.armId, ...routing.children].map(({text}) => text)
  }
}

/** The resource that an `azapi_update_resource` writes into. */
export function targetOf(change: ResourceChange): string | undefined {
  return textAt(change.after, 'resource_id') ?? plannedId(change)
}
