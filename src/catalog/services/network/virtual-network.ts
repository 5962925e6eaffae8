import type {Entries, FoldEntry, Mapping} from '../../entry.js'
import {readBack, usedBy} from '../../idioms/lookups.js'
import {EDGE_ZONE} from '../../idioms/placement.js'
import {within} from '../../idioms/within.js'
import {link, setting} from '../../ids/folds.js'
import {BUSY, inGroup, linkOrLive, liveItems, networkType, reported} from './idioms.js'

const subnetAssociation = (property: string, target: string): FoldEntry => ({
  foldsInto: ['subnet'],
  owner: 'subnet_id',
  value: link(property, target),
  holds: target.replace(/_id$/, ''),
  attributes: {id: 'subnet_id'},
})

const POOL_ALLOCATIONS: Mapping = `[
  for pool in ip_address_pool : { pool = { id = pool.id }, numberOfIpAddresses = pool.number_of_ip_addresses }
]`

/** With an address pool, Azure chooses the prefixes. */
const unlessPooled = (value: Mapping, otherwise: '' | 'kept' = ''): Mapping =>
  `written(ip_address_pool) ? optional(${value}) : ${otherwise}(${value})`

/** `of` is what comes before each argument's name: a subnet is a resource, or a block of its network. */
const subnetProperties = (of: string): string => `
  defaultOutboundAccess             = ${of}default_outbound_access_enabled
  privateEndpointNetworkPolicies    = ${of}private_endpoint_network_policies
  privateLinkServiceNetworkPolicies = ${of}private_link_service_network_policies_enabled ? "Enabled" : "Disabled"
  serviceEndpoints                  = kept([for service in ${of}service_endpoints : { service = service }])
  serviceEndpointPolicies           = kept(refs(${of}service_endpoint_policy_ids))
  delegations = kept([
    for entry in ${of}delegation : {
      name       = entry.name
      properties = { serviceName = entry.service_delegation.name }
    }
  ])`

// azurerm sends a sole prefix under another key, and Azure returns it as it came. The unused key is stated as null, or a
// range that someone set there would not show.
const solePrefix = (list: Mapping): Mapping => `kept(length(${list}) == 1 ? ${list}[0] : null)`
const severalPrefixes = (list: Mapping): Mapping => `length(${list}) > 1 ? ${list} : null`

/** azurerm reads encryption that is off as no block, and leaves it. While it is on, the null turns it off. */
const ENCRYPTION: Mapping = `live(
  one([for setting in encryption : { enabled = true, enforcement = setting.enforcement }]),
  current("properties.encryption | [@][?!enabled].{enabled: \`false\`, enforcement: enforcement} | [0]")
)`

const SUBNET_DEFAULTS = {
  default_outbound_access_enabled: true,
  private_endpoint_network_policies: 'Disabled',
  private_link_service_network_policies_enabled: true,
}

/** azurerm never sends false. So that is sent only where Azure has the key, or turning it off would plan nothing. */
const ONLY_IPV6: Mapping = `(
  !possible(only_ipv6_peering_enabled) ? optional(null) :
  only_ipv6_peering_enabled ? true : current("properties.enableOnlyIPv6Peering && \`false\`")
)`

const SUBNET_IGNORED = {'delegation.service_delegation.actions': 'Azure derives the actions from the service.'}

