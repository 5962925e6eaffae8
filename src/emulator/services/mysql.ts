import {merge, textAt} from '../document.js'
import {type ArmRequest, type EmulatedService, ok, type Reply} from '../service.js'
import type {Store} from '../store.js'

const SERVERS = 'Microsoft.DBforMySQL/flexibleServers'

/** A server has no identity and no encryption to show once they are off. azurerm cannot read an identity with no ids. */
function dropWhatIsOff({method, path, body}: ArmRequest, store: Store): Reply | undefined {
  if (method !== 'PUT' && (method !== 'PATCH' || !store.get(path))) return undefined
  const kept = merge(body, {
    ...(textAt(body, 'identity.type') === 'None' && {identity: null}),
    ...(textAt(body, 'properties.dataEncryption.type') === 'SystemManaged' && {properties: {dataEncryption: null}}),
  })
  return ok(method === 'PUT' ? store.put(path, kept) : store.patch(path, kept))
}

export default {
  types: {
    [SERVERS]: {
      uses: ['properties.network.delegatedSubnetResourceId'],
      needs: ['properties.network.privateDnsZoneResourceId'],
      fixed: [
        'properties.administratorLogin',
        'properties.backup.geoRedundantBackup',
        'properties.network.delegatedSubnetResourceId',
        'properties.network.privateDnsZoneResourceId',
      ],
      // The recordings have one SKU, and the others are taken to get the same.
      defaults: (server) => ({
        properties: {
          availabilityZone: '1',
          backup: {backupIntervalHours: 24},
          databasePort: 3306,
          maintenancePolicy: {patchStrategy: 'Regular'},
          maintenanceWindow: {
            batchOfMaintenance: 'Default',
            customWindow: 'Disabled',
            dayOfWeek: 0,
            startHour: 0,
            startMinute: 0,
          },
          network: {
            publicNetworkAccess: textAt(server, 'properties.network.delegatedSubnetResourceId')
              ? 'Disabled'
              : 'Enabled',
          },
          replicationRole: 'None',
          storage: {
            autoGrow: 'Enabled',
            autoIoScaling: 'Disabled',
            iops: 360,
            logOnDisk: 'Disabled',
            storageRedundancy: 'LocalRedundancy',
            storageSizeGB: 20,
          },
        },
      }),
      computed: (server) => ({
        properties: {
          fullyQualifiedDomainName: `${server.name}.mysql.localhost`,
          replicaCapacity: 10,
          state: 'Ready',
          version: textAt(server, 'properties.version') || '8.0.21',
        },
      }),
      writeOnly: ['properties.createMode'],
    },
    [`${SERVERS}/databases`]: {
      fixed: ['properties.charset', 'properties.collation'],
      // azurerm takes no notice of the case that it reads.
      computed: (database) => ({properties: {charset: textAt(database, 'properties.charset')?.toLowerCase()}}),
    },
  },
  routes: [{path: /\/Microsoft\.DBforMySQL\/flexibleServers\/[^/]+$/i, answer: dropWhatIsOff}],
} satisfies EmulatedService
