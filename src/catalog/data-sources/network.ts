import type {DataSourceRevision, DataSourceRevisions} from './entry.js'
import {respelled} from './ids.js'
import {count, flag, list, objects, text, unlessOff, within} from './queries.js'

const ZONED = {sku: text('sku.name'), zones: list('zones')}

const addresses = (configurations: string): DataSourceRevision['queries'] => ({
  private_ip_address: text(`(properties.${configurations}[].properties.privateIPAddress)[0]`),
  private_ip_addresses: list(`properties.${configurations}[].properties.privateIPAddress`),
})

const ADDRESSING = {
  name: text('name'),
  private_ip_address: text('properties.privateIPAddress'),
  private_ip_address_allocation: text('properties.privateIPAllocationMethod'),
  private_ip_address_version: text('properties.privateIPAddressVersion'),
  public_ip_address_id: text('properties.publicIPAddress.id'),
  subnet_id: text('properties.subnet.id'),
}

const RULE = {
  enable_tcp_reset: flag('properties.enableTcpReset'),
  idle_timeout_in_minutes: count('properties.idleTimeoutInMinutes'),
  protocol: text('properties.protocol'),
  tcp_reset_enabled: flag('properties.enableTcpReset'),
}

const ends = (side: string): Record<string, string> => ({
  [`${side}_address_prefix`]: text(`properties.${side}AddressPrefix`),
  [`${side}_address_prefixes`]: list(`properties.${side}AddressPrefixes`),
  [`${side}_application_security_group_ids`]: list(`properties.${side}ApplicationSecurityGroups[].id`),
  [`${side}_port_range`]: text(`properties.${side}PortRange`),
  [`${side}_port_ranges`]: list(`properties.${side}PortRanges`),
})

/** Azure keeps the letter case that it was given. */
const PROTOCOL = `${['Tcp', 'Udp', 'Icmp', 'Esp', 'Ah']
  .map((word) => `contains(['${word.toUpperCase()}', '${word.toLowerCase()}'], properties.protocol) && '${word}' ||`)
  .join('\n    ')}\n    properties.protocol`

