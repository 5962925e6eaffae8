import {inProperties, onlyRaised, type Replacements} from '../../replacement.js'

/** A size can be any number. Azure refuses a smaller one that passes none of these. */
const GIBIBYTES = '[32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384]'

export const replacements: Replacements = {
  mysql_flexible_database: {replacedBy: inProperties('charset', 'collation')},
  mysql_flexible_server: {
    replacedBy: inProperties(
      'backup.geoRedundantBackup',
      'network.delegatedSubnetResourceId',
      'network.privateDnsZoneResourceId',
    ),
    replacedOnceSet: inProperties('administratorLogin'),
    replacedWhen: {storage: onlyRaised('properties.storage.storageSizeGB', GIBIBYTES)},
  },
}
