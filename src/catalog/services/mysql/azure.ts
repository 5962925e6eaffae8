import {type FactsByType, serverSet} from '../../arm/fact.js'

export const azure: FactsByType = {
  'Microsoft.DBforMySQL/flexibleServers': {
    properties: {
      ...serverSet('availabilityZone', 'replicationRole'),
      dataEncryption: {type: 'SystemManaged'},
      highAvailability: serverSet('replicationMode', 'standbyAvailabilityZone'),
      network: serverSet('publicNetworkAccess'),
      storage: serverSet('storageRedundancy'),
    },
  },
}
