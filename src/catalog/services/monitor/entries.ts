import type {Entries} from '../../entry.js'
import {dashed} from '../../idioms/set-hashes.js'
import {APPLICATION_INSIGHTS} from './application-insights.js'
import {idle, idleCategories} from './idle-categories.js'
import {LOG_ANALYTICS} from './log-analytics.js'

export const retentionOf = (block: string) =>
  `optional(one([for policy in ${block}.retention_policy : { enabled = policy.enabled, days = policy.days }]))`

/** A setting has at least one destination, so only one of several can be cleared with nothing else to show for it. */
const HAS_SEVERAL =
  'length(compact([log_analytics_workspace_id, storage_account_id, eventhub_authorization_rule_id, partner_solution_id])) > 1'
const DESTINATIONS = ['workspaceId', 'storageAccountId', 'eventHubAuthorizationRuleId', 'marketplacePartnerId']

export const entries: Entries = {
  ...APPLICATION_INSIGHTS,
  ...LOG_ANALYTICS,

  monitor_diagnostic_setting: {
    // No stable version has category groups.
    type: 'Microsoft.Insights/diagnosticSettings@2021-05-01-preview',
    timeouts: {delete: 60},
    role: 'diagnostic_setting',
    parent: 'target_resource_id',
    body: `{
      properties = {
        workspaceId                 = log_analytics_workspace_id
        logAnalyticsDestinationType = log_analytics_destination_type
        storageAccountId            = storage_account_id
        eventHubAuthorizationRuleId = eventhub_authorization_rule_id
        eventHubName                = eventhub_name
        marketplacePartnerId        = partner_solution_id
        logs = concat([
          for log in enabled_log : {
            category        = log.category
            categoryGroup   = log.category == null || log.category == "" ? log.category_group : null
            enabled         = true
            retentionPolicy = ${retentionOf('log')}
          }
        ], ${idle('logs')})
        metrics = concat(
          [for entry in enabled_metric : { category = entry.category, enabled = true }],
          [for entry in metric : { category = entry.category, enabled = entry.enabled, retentionPolicy = ${retentionOf('entry')} }],
          ${idle('metrics')},
        )
      }
    }`,
    watched: [
      ...DESTINATIONS.map((key) => ({path: `properties.${key}`, when: HAS_SEVERAL})),
      'properties.eventHubName',
    ],
    defaults: {
      'enabled_log.retention_policy.days': 0,
      eventhub_name: '',
      'metric.enabled': true,
      'metric.retention_policy.days': 0,
    },
    hashedAs: {enabled_log: dashed('category', 'category_group'), metric: dashed('category', 'enabled')},
    unreadable: ['enabled_log', 'enabled_metric', 'metric'],
    lookups: {idle_categories: idleCategories('enabled_log', 'concat(enabled_metric, metric)', 'metrics')},
    attributes: {id: '"${self.parent_id}|${self.name}"'},
  },

  monitor_private_link_scoped_service: {
    type: 'Microsoft.Insights/privateLinkScopes/scopedResources@2021-09-01',
    role: 'scoped_resource',
    parent: 'named("Microsoft.Insights/privateLinkScopes", scope_name, group(resource_group_name))',
    body: '{ properties = { linkedResourceId = linked_resource_id } }',
  },
}
