import type {DataSourceRevision, DataSourceRevisions} from './entry.js'
import {count, flag, map, objects, sole, text, within} from './queries.js'

const GIGABYTE = 1_073_741_824
const ENCLAVE = "properties.preferredEnclaveType != 'Default' && properties.preferredEnclaveType || ''"
const whole = (number: string): string => `${number} == null ? null : floor(${number})`
const keyType = (service: string): string => `properties.encryption.services.${service}.keyType || 'Service'`

const inAccount = (service: string, revision: DataSourceRevision): DataSourceRevision => ({
  ...revision,
  parent: `"\${storage_account_id}/${service}Services/default"`,
  staysWhen: {'storage_account_name != null': 'It gives only the name of its storage account, and azapi needs the id.'},
  queries: {metadata: map('properties.metadata'), ...revision.queries},
  attributes: {resource_manager_id: 'self.id', storage_account_id: 'storage_account_id', ...revision.attributes},
})

/** Databases and storage. */
export const STORES: DataSourceRevisions = {
  mssql_database: {
    queries: {
      collation: text('properties.collation'),
      elastic_pool_id: text('properties.elasticPoolId'),
      enclave_type: ENCLAVE,
      license_type: text('properties.licenseType'),
      max_size_bytes: count('properties.maxSizeBytes'),
      read_replica_count: count('properties.highAvailabilityReplicaCount'),
      read_scale: "properties.readScale == 'Enabled'",
      sku_name: text('properties.currentServiceObjectiveName'),
      storage_account_type: "properties.currentBackupStorageRedundancy || 'Geo'",
      zone_redundant: flag('properties.zoneRedundant'),
    },
    attributes: {max_size_gb: `floor(self.output.max_size_bytes / ${GIGABYTE})`},
  },

  mssql_elasticpool: {
    queries: {
      enclave_type: ENCLAVE,
      license_type: text('properties.licenseType'),
      max_size_bytes: count('properties.maxSizeBytes'),
      per_db_max_capacity: within('properties.perDatabaseSettings', count('maxCapacity')),
      per_db_min_capacity: within('properties.perDatabaseSettings', count('minCapacity')),
      sku: objects(sole('sku'), {
        name: 'name',
        tier: text('tier'),
        family: text('family'),
        capacity: count('capacity'),
      }),
    },
    attributes: {
      max_size_gb: `floor(self.output.max_size_bytes / ${GIGABYTE})`,
      // azurerm drops the fraction of a core.
      per_db_max_capacity: whole('self.output.per_db_max_capacity'),
      per_db_min_capacity: whole('self.output.per_db_min_capacity'),
    },
  },

  mssql_server: {
    queries: {
      administrator_login: text('properties.administratorLogin'),
      transparent_data_encryption_key_vault_key_id: text('properties.keyId'),
    },
  },

  postgresql_flexible_server: {
    queries: {
      administrator_login: text('properties.administratorLogin'),
      auto_grow_enabled: "properties.storage.autoGrow && properties.storage.autoGrow == 'Enabled'",
      backup_retention_days: within('properties.backup', count('backupRetentionDays')),
      delegated_subnet_id: within('properties.network', text('delegatedSubnetResourceId')),
      public_network_access_enabled: within('properties.network', "publicNetworkAccess == 'Enabled'"),
      sku_name: "join('_', [sku.tier == 'Burstable' && 'B' || sku.tier == 'GeneralPurpose' && 'GP' || 'MO', sku.name])",
      storage_gb: 'properties.storage.storageSizeGB',
      version: text('properties.version'),
      zone: text('properties.availabilityZone'),
    },
    attributes: {storage_mb: 'self.output.storage_gb * 1024'},
  },

  storage_account: {
    queries: {
      access_tier: text('properties.accessTier'),
      account_kind: text('kind'),
      account_tier: text('sku.tier'),
      allow_nested_items_to_be_public: flag('properties.allowBlobPublicAccess'),
      custom_domain: objects(sole('properties.customDomain'), {name: 'name'}),
      dns_endpoint_type: "properties.dnsEndpointType || 'Standard'",
      https_traffic_only_enabled: flag('properties.supportsHttpsTrafficOnly'),
      infrastructure_encryption_enabled: flag('properties.encryption.requireInfrastructureEncryption'),
      is_hns_enabled: flag('properties.isHnsEnabled'),
      min_tls_version: "properties.minimumTlsVersion || 'TLS1_0'",
      nfsv3_enabled: flag('properties.isNfsV3Enabled'),
      queue_encryption_key_type: keyType('queue'),
      sku_name: 'sku.name',
      table_encryption_key_type: keyType('table'),
    },
    attributes: {account_replication_type: 'split("_", self.output.sku_name)[1]'},
  },

  storage_container: inAccount('blob', {
    queries: {
      container_access_type:
        "properties.publicAccess == 'Blob' && 'blob' || properties.publicAccess == 'Container' && 'container' || 'private'",
      default_encryption_scope: text('properties.defaultEncryptionScope'),
      encryption_scope_override_enabled: '!(properties.denyEncryptionScopeOverride)',
    },
  }),

  storage_management_policy: {name: '"default"'},

  storage_queue: inAccount('queue', {
    // azurerm leaves it null where Azure has none.
    queries: {metadata: 'properties.metadata'},
  }),

  storage_share: inAccount('file', {queries: {quota: count('properties.shareQuota')}}),
}
