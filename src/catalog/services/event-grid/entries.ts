import type {Entries, Mapping, ResourceEntry} from '../../entry.js'
import {enabled} from '../../idioms/enabled.js'
import {secretsFrom} from '../../idioms/lookups.js'

const VERSION = '2025-02-15'

const field = (name: string): Mapping =>
  `input_mapping_fields.${name} == null ? null : { sourceField = input_mapping_fields.${name} }`

function fieldWithDefault(name: string): Mapping {
  const source = `input_mapping_fields.${name}`
  const value = `input_mapping_default_values.${name}`
  return `${source} == null && ${value} == null ? null : { sourceField = ${source}, defaultValue = ${value} }`
}

/** azurerm patches it, and so keeps the settings that it does not know. */
const TOPIC: ResourceEntry = {
  type: `Microsoft.EventGrid/topics@${VERSION}`,
  role: 'topic',
  body: `{
    properties = {
      publicNetworkAccess      = ${enabled('public_network_access_enabled')}
      inboundIpRules           = [for rule in inbound_ip_rule : { ipMask = rule.ip_mask, action = rule.action }]
      disableLocalAuth         = !local_auth_enabled
      minimumTlsVersionAllowed = live(null)
      dataResidencyBoundary    = live(null)
      inputSchema = input_schema
      inputSchemaMapping = present(input_mapping_fields) || present(input_mapping_default_values) ? {
        inputSchemaMappingType = "Json"
        properties = {
          id          = ${field('id')}
          topic       = ${field('topic')}
          eventTime   = ${field('event_time')}
          eventType   = ${fieldWithDefault('event_type')}
          subject     = ${fieldWithDefault('subject')}
          dataVersion = ${fieldWithDefault('data_version')}
        }
      } : null
    }
  }`,
  watched: ['properties.inboundIpRules'],
  defaults: {
    'inbound_ip_rule.action': 'Allow',
    input_schema: 'EventGridSchema',
    local_auth_enabled: true,
    public_network_access_enabled: true,
  },
  lookups: {keys: secretsFrom('listKeys', ['key1', 'key2'])},
  attributes: {
    endpoint: 'self.output.properties.endpoint',
    primary_access_key: 'lookup.keys.sensitive_output.key1',
    secondary_access_key: 'lookup.keys.sensitive_output.key2',
  },
}

const SOURCE: Mapping = 'self.body.properties.source'

export const entries: Entries = {
  eventgrid_system_topic: {
    type: `Microsoft.EventGrid/systemTopics@${VERSION}`,
    role: 'system_topic',
    body: '{ properties = { source = live(source), topicType = topic_type } }',
    locals: {source: 'source_arm_resource_id != null ? source_arm_resource_id : source_resource_id'},
    attributes: {
      metric_arm_resource_id: 'self.output.properties.metricResourceId',
      metric_resource_id: 'self.output.properties.metricResourceId',
      source_arm_resource_id: SOURCE,
      source_resource_id: SOURCE,
    },
  },

  eventgrid_topic: TOPIC,
}
