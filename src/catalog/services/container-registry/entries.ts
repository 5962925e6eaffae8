import type {Child, Entries, Mapping} from '../../entry.js'
import {addedIn} from '../../idioms/added-arguments.js'
import {secretsFrom} from '../../idioms/lookups.js'
import {orOff} from '../../idioms/unset.js'

const REGISTRIES = 'Microsoft.ContainerRegistry/registries'
const VERSION = '2025-11-01'
const ARM_TOKENS = 'azuread_authentication_as_arm_policy_enabled'
const REGISTRY_BY_NAME = `named("${REGISTRIES}", container_registry_name, group(resource_group_name))`

const CURRENT_STATUS = 'current("properties.encryption.status")'
/** Less its read-only keys, which azapi refuses in a body. */
const CURRENT_KEY =
  'current("properties.encryption.keyVaultProperties.{identity: identity, keyIdentifier: keyIdentifier}")'

const policy = (name: string, value: Mapping): Mapping =>
  orOff(value, `properties.policies.${name}`, "{ status: 'disabled' }")

/** Azure names a replica after its region, so two spellings of one region are one replica. */
const replication: Child = {
  role: 'replication',
  type: `${REGISTRIES}/replications@${VERSION}`,
  each: 'georeplications',
  key: 'region(item.location)',
  sharesKeys: true,
  name: 'region(item.location)',
  location: 'region(item.location)',
  tags: 'item.tags',
  body: `{
    properties = {
      regionEndpointEnabled = item.regional_endpoint_enabled
      zoneRedundancy        = item.zone_redundancy_enabled ? "Enabled" : "Disabled"
    }
  }`,
}

export const entries: Entries = {
  container_registry: {
    type: `${REGISTRIES}@${VERSION}`,
    role: 'registry',
    body: `{
      sku = { name = sku }
      properties = {
        adminUserEnabled         = admin_enabled
        anonymousPullEnabled     = anonymous_pull_enabled
        dataEndpointEnabled      = data_endpoint_enabled
        publicNetworkAccess      = public_network_access_enabled ? "Enabled" : "Disabled"
        networkRuleBypassOptions = network_rule_bypass_option
        roleAssignmentMode       = live(role_assignment_mode)
        networkRuleBypassAllowedForTasks = optional(network_rule_bypass_for_tasks_enabled)
        zoneRedundancy           = zone_redundancy_enabled ? "Enabled" : "Disabled"
        networkRuleSet = live(one([
          for rules in network_rule_set : {
            defaultAction = rules.default_action
            ipRules       = concat(
              [for rule in rules.ip_rule : { action = rule.action, value = rule.ip_range }],
              [for rule in current("properties.networkRuleSet.ipRules") : { action = rule.action, value = rule.value } if !stated(rules.ip_rule)],
            )
          }
        ]), sku == "Premium" ? current("properties.networkRuleSet") : null)
        encryption = live(one([
          for key in encryption : {
            status             = "enabled"
            keyVaultProperties = { identity = key.identity_client_id, keyIdentifier = key.key_vault_key_id }
          }
        ]), written(encryption) && ${CURRENT_STATUS} != null ? { status = ${CURRENT_STATUS}, keyVaultProperties = ${CURRENT_KEY} } : null)
        policies = {
          exportPolicy     = { status = export_policy_enabled ? "enabled" : "disabled" }
          quarantinePolicy = { status = quarantine_policy_enabled ? "enabled" : "disabled" }
          retentionPolicy  = ${policy('retentionPolicy', 'retention_policy_in_days > 0 ? { status = "enabled", days = retention_policy_in_days } : null')}
          trustPolicy      = ${policy('trustPolicy', 'trust_policy_enabled ? { status = "enabled" } : null')}
          azureADAuthenticationAsArmPolicy = live(${ARM_TOKENS} == null ? null : { status = ${ARM_TOKENS} ? "enabled" : "disabled" })
        }
      }
    }`,
    children: [replication],
    defaults: {
      admin_enabled: false,
      anonymous_pull_enabled: false,
      [ARM_TOKENS]: true,
      data_endpoint_enabled: false,
      export_policy_enabled: true,
      'georeplications.regional_endpoint_enabled': false,
      'georeplications.zone_redundancy_enabled': false,
      network_rule_bypass_for_tasks_enabled: false,
      network_rule_bypass_option: 'AzureServices',
      'network_rule_set.default_action': 'Allow',
      public_network_access_enabled: true,
      quarantine_policy_enabled: false,
      retention_policy_in_days: 0,
      role_assignment_mode: 'LegacyRegistryPermissions',
      trust_policy_enabled: false,
      zone_redundancy_enabled: false,
    },
    earlierDefaults: addedIn('4.81.0', ARM_TOKENS, 'network_rule_bypass_for_tasks_enabled', 'role_assignment_mode'),
    lookups: {credentials: {...secretsFrom('listCredentials', ['passwords']), when: 'admin_enabled'}},
    attributes: {
      admin_password: 'admin_enabled ? lookup.credentials.sensitive_output.passwords[0].value : ""',
      admin_username: 'admin_enabled ? self.name : ""',
      data_endpoint_host_names: 'toset(self.output.properties.dataEndpointHostNames)',
      'georeplications.location': 'region(item.location)',
      login_server: 'self.output.properties.loginServer',
    },
    unreadable: ['network_rule_set'],
  },

  container_registry_scope_map: {
    type: `${REGISTRIES}/scopeMaps@${VERSION}`,
    role: 'scope_map',
    parent: REGISTRY_BY_NAME,
    body: '{ properties = { actions = actions, description = description } }',
    watched: ['properties.description'],
    defaults: {description: ''},
  },

  container_registry_token: {
    type: `${REGISTRIES}/tokens@${VERSION}`,
    role: 'token',
    parent: REGISTRY_BY_NAME,
    body: `{
      properties = {
        scopeMapId  = scope_map_id
        status      = enabled ? "enabled" : "disabled"
        credentials = live(null)
      }
    }`,
    defaults: {enabled: true},
  },
}
