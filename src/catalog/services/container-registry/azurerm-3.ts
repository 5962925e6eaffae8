import type {Revisions} from '../../revision.js'

const status = (block: string) => `anytrue([for setting in ${block} : setting.enabled]) ? "enabled" : "disabled"`

const NO_SERVICE_ENDPOINTS = 'Only preview versions of the API have rules for virtual networks.'

export const revisions: Revisions = {
  container_registry: {
    body: {
      'properties.encryption': `{
        status = ${status('encryption')}
        keyVaultProperties = optional(one([
          for key in encryption : { identity = key.identity_client_id, keyIdentifier = key.key_vault_key_id } if key.enabled
        ]))
      }`,
      'properties.policies.retentionPolicy': `{ status = ${status('retention_policy')}, days = optional(retention_policy.days) }`,
      'properties.policies.trustPolicy': `{ status = ${status('trust_policy')}, type = optional(present(trust_policy) ? "Notary" : null) }`,
    },
    unreadable: ['encryption', 'network_rule_set', 'retention_policy', 'trust_policy'],
    defaults: {
      azuread_authentication_as_arm_policy_enabled: null,
      network_rule_bypass_for_tasks_enabled: null,
      role_assignment_mode: null,
      'encryption.enabled': false,
      'retention_policy.days': 7,
      'retention_policy.enabled': false,
      'trust_policy.enabled': false,
    },
    unsupported: {'network_rule_set.virtual_network': NO_SERVICE_ENDPOINTS},
  },
}
