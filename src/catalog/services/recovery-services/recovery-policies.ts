import type {Entries, Mapping, ResourceEntry, WatchedPath} from '../../entry.js'
import {caseless} from '../../idioms/set-hashes.js'
import {RECOVERY_VAULT, recoveryType} from './recovery-vault.js'

const POLICY: ResourceEntry = {type: recoveryType('backupPolicies'), parent: RECOVERY_VAULT}

/** ARM wants a whole timestamp and minds only its time. The date is the one that azurerm sends. */
const timestamp = (time: Mapping, seconds = '00'): Mapping => `"2018-07-30T\${${time}}:${seconds}Z"`

const duration = (unit: string): Mapping => `{ count = keep.count, durationType = "${unit}" }`

const WEEKS = '{ daysOfTheWeek = keep.weekdays, weeksOfTheMonth = keep.weeks }'
const BY_DATE = 'present(keep.days) || keep.include_last_days'

/** Which of a month's backups are kept, where the arguments that are set imply the format. */
const IMPLIED_FORMAT = `
  retentionScheduleFormatType = ${BY_DATE} ? "Daily" : "Weekly"
  retentionScheduleWeekly     = ${BY_DATE} ? null : ${WEEKS}
  retentionScheduleDaily = ${BY_DATE} ? {
    daysOfTheMonth = concat(
      keep.include_last_days ? [{ date = 0, isLast = true }] : [],
      [for day in keep.days : { date = day, isLast = false }],
    )
  } : null`

const STATED_FORMAT = `
  retentionScheduleFormatType = keep.format_type
  retentionScheduleWeekly     = present(keep.weekdays) || present(keep.weeks) ? ${WEEKS} : null
  retentionScheduleDaily = present(keep.monthdays) ? {
    daysOfTheMonth = [for day in keep.monthdays : { date = day, isLast = day == 0 }]
  } : null`

/** The keys of a long-term retention policy, null for one that is off. `owner` holds the retention blocks. */
function schedules(times: Mapping, format: string, owner = ''): string {
  const schedule = (period: string, unit: string, rest: string) =>
    `${period}Schedule = kept(one([
      for keep in ${owner}retention_${period} : {
        retentionDuration = ${duration(unit)}
        retentionTimes    = ${times}
        ${rest}
      }
    ]))`
  return [
    schedule('daily', 'Days', ''),
    schedule('weekly', 'Weeks', 'daysOfTheWeek = keep.weekdays'),
    schedule('monthly', 'Months', format),
    schedule('yearly', 'Years', `monthsOfYear = keep.months${format}`),
  ].join('\n')
}

const LONG_TERM_RETENTION = `{
  retentionPolicyType = "LongTermRetentionPolicy"
  ${schedules('times', IMPLIED_FORMAT)}
}`

/** Azure leaves out a retention that someone has turned off. */
const retainedIn = (key: string): WatchedPath => ({
  path: `properties.${key}`,
  keys: ['dailySchedule', 'weeklySchedule', 'monthlySchedule', 'yearlySchedule'],
})

const RETENTION_DEFAULTS = {
  'retention_monthly.include_last_days': false,
  'retention_yearly.include_last_days': false,
  timezone: 'UTC',
}

const RETENTION_SETS = [
  'retention_weekly.weekdays',
  'retention_monthly.weekdays',
  'retention_monthly.weeks',
  'retention_yearly.months',
  'retention_yearly.weekdays',
  'retention_yearly.weeks',
]

const WORKLOAD_TIMES = `policy.backup.time == null ? [] : [${timestamp('policy.backup.time')}]`

/** Azure gives an empty object for none, which null would differ from. */
const NO_SNAPSHOT_GROUP =
  'current("properties.instantRPDetails.azureBackupRGNamePrefix && {azureBackupRGNamePrefix: `null`, azureBackupRGNameSuffix: `null`} || `null`")'

/** azurerm sends a machine's policy a bare time, to which Azure adds a date. A policy has a daily or a weekly retention. */
const STORED_DATE =
  'substr(coalesce(current("properties.retentionPolicy | (dailySchedule || weeklySchedule).retentionTimes[0]", "time"), "2018-07-30"), 0, 10)'

/** Null shows that the value has left the code, but would differ from the one by which Azure says that there is none. */
function archiveAfter(argument: string, key: string, none: string): Mapping {
  const value = `tiering.archived_restore_point.${argument}`
  const query = `properties.tieringPolicy.ArchivedRP.${key} == ${none} && ${none} || \`null\``
  return `${value} != null ? ${value} : current("${query}")`
}

const NO_TIERING = '{ tieringMode = "DoNotTier", duration = 0, durationType = "Invalid" }'

