import type {Entries} from '../entry.js'

export const CONTAINER_REGISTRY: Entries = {
  container_registry: {
    type: 'Microsoft.ContainerRegistry/registries@2025-11-01',
    role: 'registry',
    body: `{
      sku = { name = sku }
      properties = {
        adminUserEnabled         = admin_enabled
        publicNetworkAccess      = public_network_access_enabled ? "Enabled" : "Disabled"
        networkRuleBypassOptions = network_rule_bypass_option
      }
    }`,
    children: [
      {
        role: 'replication',
        type: 'Microsoft.ContainerRegistry/registries/replications@2025-11-01',
        each: 'georeplications',
        key: 'region(item.location)',
        name: 'region(item.location)',
        location: 'region(item.location)',
        tags: 'item.tags',
        body: `{
          properties = {
            regionEndpointEnabled = item.regional_endpoint_enabled
            zoneRedundancy        = item.zone_redundancy_enabled ? "Enabled" : "Disabled"
          }
        }`,
      },
    ],
    defaults: {
      admin_enabled: false,
      'georeplications.regional_endpoint_enabled': false,
      'georeplications.zone_redundancy_enabled': false,
      network_rule_bypass_option: 'AzureServices',
      public_network_access_enabled: true,
    },
    implied: {'properties.networkRuleBypassOptions': 'AzureServices'},
    lookups: {
      credentials: {
        source: 'azapi_resource_action',
        when: 'admin_enabled',
        arguments: `{
          type                             = self.type
          resource_id                      = self.id
          action                           = "listCredentials"
          sensitive_response_export_values = ["passwords"]
        }`,
      },
    },
    attributes: {
      admin_password: 'admin_enabled ? lookup.credentials.sensitive_output.passwords[0].value : ""',
      login_server: 'self.output.properties.loginServer',
    },
  },
}
