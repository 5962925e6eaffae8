import {type EquivalencesByType, sets} from '../../arm/equivalence.js'

const N = 'Microsoft.ServiceBus/namespaces'

export const equivalences: EquivalencesByType = {
  [`${N}/authorizationRules`]: sets('properties.rights'),
  [`${N}/queues/authorizationRules`]: sets('properties.rights'),
  [`${N}/topics/authorizationRules`]: sets('properties.rights'),
  [`${N}/networkRuleSets`]: sets('properties.ipRules', 'properties.virtualNetworkRules'),
}
