import {ChildArray, type FactsByType, offByDefault, SERVER_SET, serverSet} from '../../arm/fact.js'

const N = 'Microsoft.Network'

// A static address is guarded by its allocation method, whose loss is reported.
const allocation = {privateIPAddress: SERVER_SET, privateIPAllocationMethod: 'Dynamic'} as const
const address = {...allocation, privateIPAddressVersion: 'IPv4'} as const
const connection = {enableTcpReset: false, idleTimeoutInMinutes: 4}
const inboundRule = {...connection, enableFloatingIP: false}
const linkConnection = {properties: serverSet('privateLinkServiceConnectionState')}

export const azure: FactsByType = {
  [`${N}/virtualNetworks`]: {
    properties: {
      enableVmProtection: false,
      encryption: {enabled: false, enforcement: 'AllowUnencrypted'},
      subnets: new ChildArray(`${N}/virtualNetworks/subnets`, {keepsSince: '2023-09-01'}),
      virtualNetworkPeerings: new ChildArray(`${N}/virtualNetworks/virtualNetworkPeerings`, 'unproven'),
    },
  },
  [`${N}/virtualNetworks/subnets`]: {
    properties: {
      ...serverSet('applicationGatewayIPConfigurations', 'ipConfigurations', 'privateEndpoints', 'purpose'),
      ...serverSet('serviceAssociationLinks', 'resourceNavigationLinks', 'ipConfigurationProfiles'),
      defaultOutboundAccess: true,
      delegations: {properties: serverSet('actions')},
      serviceEndpoints: serverSet('locations'),
    },
  },
  [`${N}/virtualNetworks/virtualNetworkPeerings`]: {
    properties: {
      enableOnlyIPv6Peering: false,
      ...serverSet('peeringState', 'peeringSyncLevel', 'remoteAddressSpace', 'remoteVirtualNetworkAddressSpace'),
      ...serverSet('localAddressSpace', 'localVirtualNetworkAddressSpace', 'remoteBgpCommunities'),
    },
  },
  [`${N}/networkSecurityGroups`]: {
    properties: {
      defaultSecurityRules: SERVER_SET,
      flushConnection: false,
      securityRules: new ChildArray(`${N}/networkSecurityGroups/securityRules`, 'deletes'),
    },
  },
  [`${N}/routeTables`]: {
    properties: {disablePeeringRoute: 'None', routes: new ChildArray(`${N}/routeTables/routes`, 'deletes')},
  },
  [`${N}/routeTables/routes`]: {properties: serverSet('hasBgpOverride')},
  [`${N}/publicIPAddresses`]: {
    sku: {tier: 'Regional'},
    properties: {
      ...serverSet('ipAddress', 'natGateway', 'ipConfiguration'),
      ddosSettings: {protectionMode: 'VirtualNetworkInherited'},
      dnsSettings: serverSet('fqdn'),
    },
  },
  [`${N}/publicIPPrefixes`]: {
    sku: {tier: 'Regional'},
    properties: {natGateway: SERVER_SET, publicIPAddressVersion: 'IPv4'},
  },
  // Only a StandardV2 gateway can be in three zones, and it always is.
  [`${N}/natGateways`]: {zones: ['1', '2', '3'], properties: {idleTimeoutInMinutes: 4, subnets: SERVER_SET}},
  [`${N}/networkInterfaces`]: {
    properties: {
      enableAcceleratedNetworking: false,
      ...serverSet('defaultOutboundConnectivityEnabled'),
      ipConfigurations: {properties: {...address, primary: SERVER_SET}},
    },
  },
  [`${N}/loadBalancers`]: {
    sku: {tier: 'Regional'},
    properties: {
      backendAddressPools: new ChildArray(`${N}/loadBalancers/backendAddressPools`, 'deletes'),
      frontendIPConfigurations: {properties: address},
      inboundNatPools: {properties: inboundRule},
      inboundNatRules: new ChildArray(`${N}/loadBalancers/inboundNatRules`, 'deletes'),
      loadBalancingRules: {properties: {...inboundRule, disableOutboundSnat: false, loadDistribution: 'Default'}},
      outboundRules: {properties: {...connection, allocatedOutboundPorts: SERVER_SET}},
      probes: {properties: {intervalInSeconds: 15, noHealthyBackendsBehavior: 'AllProbedDown', probeThreshold: 1}},
    },
  },
  [`${N}/loadBalancers/inboundNatRules`]: {properties: {...inboundRule, frontendPort: 0}},
  [`${N}/privateEndpoints`]: {
    properties: {
      ...serverSet('customDnsConfigs', 'networkInterfaces'),
      manualPrivateLinkServiceConnections: linkConnection,
      privateLinkServiceConnections: linkConnection,
    },
  },
  [`${N}/bastionHosts`]: {
    properties: {
      ...offByDefault('disableCopyPaste', 'enableFileCopy', 'enableIpConnect', 'enableKerberos'),
      ...offByDefault('enableSessionRecording', 'enableShareableLink', 'enableTunneling', 'enablePrivateOnlyBastion'),
      dnsName: SERVER_SET,
      ipConfigurations: {properties: {privateIPAllocationMethod: 'Dynamic'}},
      scaleUnits: 2,
    },
  },
  [`${N}/azureFirewalls`]: {properties: {threatIntelMode: 'Alert'}},
  [`${N}/firewallPolicies`]: {properties: {threatIntelMode: 'Alert'}},
  [`${N}/applicationGateways`]: {properties: {frontendIPConfigurations: {properties: allocation}}},
}
