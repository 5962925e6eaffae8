import {type EquivalencesByType, sets, under} from '../../arm/equivalence.js'
import type {Entries, Mapping} from '../../entry.js'
import {emptyLists} from '../../idioms/empty-lists.js'
import {writesWithin} from '../../idioms/waits.js'
import {within} from '../../idioms/within.js'
import {inProperties, type Replacements} from '../../replacement.js'
import {BUSY, networkType, reported} from '../network/idioms.js'

/** azurerm takes one of the two names at a time, and with neither leaves the switch alone. */
const PROXY_PROTOCOL: Mapping = `written(proxy_protocol_enabled) || written(enable_proxy_protocol) ?
  coalesce(proxy_protocol_enabled, enable_proxy_protocol, current("properties.enableProxyProtocol"), false) : unmanaged(false)`

const STATED_PROXY_PROTOCOL: Mapping = 'coalesce(proxy_protocol_enabled, enable_proxy_protocol, false)'

export const entries: Entries = {
  private_link_service: {
    type: networkType('privateLinkServices'),
    timeouts: writesWithin(60),
    body: `{
      properties = {
        loadBalancerFrontendIpConfigurations = refs(load_balancer_frontend_ip_configuration_ids)
        destinationIPAddress                 = destination_ip_address
        enableProxyProtocol                  = (${PROXY_PROTOCOL})
        fqdns                                = kept(fqdns)
        autoApproval                         = { subscriptions = kept(auto_approval_subscription_ids) }
        visibility                           = { subscriptions = kept(visibility_subscription_ids) }
        ipConfigurations = [
          for config in nat_ip_configuration : {
            name = config.name
            properties = {
              primary                   = config.primary
              subnet                    = { id = config.subnet_id }
              privateIPAddress          = config.private_ip_address
              privateIPAddressVersion   = config.private_ip_address_version
              privateIPAllocationMethod = config.private_ip_address == "" ? "Dynamic" : "Static"
            }
          }
        ]
      }
    }`,
    // Someone may show the service to everyone, with "*".
    watched: [{path: 'properties.visibility', keys: ['subscriptions']}, 'properties.destinationIPAddress'],
    defaults: {
      ...emptyLists('auto_approval_subscription_ids fqdns visibility_subscription_ids'),
      ...within('nat_ip_configuration', {private_ip_address: '', private_ip_address_version: 'IPv4'}),
    },
    hashString: [
      'auto_approval_subscription_ids',
      'load_balancer_frontend_ip_configuration_ids',
      'visibility_subscription_ids',
    ],
    attributes: {
      alias: reported('alias'),
      enable_proxy_protocol: STATED_PROXY_PROTOCOL,
      proxy_protocol_enabled: STATED_PROXY_PROTOCOL,
    },
    retryOn: BUSY,
  },
}

export const replacements: Replacements = {
  private_link_service: {replacedBy: inProperties('loadBalancerFrontendIpConfigurations')},
}

export const equivalences: EquivalencesByType = {
  'Microsoft.Network/privateLinkServices': under(
    'properties',
    sets('autoApproval.subscriptions', 'visibility.subscriptions'),
  ),
}