export const VIRTUAL_NETWORK: Entries = {
  virtual_network: {
    type: networkType('virtualNetworks'),
    // Peerings, and subnets that are not inline, are left out: at this API version a PUT then leaves them as they are.
    body: `{
      extendedLocation = ${EDGE_ZONE}
      properties = {
        addressSpace = {
          addressPrefixes           = ${unlessPooled('address_space')}
          ipamPoolPrefixAllocations = ${POOL_ALLOCATIONS}
        }
        dhcpOptions = {
          dnsServers = written(virtual_network_dns_servers) ? kept(folded_servers) : live(dns_servers)
        }
        bgpCommunities              = bgp_community == null ? null : { virtualNetworkCommunity = bgp_community }
        ddosProtectionPlan          = kept(one([for plan in ddos_protection_plan : { id = plan.id }]))
        enableDdosProtection        = present(ddos_protection_plan) ? ddos_protection_plan.enable : false
        encryption                  = ${ENCRYPTION}
        flowTimeoutInMinutes        = flow_timeout_in_minutes
        privateEndpointVNetPolicies = private_endpoint_vnet_policies
        subnets                     = stated(subnet) ? kept(inline_subnets) : optional(null)
      }
    }`,
    locals: {
      // Here null does clear the servers. `tolist` tells this from the bare `coalesce` that `finish` mends in older code.
      folded_servers:
        'present(virtual_network_dns_servers) ? tolist(virtual_network_dns_servers.dns_servers) : coalesce(dns_servers, [])',
      inline_subnets: `[
        for inline in subnet : {
          name = inline.name
          properties = {
            addressPrefix        = ${solePrefix('inline.address_prefixes')}
            addressPrefixes      = kept(${severalPrefixes('inline.address_prefixes')})
            networkSecurityGroup = kept(ref(inline.security_group))
            routeTable           = kept(ref(inline.route_table_id))
            natGateway           = try(${liveItems('subnets')}[inline.name].natGateway, null)
            ${subnetProperties('inline.')}
          }
        }
      ]`,
    },
    watched: [
      'properties.bgpCommunities.virtualNetworkCommunity',
      'properties.ddosProtectionPlan.id',
      'properties.encryption.enforcement',
      'properties.flowTimeoutInMinutes',
      {path: 'properties.subnets', keys: ['networkSecurityGroup', 'routeTable']},
    ],
    defaults: {private_endpoint_vnet_policies: 'Disabled', ...within('subnet', SUBNET_DEFAULTS)},
    exactlyOneOf: ['address_space', 'ip_address_pool'],
    hashString: ['subnet.service_endpoints'],
    ignored: {...within('subnet', SUBNET_IGNORED), 'subnet.id': 'Azure derives it from the name.'},
    lookups: {
      live: readBack({
        address_space: 'properties.addressSpace.addressPrefixes || `[]`',
        dns_servers: 'properties.dhcpOptions.dnsServers || `[]`',
      }),
    },
    attributes: {
      address_space: 'toset(written(ip_address_pool) ? lookup.live.output.address_space : address_space)',
      dns_servers: 'coalesce(dns_servers, lookup.live.output.dns_servers)',
      guid: reported('resourceGuid'),
      'subnet.id': '"${self.id}/subnets/${item.name}"',
    },
    retryOn: BUSY,
  },

  virtual_network_dns_servers: {
    foldsInto: ['virtual_network'],
    owner: 'virtual_network_id',
    value: setting('dhcpOptions', 'dns_servers'),
    defaults: {dns_servers: []},
    attributes: {id: '"${virtual_network_id}/dnsServers/default"'},
  },

  virtual_network_peering: {
    type: networkType('virtualNetworks/virtualNetworkPeerings'),
    role: 'peering',
    parent: inGroup('virtualNetworks', 'virtual_network_name'),
    body: `{
      properties = {
        remoteVirtualNetwork      = { id = remote_virtual_network_id }
        allowVirtualNetworkAccess = allow_virtual_network_access
        allowForwardedTraffic     = allow_forwarded_traffic
        allowGatewayTransit       = allow_gateway_transit
        useRemoteGateways         = use_remote_gateways
        peerCompleteVnets         = peer_complete_virtual_networks_enabled
        enableOnlyIPv6Peering     = ${ONLY_IPV6}
        localSubnetNames          = local_subnet_names
        remoteSubnetNames         = remote_subnet_names
      }
    }`,
    defaults: {
      allow_forwarded_traffic: false,
      allow_gateway_transit: false,
      allow_virtual_network_access: true,
      only_ipv6_peering_enabled: false,
      peer_complete_virtual_networks_enabled: true,
      use_remote_gateways: false,
    },
    unsupported: {triggers: 'azapi cannot sync the remote address space when a value changes.'},
    retryOn: BUSY,
  },

  subnet: {
    type: networkType('virtualNetworks/subnets'),
    parent: inGroup('virtualNetworks', 'virtual_network_name'),
    body: `{
      properties = {
        addressPrefix             = ${solePrefix('address_prefixes')}
        addressPrefixes           = ${unlessPooled(severalPrefixes('address_prefixes'), 'kept')}
        ipamPoolPrefixAllocations = ${POOL_ALLOCATIONS}
        networkSecurityGroup      = ${linkOrLive('subnet_network_security_group_association', 'network_security_group_id', 'networkSecurityGroup')}
        routeTable                = ${linkOrLive('subnet_route_table_association', 'route_table_id', 'routeTable')}
        natGateway                = ${linkOrLive('subnet_nat_gateway_association', 'nat_gateway_id', 'natGateway')}
        sharingScope              = sharing_scope
        ${subnetProperties('')}
      }
    }`,
    watched: [
      'properties.networkSecurityGroup.id',
      'properties.routeTable.id',
      'properties.natGateway.id',
      'properties.sharingScope',
    ],
    defaults: {...SUBNET_DEFAULTS, sharing_scope: ''},
    exactlyOneOf: ['address_prefixes', 'ip_address_pool'],
    hashString: ['service_endpoints'],
    ignored: SUBNET_IGNORED,
    lookups: {live: readBack({address_prefixes: 'properties.addressPrefixes || [properties.addressPrefix][?@]'})},
    attributes: {address_prefixes: 'written(ip_address_pool) ? lookup.live.output.address_prefixes : address_prefixes'},
    retryOn: BUSY,
  },

  subnet_nat_gateway_association: subnetAssociation('natGateway', 'nat_gateway_id'),
  subnet_network_security_group_association: subnetAssociation('networkSecurityGroup', 'network_security_group_id'),
  subnet_route_table_association: subnetAssociation('routeTable', 'route_table_id'),

  network_ddos_protection_plan: {
    type: networkType('ddosProtectionPlans'),
    retryOn: BUSY,
    role: 'ddos_protection_plan',
    lookups: {live: readBack({virtual_network_ids: usedBy('virtualNetworks')})},
    attributes: {virtual_network_ids: 'lookup.live.output.virtual_network_ids'},
  },

  network_watcher: {type: networkType('networkWatchers')},
}
