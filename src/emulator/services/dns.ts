import type {JsonObject} from '../../model/json/json.js'
import type {EmulatedService, Resource, TypeBehaviour} from '../service.js'

const ZONES = 'Microsoft.Network/dnsZones'
const NAME_SERVERS = ['com', 'net', 'org', 'info'].map((domain, index) => `ns${index + 1}-01.azure-dns.${domain}.`)

const SOARecord = {
  email: 'azuredns-hostmaster.microsoft.com',
  expireTime: 2_419_200,
  host: NAME_SERVERS[0],
  minimumTTL: 300,
  refreshTime: 3600,
  retryTime: 300,
  serialNumber: 1,
}

function computed({id, name}: Resource) {
  const zone = id.split('/').at(-3)
  return {properties: {fqdn: name === '@' ? `${zone}.` : `${name}.${zone}.`}}
}

export function recordSetTypes(zones: string, soa: JsonObject): Record<string, TypeBehaviour> {
  const kinds = ['A', 'AAAA', 'CAA', 'CNAME', 'MX', 'NS', 'PTR', 'SRV', 'TXT']
  return {
    ...Object.fromEntries(
      kinds.map((kind) => [
        `${zones}/${kind}`,
        {computed, needs: ['properties.targetResource.id'], replacedByPatch: ['properties.metadata']},
      ]),
    ),
    [`${zones}/SOA`]: {computed, defaults: {properties: soa}},
  }
}

export default {
  types: {
    [ZONES]: {
      computed: () => ({properties: {maxNumberOfRecordSets: 10_000, nameServers: NAME_SERVERS, numberOfRecordSets: 2}}),
      singletons: {'SOA/@': {}},
    },
    ...recordSetTypes(ZONES, {SOARecord, TTL: 3600}),
  },
} satisfies EmulatedService
