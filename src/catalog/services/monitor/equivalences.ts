import {caseless, type Equivalence, type EquivalencesByType, sets, under} from '../../arm/equivalence.js'

// Azure lists every category, with those that nobody asked for switched off.
const categories: Equivalence = {isSet: true, keyedBy: ['category', 'categoryGroup'], idle: {enabled: false}}

export const equivalences: EquivalencesByType = {
  'Microsoft.Insights/diagnosticSettings': under('properties', {
    logs: categories,
    metrics: {...categories, keyedBy: ['category']},
    ...caseless('logAnalyticsDestinationType', 'logs.category', 'logs.categoryGroup', 'metrics.category'),
  }),
  'Microsoft.Insights/components': caseless('kind'),
  'Microsoft.OperationalInsights/workspaces/linkedStorageAccounts': sets('properties.storageAccountIds'),
}
