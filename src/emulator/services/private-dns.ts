import {whileItHolds} from '../refusals.js'
import type {EmulatedService} from '../service.js'
import {recordSetTypes} from './dns.js'

const ZONES = 'Microsoft.Network/privateDnsZones'

const soaRecord = {
  email: 'azureprivatedns-host.microsoft.com',
  expireTime: 2_419_200,
  host: 'azureprivatedns.net',
  minimumTtl: 10,
  refreshTime: 3600,
  retryTime: 300,
  serialNumber: 1,
}

const limits = {
  maxNumberOfRecordSets: 25_000,
  maxNumberOfVirtualNetworkLinks: 1000,
  maxNumberOfVirtualNetworkLinksWithRegistration: 100,
  numberOfRecordSets: 1,
}

export default {
  types: {
    [ZONES]: {
      // Recorded by azure-service-operator.
      refuses: whileItHolds('virtualNetworkLinks', [409, 'CannotDeleteResource']),
      computed: () => ({properties: limits}),
      singletons: {'SOA/@': {}},
    },
    [`${ZONES}/virtualNetworkLinks`]: {
      needs: ['properties.virtualNetwork.id'],
      fixed: ['properties.virtualNetwork.id'],
      whenFixed: [400, 'BadRequest'],
      defaults: ({id}) => ({properties: {resolutionPolicy: /\/privatelink\./i.test(id) ? 'Default' : undefined}}),
      computed: () => ({properties: {virtualNetworkLinkState: 'Completed'}}),
    },
    ...recordSetTypes(ZONES, {soaRecord, ttl: 3600}),
  },
} satisfies EmulatedService
