import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['eventhub'],
    matches:
      /^change\S* (\w+\.(namespace_id|namespace_name|resource_group_name):|\d arguments) .*=> (action on \S+ azurerm update, ours replace$|store namespaces\/parent-\w+\/eventhubs\/\w+: )/,
    reason:
      'A hub in another namespace is another hub, and the plan says so, as in azurerm 5. 4.74 plans a move that it never makes.',
  },
  {
    types: ['eventhub'],
    matches:
      /=> store \S+\/compacted properties\.(messageRetentionInDays: azurerm 0,|retentionDescription\.(retentionTimeInHours: azurerm 0,|cleanupPolicy: azurerm "Delete", ours "Compact"|tombstoneRetentionTimeInHours: azurerm \(nothing\), ours 6))/,
    reason:
      "azurerm's update sends 0 days in place of a compacted hub's retention. The converted code sends what the code says.",
  },
  {
    types: ['eventhub'],
    matches:
      /=> store \S+\/full properties\.(messageRetentionInDays: azurerm 3, ours 4|\S+tombstoneRetentionTimeInHours: azurerm 0, ours \(nothing\))$/,
    reason:
      'azurerm also sends the old days, or a zero, for a retention that the code lacks. The converted code leaves that to Azure.',
  },
  {
    types: ['eventhub'],
    matches: /^set compacted\.\S+\.storage_authentication_id = .*: azurerm update that fails, ours nothing$/,
    reason:
      'An identity means nothing to a capture that uses a SAS. azurerm refuses it, and the converted code does not send it.',
  },
  {
    types: ['eventhub_namespace'],
    matches:
      /^[a-z/ ]*change\S* \d+ arguments .* store \S+ (identity\.(principalId|tenantId)|properties\.(kafkaEnabled|geoDataReplication\.\w+)): /,
    reason:
      "Azure derives these from the identity's type or the SKU. After azurerm's PATCH the emulator keeps the old ones.",
  },
  {
    types: ['eventhub_namespace'],
    matches: /^drift \S+ sku\.tier: (?!.*ours nothing)/,
    reason:
      "azurerm sends the SKU's name as its tier, and never reads it. The converted code sees a change, and sends it again.",
  },
  {
    types: ['eventhub_namespace'],
    matches: /^unset \w+\.network_rulesets => action on \S+ azurerm nothing, ours update$/,
    reason: 'Both leave the rules as they are. The converted code drops their block from the state, and sends nothing.',
  },
  {
    types: ['eventhub_namespace'],
    matches:
      /^[a-z/ ]*change\S* \d+ arguments of full => store \S+ properties\.virtualNetworkRules\[2\]: azurerm \(nothing\), ours /,
    reason:
      "The edits leave two rules for one subnet. azurerm's set sends one, and the converted code both, which admit the same.",
  },
] satisfies Allowance[]
