import type {Entries} from '../../entry.js'
import {liveValues, secretsFrom} from '../../idioms/lookups.js'
import {writesWithin} from '../../idioms/waits.js'

/** Azure spells the default in either case, so it is stated only to leave high density. */
const BACK_TO_DEFAULT = `current("ends_with(to_string(properties.hostingMode), 'Density') && 'Default' || \`null\`")`

export const entries: Entries = {
  search_service: {
    type: 'Microsoft.Search/searchServices@2025-05-01',
    timeouts: writesWithin(60),
    // azurerm takes a hosting mode in any letter case, and azapi in only one.
    body: `{
      sku = { name = sku }
      properties = {
        replicaCount        = replica_count
        partitionCount      = partition_count
        hostingMode         = optional(!possible(is_dense) ? null : is_dense ? "HighDensity" : ${BACK_TO_DEFAULT})
        semanticSearch      = coalesce(semantic_search_sku, "disabled")
        publicNetworkAccess = public_network_access_enabled ? "Enabled" : "Disabled"
        disableLocalAuth    = !local_authentication_enabled
        encryptionWithCmk   = { enforcement = customer_managed_key_enforcement_enabled ? "Enabled" : "Disabled" }
        networkRuleSet = {
          bypass  = network_rule_bypass_option
          ipRules = [for range in allowed_ips : { value = range }]
        }
        authOptions = local_authentication_enabled ? {
          apiKeyOnly  = authentication_failure_mode == null ? kept({}) : null
          aadOrApiKey = authentication_failure_mode != null ? { aadAuthFailureMode = authentication_failure_mode } : null
        } : null
      }
    }`,
    watched: ['properties.authOptions.aadOrApiKey.aadAuthFailureMode'],
    locals: {is_dense: 'lower(hosting_mode) == "highdensity"'},
    defaults: {
      customer_managed_key_enforcement_enabled: false,
      hosting_mode: 'Default',
      local_authentication_enabled: true,
      network_rule_bypass_option: 'None',
      partition_count: 1,
      public_network_access_enabled: true,
      replica_count: 1,
    },
    lookups: {
      admin_keys: secretsFrom('listAdminKeys', ['primaryKey', 'secondaryKey']),
      endpoint: liveValues(['properties.endpoint']),
      query_keys: secretsFrom('listQueryKeys', ['value']),
    },
    attributes: {
      customer_managed_key_encryption_compliance_status:
        'self.output.properties.encryptionWithCmk.encryptionComplianceStatus',
      endpoint: 'lookup.endpoint.output.properties.endpoint',
      primary_key: 'lookup.admin_keys.sensitive_output.primaryKey',
      query_keys: 'lookup.query_keys.sensitive_output.value',
      secondary_key: 'lookup.admin_keys.sensitive_output.secondaryKey',
    },
  },
}
