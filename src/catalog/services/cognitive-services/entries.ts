import type {Entries, Mapping, ResourceEntry} from '../../entry.js'
import {needsUserIdentity} from '../../idioms/key-identity.js'
import {keyParts} from '../../idioms/key-url.js'
import {secretsFrom} from '../../idioms/lookups.js'
import {asRange} from '../../idioms/set-hashes.js'
import {SUBNET_BUSY, writesWithin} from '../../idioms/waits.js'
import {customerKey} from '../../ids/folds.js'

const ACCOUNTS = 'Microsoft.CognitiveServices/accounts'
const VERSION = '2025-09-01'

const NETWORK_ACLS = `one([
  for acls in network_acls : {
    defaultAction = acls.default_action
    bypass        = acls.bypass
    ipRules       = [for range in acls.ip_rules : { value = range }]
    virtualNetworkRules = [
      for rule in acls.virtual_network_rules : {
        id                               = rule.subnet_id
        ignoreMissingVnetServiceEndpoint = rule.ignore_missing_vnet_service_endpoint
      }
    ]
  }
])`

const ACCOUNT_DEFAULTS = {
  custom_subdomain_name: '',
  'customer_managed_key.identity_client_id': '',
  fqdns: [],
  'network_acls.virtual_network_rules.ignore_missing_vnet_service_endpoint': false,
  outbound_network_access_restricted: false,
}

/** The key is a block of the account, or a resource of its own. An account that had one goes back to Microsoft's. */
function encryption(inlineUrl: Mapping): Mapping {
  const encrypted = (url: Mapping) => `{
    keySource = "Microsoft.KeyVault"
    keyVaultProperties = {${keyParts(url)}
      identityClientId = key.identity_client_id
    }
  }`
  return `live(one(concat(
    [for key in customer_managed_key : ${encrypted(inlineUrl)}],
    [for key in cognitive_account_customer_managed_key : ${encrypted('key.key_vault_key_id')}],
  )), current("properties.encryption") == null ? null : { keySource = "Microsoft.CognitiveServices" })`
}

/** Azure refuses to list keys while they are turned off. */
function accessKeys(enabled: Mapping): Pick<ResourceEntry, 'attributes' | 'lookups'> {
  return {
    lookups: {keys: {...secretsFrom('listKeys', ['key1', 'key2']), when: enabled}},
    attributes: {
      endpoint: 'self.output.properties.endpoint',
      primary_access_key: `${enabled} ? lookup.keys.sensitive_output.key1 : null`,
      secondary_access_key: `${enabled} ? lookup.keys.sensitive_output.key2 : null`,
    },
  }
}

const KEY_TEXTS = ['keyVersion', 'identityClientId'].map((key) => `properties.encryption.keyVaultProperties.${key}`)

const ACCOUNT_BUSY = ['RequestConflict', SUBNET_BUSY]

export const entries: Entries = {
  cognitive_account: {
    type: `${ACCOUNTS}@${VERSION}`,
    retryOn: ACCOUNT_BUSY,
    body: `{
      kind = kind
      sku  = { name = sku_name }
      properties = {
        customSubDomainName           = custom_subdomain_name
        publicNetworkAccess           = public_network_access_enabled ? "Enabled" : "Disabled"
        restrictOutboundNetworkAccess = outbound_network_access_restricted
        allowedFqdnList               = fqdns
        disableLocalAuth              = !local_auth_enabled
        dynamicThrottlingEnabled      = dynamic_throttling_enabled
        allowProjectManagement        = project_management_enabled
        networkAcls                   = ${NETWORK_ACLS}
        encryption                    = ${encryption('key.key_vault_key_id')}
        networkInjections = present(network_injection) ? [
          for injection in network_injection : { scenario = injection.scenario, subnetArmId = injection.subnet_id }
        ] : null
        userOwnedStorage = present(storage) ? [
          for account in storage : { resourceId = account.storage_account_id, identityClientId = account.identity_client_id }
        ] : null
        apiProperties = {
          qnaRuntimeEndpoint       = qna_runtime_endpoint
          qnaAzureSearchEndpointId = custom_question_answering_search_service_id
          aadClientId              = metrics_advisor_aad_client_id
          aadTenantId              = metrics_advisor_aad_tenant_id
          superUser                = metrics_advisor_super_user_name
          websiteName              = metrics_advisor_website_name
        }
      }
    }`,
    secretBody: `{
      properties = { apiProperties = { qnaAzureSearchEndpointKey = custom_question_answering_search_service_key } }
    }`,
    watched: [...KEY_TEXTS, {path: 'properties.userOwnedStorage', keys: ['resourceId', 'identityClientId']}],
    defaults: {
      ...ACCOUNT_DEFAULTS,
      dynamic_throttling_enabled: false,
      local_auth_enabled: true,
      project_management_enabled: false,
      public_network_access_enabled: true,
      'storage.identity_client_id': '',
    },
    hashedAs: {'network_acls.ip_rules': asRange},
    ...accessKeys('local_auth_enabled'),
  },

  ai_services: {
    type: `${ACCOUNTS}@${VERSION}`,
    timeouts: writesWithin(180),
    retryOn: ACCOUNT_BUSY,
    body: `{
      kind = "AIServices"
      sku  = { name = sku_name }
      properties = {
        customSubDomainName           = custom_subdomain_name
        publicNetworkAccess           = public_network_access
        restrictOutboundNetworkAccess = outbound_network_access_restricted
        allowedFqdnList               = fqdns
        disableLocalAuth              = !local_authentication_enabled
        networkAcls                   = ${NETWORK_ACLS}
        encryption                    = ${encryption('coalesce(key.managed_hsm_key_id, key.key_vault_key_id)')}
      }
    }`,
    watched: KEY_TEXTS,
    defaults: {
      ...ACCOUNT_DEFAULTS,
      local_authentication_enabled: true,
      'network_acls.bypass': 'AzureServices',
      public_network_access: 'Enabled',
    },
    ignored: {storage: 'azurerm does not send it.'},
    hashedAs: {'network_acls.ip_rules': asRange},
    ...accessKeys('local_authentication_enabled'),
  },

  cognitive_account_customer_managed_key: {
    foldsInto: ['cognitive_account', 'ai_services'],
    owner: 'cognitive_account_id',
    value: customerKey('encryption'),
    ...needsUserIdentity('identity_client_id'),
    attributes: {id: 'cognitive_account_id'},
  },

  cognitive_deployment: {
    type: `${ACCOUNTS}/deployments@${VERSION}`,
    role: 'deployment',
    parent: 'cognitive_account_id',
    body: `{
      sku = { name = sku.name, capacity = sku.capacity, tier = sku.tier, size = sku.size, family = sku.family }
      properties = {
        model                = { format = model.format, name = model.name, version = optional(model.version) }
        raiPolicyName        = rai_policy_name
        versionUpgradeOption = version_upgrade_option
      }
    }`,
    defaults: {
      dynamic_throttling_enabled: false,
      'sku.capacity': 1,
      version_upgrade_option: 'OnceNewDefaultVersionAvailable',
    },
    staysWhen: {
      dynamic_throttling_enabled: "It may turn dynamic throttling on, which azapi's schema has as read-only.",
    },
    retryOn: ['RequestConflict'],
  },
}
