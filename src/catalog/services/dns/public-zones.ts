import {shortIpv6} from '../../../model/text/ipv6.js'
import type {Entries} from '../../entry.js'
import {dashed} from '../../idioms/set-hashes.js'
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

const ZONE = {type: 'Microsoft.Network/dnsZones', version: '2018-05-01', ttlKey: 'TTL'}
const HASHED = {hashString: ['records']}

/** A record set that is no alias still has an empty `targetResource`. */
const ALIAS = {targetResource: '{ id = target_resource_id }'}

const SOA = `{
  properties = {
    TTL      = item.ttl
    metadata = item.tags
    SOARecord = {
      email        = item.email
      expireTime   = item.expire_time
      minimumTTL   = item.minimum_ttl
      refreshTime  = item.refresh_time
      retryTime    = item.retry_time
      serialNumber = item.serial_number
    }
  }
}`

export const PUBLIC_DNS: Entries = {
  dns_zone: {
    type: `${ZONE.type}@${ZONE.version}`,
    location: '"global"',
    children: [soaRecord(ZONE, SOA)],
    unreadable: ['soa_record'],
    defaults: {...SOA_DEFAULTS, 'soa_record.minimum_ttl': 300, 'soa_record.serial_number': 1},
    attributes: {
      max_number_of_record_sets: 'self.output.properties.maxNumberOfRecordSets',
      name_servers: 'toset(self.output.properties.nameServers)',
      number_of_record_sets: 'self.output.properties.numberOfRecordSets',
    },
  },

  dns_a_record: recordSet(ZONE, 'A', {ARecords: A_RECORDS, ...ALIAS}, HASHED),
  dns_aaaa_record: recordSet(
    ZONE,
    'AAAA',
    {AAAARecords: '[for address in records : { ipv6Address = ipv6(address) }]', ...ALIAS},
    {
      hashedAs: {records: (address) => shortIpv6(String(address))},
      attributes: {records: 'toset([for address in records : ipv6(address)])'},
    },
  ),
  dns_caa_record: recordSet(
    ZONE,
    'CAA',
    {caaRecords: records('flags = entry.flags, tag = entry.tag, value = entry.value')},
    {hashedAs: {record: dashed('flags', 'tag', 'value')}},
  ),
  dns_cname_record: recordSet(ZONE, 'CNAME', {
    CNAMERecord: 'optional(record != null ? { cname = record } : null)',
    ...ALIAS,
  }),
  dns_mx_record: recordSet(
    ZONE,
    'MX',
    {MXRecords: records('preference = tonumber(entry.preference), exchange = entry.exchange')},
    {defaults: {name: '@'}, hashedAs: {record: dashed('preference', 'exchange')}},
  ),
  dns_ns_record: recordSet(ZONE, 'NS', {NSRecords: '[for name in records : { nsdname = name }]'}),
  dns_ptr_record: recordSet(ZONE, 'PTR', {PTRRecords: PTR_RECORDS}, HASHED),
  dns_srv_record: recordSet(
    ZONE,
    'SRV',
    {SRVRecords: SRV_RECORDS},
    {hashedAs: {record: dashed('priority', 'weight', 'port', 'target')}},
  ),
  dns_txt_record: recordSet(ZONE, 'TXT', {TXTRecords: TXT_RECORDS}),
}
