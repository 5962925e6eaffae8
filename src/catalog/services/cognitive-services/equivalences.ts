import {type EquivalencesByType, sets, under} from '../../arm/equivalence.js'

export const equivalences: EquivalencesByType = {
  'Microsoft.CognitiveServices/accounts': under(
    'properties',
    sets('allowedFqdnList', 'networkAcls.ipRules', 'networkAcls.virtualNetworkRules'),
  ),
}
