import type {Entries, Mapping, ResourceEntry} from '../../entry.js'
import {liveValues} from '../../idioms/lookups.js'
import {secretVersion} from '../../idioms/secret-version.js'
import {asRange, caseless} from '../../idioms/set-hashes.js'
import {SUBNET_BUSY} from '../../idioms/waits.js'
import {setting} from '../../ids/folds.js'

const API = '2025-05-01'
const PERMISSIONS = ['certificate', 'key', 'secret', 'storage'].map((kind) => `${kind}_permissions`)

function policiesOf(source: string): Mapping {
  return `[
    for policy in ${source} : {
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
}

/** Through JSON, since Terraform gives policies with and without an application no common type. */
const LIVE_POLICIES = 'jsondecode(coalesce(current("properties.accessPolicies | to_string(@)"), "[]"))'

const DATES = 'nbf = unixTime(not_before_date), exp = unixTime(expiration_date)'

/** What keys and secrets share. Their ids stay data-plane URLs. */
function vaultItem(noun: 'key' | 'secret'): ResourceEntry {
  const versioned = `self.output.properties.${noun}UriWithVersion`
  return {
    type: `Microsoft.KeyVault/vaults/${noun}s@${API}`,
    timeouts: {read: 30},
    role: noun,
    parent: 'key_vault_id',
    attributes: {
      id: versioned,
      version: `basename(${versioned})`,
      versionless_id: `self.output.properties.${noun}Uri`,
      resource_id: `"\${self.id}/versions/\${basename(${versioned})}"`,
      resource_versionless_id: 'self.id',
    },
  }
}

const undeletable = (noun: string) =>
  `ARM cannot delete a ${noun}, so destroying or replacing this one will fail and leave it in the vault. ` +
  'Forget it with a removed block, and delete it through the data plane.'

export const entries: Entries = {
  key_vault: {
    type: `Microsoft.KeyVault/vaults@${API}`,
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
        accessPolicies = written(key_vault_access_policy) ? kept(policies) : (
          written(access_policy) ? live(present(access_policy) ? policies : null, ${LIVE_POLICIES}) : unmanaged([])
        )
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
    locals: {
      policies: `concat(${policiesOf('access_policy')}, ${policiesOf('key_vault_access_policy')})`,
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
    warnsWhen: {
      'written(key_vault_access_policy)':
        "The vault's body now lists all of its access policies: a write removes any that were granted elsewhere.",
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

  key_vault_access_policy: {
    foldsInto: ['key_vault'],
    owner: 'key_vault_id',
    value: setting('accessPolicies', 'object_id', 'application_id'),
    defaults: Object.fromEntries(PERMISSIONS.map((name) => [name, []])),
    attributes: {
      id: `application_id == null ? "\${key_vault_id}/objectId/\${object_id}" : "\${key_vault_id}/objectId/\${object_id}/applicationId/\${application_id}"`,
    },
  },

  key_vault_secret: {
    ...vaultItem('secret'),
    body: `{ properties = kept({ contentType = content_type, attributes = { ${DATES} } }) }`,
    secretBody: '{ properties = { value = coalesce(value, value_wo) } }',
    secretVersions: secretVersion('properties.value', 'value_wo_version'),
    defaults: {content_type: ''},
    unreadable: ['value_wo'],
    warnsWhen: {
      true: `${undeletable('secret')} Each write, the first included, makes a new version of it.`,
    },
  },

  key_vault_key: {
    ...vaultItem('key'),
    body: `{
      properties = {
        kty        = key_type
        keySize    = key_size
        curveName  = curve
        keyOps     = key_opts
        attributes = { enabled = true, ${DATES} }
        rotationPolicy = optional(one([
          for policy in rotation_policy : {
            attributes = { expiryTime = policy.expire_after }
            lifetimeActions = concat(
              policy.notify_before_expiry == null ? [] : [
                { action = { type = "notify" }, trigger = { timeBeforeExpiry = policy.notify_before_expiry } }
              ],
              [
                for automatic in policy.automatic : {
                  action = { type = "rotate" }
                  trigger = {
                    timeAfterCreate  = automatic.time_after_creation
                    timeBeforeExpiry = automatic.time_before_expiry
                  }
                }
              ],
            )
          }
        ]))
      }
    }`,
    unsupported: {release_policy: 'ARM cannot say whether the policy is immutable, and cannot update a key.'},
    warnsWhen: {true: `${undeletable('key')} Nor can it update one: later edits will not reach Azure.`},
  },
}
