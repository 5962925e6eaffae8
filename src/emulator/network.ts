// What the Microsoft.Network services have in common.
import type {JsonObject} from '../model/json/json.js'
import {allAt, at, merge, objectsAt, textAt} from './document.js'
import {type ArmRequest, guidFor, type Refusal, type Resource} from './service.js'
import {type Store, topOf} from './store.js'

/** Recorded by azure-service-operator, for a gateway's subnet and a balancer's address. */
export const whenMissing: Refusal = [400, 'InvalidResourceReference']

/** A write to a resource or to any of its children keeps all of it busy. */
export const wholeResource = ({path}: ArmRequest) => topOf(path) || path

export const withGuid = ({id}: Resource): JsonObject => ({properties: {resourceGuid: guidFor(id, 'resourceGuid')}})

/** A dynamic address in the subnet, which stays the same for as long as its holder's id does. */
export function addressIn(subnetId: string | undefined, holder: string, store: Store): string {
  const subnet = store.get(subnetId ?? '')
  const prefix =
    textAt(subnet, 'properties.addressPrefix') ??
    String(allAt(subnet, 'properties.addressPrefixes')[0] ?? '10.0.0.0/24')
  const host = 4 + (Number.parseInt(guidFor(holder, 'address').slice(0, 4), 16) % 250)
  return prefix.replace(/\d+\/\d+$/, String(host))
}

/** An array of `properties`, with what Azure fills in under each item's own. */
export function filledIn(resource: Resource, array: string, defaults: (item: JsonObject) => JsonObject): JsonObject[] {
  return objectsAt(resource, `properties.${array}`).map((item) =>
    merge({properties: {provisioningState: 'Succeeded', ...defaults(item)}}, item),
  )
}

/** References to the items that name `id` under one of their properties. Azure leaves out an empty list of these. */
export function referrers(items: readonly JsonObject[], property: string, id: string): JsonObject[] | undefined {
  const refers = (item: JsonObject) =>
    [at(item, `properties.${property}`)].flat().some((link) => textAt(link, 'id')?.toLowerCase() === id.toLowerCase())
  const found = items.filter(refers).map((item) => ({id: item.id}))
  return found.length > 0 ? found : undefined
}
