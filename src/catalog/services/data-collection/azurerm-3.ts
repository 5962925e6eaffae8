import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  monitor_data_collection_endpoint: {attributes: {metrics_ingestion_endpoint: null}},
  monitor_data_collection_rule: {defaults: {'data_sources.syslog.streams': ['Microsoft-Syslog']}},
}
