import type {Allowance} from '../allowed.js'

export default [
  {
    matches: /=> store vaults\/\S+ properties\.createMode: azurerm \["default"\], ours \[\]$/,
    reason: "A new vault is sent no createMode, and Azure's default is the one that azurerm states.",
  },
  {
    matches:
      /^drift (\S+ properties\.enableSoftDelete: true -> false|on minimal that azurerm leaves.*enableSoftDelete:)/,
    reason:
      'Azure does not let soft delete be turned off, so this drift cannot happen. The code would turn it on again.',
  },
] satisfies Allowance[]
