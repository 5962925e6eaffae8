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
] satisfies Allowance[]
