import {at, objectsAt, textAt} from '../document.js'
import {filledIn, whenMissing, wholeResource, withGuid} from '../network.js'
import {type EmulatedService, guidFor} from '../service.js'

const POOLED = 'ipamPoolPrefixAllocations'

export default {
  types: {
    'Microsoft.Network/virtualNetworks': {
      uses: ['properties.ddosProtectionPlan.id'],
      whenMissing,
      whenInUse: [400, 'InUseVirtualNetworkCannotBeDeleted'],
      occupies: wholeResource,
      inline: ['subnets', 'virtualNetworkPeerings'],
      keptWhenOmittedSince: {subnets: '2023-09-01', virtualNetworkPeerings: '2016-06-01'},
      defaults: (network) => ({
        properties: {
          ...(objectsAt(network, `properties.addressSpace.${POOLED}`).length > 0 && {
            addressSpace: {addressPrefixes: ['10.200.0.0/24']},
          }),
        },
      }),
      computed: withGuid,
    },

    'Microsoft.Network/virtualNetworks/subnets': {
      uses: ['natGateway', 'networkSecurityGroup', 'routeTable', 'serviceEndpointPolicies'].map(
        (link) => `properties.${link}.id`,
      ),
      whenMissing,
      // Recorded by azure-service-operator.
      whenInUse: [400, 'InUseSubnetCannotBeDeleted'],
      occupies: wholeResource,
      defaults: (subnet) => ({
        properties: {
          delegations: [],
          ...(objectsAt(subnet, `properties.${POOLED}`).length > 0 && {addressPrefixes: ['10.200.0.0/26']}),
        },
      }),
      members: ['delegations'],
      readOnly: ['properties.delegations.properties.actions'],
      computed: (subnet) => ({
        properties: {
          delegations: filledIn(subnet, 'delegations', () => ({})),
          serviceEndpoints:
            at(subnet, 'properties.serviceEndpoints') &&
            objectsAt(subnet, 'properties.serviceEndpoints').map((endpoint) => ({locations: ['*'], ...endpoint})),
        },
      }),
    },

    'Microsoft.Network/virtualNetworks/virtualNetworkPeerings': {
      needs: ['properties.remoteVirtualNetwork.id'],
      whenMissing,
      fixed: ['properties.remoteVirtualNetwork.id'],
      whenFixed: [400, 'ChangingRemoteVirtualNetworkNotAllowed'],
      // azurerm keeps peerings apart from each other, but not from subnets.
      occupies: (request) => `${wholeResource(request)}/virtualNetworkPeerings`,
      computed: (peering, store) => {
        const remote = store.get(textAt(peering, 'properties.remoteVirtualNetwork.id') ?? '')
        const addressSpace = at(remote, 'properties.addressSpace')
        return {
          properties: {
            peeringState: 'Initiated',
            peeringSyncLevel: 'FullyInSync',
            remoteAddressSpace: addressSpace,
            remoteVirtualNetworkAddressSpace: addressSpace,
          },
        }
      },
    },

    'Microsoft.Network/networkSecurityGroups': {
      whenInUse: [400, 'InUseNetworkSecurityGroupCannotBeDeleted'],
      inline: ['securityRules'],
      computed: withGuid,
    },

    'Microsoft.Network/networkSecurityGroups/securityRules': {
      // Rules may overlap in time: azurerm writes them with no lock.
      uses: ['properties.destinationApplicationSecurityGroups.id', 'properties.sourceApplicationSecurityGroups.id'],
      whenMissing,
      defaults: {
        properties: {
          destinationAddressPrefixes: [],
          destinationPortRanges: [],
          sourceAddressPrefixes: [],
          sourcePortRanges: [],
        },
      },
    },

    'Microsoft.Network/routeTables': {
      whenInUse: [400, 'InUseRouteTableCannotBeDeleted'],
      occupies: wholeResource,
      inline: ['routes'],
      computed: withGuid,
    },

    'Microsoft.Network/bastionHosts': {
      uses: [
        'properties.ipConfigurations.properties.publicIPAddress.id',
        'properties.ipConfigurations.properties.subnet.id',
      ],
      needs: ['properties.virtualNetwork.id'],
      whenMissing,
      fixed: ['zones', 'properties.ipConfigurations.properties.subnet.id'],
      whenFixed: [400, 'BastionHostPropertyCannotBeChanged'],
      members: ['ipConfigurations'],
      defaults: {
        properties: {
          disableCopyPaste: false,
          enableFileCopy: false,
          enableIpConnect: false,
          enableKerberos: false,
          enablePrivateOnlyBastion: false,
          enableSessionRecording: false,
          enableShareableLink: false,
          enableTunneling: false,
        },
      },
      computed: (host) => ({
        properties: {
          dnsName: `bst-${guidFor(host.id, 'dnsName')}.bastion.azure.example`,
          ipConfigurations: filledIn(host, 'ipConfigurations', () => ({privateIPAllocationMethod: 'Dynamic'})),
        },
      }),
    },
    'Microsoft.Network/routeTables/routes': {occupies: wholeResource},
    'Microsoft.Network/applicationSecurityGroups': {whenInUse: [400, 'InUseApplicationSecurityGroupCannotBeDeleted']},
    'Microsoft.Network/ddosProtectionPlans': {whenInUse: [400, 'InUseDdosProtectionPlanCannotBeDeleted']},
  },
} satisfies EmulatedService
