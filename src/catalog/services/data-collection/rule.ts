import type {Mapping, ResourceEntry} from '../../entry.js'
import {words} from '../../idioms/words.js'

const sources = (block: string, more = ''): Mapping => `[
  for source in sources.${block} : {
    name    = source.name
    streams = source.streams
    ${more}
  }
]`

const destinations = (block: string, keys: string): Mapping =>
  `[for destination in destinations.${block} : { name = destination.name, ${keys} }]`

const HUB = 'eventHubResourceId = destination.event_hub_id'
const ACCOUNT = 'storageAccountResourceId = destination.storage_account_id'
const CONTAINER = `${ACCOUNT}, containerName = destination.container_name`

const SOURCES = `{
  performanceCounters = ${sources(
    'performance_counter',
    `samplingFrequencyInSeconds = source.sampling_frequency_in_seconds
    counterSpecifiers = source.counter_specifiers`,
  )}
  syslog = ${sources(
    'syslog',
    `facilityNames = source.facility_names
    logLevels = source.log_levels`,
  )}
  windowsEventLogs    = ${sources('windows_event_log', 'xPathQueries = source.x_path_queries')}
  windowsFirewallLogs = ${sources('windows_firewall_log')}
  iisLogs             = ${sources('iis_log', 'logDirectories = kept(source.log_directories)')}
  logFiles = ${sources(
    'log_file',
    `filePatterns = source.file_patterns
    format = source.format
    settings = kept(one([
      for settings in source.settings : { text = { recordStartTimestampFormat = settings.text.record_start_timestamp_format } }
    ]))`,
  )}
  extensions = ${sources(
    'extension',
    `extensionName = source.extension_name
    extensionSettings = kept(decoded(coalesce(source.extension_json, "null")))
    inputDataSources = kept(source.input_data_sources)`,
  )}
  platformTelemetry = ${sources('platform_telemetry')}
  prometheusForwarder = ${sources(
    'prometheus_forwarder',
    'labelIncludeFilter = kept({ for filter in source.label_include_filter : filter.label => filter.value })',
  )}
  dataImports = kept(try([
    for hub in sources.data_import.event_hub_data_source : {
      eventHub = { name = hub.name, stream = hub.stream, consumerGroup = hub.consumer_group }
    }
  ][0], null))
}`

export const RULE: ResourceEntry = {
  type: 'Microsoft.Insights/dataCollectionRules@2023-03-11',
  role: 'data_collection_rule',
  body: `{
    kind = kind
    properties = {
      description              = description
      dataCollectionEndpointId = data_collection_endpoint_id
      streamDeclarations = exact({
        for stream in stream_declaration : stream.stream_name => {
          columns = [for column in stream.column : { name = column.name, type = column.type }]
        }
      })
      dataSources = kept(one([for sources in data_sources : ${SOURCES}]))
      destinations = {
        logAnalytics        = ${destinations('log_analytics', 'workspaceResourceId = destination.workspace_resource_id')}
        monitoringAccounts  = ${destinations('monitor_account', 'accountResourceId = destination.monitor_account_id')}
        azureMonitorMetrics = kept(one([for metrics in destinations.azure_monitor_metrics : { name = metrics.name }]))
        eventHubs           = ${destinations('event_hub', HUB)}
        eventHubsDirect     = ${destinations('event_hub_direct', HUB)}
        storageAccounts     = ${destinations('storage_blob', CONTAINER)}
        storageBlobsDirect  = ${destinations('storage_blob_direct', CONTAINER)}
        storageTablesDirect = ${destinations('storage_table_direct', `${ACCOUNT}, tableName = destination.table_name`)}
      }
      dataFlows = [
        for flow in data_flow : {
          streams          = flow.streams
          destinations     = flow.destinations
          transformKql     = kept(flow.transform_kql)
          builtInTransform = kept(flow.built_in_transform)
          outputStream     = kept(flow.output_stream)
        }
      ]
    }
  }`,
  deepMaps: [
    {
      path: 'properties.dataSources',
      when: 'present(data_sources.extension)',
      query: 'properties.dataSources.extensions[?extensionSettings].extensionSettings || `[]`',
      hasOtherKeys:
        'jsonencode(answer) != jsonencode([for source in flatten(stated[*].extensions) : source.extensionSettings if try(length(source.extensionSettings) > 0, false)])',
    },
    {
      path: 'properties.dataSources',
      when: 'present(data_sources.prometheus_forwarder)',
      query: 'properties.dataSources.prometheusForwarder[].labelIncludeFilter.*[] || `[]`',
      hasOtherKeys:
        'length(answer) > length(flatten([for source in flatten(stated[*].prometheusForwarder) : keys(source.labelIncludeFilter)]))',
    },
  ],
  watched: [
    'properties.description',
    'properties.dataCollectionEndpointId',
    {path: 'properties.dataFlows', keys: ['builtInTransform', 'outputStream', 'transformKql']},
    {
      path: 'properties.dataSources',
      keys: words(`
        consumerGroup dataImports extensions iisLogs inputDataSources labelIncludeFilter logDirectories logFiles
        performanceCounters platformTelemetry prometheusForwarder settings syslog windowsEventLogs windowsFirewallLogs`),
    },
    {
      path: 'properties.destinations',
      keys: words(`
        azureMonitorMetrics eventHubs eventHubsDirect logAnalytics monitoringAccounts storageAccounts storageBlobsDirect
        storageTablesDirect`),
    },
  ],
  defaults: {'data_sources.extension.input_data_sources': [], description: ''},
  attributes: {
    'data_sources.extension.extension_json':
      'item.extension_json == null ? "" : jsonencode(decoded(item.extension_json))',
    immutable_id: 'self.output.properties.immutableId',
  },
  // Terraform cannot always make one set of streams whose columns are written in different ways.
  unreadable: ['stream_declaration'],
}
