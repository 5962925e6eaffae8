import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['role_assignment'],
    matches: /^(change|set) \w+\.name\b.*: azurerm replace, ours nothing$/,
    reason:
      'An assignment whose name may be null keeps its GUID. The grant is the same, and references give the real GUID.',
  },
  {
    types: ['role_definition'],
    matches:
      /^(change|set) \w+\.role_definition_id\b.*(: azurerm replace, ours nothing$|=> store roleDefinitions\/7{8}-\S+: (azurerm \(nothing\), ours "exists"|azurerm "exists", ours \(nothing\))$)/,
    reason: 'A role whose id may be null keeps its GUID. The role is the same, and references give the real GUID.',
  },
  {
    types: ['role_assignment'],
    matches: /^set (minimal|new_principal)\.condition_version .*: azurerm replace, ours nothing$/,
    reason: 'A version with no condition means nothing. azurerm deletes the assignment, and then refuses to make it.',
  },
  {
    types: ['role_assignment'],
    matches: /^set \w+\.principal_type .*: azurerm replace, ours update$/,
    reason: "Stating a principal's type, which Azure had filled in, is sent in place. The grant is never interrupted.",
  },
  {
    types: ['role_assignment'],
    matches: /\.skip_service_principal_aad_check\b.*: azurerm update that fails, ours nothing$/,
    reason:
      'The check applies only to a new assignment. azurerm fails on this edit, and the converted code plans nothing.',
  },
  {
    types: ['role_definition'],
    matches: /^replace what is upstream => store roleDefinitions\/7{8}-\S+: azurerm "exists", ours \(nothing\)$/,
    reason:
      'Before its guard, a role is updated to its new scope. Only the emulator then deletes it with its old group.',
  },
] satisfies Allowance[]
