import type {Allowance} from '../allowed.js'

export default [
  {
    matches:
      /^(take from\/)?unset .*=> store \S+ properties\.(networkProfile\.\S+: azurerm .*, ours \(nothing\)|ipAddress: .*)$/,
    reason:
      'azurerm leaves an emptied frontend or interface out of its PATCH, and so plans the edit for ever. The converted code sends what its plan shows.',
  },
  {
    matches:
      /^(set minimal\.(auto_scale_profile|capacity) = .*|unset \w+\.web_application_firewall) => .*: azurerm update that fails, ours nothing$/,
    reason: 'azurerm fails to scale a basic SKU, and crashes when a firewall block goes. Neither twin changes Azure.',
  },
  {
    matches: /^add to\/change .*=> store \S+ properties\.scalingProperties\.capacity: azurerm \d+, ours \(nothing\)$/,
    reason: 'A move to a basic SKU drops the capacity, which azurerm too refuses to send to one.',
  },
  {
    matches: /=> store \S+ identity\.(principalId|tenantId): azurerm "[\w-]+", ours \(nothing\)$/,
    reason:
      "Both twins turn the system's identity off. The emulator's PATCH keeps the ids that it had reported for it.",
  },
  {
    matches: /^drift \S+ properties\.logging\.storageAccount\.\w+: "\w+" -> "" => /,
    reason:
      "Microsoft's definitions describe a log account by both names, so one is not emptied alone (model-labelled).",
  },
] satisfies Allowance[]
