import {type EquivalencesByType, sets, under} from '../../arm/equivalence.js'

export const equivalences: EquivalencesByType = {
  'Microsoft.KeyVault/vaults': under('properties', {
    accessPolicies: {isSet: true, keyedBy: ['objectId']},
    ...under('accessPolicies.permissions', sets('certificates', 'keys', 'secrets', 'storage')),
    ...sets('networkAcls.ipRules', 'networkAcls.virtualNetworkRules'),
  }),
  'Microsoft.KeyVault/vaults/keys': sets('properties.keyOps', 'properties.rotationPolicy.lifetimeActions'),
}
