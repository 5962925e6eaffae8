import type {Entries} from '../../entry.js'
import {liveValues} from '../../idioms/lookups.js'
import {asRange, caseless} from '../../idioms/set-hashes.js'
import {SUBNET_BUSY} from '../../idioms/waits.js'

const PERMISSIONS = ['certificate', 'key', 'secret', 'storage'].map((kind) => `${kind}_permissions`)

const POLICIES = `[
  for policy in access_policy : {
    tenantId      = policy.tenant_id
    objectId      = policy.object_id
    applicationId = policy.application_id == "" ? null : policy.application_id
    permissions = kept({
      certificates = kept(policy.certificate_permissions)
      keys         = kept(policy.key_permissions)
      secrets      = kept(policy.secret_permissions)
      storage      = kept(policy.storage_permissions)
    })
  }
]`

/** Through JSON, since Terraform gives policies with and without an application no common type. */
const LIVE_POLICIES = 'jsondecode(coalesce(current("properties.accessPolicies | to_string(@)"), "[]"))'

export const entries: Entries = {
  key_vault: {
    type: 'Microsoft.KeyVault/vaults@2025-05-01',
    retryOn: ['parallel operations', SUBNET_BUSY],
    role: 'key_vault',
    body: `{
      properties = {
        tenantId                     = tenant_id
        sku                          = { family = "A", name = sku_name }
        enabledForDeployment         = enabled_for_deployment
        enabledForDiskEncryption     = enabled_for_disk_encryption
        enabledForTemplateDeployment = enabled_for_template_deployment
        enablePurgeProtection        = purge_protection_enabled ? true : null
        enableRbacAuthorization      = live(given_roles, current("properties.enableRbacAuthorization") == true)
        enableSoftDelete             = true
        softDeleteRetentionInDays    = soft_delete_retention_days
        publicNetworkAccess          = public_network_access_enabled ? "Enabled" : "Disabled"
        accessPolicies               = written(access_policy) ? live(stated(access_policy) ? ${POLICIES} : null, ${LIVE_POLICIES}) : unmanaged([])
        networkAcls = live(one([
          for acls in network_acls : {
            bypass              = acls.bypass
            defaultAction       = acls.default_action
            ipRules             = [for range in acls.ip_rules : { value = range }]
            virtualNetworkRules = [for subnet in acls.virtual_network_subnet_ids : { id = subnet }]
          }
        ]))
      }
    }`,
    watched: [{path: 'properties.accessPolicies', keys: ['applicationId']}],
    locals: {
      given_roles: 'rbac_authorization_enabled != null ? rbac_authorization_enabled : enable_rbac_authorization',
      uses_roles: 'coalesce(rbac_authorization_enabled, enable_rbac_authorization, false)',
    },
    defaults: {
      ...Object.fromEntries(PERMISSIONS.map((name) => [`access_policy.${name}`, []])),
      enabled_for_deployment: false,
      enabled_for_disk_encryption: false,
      enabled_for_template_deployment: false,
      public_network_access_enabled: true,
      purge_protection_enabled: false,
      soft_delete_retention_days: 90,
    },
    unsupported: {
      contact: 'It is set through the data plane. Move it to azurerm_key_vault_certificate_contacts first.',
    },
    hashedAs: {'network_acls.ip_rules': asRange, ...caseless('network_acls.virtual_network_subnet_ids')},
    unreadable: ['network_acls'],
    lookups: {live: liveValues(['properties.vaultUri'])},
    attributes: {
      enable_rbac_authorization: 'uses_roles',
      rbac_authorization_enabled: 'uses_roles',
      vault_uri: 'lookup.live.output.properties.vaultUri',
    },
  },
}
