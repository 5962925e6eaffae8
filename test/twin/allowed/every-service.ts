import type {Allowance} from '../allowed.js'

export default [
  {
    matches: /: azurerm update, ours nothing, and Azure ends the same$/,
    reason: 'azurerm plans an update that changes nothing in Azure, and the converted code plans none.',
  },
  {
    matches: /^(?!drift ).*: azurerm nothing, ours update, and Azure ends the same$/,
    reason: 'An edit that azurerm ignores plans one write, which changes nothing in Azure. The next plan is empty.',
  },
  {
    matches:
      /^drift \S+ \S+: .* -> (\(nothing\)|"") => (action on \S+ azurerm nothing, ours update$|store \S+ \S+: azurerm (\(nothing\)|""), ours (?!\(nothing\)))/,
    reason:
      'azurerm overlooks that Azure has lost a value which the code sets. The converted code shows that, and sends it again.',
  },
  {
    matches: /=> store vaults\/\S+ properties\.createMode: azurerm \["default"\], ours \[\]$/,
    reason: "A new key vault is sent no createMode, and Azure's default is the one that azurerm states.",
  },
  {
    matches: /^(change|set) \w+\.identity\[0\]\.\S+ .* => fails: .*`identity_ids` can only be specified when/,
    reason:
      'Identities beside a type with no UserAssigned contradict it. azapi says so in the plan, where azurerm fails in the apply or drops them in silence.',
  },
] satisfies Allowance[]
