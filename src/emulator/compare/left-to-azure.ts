// What azurerm sends for an argument that is not set, and converted code may leave out. Model-labelled, and kept apart
// from the catalogue, which must not vouch for itself. A plan with azapi must still be empty, and `verify` find no loss.
import type {Json} from '../../model/json/json.js'
import type {ValueDifference} from './difference.js'

/** By ARM type, then by path under `properties`. */
const LEFT_TO_AZURE: Readonly<Record<string, Readonly<Record<string, Json>>>> = {
  // Azure returns a priority only for spot pools. With no count, the autoscaler owns the number of nodes.
  'Microsoft.ContainerService/managedClusters/agentPools': {count: 1, scaleSetPriority: 'Regular'},
  // Azure never returns it.
  'Microsoft.DBforPostgreSQL/flexibleServers': {createMode: 'Default'},
  // Azure never returns it, so it would differ for ever.
  'Microsoft.KeyVault/vaults': {createMode: 'default'},
  // Azure makes a sole configuration primary, whatever the request says.
  'Microsoft.Network/networkInterfaces': {'ipConfigurations.properties.primary': false},
  // Policies that are older than tiering have none, and mean the same.
  'Microsoft.RecoveryServices/vaults/backupPolicies': {
    'tieringPolicy.ArchivedRP.duration': 0,
    'tieringPolicy.ArchivedRP.durationType': 'Invalid',
    'tieringPolicy.ArchivedRP.tieringMode': 'DoNotTier',
  },
  // It is fixed at creation, and API versions spell it differently.
  'Microsoft.Search/searchServices': {hostingMode: 'Default'},
  // Each applies only to some SKUs, and a zero lets Azure choose. Rotation means nothing without a key.
  'Microsoft.Sql/servers/databases': {
    autoPauseDelay: 0,
    encryptionProtectorAutoRotation: false,
    highAvailabilityReplicaCount: 0,
    minCapacity: 0,
  },
  // The key types are fixed at creation.
  'Microsoft.Storage/storageAccounts': {
    'encryption.services.blob.enabled': true,
    'encryption.services.blob.keyType': 'Account',
    'encryption.services.file.enabled': true,
    'encryption.services.file.keyType': 'Account',
    'encryption.services.queue.keyType': 'Service',
    'encryption.services.table.keyType': 'Service',
  },
}

export function isLeftToAzure({path, expected, actual}: ValueDifference, armType: string): boolean {
  const [, values = {}] =
    Object.entries(LEFT_TO_AZURE).find(([type]) => type.toLowerCase() === armType.toLowerCase()) ?? []
  const value = values[path.replace(/^properties\./, '').replaceAll(/\[.*?\]/g, '')]
  return actual === undefined && value !== undefined && String(value).toLowerCase() === String(expected).toLowerCase()
}
