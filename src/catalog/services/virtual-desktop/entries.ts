import type {Entries, Mapping} from '../../entry.js'
import {enabled} from '../../idioms/enabled.js'
import {heldIds, inHeldOrder} from '../../idioms/held-order.js'
import {orOff} from '../../idioms/unset.js'
import {writesWithin} from '../../idioms/waits.js'
import {within} from '../../idioms/within.js'
import {link} from '../../ids/folds.js'
import {inProperties} from '../../replacement.js'

const desktops = (type: string, role: string) => ({
  type: `Microsoft.DesktopVirtualization/${type}@2024-04-03`,
  role,
  timeouts: writesWithin(60),
})

const LABELS = `
  friendlyName = friendly_name
  description  = description`
const NO_LABELS = {description: '', friendly_name: ''}
const WATCHED_LABELS = inProperties('description', 'friendlyName')

const ASSOCIATION = 'virtual_desktop_workspace_application_group_association'

const GROUP_IDS = `[for link in ${ASSOCIATION} : link.application_group_id]`
const GROUPS = `(possible(length(${GROUP_IDS}) > 1) ? ${inHeldOrder(GROUP_IDS, heldIds('applicationGroupReferences', 'held'))} : ${GROUP_IDS})`

const AGENT_UPDATES = orOff(
  `one([
    for updates in scheduled_agent_updates : {
      type                      = updates.enabled ? "Scheduled" : "Default"
      useSessionHostLocalTime   = updates.use_session_host_timezone
      maintenanceWindowTimeZone = updates.timezone
      maintenanceWindows        = kept([for window in updates.schedule : { dayOfWeek = window.day_of_week, hour = window.hour_of_day } if updates.enabled])
    }
  ])`,
  'properties.agentUpdate',
  "{type: 'Default', useSessionHostLocalTime: `false`, maintenanceWindowTimeZone: 'UTC', maintenanceWindows: `[]`}",
)

const timeOf = (text: Mapping): Mapping =>
  `{ hour = tonumber(split(":", ${text})[0]), minute = tonumber(split(":", ${text})[1]) }`

const SCHEDULES = `[
  for plan in schedule : {
    name                           = plan.name
    daysOfWeek                     = plan.days_of_week
    rampUpStartTime                = ${timeOf('plan.ramp_up_start_time')}
    rampUpLoadBalancingAlgorithm   = plan.ramp_up_load_balancing_algorithm
    rampUpMinimumHostsPct          = plan.ramp_up_minimum_hosts_percent
    rampUpCapacityThresholdPct     = plan.ramp_up_capacity_threshold_percent
    peakStartTime                  = ${timeOf('plan.peak_start_time')}
    peakLoadBalancingAlgorithm     = plan.peak_load_balancing_algorithm
    rampDownStartTime              = ${timeOf('plan.ramp_down_start_time')}
    rampDownLoadBalancingAlgorithm = plan.ramp_down_load_balancing_algorithm
    rampDownMinimumHostsPct        = plan.ramp_down_minimum_hosts_percent
    rampDownCapacityThresholdPct   = plan.ramp_down_capacity_threshold_percent
    rampDownForceLogoffUsers       = plan.ramp_down_force_logoff_users
    rampDownStopHostsWhen          = plan.ramp_down_stop_hosts_when
    rampDownWaitTimeMinutes        = plan.ramp_down_wait_time_minutes
    rampDownNotificationMessage    = plan.ramp_down_notification_message
    offPeakStartTime               = ${timeOf('plan.off_peak_start_time')}
    offPeakLoadBalancingAlgorithm  = plan.off_peak_load_balancing_algorithm
  }
]`

