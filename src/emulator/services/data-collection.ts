import {type EmulatedService, guidFor, type Resource} from '../service.js'

const immutableId = (prefix: string, {id}: Resource) => `${prefix}-${guidFor(id, 'immutableId').replaceAll('-', '')}`
const endpoint = ({name, location}: Resource, service: string) =>
  `https://${name}.${String(location)}.${service}.monitor.azure.com`

export default {
  types: {
    'Microsoft.Insights/dataCollectionEndpoints': {
      computed: (resource) => ({
        properties: {
          immutableId: immutableId('dce', resource),
          configurationAccess: {endpoint: endpoint(resource, 'handler.control')},
          logsIngestion: {endpoint: endpoint(resource, 'ingest')},
          metricsIngestion: {endpoint: endpoint(resource, 'metrics.ingest')},
        },
      }),
    },
    'Microsoft.Insights/dataCollectionRules': {
      computed: (rule) => ({properties: {immutableId: immutableId('dcr', rule)}}),
      needs: ['properties.dataCollectionEndpointId', 'properties.destinations.logAnalytics.workspaceResourceId'],
    },
    'Microsoft.Insights/dataCollectionRuleAssociations': {
      needs: ['properties.dataCollectionEndpointId', 'properties.dataCollectionRuleId'],
    },
    'Microsoft.Monitor/accounts': {
      computed: (account) => ({properties: {metrics: {prometheusQueryEndpoint: endpoint(account, 'prometheus')}}}),
    },
  },
} satisfies EmulatedService
