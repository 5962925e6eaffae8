import type {Entries, Mapping} from '../../entry.js'
import {addedIn} from '../../idioms/added-arguments.js'
import {enabled} from '../../idioms/enabled.js'
import {liveValues} from '../../idioms/lookups.js'
import {secretVersion} from '../../idioms/secret-version.js'
import {IN_PROGRESS} from '../../idioms/waits.js'

const SERVERS = 'Microsoft.DBforMySQL/flexibleServers'
const API = '2024-12-30'
const SERVER_BY_NAME = `named("${SERVERS}", server_name, group(resource_group_name))`

const SKU_TIERS = '{ B = "Burstable", GP = "GeneralPurpose", MO = "MemoryOptimized" }'

const CREATION_ONLY = 'Azure takes it only to make the server, but azapi would send it again.'

const CUSTOMER_KEY = `one([
  for key in customer_managed_key : {
    type                            = "AzureKeyVault"
    primaryKeyURI                   = coalesce(key.key_vault_key_id, key.managed_hsm_key_id)
    primaryUserAssignedIdentityId   = key.primary_user_assigned_identity_id
    geoBackupKeyURI                 = key.geo_backup_key_vault_key_id
    geoBackupUserAssignedIdentityId = key.geo_backup_user_assigned_identity_id
  }
])`

/** Azure shows no encryption once it is off. The key then leaves the body, where a null would plan another write. */
const KEY_OFF = `current("properties.dataEncryption && { type: 'SystemManaged' }")`

const storageSwitch = (name: string): Mapping =>
  `live(present(storage) && storage.${name} != null ? (${enabled(`storage.${name}`)}) : null)`

/** A server that replaces one on another kind of network must not take over its access. */
const PUBLIC_ACCESS = `optional(public_network_access != null || delegated_subnet_id != null ? public_network_access
  : current("[properties.network][?!delegatedSubnetResourceId] | [0].publicNetworkAccess", "public_access"))`

export const entries: Entries = {
  mysql_flexible_server: {
    type: `${SERVERS}@${API}`,
    timeouts: {create: 120, update: 120, delete: 60},
    retryOn: [IN_PROGRESS],
    role: 'mysql_server',
    body: `{
      sku = {
        name = live(sku_name != null ? trimprefix(sku_name, "\${split("_", sku_name)[0]}_") : null)
        tier = live(sku_name != null ? ${SKU_TIERS}[split("_", sku_name)[0]] : null)
      }
      properties = {
        version            = version
        administratorLogin = live(administrator_login)
        availabilityZone   = zone
        databasePort       = live(null)
        maintenancePolicy  = live(null)
        dataEncryption     = optional(present(customer_managed_key) ? ${CUSTOMER_KEY} : ${KEY_OFF})
        backup = {
          backupRetentionDays = backup_retention_days
          backupIntervalHours = live(null)
          geoRedundantBackup  = ${enabled('geo_redundant_backup_enabled')}
        }
        highAvailability = {
          mode                    = coalesce(high_availability.mode, "Disabled")
          standbyAvailabilityZone = live(high_availability.mode == "SameZone" ? null : high_availability.standby_availability_zone)
        }
        maintenanceWindow = {
          customWindow       = ${enabled('present(maintenance_window)')}
          dayOfWeek          = live(maintenance_window.day_of_week)
          startHour          = live(maintenance_window.start_hour)
          startMinute        = live(maintenance_window.start_minute)
          batchOfMaintenance = live(null)
        }
        network = {
          publicNetworkAccess       = ${PUBLIC_ACCESS}
          delegatedSubnetResourceId = optional(delegated_subnet_id)
          privateDnsZoneResourceId  = optional(private_dns_zone_id)
        }
        storage = !written(storage) ? unmanaged(null) : {
          storageSizeGB = live(storage.size_gb)
          iops          = live(storage.iops)
          autoGrow      = ${storageSwitch('auto_grow_enabled')}
          autoIoScaling = ${storageSwitch('io_scaling_enabled')}
          logOnDisk     = ${storageSwitch('log_on_disk_enabled')}
        }
      }
    }`,
    secretBody: `{
      properties = { administratorLoginPassword = coalesce(administrator_password, administrator_password_wo) }
    }`,
    secretVersions: secretVersion('properties.administratorLoginPassword', 'administrator_password_wo_version'),
    watched: ['properties.dataEncryption.primaryKeyURI'],
    defaults: {
      backup_retention_days: 7,
      create_mode: 'Default',
      geo_redundant_backup_enabled: false,
      'maintenance_window.day_of_week': 0,
      'maintenance_window.start_hour': 0,
      'maintenance_window.start_minute': 0,
      'storage.auto_grow_enabled': true,
      'storage.io_scaling_enabled': false,
      'storage.log_on_disk_enabled': false,
    },
    earlierDefaults: addedIn('4.27.0', 'storage.log_on_disk_enabled'),
    unsupported: {
      point_in_time_restore_time_in_utc: CREATION_ONLY,
      replication_role: 'It is an action that promotes a replica, not a setting.',
      source_server_id: CREATION_ONLY,
    },
    staysWhen: {'create_mode != "Default"': `It has a create_mode. ${CREATION_ONLY}`},
    lookups: {live: liveValues(['properties.network.publicNetworkAccess'])},
    attributes: {
      create_mode: 'written(create_mode) ? create_mode : null',
      fqdn: 'self.output.properties.fullyQualifiedDomainName',
      public_network_access: 'lookup.live.output.properties.network.publicNetworkAccess',
      public_network_access_enabled: 'lookup.live.output.properties.network.publicNetworkAccess == "Enabled"',
      replica_capacity: 'self.output.properties.replicaCapacity',
    },
    unreadable: ['administrator_password_wo', 'customer_managed_key', 'high_availability', 'storage'],
  },

  mysql_flexible_database: {
    type: `${SERVERS}/databases@${API}`,
    timeouts: {create: 60, delete: 60},
    role: 'database',
    parent: SERVER_BY_NAME,
    // azurerm takes no notice of a character set's case, so neither may the guard.
    body: '{ properties = { charset = lower(charset), collation = collation } }',
    attributes: {charset: 'lower(charset)'},
  },

  mysql_flexible_server_active_directory_administrator: {
    type: `${SERVERS}/administrators@${API}`,
    role: 'entra_administrator',
    name: '"ActiveDirectory"',
    parent: 'server_id',
    body: `{
      properties = {
        administratorType  = "ActiveDirectory"
        identityResourceId = identity_id
        login              = login
        sid                = object_id
        tenantId           = tenant_id
      }
    }`,
  },

  mysql_flexible_server_firewall_rule: {
    type: `${SERVERS}/firewallRules@${API}`,
    role: 'firewall_rule',
    parent: SERVER_BY_NAME,
    body: '{ properties = { startIpAddress = start_ip_address, endIpAddress = end_ip_address } }',
  },
}
