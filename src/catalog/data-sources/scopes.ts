import type {DataSourceRevisions} from './entry.js'
import {list, objects, text, within} from './queries.js'

const ROLES = 'Microsoft.Authorization/roleDefinitions@2022-04-01'
const policy = (key: string): string => within('subscriptionPolicies', text(key))

/** Subscriptions, groups and roles. */
export const SCOPES: DataSourceRevisions = {
  resource_group: {queries: {managed_by: text('managedBy')}},

  role_definition: {
    staysWhen: {
      'possible(name != null) && possible(role_definition_id != null)':
        'It may ask by name or by id, and azapi needs other blocks for each.',
    },
    // With no role of that name there is no first one, and the plan fails as it did.
    name: 'possible(name != null) ? basename(lookup.roles.output.ids[0]) : role_definition_id',
    parent: 'asked_at',
    locals: {asked_at: 'coalesce(scope, "/")'},
    lookups: {
      roles: {
        source: 'azapi_resource_list',
        when: 'possible(name != null)',
        arguments: `{
          type                   = "${ROLES}"
          parent_id              = asked_at
          query_parameters       = { "$filter" = ["roleName eq '\${name}'"] }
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
      name: 'deferrable && possible(name != null) ? name : self.output.name',
      // Asked by name, azurerm gives the whole id here.
      role_definition_id: 'possible(name != null) ? lookup.roles.output.ids[0] : role_definition_id',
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
