import type {Child, Entries, Mapping} from '../../entry.js'
import {enabled} from '../../idioms/enabled.js'
import {initially} from '../../idioms/initially.js'
import {liveValues, locationLookup} from '../../idioms/lookups.js'
import {secretVersion} from '../../idioms/secret-version.js'
import {writesWithin} from '../../idioms/waits.js'
import {DATABASE_SKU} from './database-sku.js'

const SERVERS = 'Microsoft.Sql/servers'
const GIBIBYTE = '1024 * 1024 * 1024'

const sqlType = (...children: string[]) => `${[SERVERS, ...children].join('/')}@2023-08-01`

/** A setting that ARM keeps in a child which always exists. */
function setting(role: string, path: string, each: Mapping, properties: Mapping, name = 'default'): Child {
  return {role, type: sqlType(path), builtIn: true, each, name: `"${name}"`, body: `{ properties = ${properties} }`}
}

/** azurerm enforces the default of such a setting, so it is stated even where the code is silent. */
const ALWAYS = '[true]'

const state = (flag: Mapping): Mapping => `{ state = ${enabled(flag)} }`

function maintenanceWindow(subscription: Mapping, name = '${maintenance_configuration_name}'): Mapping {
  const collection = 'providers/Microsoft.Maintenance/publicMaintenanceConfigurations'
  return `"/subscriptions/\${${subscription}}/${collection}/${name}"`
}

const SUBSCRIPTION = 'split("/", server_id)[2]'

const DEFAULT_WINDOW = maintenanceWindow(SUBSCRIPTION, 'SQL_Default')

/** A pool gives its databases their window. With none in the code, any other keeps the one that it has. */
const DATABASE_WINDOW = `!written(elastic_pool_id) && !written(maintenance_configuration_name) ? unmanaged(${DEFAULT_WINDOW}) : optional(
  elastic_pool_id != null ? null
  : maintenance_configuration_name != null ? ${maintenanceWindow(SUBSCRIPTION)}
  : coalesce(current("properties.maintenanceConfigurationId"), ${DEFAULT_WINDOW})
)`

/** With none in the code, a database keeps the SKU that it has, unless a pool gives it one. */
const SKU = `!written(sku_name) && !written(elastic_pool_id) ? unmanaged(null) : optional(
  sku_name != null ? ${DATABASE_SKU} : elastic_pool_id != null ? null : current("sku.{name: name, capacity: capacity}")
)`

/** An input reads Azure's value, so that its guard can tell a new collation from the live one. */
const COLLATION = 'written(collation) ? live(collation) : collation'

const DATABASE_SETTINGS: readonly Child[] = [
  setting(
    'long_term_retention',
    'databases/backupLongTermRetentionPolicies',
    'long_term_retention_policy',
    `{
      weeklyRetention  = optional(item.weekly_retention)
      monthlyRetention = optional(item.monthly_retention)
      yearlyRetention  = optional(item.yearly_retention)
      weekOfYear       = max(coalesce(item.week_of_year, current("properties.weekOfYear"), 1), 1)
    }`,
  ),
  setting(
    'short_term_retention',
    'databases/backupShortTermRetentionPolicies',
    'short_term_retention_policy',
    `{
      retentionDays             = item.retention_days
      diffBackupIntervalInHours = optional(is_hyperscale ? null : item.backup_interval_in_hours)
    }`,
  ),
  {
    ...setting(
      'threat_detection',
      'databases/securityAlertPolicies',
      'threat_detection_policy',
      `{
        state              = item.state
        disabledAlerts     = item.disabled_alerts
        emailAccountAdmins = item.email_account_admins == "Enabled"
        emailAddresses     = item.email_addresses
        retentionDays      = item.retention_days
        storageEndpoint    = kept(item.storage_endpoint)
      }`,
    ),
    isReturnedWhole: true,
    secretBody: '{ properties = { storageAccountAccessKey = item.storage_account_access_key } }',
  },
  setting(
    'encryption',
    'databases/transparentDataEncryption',
    ALWAYS,
    state('transparent_data_encryption_enabled'),
    'current',
  ),
  setting(
    'geo_backup',
    'databases/geoBackupPolicies',
    'is_warehouse ? [true] : []',
    state('geo_backup_enabled'),
    'Default',
  ),
]

const CREATION_ONLY = 'Azure takes it only to make the database and never returns it, but azapi would send it again.'
const CREATION_ARGUMENTS = [
  'creation_source_database_id',
  'recover_database_id',
  'recovery_point_id',
  'restore_dropped_database_id',
  'restore_long_term_retention_backup_id',
  'restore_point_in_time',
  'sample_name',
]

