import type {Allowance} from '../allowed.js'

export default [
  {
    matches:
      /^(delete one|drift on \w+ that azurerm corrects|(take from\/)?unset ).*=> store \S+ properties\.((apiProperties|encryption\.keyVaultProperties|networkAcls)\.\w+|networkInjections|userOwnedStorage): azurerm .*, ours \(nothing\)$/,
    reason:
      'azurerm plans to take a setting off, but its PATCH omits it and so leaves it. The converted code does as planned.',
  },
  {
    matches:
      /^drift (\S+ properties\.encryption\.\S+ \(nothing\) -> |on minimal that azurerm leaves).*(azurerm nothing, ours update|store \S+ properties\.encryption\.)/,
    reason:
      'Azure never holds one part of a key alone. azurerm takes that for no key, and both plan an update for a whole one.',
  },
  {
    types: ['cognitive_deployment'],
    matches: /^(drift \S+ properties\.model\.version: |unset full\.model\[0\]\.version )/,
    reason:
      'With no version in the code Azure chooses one, and azurerm plans for ever to take it off. The model keeps the one that it has.',
  },
  {
    types: ['ai_services'],
    matches: /^add to\/change\/set .*networkAcls\.virtualNetworkRules\[2\]: azurerm \(nothing\), ours /,
    reason: 'These edits make two rules the same. A repeated rule is sent twice, and admits the same subnet.',
  },
  {
    types: ['cognitive_account'],
    matches: /^unset full\.customer_managed_key => .*: azurerm replace, ours update$/,
    reason:
      'azurerm replaced for a key that left its block, but not for one that left a resource of its own. One body serves both, so it is shown as an update.',
  },
  {
    types: ['cognitive_account_customer_managed_key'],
    matches: /^delete one .* => store \S+ properties\.encryption\.keySource: azurerm "Microsoft\.KeyVault", ours /,
    reason:
      "azurerm takes the key off, and its edit of the account's tags then sends the ignored key back. The converted code does as planned.",
  },
] satisfies Allowance[]
