import {type EquivalencesByType, sets} from '../../arm/equivalence.js'

export const equivalences: EquivalencesByType = {
  'Microsoft.ManagedIdentity/userAssignedIdentities/federatedIdentityCredentials': sets('properties.audiences'),
}
