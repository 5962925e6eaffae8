import type {Entries} from '../../entry.js'
import {IN_PROGRESS} from '../../idioms/waits.js'

const ACCOUNTS = 'Microsoft.DocumentDB/databaseAccounts'
const API = '2024-11-15'
const ACCOUNT_BY_NAME = `named("${ACCOUNTS}", account_name, group(resource_group_name))`

/** An account takes one change at a time. */
const BUSY = [IN_PROGRESS]

export const entries: Entries = {
  cosmosdb_sql_role_assignment: {
    type: `${ACCOUNTS}/sqlRoleAssignments@${API}`,
    retryOn: BUSY,
    role: 'sql_role_assignment',
    // azurerm made up a GUID. An assignment that exists keeps it, and a new one gets a name that does not vary.
    name: 'coalesce(name, unmanaged(uuidv5("url", "${scope}/${principal_id}/${role_definition_id}")))',
    parent: ACCOUNT_BY_NAME,
    body: '{ properties = { principalId = principal_id, roleDefinitionId = role_definition_id, scope = scope } }',
    attributes: {name: 'self.name'},
  },

  cosmosdb_sql_role_definition: {
    type: `${ACCOUNTS}/sqlRoleDefinitions@${API}`,
    retryOn: BUSY,
    role: 'sql_role_definition',
    name: 'coalesce(role_definition_id, unmanaged(uuidv5("url", "${account_name}/${name}")))',
    parent: ACCOUNT_BY_NAME,
    body: `{
      properties = {
        roleName         = name
        type             = type
        assignableScopes = assignable_scopes
        permissions      = [for permission in permissions : { dataActions = permission.data_actions }]
      }
    }`,
    defaults: {type: 'CustomRole'},
    attributes: {name: 'name', role_definition_id: 'self.name'},
  },
}
