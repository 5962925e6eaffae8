import type {Entries, Mapping} from '../../entry.js'
import {readBack, usedBy} from '../../idioms/lookups.js'
import {caseless} from '../../idioms/set-hashes.js'
import {within} from '../../idioms/within.js'
import {BUSY, inGroup, inlineOrLive, networkType} from './idioms.js'

/** `of` is what comes before each argument's name: a rule is a resource, or a block of its group. */
const ruleProperties = (of: string): Mapping => `{
  description                          = ${of}description
  priority                             = ${of}priority
  direction                            = ${of}direction
  access                               = ${of}access
  protocol                             = ${of}protocol
  sourceAddressPrefix                  = ${of}source_address_prefix
  sourceAddressPrefixes                = kept(${of}source_address_prefixes)
  sourceApplicationSecurityGroups      = kept(refs(${of}source_application_security_group_ids))
  sourcePortRange                      = ${of}source_port_range
  sourcePortRanges                     = kept(${of}source_port_ranges)
  destinationAddressPrefix             = ${of}destination_address_prefix
  destinationAddressPrefixes           = kept(${of}destination_address_prefixes)
  destinationApplicationSecurityGroups = kept(refs(${of}destination_application_security_group_ids))
  destinationPortRange                 = ${of}destination_port_range
  destinationPortRanges                = kept(${of}destination_port_ranges)
}`

const INLINE_RULES: Mapping = `[
  for rule in security_rule : {
    name       = rule.name
    properties = ${ruleProperties('rule.')}
  }
]`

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

/** Someone may open a rule by setting one of these to "*". */
const RULE_TEXTS = [
  'description',
  'protocol',
  'sourceAddressPrefix',
  'sourcePortRange',
  'destinationAddressPrefix',
  'destinationPortRange',
]

const RULE_SETS = [
  'destination_address_prefixes',
  'destination_port_ranges',
  'source_address_prefixes',
  'source_port_ranges',
]

const RULE_HASHES = caseless('destination_application_security_group_ids', 'source_application_security_group_ids')

export const NETWORK_SECURITY: Entries = {
  network_security_group: {
    type: networkType('networkSecurityGroups'),
    body: `{ properties = { securityRules = ${inlineOrLive('security_rule', 'securityRules', INLINE_RULES, ['provisioningState'])} } }`,
    watched: [{path: 'properties.securityRules', keys: RULE_TEXTS}],
    defaults: within('security_rule', RULE_DEFAULTS),
    hashString: RULE_SETS.map((name) => `security_rule.${name}`),
    hashedAs: within('security_rule', RULE_HASHES),
    retryOn: BUSY,
  },

  network_security_rule: {
    type: networkType('networkSecurityGroups/securityRules'),
    role: 'security_rule',
    parent: inGroup('networkSecurityGroups', 'network_security_group_name'),
    body: `{ properties = ${ruleProperties('')} }`,
    watched: [{path: 'properties', keys: RULE_TEXTS}],
    defaults: RULE_DEFAULTS,
    hashString: RULE_SETS,
    hashedAs: RULE_HASHES,
    retryOn: BUSY,
  },

  application_security_group: {type: networkType('applicationSecurityGroups'), retryOn: BUSY},

  ip_group: {
    type: networkType('ipGroups'),
    body: '{ properties = { ipAddresses = kept(cidrs) } }',
    defaults: {cidrs: []},
    hashString: ['cidrs'],
    lookups: {live: readBack({firewall_ids: usedBy('firewalls'), firewall_policy_ids: usedBy('firewallPolicies')})},
    attributes: {
      firewall_ids: 'lookup.live.output.firewall_ids',
      firewall_policy_ids: 'lookup.live.output.firewall_policy_ids',
    },
    retryOn: BUSY,
  },
}
