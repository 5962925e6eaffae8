import type {Child} from '../../entry.js'
import {orOff} from '../../idioms/unset.js'
import {AKS_VERSION} from './node-pool.js'

const TYPE = `Microsoft.ContainerService/managedClusters/maintenanceConfigurations@${AKS_VERSION}`

function schedule(block: string, name: string): Child {
  return {
    role: block,
    type: TYPE,
    each: block,
    name: `"${name}"`,
    body: `{
      properties = {
        maintenanceWindow = {
          schedule = {
            daily           = item.frequency == "Daily" ? { intervalDays = item.interval } : null
            weekly          = item.frequency == "Weekly" ? { intervalWeeks = item.interval, dayOfWeek = item.day_of_week } : null
            absoluteMonthly = item.frequency == "AbsoluteMonthly" ? { intervalMonths = item.interval, dayOfMonth = item.day_of_month } : null
            relativeMonthly = item.frequency == "RelativeMonthly" ? { intervalMonths = item.interval, weekIndex = item.week_index, dayOfWeek = item.day_of_week } : null
          }
          startDate       = optional(item.start_date == null ? null : substr(item.start_date, 0, 10))
          startTime       = item.start_time
          utcOffset       = ${orOff('item.utc_offset', 'properties.maintenanceWindow.utcOffset', "'+00:00'")}
          durationHours   = item.duration
          notAllowedDates = [for span in item.not_allowed : { start = substr(span.start, 0, 10), end = substr(span.end, 0, 10) }]
        }
      }
    }`,
    watched: ['properties.maintenanceWindow.notAllowedDates'],
  }
}

export const MAINTENANCE_WINDOWS: readonly Child[] = [
  {
    role: 'maintenance_window',
    type: TYPE,
    each: 'maintenance_window',
    name: '"default"',
    body: `{
      properties = {
        timeInWeek     = [for slot in item.allowed : { day = slot.day, hourSlots = slot.hours }]
        notAllowedTime = [for span in item.not_allowed : { start = span.start, end = span.end }]
      }
    }`,
    watched: ['properties.notAllowedTime', 'properties.timeInWeek'],
  },
  schedule('maintenance_window_auto_upgrade', 'aksManagedAutoUpgradeSchedule'),
  schedule('maintenance_window_node_os', 'aksManagedNodeOSUpgradeSchedule'),
]
