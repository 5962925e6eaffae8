import type {Entries} from '../../entry.js'
import {initially} from '../../idioms/initially.js'
import {secretsFrom} from '../../idioms/lookups.js'

const WORKSPACES = 'Microsoft.OperationalInsights/workspaces'
const VERSION = '2025-07-01'
const GROUP_IS_IN_ID = {resource_group_name: "The workspace's id holds the group."}

export const LOG_ANALYTICS: Entries = {
  log_analytics_workspace: {
    type: `${WORKSPACES}@${VERSION}`,
    role: 'workspace',
    body: `{
      properties = {
        sku = {
          name                     = ${initially('"PerGB2018"', 'properties.sku.name', 'sku')}
          capacityReservationLevel = kept(reservation_capacity_in_gb_per_day)
        }
        retentionInDays                     = retention_in_days
        workspaceCapping                    = { dailyQuotaGb = daily_quota_gb }
        publicNetworkAccessForIngestion     = internet_ingestion_enabled ? "Enabled" : "Disabled"
        publicNetworkAccessForQuery         = internet_query_enabled ? "Enabled" : "Disabled"
        forceCmkForQuery                    = cmk_for_query_forced
        defaultDataCollectionRuleResourceId = data_collection_rule_id
        features = {
          disableLocalAuth                            = keys_refused
          enableLogAccessUsingOnlyResourcePermissions = allow_resource_only_permissions
          immediatePurgeDataOn30Days                  = immediate_data_purge_on_30_days_enabled
        }
      }
    }`,
    locals: {keys_refused: 'coalesce(local_authentication_disabled, !local_authentication_enabled)'},
    defaults: {
      allow_resource_only_permissions: true,
      daily_quota_gb: -1,
      internet_ingestion_enabled: true,
      internet_query_enabled: true,
      local_authentication_enabled: true,
    },
    // These releases made workspaces that refuse keys, and later ones left them so.
    earlierDefaults: {
      local_authentication_enabled: {
        value: false,
        since: '4.35.0',
        until: '4.48.0',
        alias: 'local_authentication_disabled',
      },
    },
    renamed: {reservation_capcity_in_gb_per_day: 'reservation_capacity_in_gb_per_day'},
    lookups: {keys: secretsFrom('sharedKeys', ['primarySharedKey', 'secondarySharedKey'])},
    attributes: {
      local_authentication_disabled: 'keys_refused',
      local_authentication_enabled: '!keys_refused',
      primary_shared_key: 'lookup.keys.sensitive_output.primarySharedKey',
      secondary_shared_key: 'lookup.keys.sensitive_output.secondarySharedKey',
      sku: 'written(sku) && !possible(sku == null) ? sku : self.body.properties.sku.name',
      workspace_id: 'self.output.properties.customerId',
    },
  },

  log_analytics_linked_service: {
    type: `${WORKSPACES}/linkedServices@${VERSION}`,
    role: 'linked_service',
    name: 'read_access_id != null ? "Automation" : "Cluster"',
    parent: 'workspace_id',
    body: '{ properties = { resourceId = read_access_id, writeAccessResourceId = write_access_id } }',
    exactlyOneOf: ['read_access_id', 'write_access_id'],
    ignored: GROUP_IS_IN_ID,
    attributes: {name: 'self.name', read_access_id: 'read_access_id'},
  },

  log_analytics_linked_storage_account: {
    type: `${WORKSPACES}/linkedStorageAccounts@${VERSION}`,
    role: 'linked_storage_account',
    name: 'data_source_type',
    parent: 'coalesce(workspace_id, workspace_resource_id)',
    body: '{ properties = { storageAccountIds = storage_account_ids } }',
    exactlyOneOf: ['workspace_id', 'workspace_resource_id'],
    ignored: GROUP_IS_IN_ID,
    attributes: {workspace_id: 'self.parent_id', workspace_resource_id: 'self.parent_id'},
  },

  log_analytics_solution: {
    type: 'Microsoft.OperationsManagement/solutions@2015-11-01-preview',
    role: 'solution',
    name: 'full_name',
    body: `{
      plan = {
        name          = full_name
        product       = plan.product
        promotionCode = plan.promotion_code
        publisher     = plan.publisher
      }
      properties = { workspaceResourceId = workspace_resource_id }
    }`,
    locals: {full_name: '"${solution_name}(${workspace_name})"'},
    defaults: {'plan.promotion_code': ''},
    attributes: {'plan.name': 'self.name'},
  },
}
