import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['log_analytics_linked_service'],
    matches: /^replace what is upstream => action on .*: azurerm update, ours replace$/,
    reason: 'For a new workspace azurerm calls it an update to make the link anew. Azure ends the same.',
  },
  {
    types: ['monitor_diagnostic_setting'],
    matches:
      /^\w+ \S*( \S+)?retention(_p|P)olicy.*: azurerm nothing, ours update$|=> store \S+ properties\.\w+\[\d\]\.retentionPolicy\.\w+: /,
    reason:
      "azurerm's hash omits a category's retention, so it misses such an edit or drift. The converted code sends what the code says.",
  },
  {
    types: ['monitor_diagnostic_setting'],
    matches:
      /^unset full\.enabled_log => store \S+ properties\.logs\[\d\](\.category: |: azurerm \{"category":"\w+","enabled":false)/,
    reason:
      'azurerm names each category that it turns off, and the converted code leaves it out. Either way no log is sent.',
  },
  {
    types: ['monitor_diagnostic_setting'],
    matches: /^drift \S+ properties\.logs\[0\]\.categoryGroup: \(nothing\) -> /,
    reason: 'Azure never holds a category and a group in one entry, so this drift cannot happen.',
  },
  {
    types: ['log_analytics_workspace'],
    matches: /^drift on minimal that azurerm corrects.*capacityReservationLevel: azurerm 100, ours \(nothing\)$/,
    reason:
      'azurerm plans to take off a reservation that the code lacks, but sends it back. The converted code does as planned.',
  },
  {
    types: ['monitor_diagnostic_setting'],
    matches: /^change\/set \d+ arguments of \w+ => store \S+ properties\.(logs\[[234]\]|metrics\[2\])[.:]/,
    reason: 'These edits name one category in two blocks. It is sent twice, and the same categories are on.',
  },
] satisfies Allowance[]
