import type {Entries, Mapping} from '../../entry.js'
import {addedIn, ifKnown} from '../../idioms/added-arguments.js'
import {enabled} from '../../idioms/enabled.js'
import {secondWrite} from '../../idioms/second-write.js'
import {IN_PROGRESS, writesWithin} from '../../idioms/waits.js'
import {RECOVERY_POLICIES} from './recovery-policies.js'
import {RECOVERY_VAULT, recoveryType} from './recovery-vault.js'

const alert = (name: string): string => ifKnown(`alerts.${name}`, enabled(`alerts.${name}`))

const SITE_RECOVERY_ALERTS = [
  'monitoring.alerts_for_all_failover_issues_enabled',
  'monitoring.alerts_for_all_replication_issues_enabled',
  'monitoring.email_notifications_for_site_recovery_enabled',
]

/** Azure locks only a vault that is "Unlocked". So the body asks for that, and a second write locks it. */
const IMMUTABILITY = `(
  immutability == "Locked" && current("properties.securitySettings.immutabilitySettings.state") != "Locked" ? "Unlocked" : immutability
)`

const CONTAINERS = 'backupFabrics/protectionContainers'

/** Azure Backup names what it protects after the resource's group and name. */
function protectedName(prefix: string, id: Mapping): string {
  return `${prefix};\${split("/", ${id})[4]};\${basename(${id})}`
}

const FABRIC = `\${${RECOVERY_VAULT}}/backupFabrics/Azure`

const inContainer = (name: string): Mapping => `"${FABRIC}/protectionContainers/${name}"`

/** Null is sent only while Azure has a choice of disks, since Azure keeps the object around it. */
const DISK_CHOICE = `optional(present(include_disk_luns) || present(exclude_disk_luns) ? {
  diskExclusionProperties = {
    isInclusionList = present(include_disk_luns)
    diskLunList     = present(include_disk_luns) ? include_disk_luns : exclude_disk_luns
  }
} : current("properties.extendedProperties.diskExclusionProperties.diskLunList[0] && {diskExclusionProperties: \`null\`}"))`