export const NETWORK: DataSourceRevisions = {
  bastion_host: {
    queries: {
      ...ZONED,
      copy_paste_enabled: '!(properties.disableCopyPaste)',
      file_copy_enabled: flag('properties.enableFileCopy'),
      ip_connect_enabled: flag('properties.enableIpConnect'),
      private_only_enabled: flag('properties.enablePrivateOnlyBastion'),
      scale_units: count('properties.scaleUnits'),
      session_recording_enabled: flag('properties.enableSessionRecording'),
      shareable_link_enabled: flag('properties.enableShareableLink'),
      tunneling_enabled: flag('properties.enableTunneling'),
    },
  },

  lb: {
    queries: {
      ...addresses('frontendIPConfigurations'),
      frontend_ip_configuration: objects('properties.frontendIPConfigurations[]', {
        id: text('id'),
        ...ADDRESSING,
        zones: list('zones'),
      }),
      sku: text('sku.name'),
    },
  },

  lb_backend_address_pool: {
    queries: {backend_ip_configurations: list('properties.backendIPConfigurations[].{id: id}')},
  },

  lb_outbound_rule: {
    type: 'Microsoft.Network/loadBalancers/outboundRules@2025-01-01',
    parent: 'loadbalancer_id',
    queries: {
      ...RULE,
      allocated_outbound_ports: count('properties.allocatedOutboundPorts'),
      backend_address_pool_id: text('properties.backendAddressPool.id'),
    },
  },

  lb_rule: {
    type: 'Microsoft.Network/loadBalancers/loadBalancingRules@2025-01-01',
    parent: 'loadbalancer_id',
    queries: {
      ...RULE,
      backend_address_pool_id: 'properties.backendAddressPool.id',
      backend_port: count('properties.backendPort'),
      disable_outbound_snat: flag('properties.disableOutboundSnat'),
      enable_floating_ip: flag('properties.enableFloatingIP'),
      floating_ip_enabled: flag('properties.enableFloatingIP'),
      frontend_id: 'properties.frontendIPConfiguration.id',
      frontend_port: count('properties.frontendPort'),
      load_distribution: text('properties.loadDistribution'),
      probe_id: 'properties.probe.id',
    },
    attributes: {frontend_ip_configuration_name: 'basename(self.output.frontend_id)'},
  },

  nat_gateway: {
    queries: {
      public_ip_address_ids: list('properties.publicIpAddresses[].id'),
      public_ip_prefix_ids: list('properties.publicIpPrefixes[].id'),
      sku_name: text('sku.name'),
      zones: list('zones'),
    },
  },

  network_interface: {
    queries: {
      ...addresses('ipConfigurations'),
      dns_servers: list('properties.dnsSettings.dnsServers'),
      internal_dns_name_label: within('properties.dnsSettings', text('internalDnsNameLabel')),
      ip_configuration: objects('properties.ipConfigurations[]', {
        ...ADDRESSING,
        primary: flag('properties.primary'),
        gateway_load_balancer_frontend_ip_configuration_id: text('properties.gatewayLoadBalancer.id'),
        // azurerm never fills these in.
        application_gateway_backend_address_pools_ids: '`[]`',
        application_security_group_ids: '`[]`',
        load_balancer_backend_address_pools_ids: '`[]`',
        load_balancer_inbound_nat_rules_ids: '`[]`',
      }),
      network_security_group_id: text('properties.networkSecurityGroup.id'),
    },
  },

  network_security_group: {
    queries: {
      security_rule: objects('properties.securityRules[]', {
        name: 'name',
        description: text('properties.description'),
        priority: 'properties.priority',
        direction: 'properties.direction',
        access: 'properties.access',
        protocol: PROTOCOL,
        ...ends('source'),
        ...ends('destination'),
      }),
    },
  },

  public_ip: {
    queries: {
      ...ZONED,
      ddos_protection_mode: within('properties.ddosSettings', text('protectionMode')),
      ddos_protection_plan_id: 'properties.ddosSettings.ddosProtectionPlan.id',
      domain_name_label: text('properties.dnsSettings.domainNameLabel'),
      ip_tag_list: list('properties.ipTags'),
      ip_version: text('properties.publicIPAddressVersion'),
      reverse_fqdn: text('properties.dnsSettings.reverseFqdn'),
    },
    attributes: {ip_tags: 'tomap({ for tag in self.output.ip_tag_list : tag.ipTagType => tag.tag })'},
  },

  public_ip_prefix: {queries: {...ZONED, sku_tier: text('sku.tier')}},

  route_table: {
    queries: {
      bgp_route_propagation_enabled: '!(properties.disableBgpRoutePropagation)',
      route: objects('properties.routes[]', {
        name: 'name',
        address_prefix: text('properties.addressPrefix'),
        next_hop_type: text('properties.nextHopType'),
        next_hop_in_ip_address: text('properties.nextHopIpAddress'),
      }),
    },
  },

  subnet: {
    queries: {
      address_prefix: text('properties.addressPrefix'),
      address_prefixes: 'properties.addressPrefixes || [properties.addressPrefix][?@]',
      default_outbound_access_enabled: unlessOff('properties.defaultOutboundAccess'),
      network_security_group_id: text('properties.networkSecurityGroup.id'),
      private_link_service_network_policies_enabled: "properties.privateLinkServiceNetworkPolicies == 'Enabled'",
      route_table_id: text('properties.routeTable.id'),
      service_endpoints: list('properties.serviceEndpoints[].service'),
    },
  },

  virtual_network: {
    queries: {
      address_space: list('properties.addressSpace.addressPrefixes'),
      dns_servers: within('properties.dhcpOptions', list('dnsServers')),
      peerings: list('properties.virtualNetworkPeerings[].{name: name, id: properties.remoteVirtualNetwork.id}'),
      subnets: list('properties.subnets[].name'),
      vnet_peerings_addresses: list(
        'properties.virtualNetworkPeerings[]\n  .properties.remoteVirtualNetworkAddressSpace.addressPrefixes[]',
      ),
    },
    attributes: {
      dns_servers: 'self.output.dns_servers == null ? null : compact(self.output.dns_servers)',
      vnet_peerings: 'tomap({ for peering in self.output.peerings : peering.name => peering.id })',
    },
  },

  virtual_network_peering: {
    parent: 'virtual_network_id',
    queries: {
      only_ipv6_peering_enabled: flag('properties.enableOnlyIPv6Peering'),
      peer_complete_virtual_networks_enabled: flag('properties.peerCompleteVnets'),
      remote_virtual_network_id: text('properties.remoteVirtualNetwork.id'),
    },
    attributes: {remote_virtual_network_id: respelled('self.output.remote_virtual_network_id')},
  },
}
