import type {Service} from '../service.js'

export default {
  types: {
    'Microsoft.Network/publicIPAddresses': {computed: () => ({properties: {ipAddress: '203.0.113.7'}})},
  },
} satisfies Service
