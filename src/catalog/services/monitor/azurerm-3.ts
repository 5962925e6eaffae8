import {addedIn} from '../../idioms/added-arguments.js'
import {dashed} from '../../idioms/set-hashes.js'
import type {Revisions} from '../../revision.js'
import {retentionOf} from './entries.js'
import {idle, idleCategories} from './idle-categories.js'

const logsOf = (block: string, enabled: string) => `[
  for entry in ${block} : {
    category        = entry.category
    categoryGroup   = entry.category_group
    enabled         = ${enabled}
    retentionPolicy = ${retentionOf('entry')}
  }
]`

export const revisions: Revisions = {
  application_insights: {
    body: {'properties.WorkspaceResourceId': 'optional(workspace_id)'},
    // This major leaves the cap alone while the code is silent.
    children: {
      daily_cap: {
        each: 'written(daily_data_cap_in_gb) || written(daily_data_cap_notifications_disabled) ? [true] : []',
        body: {'properties.stopSendNotificationWhenHitCap': 'daily_data_cap_notifications_disabled'},
      },
    },
    defaults: {daily_data_cap_in_gb: null},
  },

  // This major takes the name in any case.
  log_analytics_linked_storage_account: {
    schemaTakes: 'contains(["Alerts", "AzureWatson", "CustomLogs", "Ingestion", "Query"], data_source_type)',
  },

  log_analytics_workspace: {
    body: {
      'properties.features.enableLogAccessUsingOnlyResourcePermissions': 'optional(allow_resource_only_permissions)',
    },
    earlierDefaults: addedIn('3.36.0', 'allow_resource_only_permissions'),
  },

  monitor_diagnostic_setting: {
    body: {
      'properties.logs': `concat(${logsOf('log', 'entry.enabled')}, ${logsOf('enabled_log', 'true')}, ${idle('logs')})`,
    },
    lookups: {idle_categories: idleCategories('concat(log, enabled_log)', 'metric', 'logs')},
    defaults: {'log.enabled': true, 'log.retention_policy.days': 0},
    earlierDefaults: {log_analytics_destination_type: {value: 'AzureDiagnostics', since: '3.40.0', until: '3.45.0'}},
    hashedAs: {log: dashed('category', 'category_group', 'enabled')},
    unreadable: ['enabled_log', 'log', 'metric'],
  },
}