// azapi refuses a key of another kind of schedule or retention, even with null for its value.
export const RECOVERY_POLICIES: Entries = {
  backup_policy_vm: {
    ...POLICY,
    role: 'vm_policy',
    body: `{
      properties = {
        backupManagementType          = "AzureIaasVM"
        policyType                    = policy_type
        timeZone                      = timezone
        snapshotConsistencyType       = consistency_type
        instantRpRetentionRangeInDays = instant_restore_retention_days
        instantRPDetails = optional(!present(instant_restore_resource_group) ? ${NO_SNAPSHOT_GROUP} : one([
          for snapshots in instant_restore_resource_group : {
            azureBackupRGNamePrefix = snapshots.prefix
            azureBackupRGNameSuffix = snapshots.suffix
          }
        ]))
        schedulePolicy = {
          schedulePolicyType   = policy_type == "V2" ? "SimpleSchedulePolicyV2" : "SimpleSchedulePolicy"
          scheduleRunFrequency = backup.frequency
          scheduleRunDays      = optional(policy_type == "V2" ? null : backup.weekdays)
          scheduleRunTimes     = optional(policy_type == "V2" ? null : times)
          dailySchedule        = optional(policy_type == "V2" && backup.frequency == "Daily" ? { scheduleRunTimes = times } : null)
          weeklySchedule = optional(
            policy_type == "V2" && backup.frequency == "Weekly" ? { scheduleRunDays = backup.weekdays, scheduleRunTimes = times } : null
          )
          hourlySchedule = policy_type == "V2" && backup.frequency == "Hourly" ? {
            interval                = backup.hour_interval
            scheduleWindowDuration  = backup.hour_duration
            scheduleWindowStartTime = start
          } : null
        }
        retentionPolicy = ${LONG_TERM_RETENTION}
        tieringPolicy = live(one([
          for tiering in tiering_policy : {
            ArchivedRP = {
              tieringMode  = tiering.archived_restore_point.mode
              duration     = ${archiveAfter('duration', 'duration', '`0`')}
              durationType = ${archiveAfter('duration_type', 'durationType', "'Invalid'")}
            }
          }
        ]), current("properties.tieringPolicy") == null ? null : { ArchivedRP = ${NO_TIERING} })
      }
    }`,
    watched: [
      'properties.snapshotConsistencyType',
      {path: 'properties.instantRPDetails', keys: ['azureBackupRGNamePrefix', 'azureBackupRGNameSuffix']},
      retainedIn('retentionPolicy'),
    ],
    locals: {start: `"\${${STORED_DATE}}T\${backup.time}:00Z"`, times: '[start]'},
    defaults: {...RETENTION_DEFAULTS, consistency_type: '', policy_type: 'V1'},
    hashedAs: caseless('backup.weekdays', ...RETENTION_SETS),
  },

  backup_policy_file_share: {
    ...POLICY,
    role: 'file_share_policy',
    body: `{
      properties = {
        backupManagementType = "AzureStorage"
        workLoadType         = "AzureFileShare"
        timeZone             = timezone
        schedulePolicy = {
          schedulePolicyType   = "SimpleSchedulePolicy"
          scheduleRunFrequency = backup.frequency
          scheduleRunTimes     = times
          hourlySchedule = one([
            for window in backup.hourly : {
              interval                = window.interval
              scheduleWindowDuration  = window.window_duration
              scheduleWindowStartTime = ${timestamp('window.start_time', '00.000')}
            }
          ])
        }
        retentionPolicy = backup_tier == "vault-standard" ? null : ${LONG_TERM_RETENTION}
        vaultRetentionPolicy = backup_tier == "vault-standard" ? {
          snapshotRetentionInDays = snapshot_retention_in_days
          vaultRetention          = ${LONG_TERM_RETENTION}
        } : null
      }
    }`,
    watched: [retainedIn('retentionPolicy'), retainedIn('vaultRetentionPolicy')],
    locals: {times: `lower(backup.frequency) == "daily" ? [${timestamp('backup.time')}] : null`},
    defaults: {...RETENTION_DEFAULTS, backup_tier: 'snapshot', snapshot_retention_in_days: 0},
    hashedAs: caseless(...RETENTION_SETS),
  },

  backup_policy_vm_workload: {
    ...POLICY,
    role: 'workload_policy',
    body: `{
      properties = {
        backupManagementType = "AzureWorkload"
        workLoadType         = workload_type
        settings             = { timeZone = settings.time_zone, isCompression = settings.compression_enabled }
        subProtectionPolicy = [
          for policy in protection_policy : {
            policyType = policy.policy_type
            schedulePolicy = [
              {
                schedulePolicyType      = "LogSchedulePolicy"
                scheduleFrequencyInMins = policy.backup.frequency_in_minutes
              },
              {
                schedulePolicyType   = "SimpleSchedulePolicy"
                scheduleRunFrequency = policy.backup.frequency
                scheduleRunDays      = [for day in policy.backup.weekdays : day]
                scheduleRunTimes     = ${WORKLOAD_TIMES}
              },
            ][policy.policy_type == "Log" ? 0 : 1]
            retentionPolicy = [
              {
                retentionPolicyType = "LongTermRetentionPolicy"
                ${schedules(WORKLOAD_TIMES, STATED_FORMAT, 'policy.')}
              },
              {
                retentionPolicyType = "SimpleRetentionPolicy"
                retentionDuration   = one([for keep in policy.simple_retention : ${duration('Days')}])
              },
            ][policy.policy_type == "Full" ? 0 : 1]
          }
        ]
      }
    }`,
    watched: [retainedIn('subProtectionPolicy')],
    defaults: {'settings.compression_enabled': false},
    hashedAs: caseless(...['backup.weekdays', ...RETENTION_SETS].map((path) => `protection_policy.${path}`)),
  },
}
