import {type EquivalencesByType, sets, under} from '../../arm/equivalence.js'

const N = 'Microsoft.Network'

/** An address pool fills in the prefixes that the body asks it for. */
const ALLOCATED = {from: 'ipamPoolPrefixAllocations'}

const ENDPOINT = {'properties.endpointLocation': {spelling: 'location'}} as const

const RULE_PLURALS = {
  destinationAddressPrefix: 'destinationAddressPrefixes',
  destinationPortRange: 'destinationPortRanges',
  sourceAddressPrefix: 'sourceAddressPrefixes',
  sourcePortRange: 'sourcePortRanges',
}

export const equivalences: EquivalencesByType = {
  [`${N}/virtualNetworks`]: {
    'properties.addressSpace': {derived: {addressPrefixes: ALLOCATED}},
    ...sets('properties.addressSpace.addressPrefixes', 'properties.addressSpace.ipamPoolPrefixAllocations'),
  },
  [`${N}/virtualNetworks/subnets`]: {
    properties: {
      plurals: {addressPrefix: 'addressPrefixes'},
      derived: {addressPrefix: ALLOCATED, addressPrefixes: ALLOCATED},
    },
    ...sets('properties.addressPrefixes', 'properties.ipamPoolPrefixAllocations'),
    'properties.serviceEndpoints': {isSet: true, keyedBy: ['service']},
    'properties.serviceEndpoints.locations': {isSet: true, spelling: 'location'},
  },
  [`${N}/virtualNetworks/virtualNetworkPeerings`]: sets('properties.localSubnetNames', 'properties.remoteSubnetNames'),
  [`${N}/networkSecurityGroups/securityRules`]: {
    properties: {plurals: RULE_PLURALS},
    ...under('properties', sets(...Object.values(RULE_PLURALS))),
  },
  [`${N}/ipGroups`]: sets('properties.ipAddresses'),
  [`${N}/loadBalancers`]: {
    'properties.loadBalancingRules.properties': {plurals: {backendAddressPool: 'backendAddressPools'}},
  },
  [`${N}/loadBalancers/backendAddressPools`]: sets('properties.loadBalancerBackendAddresses'),
  [`${N}/privateEndpoints`]: under(
    'properties',
    sets(
      'ipConfigurations',
      'manualPrivateLinkServiceConnections.properties.groupIds',
      'privateLinkServiceConnections.properties.groupIds',
    ),
  ),
  [`${N}/privateEndpoints/privateDnsZoneGroups`]: sets('properties.privateDnsZoneConfigs'),
  [`${N}/trafficManagerProfiles/externalEndpoints`]: ENDPOINT,
  [`${N}/trafficManagerProfiles/nestedEndpoints`]: ENDPOINT,
  [`${N}/publicIPAddresses`]: sets('properties.ipTags'),
}
