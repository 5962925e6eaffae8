export const BACKUP_VAULTS = 'Microsoft.DataProtection/backupVaults'

export const DATA_PROTECTION_API = '2025-07-01'

/** The kinds of resource that a backup vault protects, as its policies and instances name them. */
export const DATASOURCES = {
  blob_storage: 'Microsoft.Storage/storageAccounts/blobServices',
  disk: 'Microsoft.Compute/disks',
  kubernetes_cluster: 'Microsoft.ContainerService/managedClusters',
  postgresql: 'Microsoft.DBforPostgreSQL/servers/databases',
  postgresql_flexible_server: 'Microsoft.DBforPostgreSQL/flexibleServers',
}

export type Datasource = keyof typeof DATASOURCES
