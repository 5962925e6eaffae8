import {type EquivalencesByType, sets} from '../../arm/equivalence.js'

export const equivalences: EquivalencesByType = {
  'Microsoft.Search/searchServices': sets('properties.networkRuleSet.ipRules'),
}
