import {at, merge, textAt} from '../document.js'
import {whenMissing, wholeResource, withGuid} from '../network.js'
import type {EmulatedService} from '../service.js'

export default {
  types: {
    'Microsoft.Network/publicIPAddresses': {
      uses: ['properties.ddosSettings.ddosProtectionPlan.id', 'properties.publicIPPrefix.id'],
      whenMissing,
      // Recorded by azure-service-operator.
      whenInUse: [400, 'PublicIPAddressCannotBeDeleted'],
      fixed: ['zones', 'sku.tier', 'properties.publicIPAddressVersion', 'properties.publicIPPrefix.id'],
      defaults: {
        properties: {ddosSettings: {protectionMode: 'VirtualNetworkInherited'}, ipTags: []},
      },
      computed: (address) => {
        const label = textAt(address, 'properties.dnsSettings.domainNameLabel')
        const dnsSettings = label ? {fqdn: `${label}.${address.location}.cloudapp.azure.example`} : undefined
        return merge(withGuid(address), {properties: {ipAddress: '203.0.113.7', dnsSettings}})
      },
    },

    'Microsoft.Network/publicIPPrefixes': {
      whenInUse: [400, 'InUsePublicIpPrefixCannotBeDeleted'],
      fixed: ['zones', 'sku.name', 'sku.tier', 'properties.prefixLength', 'properties.publicIPAddressVersion'],
      defaults: {properties: {ipTags: []}},
      computed: (prefix) => ({properties: {ipPrefix: `198.51.100.0/${at(prefix, 'properties.prefixLength')}`}}),
    },

    'Microsoft.Network/natGateways': {
      uses: ['publicIpAddresses', 'publicIpAddressesV6', 'publicIpPrefixes', 'publicIpPrefixesV6'].map(
        (link) => `properties.${link}.id`,
      ),
      whenMissing,
      whenInUse: [400, 'CannotDeleteNatGatewayAssociatedToSubnet'],
      fixed: ['zones'],
      whenFixed: [400, 'ResourceAvailabilityZonesCannotBeModified'],
      occupies: wholeResource,
      defaults: (gateway) => (textAt(gateway, 'sku.name') === 'StandardV2' ? {zones: ['1', '2', '3']} : {}),
      computed: withGuid,
    },
  },
} satisfies EmulatedService
