import type {Mapping, ResourceEntry} from '../../entry.js'

const DIMENSIONS: Mapping = `[
  for dimension in criterion.dimension : { name = dimension.name, operator = dimension.operator, values = dimension.values }
]`

export const actionsWith = (properties: Mapping): Mapping => `kept(one([
  for action in action : {
    actionGroups     = action.action_groups
    customProperties = action.custom_properties
    actionProperties = ${properties}
  }
]))`

export const QUERY_ALERT: ResourceEntry = {
  type: 'Microsoft.Insights/scheduledQueryRules@2023-12-01',
  role: 'query_alert',
  body: `{
    kind = "LogAlert"
    properties = {
      displayName                           = display_name
      description                           = description
      enabled                               = enabled
      severity                              = severity
      scopes                                = scopes
      targetResourceTypes                   = target_resource_types
      evaluationFrequency                   = evaluation_frequency
      windowSize                            = window_duration
      overrideQueryTimeRange                = query_time_range_override
      muteActionsDuration                   = mute_actions_after_alert_duration
      autoMitigate                          = auto_mitigation_enabled
      checkWorkspaceAlertsStorageConfigured = workspace_alerts_storage_enabled
      skipQueryValidation                   = skip_query_validation
      criteria = {
        allOf = [
          for criterion in criteria : {
            query               = criterion.query
            timeAggregation     = criterion.time_aggregation_method
            metricMeasureColumn = kept(criterion.metric_measure_column)
            resourceIdColumn    = kept(criterion.resource_id_column)
            operator            = criterion.operator
            threshold           = criterion.threshold
            dimensions          = kept(${DIMENSIONS})
            failingPeriods = kept(one([
              for periods in criterion.failing_periods : {
                numberOfEvaluationPeriods = periods.number_of_evaluation_periods
                minFailingPeriodsToAlert  = periods.minimum_failing_periods_to_trigger_alert
              }
            ]))
          }
        ]
      }
      actions = ${actionsWith('action.email_subject == null ? {} : { "Email.Subject" = action.email_subject }')}
    }
  }`,
  deepMaps: {
    path: 'properties.actions',
    when: 'present(action)',
    query: 'properties.actions.{keys: keys(customProperties || `{}`), subject: actionProperties."Email.Subject"}',
    hasOtherKeys: `(
      join(",", sort(answer.keys)) != join(",", keys(stated.customProperties)) ||
      (answer.subject != null) != can(stated.actionProperties["Email.Subject"])
    )`,
  },
  watched: [
    'properties.description',
    'properties.displayName',
    'properties.muteActionsDuration',
    'properties.overrideQueryTimeRange',
    'properties.targetResourceTypes',
    'properties.actions.actionGroups',
    {path: 'properties.criteria', keys: ['dimensions', 'failingPeriods', 'metricMeasureColumn', 'resourceIdColumn']},
  ],
  defaults: {
    'action.action_groups': [],
    'action.custom_properties': {},
    auto_mitigation_enabled: false,
    description: '',
    enabled: true,
    skip_query_validation: false,
    target_resource_types: [],
    workspace_alerts_storage_enabled: false,
  },
  attributes: {
    created_with_api_version: 'try(self.output.properties.createdWithApiVersion, "")',
    is_a_legacy_log_analytics_rule: 'try(self.output.properties.isLegacyLogAnalyticsRule, false)',
    is_workspace_alerts_storage_configured: 'try(self.output.properties.isWorkspaceAlertsStorageConfigured, false)',
  },
}
