import type {Entries} from '../entry.js'

export const AUTHORIZATION: Entries = {
  management_lock: {
    type: 'Microsoft.Authorization/locks@2020-05-01',
    role: 'lock',
    parent: 'scope',
    body: '{ properties = { level = lock_level, notes = notes } }',
    defaults: {notes: ''},
  },

  role_assignment: {
    type: 'Microsoft.Authorization/roleAssignments@2022-04-01',
    // azurerm made up a GUID. An assignment that exists keeps it, and a new one gets a name that does not vary.
    name: 'coalesce(name, unmanaged(uuidv5("url", "${scope}/${principal_id}/${role}")))',
    parent: 'scope',
    body: `{
      properties = {
        principalId                        = principal_id
        principalType                      = optional(coalesce(principal_type, skip_service_principal_aad_check ? "ServicePrincipal" : null))
        roleDefinitionId                   = role_definition_id != null ? role_definition_id : lookup.role.output.id
        description                        = description
        condition                          = condition
        conditionVersion                   = condition == null ? null : coalesce(condition_version, "2.0")
        delegatedManagedIdentityResourceId = delegated_managed_identity_resource_id
      }
    }`,
    locals: {role: 'role_definition_id != null ? role_definition_id : role_definition_name'},
    lookups: {
      role: {
        source: 'azapi_resource_list',
        when: 'role_definition_id == null',
        arguments: `{
          type                   = "Microsoft.Authorization/roleDefinitions@2022-04-01"
          parent_id              = scope
          query_parameters       = { "$filter" = ["roleName eq '\${role_definition_name}'"] }
          response_export_values = { id = "value[0].id" }
        }`,
      },
    },
    defaults: {description: '', skip_service_principal_aad_check: false},
    exactlyOneOf: ['role_definition_id', 'role_definition_name'],
    attributes: {role_definition_id: 'self.body.properties.roleDefinitionId'},
    replacedBy: ['properties.principalId', 'properties.roleDefinitionId'],
    retryOn: ['PrincipalNotFound'],
  },
}
