import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['log_analytics_linked_service'],
    matches: /^replace what is upstream => action on .*: azurerm update, ours replace$/,
    reason: 'For a new workspace azurerm calls it an update to make the link anew. Azure ends the same.',
  },
] satisfies Allowance[]
