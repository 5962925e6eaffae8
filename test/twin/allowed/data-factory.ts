import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['data_factory'],
    matches: /^change \S+\.global_parameter\[\d\]\.name: .* => fails: Duplicate object key /,
    reason:
      'Two parameters cannot share a name. azurerm drops one in silence, and the converted code says so in the plan.',
  },
  {
    types: ['data_factory'],
    matches:
      /^drift \S+ properties\.encryption\.\S+: \(nothing\) -> .* => fails: .*`properties\.encryption\.(keyName|vaultBaseUrl)` is required/,
    reason: "This drift gives a factory part of a key. Azure's API requires the vault and the key's name together.",
  },
  {
    types: ['data_factory'],
    matches:
      /^drift on \w+ that azurerm leaves, then an edit => store \S+ properties\.encryption\.\w+: azurerm \(nothing\), ours "/,
    reason: "azurerm's write drops a key that was set elsewhere and has no version. The converted code keeps it.",
  },
  {
    types: ['data_factory'],
    matches: /^set (minimal|devops)\.customer_managed_key_identity_id = .*: azurerm update, ours nothing$/,
    reason: 'A factory with no key has no place for its identity, so neither sends it.',
  },
] satisfies Allowance[]
