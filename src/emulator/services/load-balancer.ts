import type {JsonObject} from '../../model/json/json.js'
import {at, objectsAt, textAt} from '../document.js'
import {addressIn, filledIn, referrers, whenMissing, wholeResource} from '../network.js'
import type {EmulatedService} from '../service.js'
import type {Store} from '../store.js'

function frontendDefaults(frontend: JsonObject, store: Store): JsonObject {
  const subnet = textAt(frontend, 'properties.subnet.id')
  const privateIPAddress = subnet && addressIn(subnet, String(frontend.id), store)
  return {privateIPAllocationMethod: 'Dynamic', ...(privateIPAddress && {privateIPAddress})}
}

/** A rule shows its pools under both keys, whichever it came with. */
function poolsOf(rule: JsonObject): JsonObject {
  const [first] = objectsAt(rule, 'properties.backendAddressPools')
  const sole = at(rule, 'properties.backendAddressPool') ?? first
  return sole ? {backendAddressPool: sole, backendAddressPools: [sole]} : {}
}

const linksIn = (array: string, ...links: string[]) => links.map((link) => `properties.${array}.properties.${link}.id`)

export default {
  types: {
    'Microsoft.Network/loadBalancers': {
      uses: [
        ...linksIn('frontendIPConfigurations', 'gatewayLoadBalancer', 'publicIPAddress', 'publicIPPrefix', 'subnet'),
        ...linksIn('inboundNatPools', 'frontendIPConfiguration'),
        ...linksIn(
          'loadBalancingRules',
          'backendAddressPool',
          'backendAddressPools',
          'frontendIPConfiguration',
          'probe',
        ),
        ...linksIn('outboundRules', 'backendAddressPool', 'frontendIPConfigurations'),
      ],
      whenMissing,
      whenInUse: [400, 'LoadBalancerInUse'],
      fixed: ['sku.name', 'sku.tier'],
      whenFixed: [400, 'SkuCannotBeChangedOnUpdate'],
      occupies: wholeResource,
      members: ['frontendIPConfigurations', 'inboundNatPools', 'loadBalancingRules', 'outboundRules', 'probes'],
      inline: ['backendAddressPools', 'inboundNatRules'],
      computed: (balancer, store) => ({
        properties: {
          frontendIPConfigurations: filledIn(balancer, 'frontendIPConfigurations', (frontend) =>
            frontendDefaults(frontend, store),
          ),
          inboundNatPools: filledIn(balancer, 'inboundNatPools', () => ({
            enableFloatingIP: false,
            enableTcpReset: false,
          })),
          loadBalancingRules: filledIn(balancer, 'loadBalancingRules', poolsOf),
          outboundRules: filledIn(balancer, 'outboundRules', () => ({})),
          probes: filledIn(balancer, 'probes', () => ({})),
        },
      }),
    },

    'Microsoft.Network/loadBalancers/backendAddressPools': {
      needs: [
        'properties.virtualNetwork.id',
        ...linksIn('loadBalancerBackendAddresses', 'loadBalancerFrontendIPConfiguration', 'virtualNetwork'),
      ],
      whenMissing,
      whenInUse: [400, 'LoadBalancerBackendAddressPoolInUse'],
      // To write an address, azurerm locks the pool alone.
      occupies: (request, store) =>
        request.method === 'PUT' && store.get(request.path) ? request.path : wholeResource(request),
      defaults: {properties: {loadBalancerBackendAddresses: []}},
      computed: ({id}, store) => {
        const balancer = store.get(id.replace(/(\/[^/]+){2}$/, ''))
        const using = (array: string, key: string) => referrers(objectsAt(balancer, `properties.${array}`), key, id)
        return {
          properties: {
            loadBalancingRules: using('loadBalancingRules', 'backendAddressPools'),
            outboundRules: using('outboundRules', 'backendAddressPool'),
          },
        }
      },
    },

    'Microsoft.Network/loadBalancers/inboundNatRules': {
      uses: ['properties.backendAddressPool.id', 'properties.frontendIPConfiguration.id'],
      whenMissing,
      occupies: wholeResource,
      defaults: {properties: {frontendPort: 0}},
    },
  },
} satisfies EmulatedService
