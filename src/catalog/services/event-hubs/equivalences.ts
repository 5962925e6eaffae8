import {type EquivalencesByType, sets} from '../../arm/equivalence.js'

const N = 'Microsoft.EventHub/namespaces'

export const equivalences: EquivalencesByType = {
  [`${N}/eventhubs`]: {
    properties: {
      // Azure gives the retention in days and in hours.
      derived: {
        messageRetentionInDays: {from: 'retentionDescription'},
        retentionDescription: {
          from: 'messageRetentionInDays',
          as: (days) => ({cleanupPolicy: 'Delete', retentionTimeInHours: Number(days) * 24}),
        },
      },
    },
  },
  [`${N}/authorizationRules`]: sets('properties.rights'),
  [`${N}/eventhubs/authorizationRules`]: sets('properties.rights'),
  [`${N}/networkRuleSets`]: sets('properties.ipRules', 'properties.virtualNetworkRules'),
}
