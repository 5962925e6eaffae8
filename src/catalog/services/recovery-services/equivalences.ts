import {type EquivalencesByType, sets, under} from '../../arm/equivalence.js'

const retention = sets(
  'weeklySchedule.daysOfTheWeek',
  'yearlySchedule.monthsOfYear',
  ...['monthlySchedule', 'yearlySchedule'].flatMap((schedule) => [
    `${schedule}.retentionScheduleDaily.daysOfTheMonth`,
    `${schedule}.retentionScheduleWeekly.daysOfTheWeek`,
    `${schedule}.retentionScheduleWeekly.weeksOfTheMonth`,
  ]),
)
const policy = {...sets('schedulePolicy.scheduleRunDays'), ...under('retentionPolicy', retention)}

export const equivalences: EquivalencesByType = {
  'Microsoft.RecoveryServices/vaults/backupPolicies': under('properties', {
    ...policy,
    ...sets('schedulePolicy.weeklySchedule.scheduleRunDays', 'subProtectionPolicy'),
    ...under('subProtectionPolicy', policy),
    ...under('vaultRetentionPolicy.vaultRetention', retention),
  }),
  'Microsoft.RecoveryServices/vaults/backupFabrics/protectionContainers/protectedItems': sets(
    'properties.extendedProperties.diskExclusionProperties.diskLunList',
  ),
}
