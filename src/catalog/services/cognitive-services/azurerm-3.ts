import type {Mapping} from '../../entry.js'
import {addedIn} from '../../idioms/added-arguments.js'
import {keyParts, vaultUrlOf} from '../../idioms/key-url.js'
import type {Revisions} from '../../revision.js'

/** The key of the account's own block, or of the resource that does the same job. Its vault's URL ends in a slash. */
function keyProperties(inlineUrl: Mapping): Mapping {
  const properties = (url: Mapping) => `{${keyParts(url, '/')}\nidentityClientId = key.identity_client_id\n}`
  return `optional(one(concat(
    [for key in customer_managed_key : ${properties(inlineUrl)}],
    [for key in cognitive_account_customer_managed_key : ${properties('key.key_vault_key_id')}],
  )))`
}

const HAS_KEY = 'present(customer_managed_key) || present(cognitive_account_customer_managed_key)'

export const revisions: Revisions = {
  ai_services: {
    body: {
      'properties.encryption': `{
        keySource          = ${HAS_KEY} ? "Microsoft.KeyVault" : "Microsoft.CognitiveServices"
        keyVaultProperties = ${keyProperties('coalesce(key.managed_hsm_key_id, key.key_vault_key_id)')}
      }`,
    },
    defaults: {'network_acls.bypass': null},
  },

  cognitive_account: {
    body: {'properties.encryption.keyVaultProperties.keyVaultUri': vaultUrlOf('key.key_vault_key_id')},
    defaults: {project_management_enabled: null},
  },

  cognitive_deployment: {
    body: {
      'properties.raiPolicyName': 'optional(rai_policy_name)',
      'properties.versionUpgradeOption': 'optional(version_upgrade_option)',
      sku: '{ name = scale.type, capacity = optional(scale.capacity), tier = scale.tier, size = scale.size, family = scale.family }',
    },
    defaults: {'scale.capacity': 1},
    unreadable: ['rai_policy_name'],
    earlierDefaults: {...addedIn('3.64.0', 'scale.capacity'), ...addedIn('3.80.0', 'version_upgrade_option')},
  },
}
