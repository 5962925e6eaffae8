import {type ArmRequest, type EmulatedService, ok, type Reply} from '../service.js'
import type {Store} from '../store.js'

const OPERATION = '/providers/Microsoft.DBforPostgreSQL/locations/westeurope/azureAsyncOperation/done'

/** This service answers every write with an operation to poll. */
function accept({method, path, body, headers}: ArmRequest, store: Store): Reply | undefined {
  const operation = `https://${headers.host}${OPERATION}?api-version=2025-08-01`
  if (method === 'DELETE' && store.get(path)) {
    store.delete(path)
    return {status: 202, body: {}, headers: {'azure-asyncoperation': operation}}
  }
  if (method !== 'PUT' && method !== 'PATCH') return undefined
  const written = method === 'PUT' ? store.put(path, body) : store.patch(path, body)
  return {status: 202, body: written, headers: {'azure-asyncoperation': operation}}
}

export default {
  types: {
    'Microsoft.DBforPostgreSQL/flexibleServers': {
      uses: ['properties.network.delegatedSubnetResourceId'],
      needs: ['properties.network.privateDnsZoneArmResourceId'],
      fixed: [
        'properties.administratorLogin',
        'properties.backup.geoRedundantBackup',
        'properties.network.delegatedSubnetResourceId',
      ],
      defaults: {
        properties: {
          authConfig: {activeDirectoryAuth: 'Disabled', passwordAuth: 'Enabled'},
          availabilityZone: '1',
          backup: {backupRetentionDays: 7},
          dataEncryption: {type: 'SystemManaged'},
          maintenanceWindow: {customWindow: 'Disabled', dayOfWeek: 0, startHour: 0, startMinute: 0},
        },
      },
      computed: ({name}) => ({properties: {fullyQualifiedDomainName: `${name}.postgres.localhost`, state: 'Ready'}}),
      writeOnly: ['properties.administratorLoginPassword'],
    },
  },
  routes: [
    {
      path: /\/Microsoft\.DBforPostgreSQL\/flexibleServers\/[^/]+(\/(databases|firewallRules)\/[^/]+)?$/i,
      answer: accept,
    },
    {method: 'GET', path: new RegExp(`^${OPERATION}$`), answer: () => ok({status: 'Succeeded'})},
  ],
} satisfies EmulatedService
