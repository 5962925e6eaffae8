import type {Service} from '../service.js'

const soaRecord = {
  email: 'azureprivatedns-host.microsoft.com',
  expireTime: 2_419_200,
  host: 'azureprivatedns.net',
  minimumTtl: 10,
  refreshTime: 3600,
  retryTime: 300,
  serialNumber: 1,
}

export default {
  types: {
    'Microsoft.Network/privateDnsZones': {singletons: {'SOA/@': {properties: {soaRecord, ttl: 3600}}}},
  },
} satisfies Service
