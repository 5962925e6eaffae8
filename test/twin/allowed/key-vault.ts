import type {Allowance} from '../allowed.js'

export default [
  {
    matches:
      /^drift (\S+ properties\.enableSoftDelete: true -> false|on minimal that azurerm leaves.*enableSoftDelete:)/,
    reason:
      'Azure does not let soft delete be turned off, so this drift cannot happen. The code would turn it on again.',
  },
  {
    matches:
      /^replace what is upstream => (fails: \S+key_vault_full.* already exists in deleted state|store vaults\/kv-full\S+: azurerm "exists", ours \(nothing\))/,
    reason:
      'This moves a protected vault to another group. Only the emulator lets azurerm recover it there: Azure Service Operator refuses that, and azapi is refused too.',
  },
] satisfies Allowance[]
