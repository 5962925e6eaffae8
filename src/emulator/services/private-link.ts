import type {JsonObject} from '../../model/json/json.js'
import {objectsAt, textAt} from '../document.js'
import {addressIn, filledIn, whenMissing} from '../network.js'
import {type EmulatedService, guidFor, ok, type Resource} from '../service.js'
import type {Store} from '../store.js'

const ENDPOINTS = 'Microsoft.Network/privateEndpoints'
const SERVICES = ['privateLinkServiceConnections', 'manualPrivateLinkServiceConnections'].map(
  (array) => `properties.${array}.properties.privateLinkServiceId`,
)

function interfaceId(endpoint: Resource): string {
  const name =
    textAt(endpoint, 'properties.customNetworkInterfaceName') || `${endpoint.name}.nic.${guidFor(endpoint.id, 'nic')}`
  return endpoint.id.replace(/privateEndpoints\/[^/]+$/i, `networkInterfaces/${name}`)
}

function addressOf(endpoint: Resource, store: Store): string {
  const [fixed] = objectsAt(endpoint, 'properties.ipConfigurations')
  const subnet = textAt(endpoint, 'properties.subnet.id')
  return textAt(fixed, 'properties.privateIPAddress') ?? addressIn(subnet, endpoint.id, store)
}

function connections(endpoint: Resource, array: string, status: string): JsonObject {
  const privateLinkServiceConnectionState = {status, description: status, actionsRequired: 'None'}
  return {[array]: filledIn(endpoint, array, () => ({privateLinkServiceConnectionState}))}
}

export default {
  types: {
    [ENDPOINTS]: {
      uses: ['properties.applicationSecurityGroups.id', 'properties.subnet.id'],
      needs: SERVICES,
      whenMissing,
      fixed: ['properties.customNetworkInterfaceName', 'properties.subnet.id', ...SERVICES],
      members: ['ipConfigurations', 'manualPrivateLinkServiceConnections', 'privateLinkServiceConnections'],
      defaults: {properties: {ipConfigurations: []}},
      computed: (endpoint, store) => ({
        properties: {
          ...connections(endpoint, 'privateLinkServiceConnections', 'Approved'),
          ...connections(endpoint, 'manualPrivateLinkServiceConnections', 'Pending'),
          customDnsConfigs: [{fqdn: `${endpoint.name}.service.example`, ipAddresses: [addressOf(endpoint, store)]}],
          networkInterfaces: [{id: interfaceId(endpoint)}],
        },
      }),
    },
    [`${ENDPOINTS}/privateDnsZoneGroups`]: {
      needs: ['properties.privateDnsZoneConfigs.properties.privateDnsZoneId'],
      whenMissing,
    },
  },

  routes: [
    {
      // An endpoint's interface is Azure's own: no client writes it, and it goes when the endpoint does.
      method: 'GET',
      path: /\/networkInterfaces\/[^/]+$/i,
      answer: ({path}, store) => {
        const endpoint = store
          .ofType(ENDPOINTS)
          .find((found) => interfaceId(found).toLowerCase() === path.toLowerCase())
        if (!endpoint) return undefined
        const config = {name: 'privateEndpointIpConfig', properties: {privateIPAddress: addressOf(endpoint, store)}}
        return ok({
          id: interfaceId(endpoint),
          name: path.slice(path.lastIndexOf('/') + 1),
          location: endpoint.location,
          properties: {ipConfigurations: [config], privateEndpoint: {id: endpoint.id}},
        })
      },
    },
  ],
} satisfies EmulatedService
