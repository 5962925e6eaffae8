import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['cosmosdb_sql_role_assignment'],
    matches: /^(change|set) \w+\.name\b.*: azurerm replace, ours nothing$/,
    reason:
      'An assignment whose name may be null keeps its GUID. The grant is the same, and references give the real GUID.',
  },
  {
    types: ['cosmosdb_sql_role_definition'],
    matches: /^(change|set) \w+\.role_definition_id\b.*: azurerm replace, ours nothing$/,
    reason: 'A role whose id may be null keeps its GUID. The role is the same, and references give the real GUID.',
  },
] satisfies Allowance[]
