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
] satisfies Allowance[]
