import {type EquivalencesByType, sets} from '../../arm/equivalence.js'

export const equivalences: EquivalencesByType = {
  'Microsoft.DataProtection/backupVaults/backupPolicies': sets('properties.policyRules'),
  'Microsoft.DataProtection/resourceGuards': sets('properties.vaultCriticalOperationExclusionList'),
}