export const entries: Entries = {
  ...RECOVERY_POLICIES,

  recovery_services_vault: {
    type: recoveryType(),
    timeouts: {create: 120, update: 60},
    retryOn: [IN_PROGRESS],
    role: 'recovery_vault',
    body: `{
      sku = { name = sku, tier = optional(sku == "RS0" ? "Standard" : null) }
      properties = {
        publicNetworkAccess = ${enabled('public_network_access_enabled')}
        redundancySettings = {
          standardTierStorageRedundancy = storage_mode_type
          crossRegionRestore            = ${enabled('cross_region_restore_enabled')}
        }
        securitySettings = live(
          immutability != null ? { immutabilitySettings = { state = ${IMMUTABILITY} } } : null,
          current("properties.securitySettings.immutabilitySettings.{immutabilitySettings: @}"),
        )
        monitoringSettings = live(one([
          for alerts in monitoring : {
            azureMonitorAlertSettings = {
              alertsForAllJobFailures = ${enabled('alerts.alerts_for_all_job_failures_enabled')}
              alertsForAllFailoverIssues    = ${alert('alerts_for_all_failover_issues_enabled')}
              alertsForAllReplicationIssues = ${alert('alerts_for_all_replication_issues_enabled')}
            }
            classicAlertSettings = {
              alertsForCriticalOperations = ${enabled('alerts.alerts_for_critical_operation_failures_enabled')}
              emailNotificationsForSiteRecovery = ${alert('email_notifications_for_site_recovery_enabled')}
            }
          }
        ]))
        encryption = one([
          for key in encryption : {
            infrastructureEncryption = ${enabled('key.infrastructure_encryption_enabled')}
            keyVaultProperties       = { keyUri = key.key_id }
            kekIdentity = {
              useSystemAssignedIdentity = key.use_system_assigned_identity
              userAssignedIdentity      = key.user_assigned_identity_id
            }
          }
        ])
      }
    }`,
    children: [
      {
        role: 'backup_config',
        type: recoveryType('backupconfig'),
        builtIn: true,
        // azurerm turned soft delete back on, so it is stated even where the code is silent.
        each: '[true]',
        name: '"vaultconfig"',
        // A vault whose soft delete is always on refuses "Enabled".
        body: `{
          properties = {
            enhancedSecurityState  = "Enabled"
            softDeleteFeatureState = soft_delete_enabled ? (lookup.backup_config.output.state == "AlwaysON" ? "AlwaysON" : "Enabled") : "Disabled"
          }
        }`,
      },
      {
        role: 'replication_settings',
        type: recoveryType('replicationVaultSettings'),
        builtIn: true,
        each: 'classic_vmware_replication_enabled ? [true] : []',
        decidedBy: 'classic_vmware_replication_enabled',
        name: '"default"',
        body: '{ properties = { vmwareToAzureProviderType = "Vmware" } }',
      },
      {
        ...secondWrite('immutability_lock', recoveryType()),
        each: 'immutability == "Locked" ? [true] : []',
        decidedBy: 'immutability',
        body: '{ properties = { securitySettings = { immutabilitySettings = { state = "Locked" } } } }',
      },
    ],
    lookups: {
      backup_config: {
        source: 'azapi_resource',
        arguments: `{
          type                   = "${recoveryType('backupconfig')}"
          name                   = "vaultconfig"
          parent_id              = self.id
          response_export_values = { state = "properties.softDeleteFeatureState" }
        }`,
      },
    },
    defaults: {
      ...Object.fromEntries(SITE_RECOVERY_ALERTS.map((path) => [path, true])),
      classic_vmware_replication_enabled: false,
      cross_region_restore_enabled: false,
      'encryption.use_system_assigned_identity': true,
      'monitoring.alerts_for_all_job_failures_enabled': true,
      'monitoring.alerts_for_critical_operation_failures_enabled': true,
      public_network_access_enabled: true,
      soft_delete_enabled: true,
      storage_mode_type: 'GeoRedundant',
    },
    earlierDefaults: addedIn('4.75.0', ...SITE_RECOVERY_ALERTS),
  },

  backup_container_storage_account: {
    type: recoveryType(CONTAINERS),
    role: 'backup_container',
    name: `"${protectedName('StorageContainer;storage', 'storage_account_id')}"`,
    parent: `"${FABRIC}"`,
    body: `{
      properties = {
        backupManagementType = "AzureStorage"
        containerType        = "StorageContainer"
        friendlyName         = basename(storage_account_id)
        sourceResourceId     = storage_account_id
      }
    }`,
  },

  backup_protected_file_share: {
    type: recoveryType(CONTAINERS, 'protectedItems'),
    timeouts: writesWithin(80),
    role: 'protected_share',
    // One that exists keeps the name that Azure made up for it. So it is `friendlyName` that shows another share.
    name: 'unmanaged("AzureFileShare;${source_file_share_name}")',
    parent: inContainer(protectedName('StorageContainer;storage', 'source_storage_account_id')),
    body: `{
      properties = {
        protectedItemType = "AzureFileShareProtectedItem"
        policyId          = backup_policy_id
        sourceResourceId  = source_storage_account_id
        friendlyName      = source_file_share_name
      }
    }`,
  },

  backup_protected_vm: {
    type: recoveryType(CONTAINERS, 'protectedItems'),
    timeouts: {create: 120, update: 120, delete: 80},
    role: 'protected_vm',
    name: `"${protectedName('VM;iaasvmcontainerv2', 'source_vm_id')}"`,
    parent: inContainer(protectedName('iaasvmcontainer;iaasvmcontainerv2', 'source_vm_id')),
    body: `{
      properties = {
        protectedItemType = "Microsoft.Compute/virtualMachines"
        policyId          = backup_policy_id
        sourceResourceId  = source_vm_id
        extendedProperties = ${DISK_CHOICE}
      }
    }`,
    watched: ['properties.policyId', {path: 'properties.extendedProperties', keys: ['diskLunList']}],
    unsupported: {protection_state: 'Azure moves it on by itself, so a body that held it would never settle.'},
    staysWhen: {
      'source_vm_id == null':
        'Its source_vm_id may be null. azurerm then kept the backups, but azapi needs that id for its name. ' +
        'If an input gives it, make that `nullable = false`.',
    },
  },
}
