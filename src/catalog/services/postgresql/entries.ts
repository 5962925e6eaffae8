import type {Entries} from '../../entry.js'
import {enabled} from '../../idioms/enabled.js'
import {initially} from '../../idioms/initially.js'
import {secretVersion} from '../../idioms/secret-version.js'
import {writesWithin} from '../../idioms/waits.js'

const SERVERS = 'Microsoft.DBforPostgreSQL/flexibleServers'
const API = '2025-08-01'

const SKU_TIERS = '{ B = "Burstable", GP = "GeneralPurpose", MO = "MemoryOptimized" }'

/** By size in gibibytes, the performance tier that azurerm chooses. */
const STORAGE_TIERS = `{
  "32" = "P4", "64" = "P6", "128" = "P10", "256" = "P15", "512" = "P20", "1024" = "P30", "2048" = "P40",
  "4095" = "P50", "4096" = "P50", "8192" = "P60", "16384" = "P70", "32767" = "P80",
}`

const SIZE = 'properties.storage.storageSizeGB'
const LIVE_TIER = 'current("properties.storage.tier")'

/** With no tier in the code, a server keeps the one that it has until its size changes. */
const TIER = `!written(storage_mb) && !written(storage_tier) ? unmanaged("P4") : live(
  storage_tier,
  storage_mb == null ? coalesce(${LIVE_TIER}, "P4") : current("${SIZE}") == gibibytes ? ${LIVE_TIER} : ${STORAGE_TIERS}[tostring(gibibytes)]
)`

const CREATION_ONLY = 'Azure takes it only to make the server, but azapi would send it again.'

/** A server takes one change at a time. */
const BUSY = ['ServerIsBusy']

export const entries: Entries = {
  postgresql_flexible_server: {
    type: `${SERVERS}@${API}`,
    timeouts: writesWithin(60),
    role: 'postgresql_server',
    body: `{
      sku = {
        name = live(sku_name != null ? trimprefix(sku_name, "\${split("_", sku_name)[0]}_") : null)
        tier = live(sku_name != null ? ${SKU_TIERS}[split("_", sku_name)[0]] : null)
      }
      properties = {
        version            = version
        administratorLogin = live(administrator_login)
        availabilityZone   = optional(zone)
        authConfig = live(one([
          for methods in authentication : {
            activeDirectoryAuth = ${enabled('methods.active_directory_auth_enabled')}
            passwordAuth        = ${enabled('methods.password_auth_enabled')}
            tenantId            = methods.tenant_id
          }
        ]))
        backup = {
          backupRetentionDays = backup_retention_days
          geoRedundantBackup  = ${enabled('geo_redundant_backup_enabled')}
        }
        cluster = one([
          for nodes in cluster : { clusterSize = nodes.size, defaultDatabaseName = nodes.default_database_name }
        ])
        dataEncryption = optional(one([
          for key in customer_managed_key : {
            type                            = "AzureKeyVault"
            primaryKeyURI                   = key.key_vault_key_id
            primaryUserAssignedIdentityId   = key.primary_user_assigned_identity_id
            geoBackupKeyURI                 = key.geo_backup_key_vault_key_id
            geoBackupUserAssignedIdentityId = key.geo_backup_user_assigned_identity_id
          }
        ]))
        highAvailability = {
          mode                    = coalesce(high_availability.mode, "Disabled")
          standbyAvailabilityZone = optional(high_availability.standby_availability_zone)
        }
        maintenanceWindow = {
          customWindow = ${enabled('present(maintenance_window)')}
          dayOfWeek    = coalesce(maintenance_window.day_of_week, 0)
          startHour    = coalesce(maintenance_window.start_hour, 0)
          startMinute  = coalesce(maintenance_window.start_minute, 0)
        }
        network = {
          publicNetworkAccess         = ${enabled('public_network_access_enabled')}
          delegatedSubnetResourceId   = delegated_subnet_id
          privateDnsZoneArmResourceId = private_dns_zone_id
        }
        storage = {
          autoGrow      = ${enabled('auto_grow_enabled')}
          storageSizeGB = ${initially('32', SIZE, 'storage_mb', 'gibibytes')}
          tier          = ${TIER}
        }
      }
    }`,
    secretBody: `{
      properties = { administratorLoginPassword = coalesce(administrator_password, administrator_password_wo) }
    }`,
    secretVersions: secretVersion('properties.administratorLoginPassword', 'administrator_password_wo_version'),
    locals: {gibibytes: 'floor(storage_mb / 1024)'},
    defaults: {
      'authentication.active_directory_auth_enabled': false,
      'authentication.password_auth_enabled': true,
      auto_grow_enabled: false,
      'cluster.default_database_name': 'postgres',
      create_mode: 'Default',
      geo_redundant_backup_enabled: false,
      'maintenance_window.day_of_week': 0,
      'maintenance_window.start_hour': 0,
      'maintenance_window.start_minute': 0,
      public_network_access_enabled: true,
    },
    unreadable: ['administrator_password_wo', 'authentication', 'zone'],
    unsupported: {
      point_in_time_restore_time_in_utc: CREATION_ONLY,
      replication_role: 'It is an action that promotes a replica, not a setting.',
      source_server_id: CREATION_ONLY,
    },
    staysWhen: {'create_mode != "Default"': `It has a create_mode. ${CREATION_ONLY}`},
    attributes: {
      create_mode: 'written(create_mode) ? create_mode : null',
      fqdn: 'self.output.properties.fullyQualifiedDomainName',
    },
    retryOn: BUSY,
  },

  postgresql_flexible_server_database: {
    type: `${SERVERS}/databases@${API}`,
    schemaTakes: '!startswith(name, "-") && replace(collation, "/^[a-zA-Z-]+[a-zA-Z0-9_. ]*/", "") == ""',
    role: 'database',
    parent: 'server_id',
    body: '{ properties = { charset = upper(charset), collation = collation } }',
    defaults: {charset: 'UTF8', collation: 'en_US.utf8'},
    retryOn: BUSY,
  },

  postgresql_flexible_server_firewall_rule: {
    type: `${SERVERS}/firewallRules@${API}`,
    schemaTakes: 'length(name) <= 80',
    role: 'firewall_rule',
    parent: 'server_id',
    body: '{ properties = { startIpAddress = start_ip_address, endIpAddress = end_ip_address } }',
    retryOn: BUSY,
  },
}
