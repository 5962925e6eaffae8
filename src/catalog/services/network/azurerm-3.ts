import {addedIn} from '../../idioms/added-arguments.js'
import {memberText} from '../../idioms/set-hashes.js'
import {twoNames} from '../../idioms/two-names.js'
import type {Revisions} from '../../revision.js'

const ACCELERATED = twoNames('enable_accelerated_networking', 'accelerated_networking_enabled')
const FORWARDING = twoNames('enable_ip_forwarding', 'ip_forwarding_enabled')

// To "enforce" a private link policy turns it off.
const ENDPOINT_POLICIES = `(
  private_endpoint_network_policies_enabled != null ? (private_endpoint_network_policies_enabled ? "Enabled" : "Disabled") :
  enforce_private_link_endpoint_network_policies != null ? (enforce_private_link_endpoint_network_policies ? "Disabled" : "Enabled") :
  private_endpoint_network_policies
)`

const SERVICE_POLICIES = `(
  enforce_private_link_service_network_policies != null ?
  !enforce_private_link_service_network_policies : private_link_service_network_policies_enabled
)`

const INLINE_SUBNETS = `[
  for inline in subnet : {
    name       = inline.name
    properties = { addressPrefix = inline.address_prefix, networkSecurityGroup = ref(inline.security_group) }
  }
]`

const whenOn = (flag: string) => `optional(${flag} == true ? true : null)`

export const revisions: Revisions = {
  bastion_host: {body: {'properties.enablePrivateOnlyBastion': null, 'properties.enableSessionRecording': null}},

  lb: {
    body: {'properties.outboundRules.properties.enableTcpReset': whenOn('rule.enable_tcp_reset')},
    defaults: {sku: 'Basic'},
  },

  lb_nat_rule: {
    body: {'properties.enableFloatingIP': whenOn('enable_floating_ip')},
    defaults: {enable_tcp_reset: false, idle_timeout_in_minutes: null},
    keptValues: {idle_timeout_in_minutes: {}},
  },

  lb_rule: {
    defaults: {
      enable_floating_ip: false,
      enable_tcp_reset: false,
      idle_timeout_in_minutes: null,
      load_distribution: null,
    },
    keptValues: {idle_timeout_in_minutes: {}, load_distribution: {}},
  },

  network_interface: {
    body: {
      'properties.enableAcceleratedNetworking': ACCELERATED.value,
      'properties.enableIPForwarding': FORWARDING.value,
    },
    keptValues: {...ACCELERATED.kept, ...FORWARDING.kept, dns_servers: {}},
    renamed: {enable_accelerated_networking: null, enable_ip_forwarding: null},
    attributes: {...ACCELERATED.attributes, ...FORWARDING.attributes},
  },

  public_ip: {
    body: {'properties.ddosSettings.protectionMode': 'optional(ddos_protection_mode)'},
    defaults: {sku: 'Basic'},
    earlierDefaults: addedIn('3.31.0', 'ddos_protection_mode'),
  },

  public_ip_prefix: {defaults: {sku_tier: null}},

  route_table: {
    body: {'properties.disableBgpRoutePropagation': 'no_propagation'},
    locals: {no_propagation: 'coalesce(disable_bgp_route_propagation, !bgp_route_propagation_enabled)'},
    keptValues: {bgp_route_propagation_enabled: {aliases: ['disable_bgp_route_propagation']}},
    attributes: {bgp_route_propagation_enabled: '!no_propagation', disable_bgp_route_propagation: 'no_propagation'},
  },

  subnet: {
    body: {
      'properties.defaultOutboundAccess': 'optional(default_outbound_access_enabled)',
      'properties.privateEndpointNetworkPolicies': 'endpoint_policies',
      'properties.privateLinkServiceNetworkPolicies': 'service_policies ? "Enabled" : "Disabled"',
    },
    locals: {endpoint_policies: ENDPOINT_POLICIES, service_policies: SERVICE_POLICIES},
    defaults: {private_endpoint_network_policies: 'Enabled'},
    earlierDefaults: addedIn('3.107.0', 'default_outbound_access_enabled'),
    keptValues: {
      private_endpoint_network_policies: {
        aliases: ['enforce_private_link_endpoint_network_policies', 'private_endpoint_network_policies_enabled'],
        storedAs: (subnet) => (subnet.enforce_private_link_endpoint_network_policies === true ? 'Disabled' : 'Enabled'),
      },
      private_link_service_network_policies_enabled: {aliases: ['enforce_private_link_service_network_policies']},
    },
    attributes: {
      enforce_private_link_endpoint_network_policies: 'endpoint_policies == "Disabled"',
      enforce_private_link_service_network_policies: '!service_policies',
      private_endpoint_network_policies: 'endpoint_policies',
      private_endpoint_network_policies_enabled: 'endpoint_policies == "Enabled"',
      private_link_service_network_policies_enabled: 'service_policies',
    },
  },

  virtual_network: {
    locals: {inline_subnets: INLINE_SUBNETS},
    defaults: {private_endpoint_vnet_policies: null},
    hashedAs: {
      subnet: (subnet) => ['name', 'address_prefix', 'security_group'].map((name) => memberText(subnet, name)).join(''),
    },
    attributes: {address_space: null},
  },

  virtual_network_peering: {
    body: {'properties.peerCompleteVnets': 'optional(peer_complete_virtual_networks_enabled)'},
    earlierDefaults: addedIn('3.109.0', 'peer_complete_virtual_networks_enabled'),
  },
}
