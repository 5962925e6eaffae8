import type {Entries, Mapping} from '../../entry.js'
import {readBack} from '../../idioms/lookups.js'
import {EDGE_ZONE} from '../../idioms/placement.js'
import {writesWithin} from '../../idioms/waits.js'
import {link} from '../../ids/folds.js'
import {BUSY, linksOrLive, networkType} from './idioms.js'

const connections = (condition: Mapping): Mapping => `[
  for connection in private_service_connection : {
    name = connection.name
    properties = {
      privateLinkServiceId = coalesce(connection.private_connection_resource_id, connection.private_connection_resource_alias)
      groupIds             = connection.subresource_names
      requestMessage       = connection.request_message
    }
  } if ${condition}
]`

const HELD_MEMBER: Mapping =
  '[for held in current("properties.ipConfigurations") : held.properties.memberName if held.name == config.name][0]'

/** azurerm gives a new configuration its subresource's name, and then leaves the member alone while it is null. */
const MEMBER: Mapping = `(
  config.member_name != null ? config.member_name :
  written(config.member_name) ? try(${HELD_MEMBER}, config.subresource_name) : config.subresource_name
)`

const GROUPS = linksOrLive(
  'private_endpoint_application_security_group_association',
  'application_security_group_id',
  'applicationSecurityGroups',
)

export const PRIVATE_LINK: Entries = {
  private_endpoint: {
    type: networkType('privateEndpoints'),
    timeouts: writesWithin(60),
    body: `{
      extendedLocation = ${EDGE_ZONE}
      properties = {
        subnet                              = { id = subnet_id }
        customNetworkInterfaceName          = custom_network_interface_name
        privateLinkServiceConnections       = ${connections('!connection.is_manual_connection')}
        manualPrivateLinkServiceConnections = ${connections('connection.is_manual_connection')}
        ipConfigurations = !written(ip_configuration) ? optional(null) : [
          for config in ip_configuration : {
            name = config.name
            properties = {
              privateIPAddress = config.private_ip_address
              groupId          = config.subresource_name
              memberName       = ${MEMBER}
            }
          }
        ]
        applicationSecurityGroups = ${GROUPS}
      }
    }`,
    children: [
      {
        role: 'private_dns_zone_group',
        type: networkType('privateEndpoints/privateDnsZoneGroups'),
        each: 'private_dns_zone_group',
        name: 'item.name',
        body: `{
          properties = {
            privateDnsZoneConfigs = [
              for zone_id in item.private_dns_zone_ids : {
                name       = basename(zone_id)
                properties = { privateDnsZoneId = zone_id }
              }
            ]
          }
        }`,
      },
    ],
    defaults: {
      custom_network_interface_name: '',
      'ip_configuration.subresource_name': '',
      'private_service_connection.subresource_names': [],
    },
    exactlyOneOf: [
      'private_service_connection.private_connection_resource_id',
      'private_service_connection.private_connection_resource_alias',
    ],
    lookups: {
      live: readBack({
        custom_dns_configs: 'properties.customDnsConfigs[].{fqdn: fqdn, ip_addresses: ipAddresses} || `[]`',
        interface_ids: 'properties.networkInterfaces[].id || `[]`',
      }),
      // The address belongs to an interface that Azure makes for the endpoint. With no interface it is "", as in azurerm.
      interface: {
        source: 'azapi_resource',
        arguments: `{
          type                   = "${networkType('networkInterfaces')}"
          name                   = try(basename(lookup.live.output.interface_ids[0]), self.name)
          parent_id              = self.parent_id
          ignore_not_found       = true
          response_export_values = { private_ip_address = "properties.ipConfigurations[0].properties.privateIPAddress" }
        }`,
      },
    },
    attributes: {
      custom_dns_configs: 'lookup.live.output.custom_dns_configs',
      edge_zone: 'region(edge_zone)',
      'ip_configuration.member_name': 'item.member_name != null ? item.member_name : item.subresource_name',
      network_interface: '[for nic_id in lookup.live.output.interface_ids : { id = nic_id, name = basename(nic_id) }]',
      'private_dns_zone_group.id': '"${self.id}/privateDnsZoneGroups/${item.name}"',
      'private_service_connection.private_ip_address': 'try(lookup.interface.output.private_ip_address, "")',
    },
    retryOn: [...BUSY, 'StorageAccountOperationInProgress'],
  },

  private_endpoint_application_security_group_association: {
    foldsInto: ['private_endpoint'],
    holds: 'application_security_group',
    owner: 'private_endpoint_id',
    value: link('applicationSecurityGroups', 'application_security_group_id'),
    attributes: {id: '"${private_endpoint_id}|${application_security_group_id}"'},
  },
}
