import {type ArmRequest, type EmulatedService, failure, GUID, ok, type Reply} from '../service.js'
import type {Store} from '../store.js'

const LOCATIONS = {westeurope: 'West Europe', northeurope: 'North Europe', eastus: 'East US', westus: 'West US'}

function location(collection: string, name: string, displayName: string) {
  const zones = ['1', '2', '3'].map((zone) => ({logicalZone: zone, physicalZone: `${name}-az${zone}`}))
  const metadata = {regionType: 'Physical'}
  return {id: `${collection}/${name}`, name, displayName, metadata, availabilityZoneMappings: zones}
}

const PATIENCE = 10
const listings = new WeakMap<Store, Map<string, number>>()

/**
 * ARM lists what has a location. Before it deletes a group, azurerm asks for ten of these again and again, and gives up
 * after ten minutes. An error ends that wait sooner, and the delete fails all the same.
 */
function listGroup({path, query}: ArmRequest, store: Store): Reply {
  const prefix = path.replace(/resources$/i, 'providers/').toLowerCase()
  const held = store.where((key, {location}) => key.startsWith(prefix) && location !== undefined)
  const value = held.map(({id, name, type, location, tags}) => ({id, name, type, location, tags}))
  if (value.length === 0 || query.get('$top') !== '10') return ok({value})

  const ids = held.map(({id}) => id).join(', ')
  const counts = listings.get(store) ?? new Map<string, number>()
  const count = (counts.get(ids) ?? 0) + 1
  listings.set(store, counts.set(ids, count % PATIENCE))
  return count < PATIENCE ? {...ok({value}), delay: 1000} : failure(400, 'GroupStillContainsResources', ids)
}

export default {
  // Its rules are among those for any type, and in the routes here.
  types: {'Microsoft.Resources/resourceGroups': {}},
  routes: [
    {method: 'GET', path: /^\/subscriptions\/[^/]+\/resourceGroups\/[^/]+\/resources$/i, answer: listGroup},
    {
      method: 'GET',
      path: /^\/subscriptions\/[^/]+$/i,
      answer: ({path}) => ok({id: path, state: 'Enabled', subscriptionId: path.split('/')[2], tenantId: GUID}),
    },
    {
      method: 'GET',
      path: /^\/subscriptions\/[^/]+\/providers\/[^/]+$/i,
      answer: ({path}) => ok({namespace: path.split('/')[4], registrationState: 'Registered'}),
    },
    {
      method: 'GET',
      path: /^\/subscriptions\/[^/]+\/locations$/i,
      answer: ({path}) => ok({value: Object.entries(LOCATIONS).map(([name, shown]) => location(path, name, shown))}),
    },
    {method: 'POST', path: /\/checkNameAvailability$/i, answer: () => ok({nameAvailable: true})},
  ],
} satisfies EmulatedService