export const entries: Entries = {
  virtual_desktop_application: {
    ...desktops('applicationGroups/applications', 'application'),
    parent: 'application_group_id',
    body: `{
      properties = {
        ${LABELS}
        filePath             = path
        commandLineSetting   = command_line_argument_policy
        commandLineArguments = command_line_arguments
        showInPortal         = show_in_portal
        iconPath             = icon_path
        iconIndex            = icon_index
      }
    }`,
    watched: [...WATCHED_LABELS, ...inProperties('commandLineArguments', 'iconPath')],
    defaults: {command_line_arguments: '', description: '', icon_index: 0, show_in_portal: false},
    schemaTakes: 'length(name) >= 3 && length(name) <= 24',
  },

  virtual_desktop_application_group: {
    ...desktops('applicationGroups', 'application_group'),
    body: `{
      properties = {
        ${LABELS}
        applicationGroupType = type
        hostPoolArmPath      = host_pool_id
      }
    }`,
    watched: WATCHED_LABELS,
    defaults: NO_LABELS,
    unsupported: {
      default_desktop_display_name: "A group's desktop takes only a PATCH, which no azapi resource can keep up.",
    },
  },

  virtual_desktop_host_pool: {
    ...desktops('hostPools', 'host_pool'),
    body: `{
      properties = {
        ${LABELS}
        hostPoolType                  = type
        loadBalancerType              = load_balancer_type
        personalDesktopAssignmentType = personal_desktop_assignment_type
        preferredAppGroupType         = preferred_app_group_type
        maxSessionLimit               = maximum_sessions_allowed
        startVMOnConnect              = start_vm_on_connect
        validationEnvironment         = validate_environment
        customRdpProperty             = custom_rdp_properties
        publicNetworkAccess           = public_network_access
        vmTemplate                    = vm_template
        agentUpdate                   = ${AGENT_UPDATES}
      }
    }`,
    watched: [...WATCHED_LABELS, ...inProperties('customRdpProperty', 'vmTemplate')],
    defaults: {
      ...NO_LABELS,
      custom_rdp_properties: '',
      maximum_sessions_allowed: 999_999,
      personal_desktop_assignment_type: '',
      preferred_app_group_type: 'Desktop',
      public_network_access: 'Enabled',
      ...within('scheduled_agent_updates', {enabled: false, timezone: 'UTC', use_session_host_timezone: false}),
      start_vm_on_connect: false,
      validate_environment: false,
      vm_template: '',
    },
  },

  virtual_desktop_scaling_plan: {
    ...desktops('scalingPlans', 'scaling_plan'),
    body: `{
      properties = {
        ${LABELS}
        hostPoolType = "Pooled"
        timeZone     = time_zone
        exclusionTag = exclusion_tag
        schedules    = ${SCHEDULES}
        hostPoolReferences = live(present(host_pool) ? [
          for pool in host_pool : { hostPoolArmPath = pool.hostpool_id, scalingPlanEnabled = pool.scaling_plan_enabled }
        ] : null)
      }
    }`,
    watched: [...WATCHED_LABELS, 'properties.exclusionTag'],
    defaults: {
      ...NO_LABELS,
      exclusion_tag: '',
      ...within('schedule', {ramp_up_capacity_threshold_percent: 0, ramp_up_minimum_hosts_percent: 0}),
    },
    schemaTakes:
      'alltrue([for plan in schedule : plan.ramp_up_capacity_threshold_percent > 0 && plan.ramp_down_capacity_threshold_percent > 0])',
    unreadable: ['host_pool'],
  },

  virtual_desktop_workspace: {
    ...desktops('workspaces', 'workspace'),
    body: `{
      properties = {
        ${LABELS}
        publicNetworkAccess        = ${enabled('public_network_access_enabled')}
        applicationGroupReferences = written(${ASSOCIATION}) ? ${GROUPS} : live(null)
      }
    }`,
    watched: [...WATCHED_LABELS, 'properties.applicationGroupReferences'],
    defaults: {...NO_LABELS, public_network_access_enabled: true},
  },

  [ASSOCIATION]: {
    foldsInto: ['virtual_desktop_workspace'],
    owner: 'workspace_id',
    value: link('applicationGroupReferences', 'application_group_id'),
    attributes: {id: '"${workspace_id}|${application_group_id}"'},
  },
}