export const entries: Entries = {
  mssql_server: {
    type: sqlType(),
    timeouts: writesWithin(60),
    retryOn: ['ConflictingServerOperation'],
    role: 'sql_server',
    // Azure reads `administrators` only when it makes a server. Two children carry later edits.
    body: `{
      properties = {
        version                       = version
        administratorLogin            = administrator_login
        minimalTlsVersion             = optional(minimum_tls_version == "Disabled" ? null : minimum_tls_version)
        publicNetworkAccess           = public_network_access_enabled ? "Enabled" : "Disabled"
        restrictOutboundNetworkAccess = outbound_network_restriction_enabled ? "Enabled" : "Disabled"
        primaryUserAssignedIdentityId = primary_user_assigned_identity_id
        keyId                         = transparent_data_encryption_key_vault_key_id
        administrators = !present(azuread_administrator) ? kept(null) : unmanaged(one([
          for administrator in azuread_administrator : {
            administratorType         = "ActiveDirectory"
            login                     = administrator.login_username
            sid                       = administrator.object_id
            tenantId                  = administrator.tenant_id
            azureADOnlyAuthentication = coalesce(administrator.azuread_authentication_only, false)
          }
        ]))
      }
    }`,
    secretBody: `{
      properties = {
        administratorLoginPassword = coalesce(administrator_login_password, administrator_login_password_wo)
      }
    }`,
    secretVersions: secretVersion('properties.administratorLoginPassword', 'administrator_login_password_wo_version'),
    children: [
      setting('connection_policy', 'connectionPolicies', ALWAYS, '{ connectionType = connection_policy }'),
      setting(
        'vulnerability_assessment',
        'sqlVulnerabilityAssessments',
        ALWAYS,
        state('express_vulnerability_assessment_enabled'),
      ),
      setting(
        'entra_administrator',
        'administrators',
        'azuread_administrator',
        `{
          administratorType = "ActiveDirectory"
          login             = item.login_username
          sid               = item.object_id
          tenantId          = item.tenant_id
        }`,
        'ActiveDirectory',
      ),
      setting(
        'entra_only',
        'azureADOnlyAuthentications',
        'azuread_administrator.azuread_authentication_only != null ? [true] : []',
        '{ azureADOnlyAuthentication = azuread_administrator.azuread_authentication_only }',
        'Default',
      ),
    ],
    defaults: {
      connection_policy: 'Default',
      express_vulnerability_assessment_enabled: false,
      minimum_tls_version: '1.2',
      outbound_network_restriction_enabled: false,
      public_network_access_enabled: true,
    },
    staysIfVarying: {
      'present(azuread_administrator)':
        'Its azuread_administrator may come and go. No azapi block can both make a server with one, and add or remove ' +
        'one later.',
    },
    attributes: {fully_qualified_domain_name: 'self.output.properties.fullyQualifiedDomainName'},
    // For "Disabled" azurerm sends nothing, and stores the version that Azure then chooses.
    unreadable: ['minimum_tls_version'],
  },

  mssql_database: {
    type: sqlType('databases'),
    timeouts: writesWithin(60),
    retryOn: ['ConflictingDatabaseOperation', 'ConflictingServerOperation'],
    role: 'database',
    parent: 'server_id',
    // A lookup is unknown while the server has a change pending, and an unknown location would replace the database.
    location: 'locationOf(server_id, unmanaged(lookup.server.output.location))',
    body: `{
      sku = ${SKU}
      properties = {
        autoPauseDelay                   = auto_pause_delay_in_minutes
        collation                        = ${COLLATION}
        elasticPoolId                    = optional(elastic_pool_id)
        highAvailabilityReplicaCount     = read_replica_count
        isLedgerOn                       = ${initially('false', 'properties.isLedgerOn', 'ledger_enabled')}
        licenseType                      = license_type
        maintenanceConfigurationId       = ${DATABASE_WINDOW}
        maxSizeBytes                     = !written(max_size_gb) ? unmanaged(null) : live(max_size_gb == null ? null : max_size_gb < 1 ? max_size_gb * 1000 * 1024 * 1024 : max_size_gb * ${GIBIBYTE})
        minCapacity                      = min_capacity
        preferredEnclaveType             = live(enclave_type)
        readScale                        = ${initially('"Disabled"', 'properties.readScale', 'read_scale', `(${enabled('read_scale')})`)}
        requestedBackupStorageRedundancy = storage_account_type
        zoneRedundant                    = ${initially('false', 'properties.zoneRedundant', 'zone_redundant')}
        encryptionProtector              = transparent_data_encryption_key_vault_key_id
        encryptionProtectorAutoRotation  = optional(transparent_data_encryption_key_vault_key_id == null ? null : transparent_data_encryption_key_automatic_rotation_enabled)
      }
    }`,
    locals: {
      is_hyperscale: 'sku_name == null ? false : startswith(sku_name, "HS")',
      is_warehouse: 'sku_name == null ? false : startswith(lower(sku_name), "dw")',
    },
    children: DATABASE_SETTINGS,
    lookups: {
      live: liveValues([
        'properties.isLedgerOn',
        'properties.maintenanceConfigurationId',
        'properties.readScale',
        'properties.zoneRedundant',
      ]),
      server: locationLookup(sqlType(), 'server_id'),
    },
    defaults: {
      create_mode: 'Default',
      geo_backup_enabled: true,
      storage_account_type: 'Geo',
      'threat_detection_policy.disabled_alerts': [],
      'threat_detection_policy.email_account_admins': 'Disabled',
      'threat_detection_policy.email_addresses': [],
      'threat_detection_policy.retention_days': 0,
      'threat_detection_policy.state': 'Disabled',
      'threat_detection_policy.storage_endpoint': '',
      transparent_data_encryption_enabled: true,
      transparent_data_encryption_key_automatic_rotation_enabled: false,
    },
    earlierDefaults: {'short_term_retention_policy.backup_interval_in_hours': {value: 12, until: '4.6.0'}},
    ignored: {'long_term_retention_policy.immutable_backups_enabled': 'azurerm does not send it.'},
    unsupported: {
      ...Object.fromEntries(CREATION_ARGUMENTS.map((name) => [name, CREATION_ONLY])),
      secondary_type: 'It goes with a create_mode.',
      import: 'It is an action that loads a BACPAC file, not a setting.',
    },
    staysWhen: {'create_mode != "Default"': `It has a create_mode. ${CREATION_ONLY}`},
    hashString: ['threat_detection_policy.disabled_alerts', 'threat_detection_policy.email_addresses'],
    attributes: {
      maintenance_configuration_name:
        'elastic_pool_id == null ? (maintenance_configuration_name != null ? maintenance_configuration_name : basename(lookup.live.output.properties.maintenanceConfigurationId)) : ""',
      ledger_enabled: 'ledger_enabled != null ? ledger_enabled : lookup.live.output.properties.isLedgerOn',
      read_scale: 'read_scale != null ? read_scale : lookup.live.output.properties.readScale == "Enabled"',
      zone_redundant: 'zone_redundant != null ? zone_redundant : lookup.live.output.properties.zoneRedundant',
      sku_name: 'sku_name != null ? sku_name : self.output.properties.currentServiceObjectiveName',
    },
    unreadable: ['long_term_retention_policy', 'short_term_retention_policy', 'threat_detection_policy'],
  },

  mssql_elasticpool: {
    type: sqlType('elasticPools'),
    role: 'elastic_pool',
    parent: `named("${SERVERS}", server_name, group(resource_group_name))`,
    body: `{
      sku = { name = sku.name, tier = sku.tier, family = sku.family, capacity = sku.capacity }
      properties = {
        highAvailabilityReplicaCount = high_availability_replica_count
        licenseType                  = license_type
        maintenanceConfigurationId   = ${maintenanceWindow('client.subscription_id')}
        maxSizeBytes                 = !written(max_size_gb) && !written(max_size_bytes) ? unmanaged(null) : live(max_size_gb != null ? floor(max_size_gb * ${GIBIBYTE}) : max_size_bytes)
        preferredEnclaveType         = live(enclave_type)
        zoneRedundant                = zone_redundant
        perDatabaseSettings = {
          minCapacity = per_database_settings.min_capacity
          maxCapacity = per_database_settings.max_capacity
        }
      }
    }`,
    defaults: {maintenance_configuration_name: 'SQL_Default', 'sku.family': '', zone_redundant: false},
  },

  mssql_firewall_rule: {
    type: sqlType('firewallRules'),
    role: 'firewall_rule',
    parent: 'server_id',
    body: '{ properties = { startIpAddress = start_ip_address, endIpAddress = end_ip_address } }',
  },

  mssql_virtual_network_rule: {
    type: sqlType('virtualNetworkRules'),
    role: 'virtual_network_rule',
    parent: 'server_id',
    body: `{
      properties = {
        virtualNetworkSubnetId           = subnet_id
        ignoreMissingVnetServiceEndpoint = ignore_missing_vnet_service_endpoint
      }
    }`,
    defaults: {ignore_missing_vnet_service_endpoint: false},
  },
}
