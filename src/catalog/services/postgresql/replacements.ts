import {inProperties, oneWay, onlyRaised, type Replacements} from '../../replacement.js'

const GIBIBYTES = '[64, 128, 256, 512, 1024, 2048, 4095, 4096, 8192, 16384, 32767]'

export const replacements: Replacements = {
  postgresql_flexible_server: {
    replacedBy: inProperties(
      'backup.geoRedundantBackup',
      'cluster.defaultDatabaseName',
      'network.delegatedSubnetResourceId',
    ),
    replacedOnceSet: inProperties('administratorLogin'),
    firstSetInPlace: inProperties('administratorLogin'),
    replacedWhen: {
      clustered: {of: 'properties.cluster.clusterSize', is: 'value != null'},
      customer_key: {of: 'properties.dataEncryption.type', is: 'value != null'},
      nodes: onlyRaised('properties.cluster.clusterSize', 'range(2, 33)'),
      storage: onlyRaised('properties.storage.storageSizeGB', GIBIBYTES),
      user_identity: oneWay('@identity.type', 'can(regex("UserAssigned", value))'),
      version: onlyRaised('properties.version', 'range(12, 19)'),
    },
  },
  postgresql_flexible_server_database: {replacedBy: inProperties('charset', 'collation')},
}
