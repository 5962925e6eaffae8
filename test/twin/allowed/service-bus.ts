import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['servicebus_subscription'],
    matches: /^set (full|minimal)\.client_scoped_subscription = .*: azurerm replace, ours nothing$/,
    reason: 'The block means nothing while client scope is off. azurerm replaces the subscription with the same one.',
  },
] satisfies Allowance[]
