import {type FactsByType, SERVER_SET} from '../../arm/fact.js'

export const azure: FactsByType = {
  'Microsoft.DBforPostgreSQL/flexibleServers': {
    properties: {
      authConfig: {activeDirectoryAuth: 'Disabled', passwordAuth: 'Enabled'},
      availabilityZone: SERVER_SET,
      backup: {backupRetentionDays: 7, geoRedundantBackup: 'Disabled'},
      createMode: 'Default',
      dataEncryption: {type: 'SystemManaged'},
      maintenanceWindow: {customWindow: 'Disabled', dayOfWeek: 0, startHour: 0, startMinute: 0},
      network: {publicNetworkAccess: 'Enabled'},
    },
  },
}
