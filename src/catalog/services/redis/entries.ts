import type {Entries} from '../../entry.js'

const CACHES = 'Microsoft.Cache/redis'
const API = '2024-11-01'

/** A cache takes one change at a time. */
const BUSY = ['(?i)busy processing']

export const entries: Entries = {
  redis_cache_access_policy: {
    type: `${CACHES}/accessPolicies@${API}`,
    retryOn: BUSY,
    role: 'access_policy',
    parent: 'redis_cache_id',
    body: '{ properties = { permissions = permissions } }',
  },

  redis_cache_access_policy_assignment: {
    type: `${CACHES}/accessPolicyAssignments@${API}`,
    retryOn: BUSY,
    role: 'access_policy_assignment',
    parent: 'redis_cache_id',
    body: '{ properties = { accessPolicyName = access_policy_name, objectId = object_id, objectIdAlias = object_id_alias } }',
  },

  redis_firewall_rule: {
    type: `${CACHES}/firewallRules@${API}`,
    role: 'firewall_rule',
    parent: `named("${CACHES}", redis_cache_name, group(resource_group_name))`,
    body: '{ properties = { startIP = start_ip, endIP = end_ip } }',
  },
}
