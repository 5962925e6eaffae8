import {type FactsByType, SERVER_SET, serverSet} from '../../arm/fact.js'

export const azure: FactsByType = {
  'Microsoft.Authorization/roleAssignments': {properties: serverSet('principalType', 'scope')},
  'Microsoft.Authorization/roleDefinitions': {properties: {type: 'CustomRole'}},
  'Microsoft.Authorization/policyAssignments': {
    properties: {definitionVersion: SERVER_SET, enforcementMode: 'Default', scope: SERVER_SET},
  },
}
