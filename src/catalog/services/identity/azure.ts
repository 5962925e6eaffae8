import type {FactsByType} from '../../arm/fact.js'

export const azure: FactsByType = {
  'Microsoft.ManagedIdentity/userAssignedIdentities': {properties: {isolationScope: 'None'}},
}
