import {guidFor, type Service} from '../service.js'

export default {
  types: {
    'Microsoft.Network/virtualNetworks': {
      inline: ['subnets'],
      keptWhenOmittedSince: {subnets: '2023-09-01'},
      computed: ({id}) => ({properties: {resourceGuid: guidFor(id, 'resourceGuid')}}),
    },
    'Microsoft.Network/networkSecurityGroups': {inline: ['securityRules']},
    'Microsoft.Network/routeTables': {inline: ['routes']},
  },
} satisfies Service
