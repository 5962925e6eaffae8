import type {Entries} from '../../entry.js'
import {
  A_RECORDS,
  PTR_RECORDS,
  records,
  recordSet,
  SOA_DEFAULTS,
  soaRecord,
  SRV_RECORDS,
  TXT_RECORDS,
} from './record-sets.js'

const ZONE = {type: 'Microsoft.Network/privateDnsZones', version: '2024-06-01', ttlKey: 'ttl'}
const HASHED = {hashString: ['records']}

const SOA = `{
  properties = {
    ttl      = item.ttl
    metadata = item.tags
    soaRecord = {
      email       = item.email
      expireTime  = item.expire_time
      minimumTtl  = item.minimum_ttl
      refreshTime = item.refresh_time
      retryTime   = item.retry_time
    }
  }
}`

export const PRIVATE_DNS: Entries = {
  private_dns_zone: {
    type: `${ZONE.type}@${ZONE.version}`,
    location: '"global"',
    children: [soaRecord(ZONE, SOA)],
    unreadable: ['soa_record'],
    defaults: {...SOA_DEFAULTS, 'soa_record.minimum_ttl': 10},
    attributes: {
      max_number_of_record_sets: 'self.output.properties.maxNumberOfRecordSets',
      max_number_of_virtual_network_links: 'self.output.properties.maxNumberOfVirtualNetworkLinks',
      max_number_of_virtual_network_links_with_registration:
        'self.output.properties.maxNumberOfVirtualNetworkLinksWithRegistration',
      number_of_record_sets: 'self.output.properties.numberOfRecordSets',
    },
  },

  private_dns_zone_virtual_network_link: {
    type: `${ZONE.type}/virtualNetworkLinks@${ZONE.version}`,
    role: 'virtual_network_link',
    parent: `named("${ZONE.type}", private_dns_zone_name, group(resource_group_name))`,
    location: '"global"',
    body: `{
      properties = {
        virtualNetwork      = { id = virtual_network_id }
        registrationEnabled = registration_enabled
        resolutionPolicy    = resolution_policy
      }
    }`,
    defaults: {registration_enabled: false},
  },

  private_dns_a_record: recordSet(ZONE, 'A', {aRecords: A_RECORDS}, HASHED),
  private_dns_aaaa_record: recordSet(
    ZONE,
    'AAAA',
    {aaaaRecords: '[for address in records : { ipv6Address = address }]'},
    HASHED,
  ),
  private_dns_cname_record: recordSet(ZONE, 'CNAME', {cnameRecord: '{ cname = record }'}),
  private_dns_mx_record: recordSet(
    ZONE,
    'MX',
    {mxRecords: records('preference = entry.preference, exchange = entry.exchange')},
    {defaults: {name: '@'}},
  ),
  private_dns_ptr_record: recordSet(ZONE, 'PTR', {ptrRecords: PTR_RECORDS}, HASHED),
  private_dns_srv_record: recordSet(ZONE, 'SRV', {srvRecords: SRV_RECORDS}),
  private_dns_txt_record: recordSet(ZONE, 'TXT', {txtRecords: TXT_RECORDS}),
}
