import type {Entries} from '../../entry.js'

export const entries: Entries = {
  databricks_access_connector: {
    type: 'Microsoft.Databricks/accessConnectors@2026-01-01',
    role: 'access_connector',
    body: '{ properties = kept({}) }',
  },
}
