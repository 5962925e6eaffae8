import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['container_registry'],
    matches: /=> store \S+ properties\.policies\.retentionPolicy\.days: azurerm 14, ours 7$/,
    reason: "A retention policy that is off goes back to Azure's seven days, which then have no effect.",
  },
  {
    types: ['container_registry'],
    matches:
      /^drift (\S+ sku\.name: "Basic" -> "Premium"|on minimal that azurerm leaves.*registries\/acrminimal\S+ (sku\.name|properties\.(networkRuleSet|policies\.softDeletePolicy)))/,
    reason:
      "azurerm reads the SKU from its tier, which this drift does not move as Azure would. Both would put Basic back, without Premium's settings.",
  },
  {
    types: ['container_registry'],
    matches: /^drift on mixed that azurerm leaves.*properties\.encryption\./,
    reason: "A registry gets a customer's key only when it is made, so this drift cannot happen.",
  },
  {
    types: ['container_registry'],
    matches: /^add to\/change\/set .*=> store \S+\/replications\/eastus /,
    reason:
      'These edits give one region two blocks that disagree. azurerm follows the last and never settles; the converted code follows the first.',
  },
] satisfies Allowance[]
