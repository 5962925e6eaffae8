import type {Entries, FoldEntry, Mapping, ResourceEntry} from '../../entry.js'
import {needsUserIdentity} from '../../idioms/key-identity.js'
import {secretsFrom} from '../../idioms/lookups.js'
import {EDGE_ZONE} from '../../idioms/placement.js'
import {orOff} from '../../idioms/unset.js'
import {SUBNET_BUSY, writesWithin} from '../../idioms/waits.js'
import {customerKey, setting} from '../../ids/folds.js'
import {ACCOUNT_ATTRIBUTES} from './account-attributes.js'
import {BLOB_SERVICE, FILE_SERVICE, joinedInOrder, SERVICE_DEFAULTS} from './account-services.js'
import {storageType} from './types.js'

const FOLDED_RULES = 'storage_account_network_rules'
const FOLDED_KEY = 'storage_account_customer_managed_key'

const listed = (argument: string, element: Mapping): Mapping => `[for rule in ${argument} : ${element}]`
const listedOrLive = (argument: string, element: Mapping): Mapping =>
  `live(${argument} == null ? null : ${listed(argument, element)})`

/** azurerm leaves a rule's tenant alone while the code names none. */
const STORED_TENANTS = `[
  for stored in current("properties.networkAcls.resourceAccessRules") : stored.tenantId
  if stored.resourceId == access.endpoint_resource_id
]`

/** From the inline block, or from the resource that does the same job. */
function firewallOf(rules: string, listOf: (argument: string, element: Mapping) => Mapping): Mapping {
  return `{
    defaultAction       = ${rules}.default_action
    bypass = live(
      present(${rules}.bypass) ? ${joinedInOrder(`${rules}.bypass`, ['None', 'Logging', 'Metrics', 'AzureServices'], ', ')} : null,
      coalesce(current("properties.networkAcls.bypass"), "AzureServices"),
    )
    ipRules             = ${listOf(`${rules}.ip_rules`, '{ value = rule, action = "Allow" }')}
    virtualNetworkRules = ${listOf(`${rules}.virtual_network_subnet_ids`, '{ id = rule, action = "Allow" }')}
    resourceAccessRules = [
      for access in ${rules}.private_link_access : {
        resourceId = access.endpoint_resource_id
        tenantId   = coalesce(access.endpoint_tenant_id, try(${STORED_TENANTS}[0], client.tenant_id))
      }
    ]
  }`
}

/** For a key that is given by its vault and name. */
export const NAMED_VAULT_URL = `${FOLDED_KEY}.key_vault_id != null ? lookup.key_vault.output.properties.vaultUri : ${FOLDED_KEY}.key_vault_uri`

const storedKey = (part: string): Mapping => `current("properties.encryption.keyvaultproperties.${part}")`

/** Where Azure has it on and the code does not, the plan must show that, though only a replacement can turn it off. */
const DOUBLE_ENCRYPTION: Mapping = `!written(infrastructure_encryption_enabled) ? optional(null) : ${orOff(
  'infrastructure_encryption_enabled ? true : null',
  'properties.encryption.requireInfrastructureEncryption',
  '`false`',
)}`

/** Null leaves them alone. Azure cannot turn them off, and refuses the write that asks for it. */
const LARGE_SHARES: Mapping = `(
  large_file_share_enabled == null ? current("properties.largeFileSharesState") :
  large_file_share_enabled ? "Enabled" : current("properties.largeFileSharesState && 'Disabled'")
)`

