import type {ArgumentRules, EarlierDefault, Entries, FoldEntry, Mapping} from '../../entry.js'
import {readBack, usedBy} from '../../idioms/lookups.js'
import {EDGE_ZONE} from '../../idioms/placement.js'
import {listItem} from '../../ids/folds.js'
import {BUSY, liveItems, networkType, refOr} from './idioms.js'

const frontendId = (balancer: Mapping, name: Mapping): Mapping =>
  `"\${${balancer}}/frontendIPConfigurations/\${${name}}"`

const FRONTEND_ID = {frontend_ip_configuration_id: frontendId('loadbalancer_id', 'frontend_ip_configuration_name')}

/** An item of one of the balancer's arrays. But for a pool, ARM takes no PUT of its own for these. */
function member(array: string, {attributes, ...rules}: ArgumentRules & Pick<FoldEntry, 'names'>): FoldEntry {
  const id = `"\${loadbalancer_id}/${array}/\${name}"`
  return {
    foldsInto: ['lb'],
    owner: 'loadbalancer_id',
    value: listItem(array),
    ...rules,
    attributes: {id, ...attributes},
  }
}

/** azurerm 4.42 gave each of these a second name. It takes one at a time, and with neither leaves the switch alone. */
interface Switch {
  readonly names: readonly [newer: string, older: string]
  readonly property: string
}

const FLOATING_IP: Switch = {names: ['floating_ip_enabled', 'enable_floating_ip'], property: 'enableFloatingIP'}
const TCP_RESET: Switch = {names: ['tcp_reset_enabled', 'enable_tcp_reset'], property: 'enableTcpReset'}

const ruleSwitch = ({names, property}: Switch, live: string): string =>
  `${property} = coalesce(${names.map((name) => `rule.${name}`).join(', ')}, try(${live}[rule.name].${property}, false))`

const ownSwitch = ({names: [newer, older], property}: Switch): string =>
  `${property} = written(${newer}) || written(${older}) || ${newer} != null || ${older} != null ? ` +
  `coalesce(${newer}, ${older}, current("properties.${property}"), false) : unmanaged(false)`

const switchAttributes = (...switches: Switch[]): Record<string, Mapping> =>
  Object.fromEntries(switches.flatMap(({names}) => names.map((name) => [name, `coalesce(${names.join(', ')}, false)`])))

const offUntilRenamed = (...switches: Switch[]): Record<string, EarlierDefault> =>
  Object.fromEntries(switches.map(({names: [alias, older]}) => [older, {value: false, until: '4.42.0', alias}]))

const GROUP_IS_IMPLIED = {resource_group_name: "The balancer's id holds the group."}

/** What Azure has for `frontend`. azurerm sent that back for each of these arguments that was not set. */
const held = (property: string): Mapping => `try(live_frontends[frontend.name].${property}, null)`

const ifPrivate = (argument: string, property: string): Mapping =>
  `(written(frontend.subnet_id) || written(frontend.${argument}) ? ${held(property)} : null)`

const ADDRESS: Mapping = `frontend.private_ip_address != null && frontend.private_ip_address != "" ?
  frontend.private_ip_address : ${ifPrivate('private_ip_address', 'privateIPAddress')}`

const ALLOCATION: Mapping = `frontend.private_ip_address_allocation != null ?
  title(lower(frontend.private_ip_address_allocation)) : ${ifPrivate('private_ip_address_allocation', 'privateIPAllocationMethod')}`

const VERSION: Mapping = `!written(frontend.subnet_id) ? null :
  frontend.private_ip_address_version != null && ref(frontend.subnet_id) != null ? frontend.private_ip_address_version :
  try(live_frontends[frontend.name].privateIPAddressVersion, ref(frontend.subnet_id) == null ? null : "IPv4")`

// A frontend has one of a subnet, an address and a prefix.
const HELD_PREFIX: Mapping = `ref(frontend.public_ip_address_id) == null && (
  written(frontend.public_ip_prefix_id) || !(written(frontend.subnet_id) || written(frontend.public_ip_address_id))
) ? ${held('publicIPPrefix')} : null`

