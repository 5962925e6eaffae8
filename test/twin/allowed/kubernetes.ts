import type {Allowance} from '../allowed.js'

export default [
  {
    matches: / => store managedClusters\/\w+ properties\.agentPoolProfiles: /,
    reason:
      'This is the list of pools as it was last sent. Each pool is a resource of its own, and is compared as one.',
  },
  {
    matches: /\.backendPoolType: azurerm "NodeIPConfiguration", ours "nodeIPConfiguration"$/,
    reason: "It is the same word, and the second is Azure's own spelling.",
  },
  {
    types: ['kubernetes_cluster_node_pool'],
    matches:
      /^set (full|minimal)\.(eviction_policy|spot_max_price) = \S+ => action on \S+ azurerm replace, ours nothing$/,
    reason: 'Only a spot pool takes these. azurerm deletes a regular pool for them, and then refuses to make it again.',
  },
] satisfies Allowance[]
