import type {NamelessType} from '../../nameless.js'

export const nameless: readonly NamelessType[] = [
  {
    type: 'Microsoft.Authorization/roleAssignments@2022-04-01',
    azurermType: 'azurerm_role_assignment',
    arguments: {
      principalId: 'principal_id',
      principalType: 'principal_type',
      roleDefinitionId: 'role_definition_id',
      description: 'description',
      condition: 'condition',
      conditionVersion: 'condition_version',
      delegatedManagedIdentityResourceId: 'delegated_managed_identity_resource_id',
    },
    subject: 'principalId',
    // A role's id differs with the scope that it was looked up in.
    guids: ['roleDefinitionId'],
    needs: ['role_definition_id'],
    renamed: {
      code: 'role-assignment-renamed',
      message: 'A role assignment survives only under its old GUID. Access is lost until the new one is made.',
      remedy: 'Run azshift generate, which keeps the GUID, or prints the HCL that adopts the assignment in the root.',
    },
  },
]
