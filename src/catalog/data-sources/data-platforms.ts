import type {DataSourceRevisions} from './entry.js'
import {count, flag, list, objects, sole, text} from './queries.js'

const redisConnection = (key: string): string =>
  `"\${self.output.hostname}:\${self.output.ssl_port},password=\${lookup.keys.sensitive_output.${key}},ssl=\${!self.output.non_ssl_port_enabled},abortConnect=False"`

const identityAt = (key: string) =>
  objects(sole(`properties.${key}`), {
    principal_id: text('principalId'),
    tenant_id: text('tenantId'),
    type: text('type'),
  })

/** Caches, MySQL, Cosmos DB and analytics. */
export const DATA_PLATFORMS: DataSourceRevisions = {
  cosmosdb_sql_role_definition: {
    name: 'role_definition_id',
    queries: {
      name: text('properties.roleName'),
      permissions: objects('properties.permissions[]', {data_actions: list('dataActions')}),
    },
  },

  databricks_workspace: {
    queries: {
      managed_disk_identity: identityAt('managedDiskIdentity'),
      sku: 'sku.name',
      storage_account_identity: identityAt('storageAccountIdentity'),
    },
  },

  mysql_flexible_server: {
    queries: {
      administrator_login: text('properties.administratorLogin'),
      delegated_subnet_id: text('properties.network.delegatedSubnetResourceId'),
      geo_redundant_backup_enabled: "properties.backup.geoRedundantBackup == 'Enabled'",
      private_dns_zone_id: text('properties.network.privateDnsZoneResourceId'),
      public_network_access_enabled: "properties.network.publicNetworkAccess == 'Enabled'",
      replication_role: text('properties.replicationRole'),
      sku_name: "join('_', [sku.tier == 'Burstable' && 'B' || sku.tier == 'GeneralPurpose' && 'GP' || 'MO', sku.name])",
      version: text('properties.version'),
      zone: text('properties.availabilityZone'),
    },
  },

  redis_cache: {
    queries: {
      access_keys_authentication_enabled: '!(properties.disableAccessKeyAuthentication)',
      hostname: text('properties.hostName'),
      non_ssl_port_enabled: flag('properties.enableNonSslPort'),
      private_static_ip_address: text('properties.staticIP'),
      shard_count: count('properties.shardCount'),
      ssl_port: count('properties.sslPort'),
    },
    attributes: {
      primary_connection_string: redisConnection('primaryKey'),
      secondary_connection_string: redisConnection('secondaryKey'),
    },
  },
}
