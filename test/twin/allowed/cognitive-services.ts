import type {Allowance} from '../allowed.js'

export default [
  {
    matches:
      /^(delete one|drift on \w+ that azurerm corrects|(take from\/)?unset ).*=> store \S+ properties\.(encryption\.keyVaultProperties|networkAcls)\.\w+: azurerm .*, ours \(nothing\)$/,
    reason:
      'azurerm plans to take a key or a firewall off, but its PATCH omits them and so leaves them. The converted code does as planned.',
  },
  {
    matches:
      /^drift \S+ properties\.encryption\.\S+ \(nothing\) -> .*(azurerm nothing, ours update|store \S+ properties\.encryption\.)/,
    reason:
      'Azure never holds one part of a key alone. azurerm takes that for no key, and both plan an update for a whole one.',
  },
  {
    types: ['ai_services'],
    matches: /identity\[0\]\.\w+.* => fails: \S+ Invalid `identity` block \| `identity_ids` can only be specified/,
    reason:
      'Identities beside a type with no UserAssigned contradict it. The plan says so, where azurerm drops them in silence.',
  },
  {
    types: ['cognitive_deployment'],
    matches: /^(drift \S+ properties\.model\.version: |unset full\.model\[0\]\.version )/,
    reason:
      'With no version in the code Azure chooses one, and azurerm plans for ever to take it off. The model keeps the one that it has.',
  },
] satisfies Allowance[]
