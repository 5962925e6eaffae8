import type {Entries, FoldEntry, Mapping} from '../../entry.js'
import {linksInHeldOrder} from '../../idioms/held-order.js'
import {readBack} from '../../idioms/lookups.js'
import {EDGE_ZONE} from '../../idioms/placement.js'
import {orOff} from '../../idioms/unset.js'
import {link} from '../../ids/folds.js'
import {BUSY, linkOrLive, liveItems, networkType, refOr, reported} from './idioms.js'

function association(property: string, target: string, from: string): FoldEntry {
  return {
    foldsInto: ['network_interface'],
    owner: 'network_interface_id',
    value: link(property, target),
    attributes: {id: `"${from}|\${${target}}"`},
  }
}

const ofInterface = (property: string, target: string): FoldEntry => ({
  ...association(property, target, '${network_interface_id}'),
  holds: target.replace(/_id$/, ''),
})
const ofConfiguration = (target: string) =>
  association('ipConfigurations', target, '${network_interface_id}/ipConfigurations/${ip_configuration_name}')

/** What Azure has for the IP configuration `config`. */
const held = (property: string): Mapping => `try(live_configurations[config.name].${property}, null)`

/** What the associations of one kind attach to the IP configuration `config`. With none, what others have attached. */
function attached(
  property: string,
  kind: string,
  target: string,
  applies = 'link.ip_configuration_name == config.name',
): string {
  const association = `network_interface_${kind}_association`
  const heldIds = `try([for joined in live_configurations[config.name].${property} : joined.id], [])`
  const own = linksInHeldOrder(`[for link in ${association} : link.${target} if ${applies}]`, heldIds)
  return `${property} = written(${association}) ? ${own} : ${held(property)}`
}

/** azurerm sent back the address that it was not given. Azure keeps a dynamic one by itself. */
const ADDRESS: Mapping = `(
  config.private_ip_address != null && config.private_ip_address != "" ? config.private_ip_address :
  written(config.private_ip_address) || possible(config.private_ip_address_allocation == "Static") ?
  ${held('privateIPAddress')} : null
)`

/** Azure makes a sole configuration primary by itself. */
const PRIMARY: Mapping = `(
  config.primary != null || length(ip_configuration) < 2 ? config.primary : has_primary ? false : ${held('primary')}
)`

/** Azure shows "None" for a setting that is off. */
const auxiliary = (argument: string, property: string): Mapping => orOff(argument, `properties.${property}`, "'None'")

const DNS_SETTINGS: Mapping = orOff(
  'possible(present(dns_servers) || internal_dns_name_label != null) ? ' +
    '{ dnsServers = kept(dns_servers), internalDnsNameLabel = internal_dns_name_label } : null',
  'properties.dnsSettings',
  '{dnsServers: `[]`, internalDnsNameLabel: `null`}',
)

const CONFIGURATION_LINKS = [
  'applicationGatewayBackendAddressPools',
  'applicationSecurityGroups',
  'loadBalancerBackendAddressPools',
  'loadBalancerInboundNatRules',
  'publicIPAddress',
]

const IS_V4: Mapping = 'config.private_ip_address_version == "IPv4"'

const assigned = (key: string): Mapping =>
  `one([for live in lookup.live.output.ip_configurations : live.${key} if live.name == item.name])`

export const NETWORK_INTERFACE: Entries = {
  network_interface: {
    type: networkType('networkInterfaces'),
    body: `{
      extendedLocation = ${EDGE_ZONE}
      properties = {
        enableAcceleratedNetworking = accelerated_networking_enabled
        enableIPForwarding          = ip_forwarding_enabled
        auxiliaryMode               = ${auxiliary('auxiliary_mode', 'auxiliaryMode')}
        auxiliarySku                = ${auxiliary('auxiliary_sku', 'auxiliarySku')}
        dnsSettings                 = ${DNS_SETTINGS}
        networkSecurityGroup        = ${linkOrLive('network_interface_security_group_association', 'network_security_group_id', 'networkSecurityGroup')}
        ipConfigurations = [
          for config in ip_configuration : {
            name = config.name
            properties = {
              primary                               = optional(${PRIMARY})
              privateIPAllocationMethod             = config.private_ip_address_allocation
              privateIPAddress                      = ${ADDRESS}
              privateIPAddressVersion               = config.private_ip_address_version
              subnet                                = ref(config.subnet_id)
              publicIPAddress                       = kept(ref(config.public_ip_address_id))
              gatewayLoadBalancer                   = ${refOr('config.gateway_load_balancer_frontend_ip_configuration_id', held('gatewayLoadBalancer'))}
              ${attached('applicationGatewayBackendAddressPools', 'application_gateway_backend_address_pool', 'backend_address_pool_id')}
              ${attached('loadBalancerBackendAddressPools', 'backend_address_pool', 'backend_address_pool_id')}
              ${attached('loadBalancerInboundNatRules', 'nat_rule', 'nat_rule_id')}
              ${attached('applicationSecurityGroups', 'application_security_group', 'application_security_group_id', IS_V4)}
            }
          }
        ]
      }
    }`,
    locals: {
      live_configurations: liveItems('ipConfigurations'),
      // An interface that grew a second configuration has a primary one that its code need not name.
      has_primary: 'anytrue([for one in ip_configuration : one.primary == true])',
    },
    watched: [
      'properties.networkSecurityGroup.id',
      'properties.dnsSettings.internalDnsNameLabel',
      {path: 'properties.ipConfigurations', keys: CONFIGURATION_LINKS},
    ],
    defaults: {
      accelerated_networking_enabled: false,
      dns_servers: [],
      'ip_configuration.private_ip_address_version': 'IPv4',
      ip_forwarding_enabled: false,
    },
    renamed: {
      enable_accelerated_networking: 'accelerated_networking_enabled',
      enable_ip_forwarding: 'ip_forwarding_enabled',
    },
    lookups: {
      live: readBack({
        private_ip_address: "properties.ipConfigurations[0].properties.privateIPAddress || ''",
        private_ip_addresses: 'properties.ipConfigurations[].properties.privateIPAddress',
        ip_configurations:
          "properties.ipConfigurations[].{name: name, primary: properties.primary, address: properties.privateIPAddress || ''}",
        virtual_machine_id: "properties.virtualMachine.id || ''",
      }),
    },
    attributes: {
      applied_dns_servers: 'try(self.output.properties.dnsSettings.appliedDnsServers, [])',
      internal_domain_name_suffix: reported('dnsSettings.internalDomainNameSuffix'),
      'ip_configuration.gateway_load_balancer_frontend_ip_configuration_id':
        'item.gateway_load_balancer_frontend_ip_configuration_id',
      'ip_configuration.primary': assigned('primary'),
      'ip_configuration.private_ip_address': assigned('address'),
      mac_address: reported('macAddress'),
      private_ip_address: 'lookup.live.output.private_ip_address',
      private_ip_addresses: 'lookup.live.output.private_ip_addresses',
      virtual_machine_id: 'lookup.live.output.virtual_machine_id',
    },
    retryOn: BUSY,
  },

  network_interface_application_gateway_backend_address_pool_association: ofConfiguration('backend_address_pool_id'),
  network_interface_application_security_group_association: ofInterface(
    'ipConfigurations',
    'application_security_group_id',
  ),
  network_interface_backend_address_pool_association: ofConfiguration('backend_address_pool_id'),
  network_interface_nat_rule_association: ofConfiguration('nat_rule_id'),
  network_interface_security_group_association: ofInterface('networkSecurityGroup', 'network_security_group_id'),
}
