import type {Allowance} from '../allowed.js'

export default [
  {
    matches: /^drift \S+ \S+(taggingCriteria\[0\]\.isDefault|datasourceAuthCredentials\.objectType): /,
    reason: 'azurerm sends this fixed value and never reads it. The converted code sees a change, and sends it again.',
  },
  {
    types: ['data_protection_backup_policy_blob_storage'],
    matches: /^set minimal\.(backup_repeating_time_intervals|time_zone) .*: azurerm replace, ours nothing$/,
    reason: 'With no vaulted backups azurerm sends no schedule, and replaces the policy with the same one.',
  },
  {
    types: ['data_protection_backup_vault_customer_managed_key'],
    matches: /upstream.* => store \S+ \S+\.encryptionSettings\.\S+ azurerm \(nothing\), ours "/,
    reason: "azurerm's write of a vault leaves out the key that another block has set. The converted code keeps it.",
  },
  {
    types: ['data_protection_backup_vault'],
    matches: /^unset full\.cross_region_restore_enabled => store .*: azurerm \(nothing\), ours "Disabled"$/,
    reason: 'The vault that replaces one with cross-region restore states that it is off, which is the default.',
  },
] satisfies Allowance[]
