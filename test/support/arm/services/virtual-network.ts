import {at, objectsAt, textAt} from '../document.js'
import {filledIn, withGuid} from '../network.js'
import {guidFor, type Service} from '../service.js'

const POOLED = 'ipamPoolPrefixAllocations'

export default {
  types: {
    'Microsoft.Network/virtualNetworks': {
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

    'Microsoft.Network/networkSecurityGroups': {inline: ['securityRules'], computed: withGuid},

    'Microsoft.Network/networkSecurityGroups/securityRules': {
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
      inline: ['routes'],
      computed: withGuid,
    },

    'Microsoft.Network/bastionHosts': {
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
  },
} satisfies Service
