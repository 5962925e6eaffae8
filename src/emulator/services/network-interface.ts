import {merge, textAt} from '../document.js'
import {addressIn, filledIn, whenMissing, wholeResource} from '../network.js'
import {type EmulatedService, guidFor} from '../service.js'

const linksTo = (...links: string[]) => links.map((link) => `properties.ipConfigurations.properties.${link}.id`)

export default {
  types: {
    'Microsoft.Network/networkInterfaces': {
      uses: [
        'properties.networkSecurityGroup.id',
        ...linksTo('applicationSecurityGroups', 'publicIPAddress', 'subnet'),
      ],
      // A balancer that is deleted lets go of its interfaces.
      needs: linksTo(
        'applicationGatewayBackendAddressPools',
        'gatewayLoadBalancer',
        'loadBalancerBackendAddressPools',
        'loadBalancerInboundNatRules',
      ),
      whenMissing,
      whenInUse: [400, 'NicInUse'],
      occupies: wholeResource,
      members: ['ipConfigurations'],
      defaults: {
        properties: {
          dnsSettings: {dnsServers: []},
        },
      },
      computed: (nic, store) => {
        const configs = filledIn(nic, 'ipConfigurations', (config) => ({
          primary: false,
          privateIPAddress:
            textAt(config, 'properties.privateIPAddressVersion') === 'IPv6'
              ? 'fd00::4'
              : addressIn(textAt(config, 'properties.subnet.id'), String(config.id), store),
        }))
        return {
          properties: {
            // A sole configuration is primary, whatever the request says.
            ipConfigurations:
              configs.length === 1 ? configs.map((config) => merge(config, {properties: {primary: true}})) : configs,
            dnsSettings: {
              appliedDnsServers: [],
              internalDomainNameSuffix: `${guidFor(nic.id, 'suffix').slice(0, 8)}.internal.cloudapp.example`,
            },
          },
        }
      },
    },
  },
} satisfies EmulatedService
