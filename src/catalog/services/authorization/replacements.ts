import {inProperties, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  management_lock: {replacedBy: inProperties('level', 'notes')},
  role_assignment: {
    replacedBy: inProperties(
      'principalId',
      'roleDefinitionId',
      'description',
      'condition',
      'conditionVersion',
      'delegatedManagedIdentityResourceId',
    ),
    replacedOnceSet: inProperties('principalType'),
  },
}
