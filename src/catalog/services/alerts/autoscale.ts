import type {ResourceEntry} from '../../entry.js'

const RULES = `[
  for rule in profile.rule : {
    metricTrigger = one([for trigger in rule.metric_trigger : {
      metricName        = trigger.metric_name
      metricNamespace   = kept(trigger.metric_namespace)
      metricResourceUri = trigger.metric_resource_id
      timeGrain         = trigger.time_grain
      statistic         = trigger.statistic
      timeWindow        = trigger.time_window
      timeAggregation   = trigger.time_aggregation
      operator          = trigger.operator
      threshold         = trigger.threshold
      dividePerInstance = trigger.divide_by_instance_count
      dimensions = kept([
        for dimension in trigger.dimensions : { DimensionName = dimension.name, Operator = dimension.operator, Values = dimension.values }
      ])
    }])
    scaleAction = one([for action in rule.scale_action : {
      direction = action.direction
      type      = action.type
      value     = tostring(action.value)
      cooldown  = action.cooldown
    }])
  }
]`

export const AUTOSCALE: ResourceEntry = {
  // In the letter case of azurerm's ids.
  type: 'Microsoft.Insights/autoScaleSettings@2022-10-01',
  role: 'autoscale',
  body: `{
    properties = {
      enabled                   = enabled
      targetResourceUri         = target_resource_id
      predictiveAutoscalePolicy = { scaleMode = coalesce(predictive.scale_mode, "Disabled"), scaleLookAheadTime = predictive.look_ahead_time }
      profiles = [
        for profile in profile : {
          name = profile.name
          capacity = {
            minimum = tostring(profile.capacity.minimum)
            maximum = tostring(profile.capacity.maximum)
            default = tostring(profile.capacity.default)
          }
          rules     = kept(${RULES})
          fixedDate = kept(one([for dates in profile.fixed_date : { timeZone = dates.timezone, start = dates.start, end = dates.end }]))
          recurrence = kept(one([
            for recurrence in profile.recurrence : {
              frequency = "Week"
              schedule  = { timeZone = recurrence.timezone, days = recurrence.days, hours = recurrence.hours, minutes = recurrence.minutes }
            }
          ]))
        }
      ]
      notifications = [
        for notification in notification : {
          operation = "Scale"
          email = kept(one([
            for email in notification.email : {
              sendToSubscriptionAdministrator    = email.send_to_subscription_administrator
              sendToSubscriptionCoAdministrators = email.send_to_subscription_co_administrator
              customEmails                       = kept(email.custom_emails)
            }
          ]))
          webhooks = kept([for webhook in notification.webhook : { serviceUri = webhook.service_uri, properties = webhook.properties }])
        }
      ]
    }
  }`,
  deepMaps: {
    path: 'properties.notifications',
    when: 'present(notification.webhook)',
    query: 'properties.notifications[].webhooks[].keys(properties || `{}`)[] || `[]`',
    hasOtherKeys:
      'sort(answer) != sort(flatten([for webhook in flatten(stated[*].webhooks) : try(keys(webhook.properties), [])]))',
  },
  watched: [
    'properties.predictiveAutoscalePolicy.scaleLookAheadTime',
    {path: 'properties.profiles', keys: ['fixedDate', 'metricNamespace', 'recurrence']},
    {path: 'properties.notifications', keys: ['email']},
  ],
  defaults: {
    enabled: true,
    'notification.email.custom_emails': [],
    'notification.email.send_to_subscription_administrator': false,
    'notification.email.send_to_subscription_co_administrator': false,
    'notification.webhook.properties': {},
    'profile.fixed_date.timezone': 'UTC',
    'profile.recurrence.timezone': 'UTC',
    'profile.rule.metric_trigger.divide_by_instance_count': false,
    'profile.rule.metric_trigger.metric_namespace': '',
  },
}
