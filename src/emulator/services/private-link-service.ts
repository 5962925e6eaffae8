import {whenMissing} from '../network.js'
import {type EmulatedService, guidFor} from '../service.js'

export default {
  types: {
    'Microsoft.Network/privateLinkServices': {
      uses: ['properties.ipConfigurations.properties.subnet.id', 'properties.loadBalancerFrontendIpConfigurations.id'],
      whenMissing,
      fixed: ['properties.loadBalancerFrontendIpConfigurations.id'],
      members: ['ipConfigurations'],
      computed: ({id, name, location}) => ({
        properties: {alias: `${name}.${guidFor(id, 'alias')}.${location}.azure.privatelinkservice`},
      }),
    },
  },
} satisfies EmulatedService
