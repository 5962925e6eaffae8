import type {Entries, Mapping} from '../entry.js'
import {BUSY, inGroup, networkType, readBack, usedBy, within} from './network-mappings.js'
import {caseless} from './set-hashes.js'

/** `of` is what comes before each argument's name: a rule is a resource, or a block of its group. */
const ruleProperties = (of: string): Mapping => `{
  description                          = ${of}description
  priority                             = ${of}priority
  direction                            = ${of}direction
  access                               = ${of}access
  protocol                             = ${of}protocol
  sourceAddressPrefix                  = ${of}source_address_prefix
  sourceAddressPrefixes                = ${of}source_address_prefixes
  sourceApplicationSecurityGroups      = refs(${of}source_application_security_group_ids)
  sourcePortRange                      = ${of}source_port_range
  sourcePortRanges                     = ${of}source_port_ranges
  destinationAddressPrefix             = ${of}destination_address_prefix
  destinationAddressPrefixes           = ${of}destination_address_prefixes
  destinationApplicationSecurityGroups = refs(${of}destination_application_security_group_ids)
  destinationPortRange                 = ${of}destination_port_range
  destinationPortRanges                = ${of}destination_port_ranges
}`

// azurerm sends "" for the one that is not set, and Azure returns [] for the other. A null would differ from either.
const RULE_DEFAULTS = {
  destination_address_prefix: '',
  destination_address_prefixes: [],
  destination_port_range: '',
  destination_port_ranges: [],
  source_address_prefix: '',
  source_address_prefixes: [],
  source_port_range: '',
  source_port_ranges: [],
}

const RULE_SETS = [
  'destination_address_prefixes',
  'destination_port_ranges',
  'source_address_prefixes',
  'source_port_ranges',
]

const RULE_HASHES = caseless('destination_application_security_group_ids', 'source_application_security_group_ids')

const routeProperties = (of: string): Mapping => `{
  addressPrefix    = ${of}address_prefix
  nextHopType      = ${of}next_hop_type
  nextHopIpAddress = ${of}next_hop_in_ip_address
}`

/** A PUT deletes the children that it omits, so those that are resources of their own are sent back as they are. */
const inlineOrUnmanaged = (block: string, element: string, properties: Mapping): Mapping =>
  `written(${block}) ? kept([
    for ${element} in ${block} : {
      name       = ${element}.name
      properties = ${properties}
    }
  ]) : unmanaged([])`

const whenEmpty = (block: string, children: string): Record<Mapping, string> => ({
  [`written(${block}) && !present(${block})`]:
    `With no ${block} block azurerm left the live ${children} alone, but an empty list now deletes them. If ` +
    `something else manages them, add the list to ignore_changes.`,
})

export const NETWORK_SECURITY: Entries = {
  network_security_group: {
    type: networkType('networkSecurityGroups'),
    body: `{ properties = { securityRules = ${inlineOrUnmanaged('security_rule', 'rule', ruleProperties('rule.'))} } }`,
    defaults: within('security_rule', RULE_DEFAULTS),
    hashString: RULE_SETS.map((name) => `security_rule.${name}`),
    hashedAs: within('security_rule', RULE_HASHES),
    warnsWhen: whenEmpty('security_rule', 'rules'),
    retryOn: BUSY,
  },

  network_security_rule: {
    type: networkType('networkSecurityGroups/securityRules'),
    role: 'security_rule',
    parent: inGroup('networkSecurityGroups', 'network_security_group_name'),
    body: `{ properties = ${ruleProperties('')} }`,
    defaults: RULE_DEFAULTS,
    hashString: RULE_SETS,
    hashedAs: RULE_HASHES,
    retryOn: BUSY,
  },

  application_security_group: {type: networkType('applicationSecurityGroups')},

  route_table: {
    type: networkType('routeTables'),
    body: `{
      properties = {
        disableBgpRoutePropagation = !bgp_route_propagation_enabled
        routes                     = ${inlineOrUnmanaged('route', 'entry', routeProperties('entry.'))}
      }
    }`,
    defaults: {bgp_route_propagation_enabled: true},
    warnsWhen: whenEmpty('route', 'routes'),
    lookups: {live: readBack({subnets: usedBy('subnets')})},
    attributes: {subnets: 'toset(lookup.live.output.subnets)'},
    retryOn: BUSY,
  },

  route: {
    type: networkType('routeTables/routes'),
    parent: inGroup('routeTables', 'route_table_name'),
    body: `{ properties = ${routeProperties('')} }`,
    retryOn: BUSY,
  },

  ip_group: {
    type: networkType('ipGroups'),
    body: '{ properties = { ipAddresses = cidrs } }',
    defaults: {cidrs: []},
    hashString: ['cidrs'],
    lookups: {live: readBack({firewall_ids: usedBy('firewalls'), firewall_policy_ids: usedBy('firewallPolicies')})},
    attributes: {
      firewall_ids: 'lookup.live.output.firewall_ids',
      firewall_policy_ids: 'lookup.live.output.firewall_policy_ids',
    },
    retryOn: BUSY,
  },

  bastion_host: {
    type: networkType('bastionHosts'),
    body: `{
      sku   = { name = sku }
      zones = zones
      properties = {
        scaleUnits               = scale_units
        disableCopyPaste         = !copy_paste_enabled
        enableFileCopy           = file_copy_enabled
        enableIpConnect          = ip_connect_enabled
        enableKerberos           = kerberos_enabled
        enablePrivateOnlyBastion = private_only
        enableSessionRecording   = session_recording_enabled
        enableShareableLink      = shareable_link_enabled
        enableTunneling          = tunneling_enabled
        virtualNetwork           = ref(virtual_network_id)
        ipConfigurations = [
          for config in ip_configuration : {
            name = config.name
            properties = {
              subnet          = { id = config.subnet_id }
              publicIPAddress = ref(config.public_ip_address_id)
            }
          }
        ]
      }
    }`,
    locals: {private_only: 'sku == "Premium" && ip_configuration.public_ip_address_id == null'},
    defaults: {
      copy_paste_enabled: true,
      file_copy_enabled: false,
      ip_connect_enabled: false,
      kerberos_enabled: false,
      scale_units: 2,
      session_recording_enabled: false,
      shareable_link_enabled: false,
      sku: 'Basic',
      tunneling_enabled: false,
      zones: [],
    },
    implied: within('properties', {
      disableCopyPaste: false,
      enableFileCopy: false,
      enableIpConnect: false,
      enableKerberos: false,
      enablePrivateOnlyBastion: false,
      enableSessionRecording: false,
      enableShareableLink: false,
      enableTunneling: false,
    }),
    lookups: {live: readBack({dns_name: "properties.dnsName || ''"})},
    attributes: {dns_name: 'lookup.live.output.dns_name', private_only_enabled: 'private_only'},
    replacedBy: ['properties.ipConfigurations', 'properties.virtualNetwork', 'zones'],
  },
}
