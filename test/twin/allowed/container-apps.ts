import type {Allowance} from '../allowed.js'

export default [
  {
    matches: /properties\.workloadProfileName: azurerm \(nothing\), ours "Consumption"$/,
    reason:
      'An app with no workload profile runs on Consumption. azurerm sends an empty name for that, which the emulator keeps as it is.',
  },
] satisfies Allowance[]
