import type {Entries, Lookup} from '../../entry.js'

const ROLES = 'Microsoft.Authorization/roleDefinitions'

/** Only its name can find a moved role. */
const rolesNamed = (exports: string): Lookup => ({
  source: 'azapi_resource_list',
  arguments: `{
    type                   = "${ROLES}@2022-04-01"
    parent_id              = scope
    query_parameters       = { "$filter" = ["roleName eq '\${name}'"] }
    response_export_values = { ${exports} }
  }`,
})

export const entries: Entries = {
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
        roleDefinitionId                   = role_id != null ? role_id : lookup.role.output.id
        description                        = description
        condition                          = condition
        conditionVersion                   = condition == null ? null : coalesce(condition_version, "2.0")
        delegatedManagedIdentityResourceId = delegated_managed_identity_resource_id
      }
    }`,
    locals: {
      role: 'role_definition_id != null ? role_definition_id : role_definition_name',
      // A lookup would not find a role that the same apply makes.
      own_role: `ofNamed("${ROLES}", role_definition_name, "role_definition_resource_id")`,
      role_id: 'own_role != null ? own_role : role_definition_id',
    },
    lookups: {
      // Asking at the scope itself would put off the lookup, and plan an update, whenever that resource is edited.
      role: {
        source: 'azapi_resource_list',
        when: 'role_id == null',
        arguments: `{
          type                   = "${ROLES}@2022-04-01"
          parent_id              = groupAround(scope)
          query_parameters       = { "$filter" = ["roleName eq '\${role_definition_name}'"] }
          response_export_values = { id = "value[0].id" }
        }`,
      },
    },
    defaults: {description: '', skip_service_principal_aad_check: false},
    exactlyOneOf: ['role_definition_id', 'role_definition_name'],
    attributes: {
      condition_version: 'condition == null ? null : coalesce(condition_version, "2.0")',
      id: 'delegated_managed_identity_resource_id == null ? self.id : "${self.id}|${client.tenant_id}"',
      name: 'self.name',
      role_definition_id: 'self.body.properties.roleDefinitionId',
    },
    retryOn: ['PrincipalNotFound'],
  },

  role_definition: {
    type: `${ROLES}@2022-04-01`,
    timeouts: {update: 60},
    name: 'coalesce(role_definition_id, unmanaged(uuidv5("url", "${scope}/${name}")))',
    // Azure files a role under its subscription or tenant, so a moved one has that parent, whatever its scope.
    parent: 'unmanaged(scope)',
    body: `{
      properties = {
        roleName         = name
        description      = description
        type             = "CustomRole"
        assignableScopes = scopes
        permissions = [
          for permission in permissions : {
            actions        = kept(permission.actions)
            notActions     = kept(permission.not_actions)
            dataActions    = kept(permission.data_actions)
            notDataActions = kept(permission.not_data_actions)
          }
        ]
      }
    }`,
    locals: {
      scopes: 'present(assignable_scopes) ? assignable_scopes : try(lookup.stored.output.scopes[0], [scope])',
    },
    watched: [
      {path: 'properties.description', answer: 'lookup.granted.output.description'},
      {
        path: 'properties.permissions',
        keys: ['actions', 'dataActions', 'notActions', 'notDataActions'],
        answer: 'lookup.granted.output.permissions',
      },
    ],
    lookups: {
      granted: rolesNamed(
        `
        description = "value[0] && (value[0].properties.description || '')"
        permissions = "value[0] && to_string(value[0].properties.permissions)"
      `,
      ),
      // azurerm leaves the scopes alone while the code has none.
      stored: {
        ...rolesNamed(
          `scopes = "value[?contains(properties.assignableScopes, '\${scope}')].properties.assignableScopes"`,
        ),
        when: '!present(assignable_scopes)',
      },
    },
    defaults: {
      description: '',
      'permissions.actions': [],
      'permissions.data_actions': [],
      'permissions.not_actions': [],
      'permissions.not_data_actions': [],
    },
    hashString: ['permissions.data_actions', 'permissions.not_data_actions'],
    attributes: {
      assignable_scopes: 'scopes',
      id: '"${self.id}|${scope}"',
      name: 'name',
      role_definition_id: 'self.name',
      // Azure spells it under the subscription, also in an assignment, where `self.id` of a new role is under its scope.
      role_definition_resource_id: 'self.output.id',
    },
  },
}
