import {isJsonList, isJsonObject} from '../../../model/json/json.js'
import type {ArgumentRules, Entries, Mapping} from '../../entry.js'
import {enabled} from '../../idioms/enabled.js'
import {liveValues, secretsFrom} from '../../idioms/lookups.js'
import {writesWithin} from '../../idioms/waits.js'

const CACHES = 'Microsoft.Cache/redis'
const API = '2024-11-01'

/** A cache takes one change at a time. */
const BUSY = ['(?i)busy processing']

const IS_PREMIUM = 'sku_name == "Premium"'

/** A cache that replaces a Premium one must not take over what only that tier has. */
export const premiumOnly = (value: Mapping, otherwise: Mapping): Mapping =>
  `live(${value}, ${IS_PREMIUM} ? ${otherwise} : null)`

/** Azure has two names for the number, and they must agree. */
const REPLICAS = premiumOnly(
  'coalesce(replicas_per_primary, replicas_per_master)',
  'current("properties.replicasPerPrimary", "replicas")',
)

const READ_ONLY = 'maxclients|zonal|archive'
const HELD = 'current("properties.redisConfiguration", "settings")[setting]'

/** What a write cannot hold: what is read-only, what only a higher tier takes, and a secret that Azure hides. */
const UNSENT = `(
  ${IS_PREMIUM} ? "${READ_ONLY}|key hidden"
  : sku_name == "Standard" ? "${READ_ONLY}|^aof|^rdb"
  : "${READ_ONLY}|^aof|^rdb|reserved|delta"
)`

/** azurerm merges its settings into Azure's. A block that does not mention a kind of backup turns it off. */
const HELD_SETTINGS = `{
  for setting in current("keys(properties.redisConfiguration || \`{}\`)", "setting_names") :
  setting => present(redis_configuration) && endswith(setting, "backup-enabled") ? "false" : ${HELD}
  if !can(regex(${UNSENT}, "\${setting}=\${${HELD}}"))
}`

/** A cache that replaces one in another subnet must not take over its address. */
const ADDRESS = `live(private_static_ip_address, subnet_id == null ? null : (
  lower(subnet_id) == lower(coalesce(current("properties.subnetId"), "none")) ? current("properties.staticIP") : null
))`

/** azurerm stores a connection string only if the code has it, or if it holds no key. */
const staysIfStored: ArgumentRules['staysIfStored'] = ({redis_configuration: blocks}) => {
  const [settings] = isJsonList(blocks) ? blocks.filter(isJsonObject) : []
  const isForeign =
    (settings?.rdb_backup_enabled && !settings.rdb_storage_connection_string) ||
    (settings?.aof_backup_enabled && !settings.aof_storage_connection_string_0)
  return isForeign
    ? 'Its backups use a connection string that the code lacks and Azure hides, so a write could not send it back.'
    : undefined
}

/** Azure takes every setting as a text. */
const text = (name: string, when = 'true'): Mapping => `optional(${when} ? tostring(settings.${name}) : null)`

const reserve = (name: string): Mapping => text(name, 'sku_name != "Basic"')

const SETTINGS = `one([
  for settings in redis_configuration : {
    "aad-enabled"                            = ${text('active_directory_authentication_enabled')}
    "aof-backup-enabled"                     = ${text('aof_backup_enabled', IS_PREMIUM)}
    "authnotrequired"                        = optional(subnet_id != null ? (settings.authentication_enabled ? "no" : "yes") : null)
    "maxfragmentationmemory-reserved"        = ${reserve('maxfragmentationmemory_reserved')}
    "maxmemory-delta"                        = ${reserve('maxmemory_delta')}
    "maxmemory-policy"                       = settings.maxmemory_policy
    "maxmemory-reserved"                     = ${reserve('maxmemory_reserved')}
    "notify-keyspace-events"                 = optional(settings.notify_keyspace_events)
    "preferred-data-persistence-auth-method" = kept(settings.data_persistence_authentication_method)
    "rdb-backup-enabled"                     = ${text('rdb_backup_enabled', IS_PREMIUM)}
    "rdb-backup-frequency"                   = ${text('rdb_backup_frequency')}
    "rdb-backup-max-snapshot-count"          = ${text('rdb_backup_max_snapshot_count')}
    "storage-subscription-id"                = optional(settings.storage_account_subscription_id)
  }
])`

const CONNECTIONS = [
  'aof_storage_connection_string_0',
  'aof_storage_connection_string_1',
  'rdb_storage_connection_string',
]

const key = (name: string): Mapping => `lookup.keys.sensitive_output.${name}`

const connectionString = (name: string): Mapping =>
  `"\${self.output.properties.hostName}:\${self.output.properties.sslPort},password=\${${key(name)}},ssl=true,abortConnect=False"`

