import {type FactsByType, serverSet} from '../../arm/fact.js'
import type {Entries} from '../../entry.js'
import {enabled} from '../../idioms/enabled.js'
import {liveValues} from '../../idioms/lookups.js'
import {type Replacements, setOnlyOnce} from '../../replacement.js'
import {RULE} from './rule.js'

export {revisions as azurerm3} from './azurerm-3.js'

const INGESTION = 'self.output.properties.defaultIngestionSettings'

export const entries: Entries = {
  monitor_data_collection_endpoint: {
    type: 'Microsoft.Insights/dataCollectionEndpoints@2023-03-11',
    role: 'data_collection_endpoint',
    body: `{
      kind = kind
      properties = {
        description = description
        networkAcls = { publicNetworkAccess = ${enabled('public_network_access_enabled')} }
      }
    }`,
    watched: ['properties.description'],
    defaults: {description: '', public_network_access_enabled: true},
    lookups: {assigned: liveValues(['properties.immutableId'])},
    attributes: {
      configuration_access_endpoint: 'self.output.properties.configurationAccess.endpoint',
      immutable_id: 'lookup.assigned.output.properties.immutableId',
      logs_ingestion_endpoint: 'self.output.properties.logsIngestion.endpoint',
      metrics_ingestion_endpoint: 'self.output.properties.metricsIngestion.endpoint',
    },
  },

  monitor_data_collection_rule: RULE,

  monitor_data_collection_rule_association: {
    type: 'Microsoft.Insights/dataCollectionRuleAssociations@2023-03-11',
    role: 'data_collection_association',
    parent: 'target_resource_id',
    body: `{
      properties = {
        dataCollectionRuleId     = data_collection_rule_id
        dataCollectionEndpointId = data_collection_endpoint_id
        description              = description
      }
    }`,
    watched: ['properties.description'],
    defaults: {description: '', name: 'configurationAccessEndpoint'},
    exactlyOneOf: ['data_collection_endpoint_id', 'data_collection_rule_id'],
  },

  monitor_private_link_scope: {
    type: 'Microsoft.Insights/privateLinkScopes@2021-09-01',
    role: 'private_link_scope',
    location: '"global"',
    body: `{
      properties = {
        accessModeSettings = { ingestionAccessMode = ingestion_access_mode, queryAccessMode = query_access_mode }
      }
    }`,
    defaults: {ingestion_access_mode: 'Open', query_access_mode: 'Open'},
  },

  monitor_workspace: {
    type: 'Microsoft.Monitor/accounts@2025-10-03',
    role: 'monitor_workspace',
    body: `{
      properties = {
        publicNetworkAccess = ${enabled('public_network_access_enabled')}
        metrics             = { enableAccessUsingResourcePermissions = live(null) }
      }
    }`,
    defaults: {public_network_access_enabled: true},
    attributes: {
      default_data_collection_endpoint_id: `${INGESTION}.dataCollectionEndpointResourceId`,
      default_data_collection_rule_id: `${INGESTION}.dataCollectionRuleResourceId`,
      query_endpoint: 'self.output.properties.metrics.prometheusQueryEndpoint',
    },
  },
}

export const replacements: Replacements = {
  monitor_data_collection_rule: {replacedWhen: setOnlyOnce('kind', 'kind')},
}

export const azure: FactsByType = {
  'Microsoft.Insights/dataCollectionEndpoints': {properties: serverSet('immutableId')},
}
