import type {Service} from '../service.js'

export default {
  types: {
    'Microsoft.Network/networkInterfaces': {members: ['ipConfigurations']},
  },
} satisfies Service
