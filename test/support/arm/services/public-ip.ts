import {at, merge, textAt} from '../document.js'
import {withGuid} from '../network.js'
import type {Service} from '../service.js'

export default {
  types: {
    'Microsoft.Network/publicIPAddresses': {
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
      defaults: {properties: {ipTags: []}},
      computed: (prefix) => ({properties: {ipPrefix: `198.51.100.0/${at(prefix, 'properties.prefixLength')}`}}),
    },

    'Microsoft.Network/natGateways': {
      defaults: (gateway) => (textAt(gateway, 'sku.name') === 'StandardV2' ? {zones: ['1', '2', '3']} : {}),
      computed: withGuid,
    },
  },
} satisfies Service
