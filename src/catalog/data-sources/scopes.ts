import type {DataSourceRevisions} from './entry.js'
import {list, objects, text, within} from './queries.js'

const ROLES = 'Microsoft.Authorization/roleDefinitions@2022-04-01'
const policy = (key: string): string => within('subscriptionPolicies', text(key))

/** Subscriptions, groups and roles. */
export const SCOPES: DataSourceRevisions = {
  resource_group: {queries: {managed_by: text('managedBy')}},

  role_definition: {
    // With no role of that name there is no first one, and the plan fails as it did.
    name: 'by_name ? basename(lookup.roles.output.ids[0]) : role_definition_id',
    parent: 'asked_at',
    locals: {
      asked_at: 'coalesce(scope, "/")',
      by_name: 'possible(name != null) && role_definition_id == null',
      // Azure is never asked for an empty name. A GUID finds nothing, and that is not read.
      filter: `(
        possible(role_definition_id != null)
        ? format("roleName eq '%s'", by_name ? name : role_definition_id)
        : "roleName eq '\${name}'"
      )`,
    },
    lookups: {
      roles: {
        source: 'azapi_resource_list',
        // A test at run time would put the role's GUID in `count`, where it need not be known.
        when: 'possible(name != null)',
        arguments: `{
          type                   = "${ROLES}"
          parent_id              = asked_at
          query_parameters       = { "$filter" = [filter] }
          response_export_values = { ids = "value[].id" }
        }`,
      },
    },
    queries: {
      assignable_scopes: list('properties.assignableScopes'),
      description: text('properties.description'),
      id: 'id',
      name: text('properties.roleName'),
      permissions: objects('properties.permissions[]', {
        actions: list('actions'),
        not_actions: list('notActions'),
        data_actions: list('dataActions'),
        not_data_actions: list('notDataActions'),
        condition: text('condition'),
        condition_version: text('conditionVersion'),
      }),
      type: text('properties.type'),
    },
    attributes: {
      name: 'deferrable && by_name ? name : self.output.name',
      // Asked by name, azurerm gives the whole id here.
      role_definition_id: 'by_name ? lookup.roles.output.ids[0] : role_definition_id',
      scope: 'scope != null ? scope : ""',
    },
  },

  subscription: {
    type: 'Microsoft.Resources/subscriptions@2022-12-01',
    name: 'null',
    parent: 'null',
    id: 'possible(subscription_id != null) ? "/subscriptions/${coalesce(subscription_id, client.subscription_id)}" : null',
    queries: {
      display_name: text('displayName'),
      location_placement_id: policy('locationPlacementId'),
      quota_id: policy('quotaId'),
      spending_limit: policy('spendingLimit'),
      state: text('state'),
      subscription_id: text('subscriptionId'),
      tenant_id: text('tenantId'),
    },
    attributes: {
      subscription_id: 'deferrable && subscription_id != null ? subscription_id : self.output.subscription_id',
    },
  },
}
