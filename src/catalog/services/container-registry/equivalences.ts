import {type EquivalencesByType, sets} from '../../arm/equivalence.js'

export const equivalences: EquivalencesByType = {
  'Microsoft.ContainerRegistry/registries': sets('properties.networkRuleSet.ipRules'),
  'Microsoft.ContainerRegistry/registries/scopeMaps': sets('properties.actions'),
}
