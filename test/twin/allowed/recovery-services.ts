import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['backup_policy_vm'],
    matches: /instantRpRetentionRangeInDays: azurerm 2, ours [57]$/,
    reason:
      "azurerm's update leaves out a retention that has not changed, and the emulator resets it. The converted code keeps it.",
  },
  {
    types: ['backup_protected_file_share'],
    matches:
      /^(deploy from nothing|replace what is upstream) => store \S+;([\da-f]{32}: azurerm "exists"|b?(full|minimal): azurerm \(nothing\))/,
    reason:
      "A new item is asked for under the share's name, as in Bicep templates. azurerm first looks up Azure's own name.",
  },
  {
    types: ['backup_policy_vm', 'backup_policy_vm_workload'],
    matches: /^drift \S+ \S+\.(retentionTimes|isLast|retentionScheduleFormatType): (?!.*ours nothing)/,
    reason: 'azurerm derives this value and does not read it back. The converted code sees a change, and undoes it.',
  },
  {
    types: ['backup_policy_file_share'],
    matches: /^drift \S+\/full properties\.retentionPolicy\.(?!.*ours nothing)/,
    reason:
      'azurerm does not read snapshot retention on a vaulted policy. The converted code sees it, and takes it off.',
  },
  {
    types: ['recovery_services_vault'],
    matches: /^drift \S+\/vaultconfig properties\.enhancedSecurityState: (?!.*ours nothing)/,
    reason:
      'azurerm sends this fixed value with each write, and never reads it. The converted code sees a change, and undoes it.',
  },
  {
    types: ['recovery_services_vault'],
    matches:
      /=> store vaults\/\S+ (sku\.tier: azurerm "Standard"|\S+\.kekIdentity\.userAssignedIdentity: azurerm ".*), ours \(nothing\)$/,
    reason:
      "azurerm's PATCH leaves behind a tier that only RS0 needs, or an identity that the key no longer uses. A PUT does not.",
  },
  {
    types: ['backup_policy_vm', 'backup_policy_vm_workload'],
    matches:
      /^drift on \w+ that azurerm leaves, then an edit => store \S+ \S+\.(retentionTimes(\[0\])?|isLast|retentionScheduleFormatType): (?!.*ours \(nothing)/,
    reason:
      'azurerm derives this value and never reads it, so drift outlives its edit. The converted code sends the right one.',
  },
  {
    types: ['backup_policy_vm'],
    matches:
      /^drift (\S+ \S+\.daysOfTheMonth\[0\]\.date: 0 -> (?!.*ours nothing)|on minimal that azurerm leaves.*RGNameSuffix: azurerm "prod", ours \(nothing\)$)/,
    reason:
      'A date beside "the last day", or a suffix with no prefix, means nothing. azurerm leaves it, and the converted code drops it.',
  },
  {
    types: ['backup_policy_file_share', 'backup_policy_vm', 'backup_policy_vm_workload'],
    matches:
      /^drift \S+ \S+\.(retentionDuration|retentionSchedule(Daily|Weekly)|scheduleRun(Days|Times)): .* -> \(nothing\) => /,
    reason:
      "A schedule's frequency, and a retention's type or format, demand these. So they go only with a change of that, which shows.",
  },
  {
    types: ['recovery_services_vault'],
    matches:
      /^drift \S+ properties\.redundancySettings: .* -> \(nothing\) => |^(?!drift ).* properties\.redundancySettings\.\w+: azurerm \(nothing\), ours "\w+"$/,
    reason:
      "A vault always has a redundancy. azurerm's PUT of a new SKU omits it, and the emulator drops it. The converted code keeps it.",
  },
] satisfies Allowance[]
