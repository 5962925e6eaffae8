import type {Entries, Mapping} from '../../entry.js'
import {orOff} from '../../idioms/unset.js'

const USER_PROFILE = orOff(
  'email != null ? { preferredEmail = email } : null',
  'properties.userProfile',
  "{preferredEmail: ''}",
)

/** azurerm took no such setting off when its block went, and a write that left it out would. */
const orAsItIs = (value: Mapping, key: string, part: string): Mapping =>
  `live(${value}, current("properties.${key}.${part} && {${part}: properties.${key}.${part}}"))`

// azurerm takes several of these blocks, and sends the first.
const LOGGING = `try([
  for account in logging_storage_account : {
    storageAccount = { accountName = account.name, containerName = account.container_name }
  }
][0], null)`

const FIREWALL = `one([
  for firewall in web_application_firewall : {
    webApplicationFirewallSettings = { activationState = firewall.activation_state_enabled ? "Enabled" : "Disabled" }
  }
])`

export const entries: Entries = {
  nginx_deployment: {
    type: 'Nginx.NginxPlus/nginxDeployments@2025-11-01',
    role: 'nginx',
    body: `{
      sku = { name = sku }
      properties = {
        autoUpgradeProfile       = { upgradeChannel = automatic_upgrade_channel }
        enableDiagnosticsSupport = diagnose_support_enabled
        scalingProperties        = live(is_scaled ? scaling : null, is_basic ? null : current("properties.scalingProperties"))
        userProfile              = ${USER_PROFILE}
        networkProfile = {
          networkInterfaceConfiguration = { subnetId = try(network_interface[0].subnet_id, null) }
          frontEndIPConfiguration = {
            publicIPAddresses = [for id in frontend_public.ip_address : { id = id }]
            privateIPAddresses = [
              for frontend in frontend_private : {
                privateIPAddress          = frontend.ip_address
                privateIPAllocationMethod = frontend.allocation_method
                subnetId                  = frontend.subnet_id
              }
            ]
          }
        }
        logging         = ${orAsItIs(LOGGING, 'logging', 'storageAccount')}
        nginxAppProtect = ${orAsItIs(FIREWALL, 'nginxAppProtect', 'webApplicationFirewallSettings')}
      }
    }`,
    locals: {
      // Azure refuses scaling on a basic SKU, whatever capacity azurerm 3 gave it.
      is_basic: 'startswith(sku, "basic")',
      is_scaled: '!is_basic && (capacity != null || present(auto_scale_profile))',
      scaling: `{
        capacity = present(auto_scale_profile) ? null : capacity
        autoScaleSettings = present(auto_scale_profile) ? {
          profiles = [
            for profile in auto_scale_profile : {
              name     = profile.name
              capacity = { min = profile.min_capacity, max = profile.max_capacity }
            }
          ]
        } : null
      }`,
    },
    watched: ['properties.userProfile.preferredEmail'],
    defaults: {
      automatic_upgrade_channel: 'stable',
      diagnose_support_enabled: false,
      'logging_storage_account.container_name': '',
      'logging_storage_account.name': '',
    },
    ignored: {managed_resource_group: 'Azure no longer makes one, and azurerm does not send it.'},
    attributes: {
      dataplane_api_endpoint: 'self.output.properties.dataplaneApiEndpoint',
      ip_address: 'self.output.properties.ipAddress',
      nginx_version: 'self.output.properties.nginxVersion',
    },
  },
}
