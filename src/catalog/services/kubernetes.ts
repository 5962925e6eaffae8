import type {Entries} from '../entry.js'
import {CLUSTER} from './kubernetes/cluster.js'
import {NODE_POOL} from './kubernetes/node-pool.js'

export const KUBERNETES: Entries = {kubernetes_cluster: CLUSTER, kubernetes_cluster_node_pool: NODE_POOL}
