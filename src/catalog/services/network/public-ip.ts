import type {Entries, FoldEntry, Mapping} from '../../entry.js'
import {readBack} from '../../idioms/lookups.js'
import {EDGE_ZONE} from '../../idioms/placement.js'
import {writesWithin} from '../../idioms/waits.js'
import {link} from '../../ids/folds.js'
import {BUSY, linksOrLive, networkType, reported} from './idioms.js'

const gatewayAssociation = (property: string, target: string, holds: string): FoldEntry => ({
  foldsInto: ['nat_gateway'],
  owner: 'nat_gateway_id',
  value: link(property, target),
  holds,
  attributes: {id: `"\${nat_gateway_id}|\${${target}}"`},
})

type Links = readonly [association: string, target: string]

const ADDRESSES: Links = ['nat_gateway_public_ip_association', 'public_ip_address_id']
const PREFIXES: Links = ['nat_gateway_public_ip_prefix_association', 'public_ip_prefix_id']
const IS_V2: Mapping = 'sku_name == "StandardV2"'

/** Only a StandardV2 gateway takes IPv6, in a list of its own. */
function byVersion(property: string, [association, target]: Links): string {
  const isV6 = `${IS_V2} && ipVersionOf(link.${target}, "IPv4") == "IPv6"`
  return `
    ${property}   = ${linksOrLive(association, target, property, `!(${isV6})`)}
    ${property}V6 = optional(possible(${IS_V2}) ? (${linksOrLive(association, target, `${property}V6`, isV6)}) : null)`
}

const hasUnseen = ([association, target]: Links): Mapping =>
  `present([for link in ${association} : link if ipVersionOf(link.${target}, null) == null])`

export const PUBLIC_IP: Entries = {
  public_ip: {
    type: networkType('publicIPAddresses'),
    body: `{
      extendedLocation = ${EDGE_ZONE}
      sku              = { name = sku, tier = sku_tier }
      zones            = zones
      properties = {
        publicIPAllocationMethod = allocation_method
        publicIPAddressVersion   = ip_version
        idleTimeoutInMinutes     = idle_timeout_in_minutes
        publicIPPrefix           = ref(public_ip_prefix_id)
        ipTags                   = [for type, tag in ip_tags : { ipTagType = type, tag = tag }]
        ddosSettings = {
          protectionMode     = ddos_protection_mode
          ddosProtectionPlan = ref(ddos_protection_plan_id)
        }
        dnsSettings = domain_name_label == null && domain_name_label_scope == null && reverse_fqdn == null ? null : {
          domainNameLabel      = domain_name_label
          domainNameLabelScope = domain_name_label_scope
          reverseFqdn          = reverse_fqdn
        }
      }
    }`,
    watched: [
      'properties.ddosSettings.ddosProtectionPlan.id',
      'properties.dnsSettings.domainNameLabel',
      'properties.dnsSettings.reverseFqdn',
    ],
    defaults: {
      ddos_protection_mode: 'VirtualNetworkInherited',
      idle_timeout_in_minutes: 4,
      ip_version: 'IPv4',
      sku: 'Standard',
      sku_tier: 'Regional',
    },
    lookups: {live: readBack({ip_address: "properties.ipAddress || ''", fqdn: "properties.dnsSettings.fqdn || ''"})},
    attributes: {fqdn: 'lookup.live.output.fqdn', ip_address: 'lookup.live.output.ip_address'},
  },

  public_ip_prefix: {
    type: networkType('publicIPPrefixes'),
    body: `{
      sku   = { name = sku, tier = sku_tier }
      zones = zones
      properties = {
        prefixLength           = prefix_length
        publicIPAddressVersion = ip_version
        customIPPrefix         = ref(custom_ip_prefix_id)
      }
    }`,
    defaults: {ip_version: 'IPv4', prefix_length: 28, sku: 'Standard', sku_tier: 'Regional'},
    attributes: {ip_prefix: reported('ipPrefix')},
  },

  nat_gateway: {
    type: networkType('natGateways'),
    timeouts: writesWithin(60),
    // Azure spreads a StandardV2 gateway over all zones by itself.
    body: `{
      sku   = { name = sku_name }
      zones = optional(written(zones) && !(${IS_V2}) ? coalesce(zones, []) : null)
      properties = {
        idleTimeoutInMinutes = idle_timeout_in_minutes
        ${byVersion('publicIpAddresses', ADDRESSES)}
        ${byVersion('publicIpPrefixes', PREFIXES)}
      }
    }`,
    watched: ['properties.publicIpAddresses', 'properties.publicIpPrefixes'],
    defaults: {idle_timeout_in_minutes: 4, sku_name: 'Standard'},
    warnsWhen: {
      [`${IS_V2} && (${hasUnseen(ADDRESSES)} || ${hasUnseen(PREFIXES)})`]:
        'An address or prefix that it names by id alone is taken to be IPv4. On a StandardV2 gateway, list any IPv6 ' +
        'ones under publicIpAddressesV6 and publicIpPrefixesV6 instead.',
    },
    attributes: {
      resource_guid: reported('resourceGuid'),
      zones: 'toset(sku_name == "StandardV2" ? ["1", "2", "3"] : coalesce(zones, []))',
    },
    retryOn: BUSY,
  },

  nat_gateway_public_ip_association: gatewayAssociation('publicIpAddresses', 'public_ip_address_id', 'public_ip'),
  nat_gateway_public_ip_prefix_association: gatewayAssociation(
    'publicIpPrefixes',
    'public_ip_prefix_id',
    'public_ip_prefix',
  ),
}
