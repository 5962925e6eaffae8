import {type FactsByType, offByDefault, SERVER_SET, serverSet} from '../../arm/fact.js'

export const azure: FactsByType = {
  'Microsoft.Sql/servers': {
    properties: {
      administratorLogin: SERVER_SET,
      administrators: serverSet('principalType', 'tenantId'),
    },
  },
  // A hyperscale pool has no limit, which Azure gives as a zero.
  'Microsoft.Sql/servers/elasticPools': {properties: {maxSizeBytes: 0}},
  'Microsoft.Sql/servers/databases': {
    sku: serverSet('capacity', 'family', 'name', 'tier'),
    properties: {
      ...serverSet('catalogCollation', 'collation', 'maintenanceConfigurationId', 'maxSizeBytes'),
      ...offByDefault('encryptionProtectorAutoRotation', 'isLedgerOn', 'zoneRedundant'),
      autoPauseDelay: 0,
      highAvailabilityReplicaCount: 0,
      minCapacity: 0,
      readScale: 'Disabled',
      availabilityZone: 'NoPreference',
      requestedBackupStorageRedundancy: 'Geo',
    },
  },
}