// The links that a frontend lacks are stated, so that it shows when someone gives it one in place of its own.
const FRONTENDS: Mapping = `[
  for frontend in frontend_ip_configuration : {
    name  = frontend.name
    zones = frontend.zones
    properties = {
      subnet                    = kept(ref(frontend.subnet_id))
      privateIPAddress          = (${ADDRESS})
      privateIPAddressVersion   = (${VERSION})
      privateIPAllocationMethod = (${ALLOCATION})
      publicIPAddress           = kept(ref(frontend.public_ip_address_id))
      publicIPPrefix            = (${refOr('frontend.public_ip_prefix_id', HELD_PREFIX)})
      gatewayLoadBalancer       = ${refOr('frontend.gateway_load_balancer_frontend_ip_configuration_id', held('gatewayLoadBalancer'))}
    }
  }
]`

const PROBES: Mapping = `[
  for probe in lb_probe : {
    name = probe.name
    properties = {
      protocol          = probe.protocol
      port              = probe.port
      requestPath       = probe.request_path
      intervalInSeconds = probe.interval_in_seconds
      numberOfProbes    = probe.number_of_probes
      probeThreshold    = probe.probe_threshold
    }
  }
]`

// Azure returns both keys, whichever it was sent. An empty list takes a rule's pool away, which a missing key would not.
const TAKES_LIST: Mapping = 'sku == "Gateway" || length(rule.backend_address_pool_ids) != 1'

const RULES: Mapping = `[
  for rule in lb_rule : {
    name = rule.name
    properties = {
      protocol                = rule.protocol
      frontendIPConfiguration = { id = ${frontendId('self.id', 'rule.frontend_ip_configuration_name')} }
      frontendPort            = rule.frontend_port
      backendPort             = rule.backend_port
      backendAddressPool      = optional(${TAKES_LIST} ? null : one(refs(rule.backend_address_pool_ids)))
      backendAddressPools     = optional(${TAKES_LIST} ? refs(rule.backend_address_pool_ids) : null)
      probe                   = ref(rule.probe_id)
      loadDistribution        = rule.load_distribution
      idleTimeoutInMinutes    = rule.idle_timeout_in_minutes
      disableOutboundSnat     = rule.disable_outbound_snat
      ${ruleSwitch(FLOATING_IP, 'live_rules')}
      ${ruleSwitch(TCP_RESET, 'live_rules')}
    }
  }
]`

const OUTBOUND_RULES: Mapping = `[
  for rule in lb_outbound_rule : {
    name = rule.name
    properties = {
      protocol = rule.protocol
      frontendIPConfigurations = [
        for frontend in rule.frontend_ip_configuration : { id = ${frontendId('self.id', 'frontend.name')} }
      ]
      backendAddressPool     = { id = rule.backend_address_pool_id }
      allocatedOutboundPorts = rule.allocated_outbound_ports
      idleTimeoutInMinutes   = rule.idle_timeout_in_minutes
      ${ruleSwitch(TCP_RESET, 'live_outbound_rules')}
    }
  }
]`

const NAT_POOLS: Mapping = `[
  for pool in lb_nat_pool : {
    name = pool.name
    properties = {
      protocol                = pool.protocol
      frontendIPConfiguration = { id = ${frontendId('self.id', 'pool.frontend_ip_configuration_name')} }
      frontendPortRangeStart  = pool.frontend_port_start
      frontendPortRangeEnd    = pool.frontend_port_end
      backendPort             = pool.backend_port
      idleTimeoutInMinutes    = pool.idle_timeout_in_minutes
      enableFloatingIP        = pool.floating_ip_enabled
      enableTcpReset          = pool.tcp_reset_enabled
    }
  }
]`

const tunnels = (of: string): Mapping => `[
  for tunnel in ${of}tunnel_interface : {
    identifier = tunnel.identifier
    type       = tunnel.type
    protocol   = tunnel.protocol
    port       = tunnel.port
  }
]`

const POOLS: Mapping = `[
  for pool in lb_backend_address_pool : { name = pool.name, properties = { tunnelInterfaces = ${tunnels('pool.')} } }
]`

