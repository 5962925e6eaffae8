import type {Allowance} from '../allowed.js'

export default [
  {
    matches: /store namespaces\/[^/ ]+ sku\.capacity: azurerm 1, ours \(nothing\)$/,
    reason: 'Below Premium a capacity means nothing. azurerm sends 0, for which Azure was recorded to give back 1.',
  },
  {
    types: ['servicebus_subscription'],
    matches: /^set (full|minimal)\.client_scoped_subscription = .*: azurerm replace, ours nothing$/,
    reason: 'The block means nothing while client scope is off. azurerm replaces the subscription with the same one.',
  },
  {
    types: ['servicebus_namespace'],
    matches: /^unset \w+\.network_rule_set => action on \S+ azurerm nothing, ours update$/,
    reason: 'Both leave the rules as they are. The converted code drops their block from the state, and sends nothing.',
  },
  {
    types: ['servicebus_namespace'],
    matches:
      /^[a-z/ ]*change\S* \d+ arguments of full => store \S+ properties\.virtualNetworkRules\[2\]: azurerm \(nothing\), ours /,
    reason:
      "The edits leave two rules for one subnet. azurerm's set sends one, and the converted code both, which admit the same.",
  },
  {
    types: ['servicebus_namespace'],
    matches: /^(change|unset) full\.capacity\b.*: azurerm update that fails, ours nothing$/,
    reason:
      'Premium cannot have no capacity. azurerm refuses that, and the converted code leaves the capacity as it is.',
  },
  {
    types: ['servicebus_namespace'],
    matches:
      /(ignore_missing_vnet_service_endpoint|\.ignoreMissingVnetServiceEndpoint|\.ipRules\[0\]\.action)\b.*(: azurerm nothing, ours update$)|=> store \S+ \S+(\.ignoreMissingVnetServiceEndpoint|\.ipRules\[0\]\.action): azurerm (true|false|"Deny"), ours (true|false|"Allow")$/,
    reason:
      'azurerm compares a rule by its subnet or range alone, and misses a change of the rest. The converted code applies it.',
  },
  {
    matches:
      /^(change|unset) full\.(listen|send)\b.*_authorization_rule\.full: azurerm nothing that fails, ours update$/,
    reason:
      'A rule that manages must also listen and send. azurerm refuses this edit itself, and the converted code leaves that to Azure.',
  },
] satisfies Allowance[]
