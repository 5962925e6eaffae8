import {caseless, type EquivalencesByType} from '../../arm/equivalence.js'

export const equivalences: EquivalencesByType = {
  'Microsoft.DBforPostgreSQL/flexibleServers': caseless('properties.maintenanceWindow.customWindow'),
  'Microsoft.DBforPostgreSQL/flexibleServers/databases': caseless('properties.charset'),
}
