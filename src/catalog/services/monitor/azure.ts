import {type FactsByType, offByDefault, serverSet, Synonyms} from '../../arm/fact.js'

const retention = {retentionPolicy: {days: 0, enabled: false}}

export const azure: FactsByType = {
  'Microsoft.Insights/diagnosticSettings': {
    properties: {logAnalyticsDestinationType: 'AzureDiagnostics', logs: retention, metrics: retention},
  },
  'Microsoft.Insights/components': {
    properties: {
      ...offByDefault('DisableIpMasking', 'DisableLocalAuth', 'ForceCustomerStorageForProfiler'),
      ...serverSet('Flow_Type', 'IngestionMode', 'Request_Source'),
      publicNetworkAccessForIngestion: 'Enabled',
      publicNetworkAccessForQuery: 'Enabled',
      RetentionInDays: 90,
      SamplingPercentage: 100,
    },
  },
  'Microsoft.Insights/components/pricingPlans': {properties: {planType: 'Basic'}},
  'Microsoft.OperationalInsights/workspaces': {
    properties: {
      features: {
        ...serverSet('legacy', 'searchVersion'),
        ...offByDefault('disableLocalAuth', 'immediatePurgeDataOn30Days'),
      },
      forceCmkForQuery: false,
      retentionInDays: new Synonyms([30, 0]),
      sku: {name: 'PerGB2018'},
    },
  },
}
