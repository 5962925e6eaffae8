import type {Entries} from '../../entry.js'
import {CLUSTER} from './cluster.js'
import {NODE_POOL} from './node-pool.js'

export const entries: Entries = {kubernetes_cluster: CLUSTER, kubernetes_cluster_node_pool: NODE_POOL}
