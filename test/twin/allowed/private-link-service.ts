import type {Allowance} from '../allowed.js'

export default [
  {
    matches:
      /^drift \S+ \S+\.privateIPAllocationMethod: "Dynamic" -> "Static" => |^drift on minimal that azurerm leaves.*\.privateIPAllocationMethod: azurerm "Static", ours "Dynamic"$/,
    reason:
      'A static configuration has an address, so this drift comes with one of the address, which both sides show.',
  },
] satisfies Allowance[]