export const entries: Entries = {
  redis_cache: {
    type: `${CACHES}@${API}`,
    timeouts: writesWithin(180),
    retryOn: BUSY,
    role: 'cache',
    body: `{
      zones = zones
      properties = {
        sku                            = { name = sku_name, family = family, capacity = capacity }
        disableAccessKeyAuthentication = !access_keys_authentication_enabled
        enableNonSslPort               = non_ssl_port_enabled
        minimumTlsVersion              = minimum_tls_version
        publicNetworkAccess            = ${enabled('public_network_access_enabled')}
        redisVersion                   = live(version)
        replicasPerMaster              = ${REPLICAS}
        replicasPerPrimary             = ${REPLICAS}
        shardCount                     = ${premiumOnly('shard_count', 'current("properties.shardCount && `0`", "no_shards")')}
        staticIP                       = ${ADDRESS}
        subnetId                       = subnet_id
        tenantSettings                 = tenant_settings
        updateChannel                  = live(null)
        redisConfiguration             = merge(${HELD_SETTINGS}, own_settings)
      }
    }`,
    secretBody: `{
      properties = {
        redisConfiguration = {
          ${CONNECTIONS.map((name) => `"${name.replaceAll('_', '-')}" = optional(redis_configuration.${name})`).join('\n')}
        }
      }
    }`,
    // While the body is unknown azapi validates the secrets alone, and misses the SKU in them.
    schemaTakes: `!possible(${CONNECTIONS.map((name) => `redis_configuration.${name} != null`).join(' || ')})`,
    locals: {
      own_settings: SETTINGS,
      // Azure returns the version with its minor.
      version: 'redis_version != null ? "${redis_version}.0" : null',
    },
    watched: [
      {
        path: 'properties.redisConfiguration',
        keys: ['notify-keyspace-events', 'preferred-data-persistence-auth-method'],
      },
    ],
    staysIfStored,
    children: [
      {
        role: 'patch_schedule',
        type: `${CACHES}/patchSchedules@${API}`,
        each: 'present(patch_schedule) ? [true] : []',
        name: '"default"',
        body: `{
          properties = {
            scheduleEntries = [
              for window in patch_schedule : {
                dayOfWeek         = title(lower(window.day_of_week))
                startHourUtc      = window.start_hour_utc
                maintenanceWindow = window.maintenance_window
              }
            ]
          }
        }`,
      },
    ],
    defaults: {
      access_keys_authentication_enabled: true,
      minimum_tls_version: '1.2',
      non_ssl_port_enabled: false,
      'patch_schedule.maintenance_window': 'PT5H',
      'patch_schedule.start_hour_utc': 0,
      public_network_access_enabled: true,
      'redis_configuration.active_directory_authentication_enabled': false,
      'redis_configuration.authentication_enabled': true,
      'redis_configuration.data_persistence_authentication_method': '',
      'redis_configuration.maxmemory_policy': 'volatile-lru',
      redis_version: '6',
    },
    lookups: {
      keys: secretsFrom('listKeys', ['primaryKey', 'secondaryKey']),
      live: liveValues(['properties.replicasPerPrimary', 'properties.staticIP']),
    },
    attributes: {
      hostname: 'self.output.properties.hostName',
      port: 'self.output.properties.port',
      primary_access_key: key('primaryKey'),
      primary_connection_string: connectionString('primaryKey'),
      private_static_ip_address:
        'private_static_ip_address != null ? private_static_ip_address : try(lookup.live.output.properties.staticIP, "")',
      redis_version: 'version',
      replicas_per_master: 'try(lookup.live.output.properties.replicasPerPrimary, 0)',
      replicas_per_primary: 'try(lookup.live.output.properties.replicasPerPrimary, 0)',
      secondary_access_key: key('secondaryKey'),
      secondary_connection_string: connectionString('secondaryKey'),
      ssl_port: 'self.output.properties.sslPort',
    },
    unreadable: ['redis_configuration'],
  },

  redis_cache_access_policy: {
    type: `${CACHES}/accessPolicies@${API}`,
    retryOn: BUSY,
    role: 'access_policy',
    parent: 'redis_cache_id',
    body: '{ properties = { permissions = permissions } }',
  },

  redis_cache_access_policy_assignment: {
    type: `${CACHES}/accessPolicyAssignments@${API}`,
    retryOn: BUSY,
    role: 'access_policy_assignment',
    parent: 'redis_cache_id',
    body: '{ properties = { accessPolicyName = access_policy_name, objectId = object_id, objectIdAlias = object_id_alias } }',
  },

  redis_firewall_rule: {
    type: `${CACHES}/firewallRules@${API}`,
    role: 'firewall_rule',
    parent: `named("${CACHES}", redis_cache_name, group(resource_group_name))`,
    body: '{ properties = { startIP = start_ip, endIP = end_ip } }',
  },
}