const ENCRYPTION = `{
  keySource                       = has_key ? "Microsoft.Keyvault" : "Microsoft.Storage"
  requireInfrastructureEncryption = ${DOUBLE_ENCRYPTION}
  services = {
    queue = optional(queue_encryption_key_type == "Account" ? { keyType = "Account" } : null)
    table = optional(table_encryption_key_type == "Account" ? { keyType = "Account" } : null)
  }
  identity = has_key ? {
    userAssignedIdentity      = coalesce(customer_managed_key.user_assigned_identity_id, ${FOLDED_KEY}.user_assigned_identity_id)
    federatedIdentityClientId = ${FOLDED_KEY}.federated_identity_client_id
  } : null
  keyvaultproperties = has_key ? {
    keyvaulturi = key_url != null ? "https://\${split("/", key_url)[2]}" : ${NAMED_VAULT_URL}
    keyname     = key_url != null ? split("/", key_url)[4] : coalesce(${FOLDED_KEY}.key_name, ${storedKey('keyname')})
    keyversion  = key_url != null ? try(split("/", key_url)[5], "") : coalesce(${FOLDED_KEY}.key_version, ${storedKey('keyversion')}, "")
  } : null
}`

const FILES_AUTHENTICATION = `one([
  for files in azure_files_authentication : {
    directoryServiceOptions = files.directory_type
    defaultSharePermission  = files.default_share_level_permission
    activeDirectoryProperties = optional(one([
      for directory in files.active_directory : {
        domainGuid        = directory.domain_guid
        domainName        = directory.domain_name
        domainSid         = directory.domain_sid
        forestName        = directory.forest_name
        netBiosDomainName = directory.netbios_domain_name
        azureStorageSid   = directory.storage_sid
      }
    ]))
  }
])`

const CUSTOM_DOMAIN =
  'one([for domain in custom_domain : { name = domain.name, useSubDomainName = domain.use_subdomain }])'

