import {type EquivalencesByType, sets} from '../../arm/equivalence.js'

export const equivalences: EquivalencesByType = {
  'Microsoft.DocumentDB/databaseAccounts': {
    // Each region has a priority of its own.
    'properties.locations': {isSet: true, keyedBy: ['failoverPriority']},
    'properties.locations.locationName': {spelling: 'location'},
    ...sets('properties.capabilities', 'properties.ipRules', 'properties.virtualNetworkRules'),
  },
}
