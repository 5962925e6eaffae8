import {readBack} from '../../idioms/lookups.js'
import type {MappingEdits} from '../../mapping-edits.js'
import type {Revisions} from '../../revision.js'

const serviceEndpoints = (of: string): MappingEdits => ({
  'properties.serviceEndpoints': `[
    for endpoint in ${of}service_endpoint : { service = endpoint.service, networkIdentifier = ref(endpoint.network_identifier) }
  ]`,
})

const writeOnly = (name: string): Record<string, string> => {
  const reason = `It is sent once and never stored, which no body can do. Use azurerm_subnet_${name}_association first.`
  return {[`${name}_id_wo`]: reason, [`${name}_id_wo_version`]: reason}
}

export const revisions: Revisions = {
  lb_nat_rule: {defaults: {tcp_reset_enabled: false}},
  lb_outbound_rule: {defaults: {tcp_reset_enabled: false}},
  lb_rule: {defaults: {floating_ip_enabled: false, tcp_reset_enabled: false}},

  virtual_network: {locals: {inline_subnets: serviceEndpoints('inline.')}},

  subnet: {
    body: {
      ...serviceEndpoints(''),
      // Unlike 4, and unlike its own inline subnets, it sends a sole prefix in the list too.
      'properties.addressPrefix': null,
      'properties.addressPrefixes': 'written(ip_address_pool) ? optional(address_prefixes) : address_prefixes',
    },
    unsupported: {...writeOnly('network_security_group'), ...writeOnly('route_table')},
    lookups: {
      links: readBack({
        network_security_group_id: "properties.networkSecurityGroup.id || ''",
        route_table_id: "properties.routeTable.id || ''",
      }),
    },
    attributes: {
      network_security_group_id: 'lookup.links.output.network_security_group_id',
      route_table_id: 'lookup.links.output.route_table_id',
    },
  },
}
