import type {DataSourceRevision, DataSourceRevisions} from './entry.js'
import {list, objects, text} from './queries.js'

const ZONE: DataSourceRevision = {
  staysWhen: {'resource_group_name == null': 'With no resource group, azurerm searches the subscription for the zone.'},
  attributes: {resource_group_name: 'resource_group_name'},
}

const services = (key: string): DataSourceRevision => ({
  queries: {
    record: objects(`properties.${key}[]`, {port: 'port', priority: 'priority', target: 'target', weight: 'weight'}),
  },
})

const exchanges = (key: string, preference: string): DataSourceRevision => ({
  defaults: {name: '@'},
  queries: {record: objects(`properties.${key}[]`, {exchange: 'exchange', preference})},
})

const texts = (key: string): DataSourceRevision => ({
  queries: {record: objects(`properties.${key}[]`, {value: "join('', value)"})},
})

export const DNS: DataSourceRevisions = {
  dns_aaaa_record: {
    queries: {addresses: list('properties.AAAARecords[].ipv6Address')},
    attributes: {records: 'toset(compact([for address in self.output.addresses : ipv6(address)]))'},
  },
  dns_caa_record: {queries: {record: objects('properties.caaRecords[]', {flags: 'flags', tag: 'tag', value: 'value'})}},
  dns_cname_record: {queries: {record: text('properties.CNAMERecord.cname')}},
  dns_mx_record: exchanges('MXRecords', 'to_string(preference)'),
  dns_srv_record: services('SRVRecords'),
  dns_txt_record: texts('TXTRecords'),
  dns_zone: ZONE,
  private_dns_aaaa_record: {queries: {records: list('properties.aaaaRecords[].ipv6Address')}},
  private_dns_mx_record: exchanges('mxRecords', 'preference'),
  private_dns_srv_record: services('srvRecords'),
  private_dns_txt_record: texts('txtRecords'),
  private_dns_zone: ZONE,
  private_dns_zone_virtual_network_link: {
    queries: {
      resolution_policy: text('properties.resolutionPolicy'),
      virtual_network_id: 'properties.virtualNetwork.id',
    },
  },
}
