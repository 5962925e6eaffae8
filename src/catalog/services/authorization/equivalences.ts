import {caseless, type EquivalencesByType, sets, under} from '../../arm/equivalence.js'

export const equivalences: EquivalencesByType = {
  'Microsoft.Authorization/roleAssignments': {
    // A role has one GUID, under any scope or none.
    'properties.roleDefinitionId': {spelling: 'final-segment'},
  },
  'Microsoft.Authorization/roleDefinitions': {
    ...caseless('properties.type'),
    ...sets('properties.assignableScopes', 'properties.permissions'),
    ...under('properties.permissions', sets('actions', 'dataActions', 'notActions', 'notDataActions')),
  },
  'Microsoft.Authorization/policyAssignments': sets('properties.notScopes'),
}
