import type {Service} from '../service.js'

export default {
  types: {
    'Microsoft.Network/loadBalancers': {members: ['frontendIPConfigurations']},
  },
} satisfies Service