const ACCOUNT: ResourceEntry = {
  type: storageType(),
  role: 'storage_account',
  body: `{
    kind             = account_kind
    sku              = { name = "\${account_tier}\${provisioned_billing_model_version}_\${account_replication_type}" }
    extendedLocation = ${EDGE_ZONE}
    properties = {
      accessTier                   = live(access_tier, contains(["BlobStorage", "FileStorage", "StorageV2"], account_kind) ? coalesce(current("properties.accessTier"), "Hot") : null)
      allowBlobPublicAccess        = allow_nested_items_to_be_public
      allowCrossTenantReplication  = cross_tenant_replication_enabled
      allowSharedKeyAccess         = shared_access_key_enabled
      allowedCopyScope             = allowed_copy_scope
      defaultToOAuthAuthentication = default_to_oauth_authentication
      dnsEndpointType              = dns_endpoint_type
      isHnsEnabled                 = is_hns_enabled
      isLocalUserEnabled           = local_user_enabled
      isNfsV3Enabled               = nfsv3_enabled
      isSftpEnabled                = sftp_enabled
      largeFileSharesState         = ${LARGE_SHARES}
      minimumTlsVersion            = min_tls_version
      publicNetworkAccess          = public_network_access_enabled ? "Enabled" : "Disabled"
      supportsHttpsTrafficOnly     = https_traffic_only_enabled
      networkAcls = live(
        present(${FOLDED_RULES}) ? ${firewallOf(FOLDED_RULES, listed)} :
        present(network_rules) ? ${firewallOf('network_rules', listedOrLive)} : null
      )
      encryption                            = ${ENCRYPTION}
      azureFilesIdentityBasedAuthentication = ${orOff(FILES_AUTHENTICATION, 'properties.azureFilesIdentityBasedAuthentication', "{ directoryServiceOptions: 'None' }")}
      customDomain = ${orOff(CUSTOM_DOMAIN, 'properties.customDomain', "{ name: '' }")}
      keyPolicy    = live(null)
      immutableStorageWithVersioning = one([
        for policy in immutability_policy : {
          enabled = true
          immutabilityPolicy = {
            allowProtectedAppendWrites            = policy.allow_protected_append_writes
            immutabilityPeriodSinceCreationInDays = policy.period_since_creation_in_days
            state                                 = policy.state
          }
        }
      ])
      routingPreference = live(one([
        for route in routing : {
          routingChoice             = route.choice
          publishInternetEndpoints  = route.publish_internet_endpoints
          publishMicrosoftEndpoints = route.publish_microsoft_endpoints
        }
      ]))
      sasPolicy = kept(one([
        for policy in sas_policy : {
          expirationAction    = policy.expiration_action
          sasExpirationPeriod = policy.expiration_period
        }
      ]))
    }
  }`,
  locals: {
    has_key: `present(customer_managed_key) || present(${FOLDED_KEY})`,
    key_url: `coalesce(
      customer_managed_key.key_vault_key_id, customer_managed_key.managed_hsm_key_id,
      ${FOLDED_KEY}.key_vault_key_id, ${FOLDED_KEY}.managed_hsm_key_id,
    )`,
  },
  watched: ['properties.customDomain.name', 'properties.sasPolicy.sasExpirationPeriod'],
  children: [BLOB_SERVICE, FILE_SERVICE],
  lookups: {
    key_vault: {
      source: 'azapi_resource',
      when: `${FOLDED_KEY}.key_vault_id != null`,
      arguments: `{
        type                   = "Microsoft.KeyVault/vaults@2025-05-01"
        resource_id            = ${FOLDED_KEY}.key_vault_id
        response_export_values = ["properties.vaultUri"]
      }`,
    },
    keys: secretsFrom('listKeys', ['keys']),
  },
  defaults: {
    ...SERVICE_DEFAULTS,
    account_kind: 'StorageV2',
    allow_nested_items_to_be_public: true,
    'azure_files_authentication.default_share_level_permission': 'None',
    cross_tenant_replication_enabled: false,
    'custom_domain.use_subdomain': false,
    default_to_oauth_authentication: false,
    dns_endpoint_type: 'Standard',
    https_traffic_only_enabled: true,
    infrastructure_encryption_enabled: false,
    is_hns_enabled: false,
    local_user_enabled: true,
    min_tls_version: 'TLS1_2',
    nfsv3_enabled: false,
    provisioned_billing_model_version: '',
    public_network_access_enabled: true,
    queue_encryption_key_type: 'Service',
    'routing.choice': 'MicrosoftRouting',
    'routing.publish_internet_endpoints': false,
    'routing.publish_microsoft_endpoints': false,
    'sas_policy.expiration_action': 'Log',
    sftp_enabled: false,
    shared_access_key_enabled: true,
    table_encryption_key_type: 'Service',
  },
  unsupported: {
    queue_properties: 'It is set through the data plane. Move it to azurerm_storage_account_queue_properties first.',
    static_website: 'It is set through the data plane. Move it to azurerm_storage_account_static_website first.',
  },
  staysIfPossible: {
    [`written(${FOLDED_RULES}) && !present(${FOLDED_RULES})`]:
      'Its network rules have a block that may have no instance. azurerm opens the firewall when that goes, and else ' +
      'leaves it to others. No body can do both.',
  },
  renamed: {
    allow_blob_public_access: 'allow_nested_items_to_be_public',
    enable_https_traffic_only: 'https_traffic_only_enabled',
  },
  hashString: ['network_rules.ip_rules', 'network_rules.virtual_network_subnet_ids'],
  attributes: ACCOUNT_ATTRIBUTES,
  unreadable: ['blob_properties', 'custom_domain', 'network_rules', 'routing', 'share_properties'],
  schemaTakes: 'access_tier != "Smart"',
  retryOn: ['StorageAccountOperationInProgress', SUBNET_BUSY],
  timeouts: writesWithin(60),
}

const SETTING: Omit<FoldEntry, 'value'> = {
  foldsInto: ['storage_account'],
  owner: 'storage_account_id',
  attributes: {id: 'storage_account_id'},
}

export const ACCOUNT_ENTRIES: Entries = {
  storage_account: ACCOUNT,
  [FOLDED_RULES]: {
    ...SETTING,
    value: setting(
      'networkAcls',
      'default_action',
      'ip_rules',
      'virtual_network_subnet_ids',
      'private_link_access.endpoint_resource_id',
    ),
    unreadable: ['private_link_access.endpoint_tenant_id'],
    hashString: ['ip_rules', 'virtual_network_subnet_ids'],
  },
  [FOLDED_KEY]: {
    ...SETTING,
    value: customerKey('encryption'),
    unreadable: ['key_version'],
    ...needsUserIdentity('user_assigned_identity_id'),
  },
}
