import type {DataSourceRevisions} from './entry.js'
import {text} from './queries.js'

export const MONITORING: DataSourceRevisions = {
  monitor_data_collection_endpoint: {queries: {immutable_id: text('properties.immutableId')}},
  portal_dashboard: {
    staysWhen: {'display_name != null': 'azurerm searches the resource group for a dashboard with that title.'},
  },
}
