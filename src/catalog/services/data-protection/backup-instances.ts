import type {Entries, Mapping, ResourceEntry} from '../../entry.js'
import {writesWithin} from '../../idioms/waits.js'
import {BACKUP_VAULTS, type Datasource, DATASOURCES} from './backup-vault.js'

/** A resource that is backed up, or the one that holds it. */
interface Source {
  readonly id: Mapping
  readonly type: string
  /** Where they differ from `type` and `id`. */
  readonly resourceType?: string
  readonly uri?: Mapping
}

interface Protection {
  readonly source: Omit<Source, 'type'>
  readonly set?: Source
  readonly parameters?: Mapping
  readonly credentials?: Mapping
  readonly defaults?: ResourceEntry['defaults']
  readonly attributes?: ResourceEntry['attributes']
  readonly timeouts?: ResourceEntry['timeouts']
}

function sourceInfo(objectType: string, {id, type, resourceType = type, uri = id}: Source): Mapping {
  return `{
    objectType       = "${objectType}"
    datasourceType   = "${type}"
    resourceID       = ${id}
    resourceLocation = region(location)
    resourceName     = basename(${id})
    resourceType     = "${resourceType}"
    resourceUri      = ${uri}
  }`
}

function instance(
  datasource: Datasource,
  {source, set, parameters, credentials, defaults, attributes, timeouts}: Protection,
): Entries {
  const entry: ResourceEntry = {
    // azapi's schemas of later versions lack the parameters for blobs.
    type: `${BACKUP_VAULTS}/backupInstances@2025-01-01`,
    role: `${datasource}_backup`,
    parent: 'vault_id',
    // The location is the source's. The instance has none.
    location: 'null',
    body: `{
      properties = {
        objectType                = "BackupInstance"
        friendlyName              = name
        dataSourceInfo            = ${sourceInfo('Datasource', {...source, type: DATASOURCES[datasource]})}
        dataSourceSetInfo         = ${set ? sourceInfo('DatasourceSet', set) : 'null'}
        datasourceAuthCredentials = ${credentials ?? 'null'}
        policyInfo                = { policyId = backup_policy_id, policyParameters = ${parameters ?? 'null'} }
      }
    }`,
    defaults,
    attributes: {
      ...attributes,
      location: 'region(location)',
      protection_state: 'self.output.properties.currentProtectionState',
    },
    timeouts,
  }
  return {[`data_protection_backup_instance_${datasource}`]: entry}
}

function snapshotStore(subscription: Mapping): Mapping {
  return `[{
    objectType      = "AzureOperationalStoreParameters"
    dataStoreType   = "OperationalStore"
    resourceGroupId = "/subscriptions/\${${subscription}}/resourceGroups/\${snapshot_resource_group_name}"
  }]`
}

const SNAPSHOT_SUBSCRIPTION = 'coalesce(snapshot_subscription_id, client.subscription_id)'

const CLUSTER_FILTERS = [
  'excluded_namespaces',
  'excluded_resource_types',
  'included_namespaces',
  'included_resource_types',
  'label_selectors',
]

export const BACKUP_INSTANCES: Entries = {
  ...instance('disk', {
    source: {id: 'disk_id'},
    attributes: {snapshot_subscription_id: SNAPSHOT_SUBSCRIPTION},
    parameters: `{ dataStoreParametersList = ${snapshotStore(SNAPSHOT_SUBSCRIPTION)} }`,
  }),

  ...instance('blob_storage', {
    source: {id: 'storage_account_id', resourceType: 'Microsoft.Storage/storageAccounts'},
    parameters: `present(storage_account_container_names) ? {
      backupDatasourceParametersList = [
        { objectType = "BlobBackupDatasourceParameters", containersList = storage_account_container_names }
      ]
    } : null`,
  }),

  ...instance('kubernetes_cluster', {
    source: {id: 'kubernetes_cluster_id'},
    set: {id: 'kubernetes_cluster_id', type: DATASOURCES.kubernetes_cluster},
    parameters: `{
      dataStoreParametersList = ${snapshotStore('client.subscription_id')}
      backupDatasourceParametersList = [
        for scope in backup_datasource_parameters : {
          objectType                   = "KubernetesClusterBackupDatasourceParameters"
          excludedNamespaces           = scope.excluded_namespaces
          excludedResourceTypes        = scope.excluded_resource_types
          includeClusterScopeResources = scope.cluster_scoped_resources_enabled
          includedNamespaces           = scope.included_namespaces
          includedResourceTypes        = scope.included_resource_types
          labelSelectors               = scope.label_selectors
          snapshotVolumes              = scope.volume_snapshot_enabled
        }
      ]
    }`,
    defaults: {
      'backup_datasource_parameters.cluster_scoped_resources_enabled': false,
      'backup_datasource_parameters.volume_snapshot_enabled': false,
      ...Object.fromEntries(CLUSTER_FILTERS.map((name) => [`backup_datasource_parameters.${name}`, []])),
    },
  }),

  ...instance('postgresql', {
    source: {id: 'database_id', uri: '""'},
    set: {id: 'split("/databases/", database_id)[0]', type: 'Microsoft.DBForPostgreSQL/servers', uri: '""'},
    credentials: `database_credential_key_vault_secret_id != null ? {
      objectType          = "SecretStoreBasedAuthCredentials"
      secretStoreResource = { secretStoreType = "AzureKeyVault", uri = database_credential_key_vault_secret_id }
    } : null`,
  }),

  ...instance('postgresql_flexible_server', {
    source: {id: 'server_id'},
    set: {id: 'server_id', type: DATASOURCES.postgresql_flexible_server},
    timeouts: writesWithin(60),
  }),
}