/** Where the code has no block of a kind, the balancer's items of that kind are someone else's. */
const membersOr = (type: string, items: Mapping): Mapping => `written(${type}) ? (${items}) : unmanaged([])`

/**
 * Azure also lists the interfaces that have joined as addresses. So an empty list is sent only to take out the last
 * address that is no interface's.
 */
const HAS_ADDRESSES: Mapping = `(
  present(lb_backend_address_pool_address) || written(lb_backend_address_pool_address) &&
  current("properties.loadBalancerBackendAddresses[?!(properties.networkInterfaceIPConfiguration)].name | [0]") != null
)`

const ONLY_APART = 'Azure takes it only in a write to the pool itself.'

const assigned = (key: string): Mapping =>
  `one([for live in lookup.live.output.frontends : live.${key} if live.name == item.name])`

export const LOAD_BALANCER: Entries = {
  lb: {
    type: networkType('loadBalancers'),
    role: 'load_balancer',
    body: `{
      extendedLocation = ${EDGE_ZONE}
      sku              = { name = sku, tier = sku_tier }
      properties = {
        frontendIPConfigurations = ${FRONTENDS}
        backendAddressPools      = ${membersOr('lb_backend_address_pool', POOLS)}
        inboundNatRules          = unmanaged([])
        probes                   = ${membersOr('lb_probe', PROBES)}
        loadBalancingRules       = ${membersOr('lb_rule', RULES)}
        outboundRules            = ${membersOr('lb_outbound_rule', OUTBOUND_RULES)}
        inboundNatPools          = ${membersOr('lb_nat_pool', NAT_POOLS)}
      }
    }`,
    locals: {
      live_frontends: liveItems('frontendIPConfigurations'),
      live_outbound_rules: liveItems('outboundRules'),
      live_rules: liveItems('loadBalancingRules'),
    },
    watched: [{path: 'properties.loadBalancingRules', keys: ['backendAddressPool', 'backendAddressPools', 'probe']}],
    defaults: {sku: 'Standard', sku_tier: 'Regional'},
    ignored: {public_ip_address_id: 'azurerm never sends it.', subnet_id: 'azurerm never sends it.'},
    lookups: {
      live: readBack({
        private_ip_addresses: 'properties.frontendIPConfigurations[].properties.privateIPAddress || `[]`',
        frontends:
          "properties.frontendIPConfigurations[].{name: name, address: properties.privateIPAddress || '', " +
          "allocation: properties.privateIPAllocationMethod || '', version: properties.privateIPAddressVersion || ''}",
      }),
    },
    attributes: {
      'frontend_ip_configuration.id': frontendId('self.id', 'item.name'),
      'frontend_ip_configuration.private_ip_address': assigned('address'),
      'frontend_ip_configuration.private_ip_address_allocation': assigned('allocation'),
      'frontend_ip_configuration.private_ip_address_version': assigned('version'),
      'frontend_ip_configuration.gateway_load_balancer_frontend_ip_configuration_id':
        'item.gateway_load_balancer_frontend_ip_configuration_id',
      'frontend_ip_configuration.public_ip_prefix_id': 'item.public_ip_prefix_id',
      private_ip_address: 'try(lookup.live.output.private_ip_addresses[0], "")',
      private_ip_addresses: 'lookup.live.output.private_ip_addresses',
    },
    retryOn: BUSY,
  },

  lb_probe: member('probes', {
    defaults: {interval_in_seconds: 15, number_of_probes: 2, probe_threshold: 1, protocol: 'Tcp'},
  }),

  lb_rule: member('loadBalancingRules', {
    names: {argument: 'backend_address_pool_ids', type: 'lb_backend_address_pool'},
    defaults: {disable_outbound_snat: false, idle_timeout_in_minutes: 4, load_distribution: 'Default'},
    earlierDefaults: offUntilRenamed(FLOATING_IP, TCP_RESET),
    attributes: {...FRONTEND_ID, ...switchAttributes(FLOATING_IP, TCP_RESET)},
  }),

  lb_outbound_rule: member('outboundRules', {
    names: {argument: 'backend_address_pool_id', type: 'lb_backend_address_pool'},
    defaults: {allocated_outbound_ports: 1024, idle_timeout_in_minutes: 4},
    earlierDefaults: offUntilRenamed(TCP_RESET),
    attributes: {
      ...switchAttributes(TCP_RESET),
      'frontend_ip_configuration.id': frontendId('loadbalancer_id', 'item.name'),
    },
  }),

  lb_nat_pool: member('inboundNatPools', {
    defaults: {floating_ip_enabled: false, idle_timeout_in_minutes: 4, tcp_reset_enabled: false},
    ignored: GROUP_IS_IMPLIED,
    attributes: FRONTEND_ID,
  }),

  lb_nat_rule: {
    type: networkType('loadBalancers/inboundNatRules'),
    role: 'nat_rule',
    parent: 'loadbalancer_id',
    body: `{
      properties = {
        protocol                = protocol
        frontendIPConfiguration = { id = ${FRONTEND_ID.frontend_ip_configuration_id} }
        frontendPort            = optional(written(frontend_port) ? coalesce(frontend_port, 0) : null)
        frontendPortRangeStart  = frontend_port_start
        frontendPortRangeEnd    = frontend_port_end
        backendAddressPool      = ref(backend_address_pool_id)
        backendPort             = backend_port
        idleTimeoutInMinutes    = idle_timeout_in_minutes
        ${ownSwitch(FLOATING_IP)}
        ${ownSwitch(TCP_RESET)}
      }
    }`,
    defaults: {idle_timeout_in_minutes: 4},
    earlierDefaults: offUntilRenamed(TCP_RESET),
    ignored: GROUP_IS_IMPLIED,
    lookups: {live: readBack({backend_ip_configuration_id: "properties.backendIPConfiguration.id || ''"})},
    attributes: {
      ...FRONTEND_ID,
      ...switchAttributes(FLOATING_IP, TCP_RESET),
      backend_ip_configuration_id: 'lookup.live.output.backend_ip_configuration_id',
    },
    retryOn: BUSY,
  },

  lb_backend_address_pool: {
    type: networkType('loadBalancers/backendAddressPools'),
    role: 'backend_pool',
    parent: 'loadbalancer_id',
    body: `{
      properties = {
        virtualNetwork               = kept(ref(virtual_network_id))
        syncMode                     = synchronous_mode
        loadBalancerBackendAddresses = optional(${HAS_ADDRESSES} ? addresses : null)
        tunnelInterfaces             = ${tunnels('')}
      }
    }`,
    watched: [
      {path: 'properties.loadBalancerBackendAddresses', keys: ['ipAddress', 'loadBalancerFrontendIPConfiguration']},
    ],
    inline: member('backendAddressPools', {
      unsupported: {synchronous_mode: ONLY_APART, virtual_network_id: ONLY_APART},
    }),
    locals: {
      addresses: `[
        for address in lb_backend_address_pool_address : {
          name = address.name
          properties = {
            ipAddress                           = ref(address.backend_address_ip_configuration_id) == null ? address.ip_address : null
            virtualNetwork                      = ref(address.virtual_network_id)
            loadBalancerFrontendIPConfiguration = ref(address.backend_address_ip_configuration_id)
          }
        }
      ]`,
    },
    lookups: {
      live: readBack({
        backend_ip_configurations: usedBy('backendIPConfigurations'),
        inbound_nat_rules: usedBy('inboundNatRules'),
        load_balancing_rules: usedBy('loadBalancingRules'),
        outbound_rules: usedBy('outboundRules'),
      }),
    },
    attributes: {
      backend_ip_configurations: 'lookup.live.output.backend_ip_configurations',
      inbound_nat_rules: 'lookup.live.output.inbound_nat_rules',
      load_balancing_rules: 'lookup.live.output.load_balancing_rules',
      outbound_rules: 'lookup.live.output.outbound_rules',
    },
    retryOn: BUSY,
  },

  lb_backend_address_pool_address: {
    foldsInto: ['lb_backend_address_pool'],
    owner: 'backend_address_pool_id',
    value: listItem('loadBalancerBackendAddresses'),
    attributes: {id: '"${backend_address_pool_id}/addresses/${name}"'},
  },
}
