import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  search_service: {
    defaults: {hosting_mode: 'default', network_rule_bypass_option: null},
    keptValues: {partition_count: {}, replica_count: {}},
  },
}
