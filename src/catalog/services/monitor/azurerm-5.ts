import type {Revisions} from '../../revision.js'
import {idleCategories} from './idle-categories.js'

export const revisions: Revisions = {
  log_analytics_workspace: {
    body: {
      'properties.publicNetworkAccessForIngestion': 'internet_ingestion_access_type',
      'properties.publicNetworkAccessForQuery': 'internet_query_access_type',
    },
    defaults: {internet_ingestion_access_type: 'Enabled', internet_query_access_type: 'Enabled'},
  },
  monitor_diagnostic_setting: {lookups: {idle_categories: idleCategories('enabled_log', 'enabled_metric')}},
}
