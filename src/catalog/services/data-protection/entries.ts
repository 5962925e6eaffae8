import type {Entries} from '../../entry.js'
import {secondWrite} from '../../idioms/second-write.js'
import {IN_PROGRESS} from '../../idioms/waits.js'
import {setting} from '../../ids/folds.js'
import {BACKUP_INSTANCES} from './backup-instances.js'
import {BACKUP_POLICIES} from './backup-policies.js'
import {BACKUP_VAULTS, DATA_PROTECTION_API} from './backup-vault.js'

const VAULT = `${BACKUP_VAULTS}@${DATA_PROTECTION_API}`

/** Null turns the feature off, and Azure returns nothing for one that was never on. */
const NO_RESTORE = `(
  current("properties.featureSettings.crossRegionRestoreSettings.state") == "Enabled"
  ? { crossRegionRestoreSettings = { state = "Disabled" } }
  : null
)`

export const entries: Entries = {
  ...BACKUP_POLICIES,
  ...BACKUP_INSTANCES,

  data_protection_backup_vault: {
    type: VAULT,
    retryOn: [IN_PROGRESS],
    role: 'backup_vault',
    body: `{
      properties = {
        storageSettings = [{ datastoreType = datastore_type, type = redundancy }]
        featureSettings = optional(cross_region_restore_enabled == null ? (written(cross_region_restore_enabled) ? ${NO_RESTORE} : null) : {
          crossRegionRestoreSettings = { state = cross_region_restore_enabled ? "Enabled" : "Disabled" }
        })
        securitySettings = {
          immutabilitySettings = { state = immutability }
          softDeleteSettings   = { state = soft_delete, retentionDurationInDays = retention_duration_in_days }
          encryptionSettings   = possible(present(keys)) ? live(null) : null
        }
      }
    }`,
    children: [
      {
        // The vault unwraps the key with its own identity, which it lacks until it exists.
        ...secondWrite('customer_managed_key', VAULT),
        each: 'keys',
        body: `{
          properties = {
            securitySettings = {
              encryptionSettings = {
                state              = "Enabled"
                kekIdentity        = { identityType = "SystemAssigned" }
                keyVaultProperties = { keyUri = item.key_vault_key_id }
              }
            }
          }
        }`,
      },
    ],
    // Azure cannot take a key away again, so azurerm left it when its block went.
    locals: {keys: 'data_protection_backup_vault_customer_managed_key'},
    defaults: {immutability: 'Disabled', retention_duration_in_days: 14, soft_delete: 'On'},
  },

  data_protection_backup_vault_customer_managed_key: {
    foldsInto: ['data_protection_backup_vault'],
    owner: 'data_protection_backup_vault_id',
    value: setting('securitySettings', 'key_vault_key_id'),
    attributes: {id: 'data_protection_backup_vault_id'},
  },

  data_protection_resource_guard: {
    type: `Microsoft.DataProtection/resourceGuards@${DATA_PROTECTION_API}`,
    role: 'resource_guard',
    body: '{ properties = kept({ vaultCriticalOperationExclusionList = vault_critical_operation_exclusion_list }) }',
    defaults: {vault_critical_operation_exclusion_list: []},
  },
}
