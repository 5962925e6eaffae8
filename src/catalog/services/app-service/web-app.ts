import type {Mapping} from '../../entry.js'
import {ADDED_APPLICATIONS} from './drift.js'
import type {SiteKind} from './site.js'
import {REGISTRY_IDENTITY_KEYS, registryHost, runtime, STACK} from './site-config.js'

const IS_RANGE = 'length(split("-", code.status_code_range)) == 2'
const LIVE_PROCESS_TIME = 'try(lookup.configuration.output.config.autoHealRules.actions.minProcessExecutionTime, null)'

function autoHeal(triggerKeys = '', statusKeys = '', actionKeys = ''): string {
  return `
    autoHealEnabled = present(site_config.auto_heal_setting)
    autoHealRules = one([
      for healing in site_config.auto_heal_setting : {
        triggers = {
          requests             = one([for load in healing.trigger.requests : { count = load.count, timeInterval = load.interval }])
          slowRequests         = one([for slow in healing.trigger.slow_request : { count = slow.count, timeInterval = slow.interval, timeTaken = slow.time_taken }])
          slowRequestsWithPath = [for slow in healing.trigger.slow_request_with_path : { count = slow.count, timeInterval = slow.interval, timeTaken = slow.time_taken, path = slow.path }]
          statusCodesRange = [
            for code in healing.trigger.status_code : { statusCodes = code.status_code_range, count = code.count, timeInterval = code.interval, path = code.path } if ${IS_RANGE}
          ]
          statusCodes = [
            for code in healing.trigger.status_code : {
              status       = tonumber(code.status_code_range)
              ${statusKeys}
              win32Status  = code.win32_status_code
              count        = code.count
              timeInterval = code.interval
              path         = code.path
            } if !(${IS_RANGE})
          ]
          ${triggerKeys}
        }
        actions = {
          actionType              = healing.action.action_type
          minProcessExecutionTime = healing.action.minimum_process_execution_time != null ? healing.action.minimum_process_execution_time : ${LIVE_PROCESS_TIME}
          ${actionKeys}
        }
      }
    ])
  `
}

/** Azure keeps a part of `logs` among the app settings, so a write of those that left it out would turn it off. */
function settings(own = ''): Mapping {
  const ifDocker = (argument: string) => `${STACK}.docker_image_name == null ? null : kept(${STACK}.${argument})`
  return `{
    DOCKER_REGISTRY_SERVER_URL           = ${ifDocker('docker_registry_url')}
    DOCKER_REGISTRY_SERVER_USERNAME      = ${ifDocker('docker_registry_username')}
    DOCKER_REGISTRY_SERVER_PASSWORD      = ${ifDocker('docker_registry_password')}
    WEBSITE_HEALTHCHECK_MAXPINGFAILURES  = site_config.health_check_eviction_time_in_min
    WEBSITE_HTTPLOGGING_CONTAINER_URL    = logs.http_logs.azure_blob_storage.sas_url
    WEBSITE_HTTPLOGGING_RETENTION_DAYS   = present(logs.http_logs.file_system) ? logs.http_logs.file_system.retention_in_days : logs.http_logs.azure_blob_storage.retention_in_days
    DIAGNOSTICS_AZUREBLOBCONTAINERSASURL = logs.application_logs.azure_blob_storage.sas_url
    DIAGNOSTICS_AZUREBLOBRETENTIONINDAYS = logs.application_logs.azure_blob_storage.retention_in_days
    ${own}
  }`
}

/** Azure returns every kind of log, also one that is off, so null would differ for ever. */
const orElse = (block: string, keys: string, off: string): Mapping =>
  `merge({ ${off} }, one([for log in ${block} : { ${keys} }]))`

const OF_OTHERS = ['WEBSITE_VNET_ROUTE_ALL', 'spring.datasource.']
const REGISTRY = 'DOCKER_REGISTRY_SERVER_'
const NODE = 'WEBSITE_NODE_DEFAULT_VERSION'

const unreported = (...ofTheSite: string[]): string[] => [
  'DIAGNOSTICS_AZUREBLOB',
  REGISTRY,
  `WEBSITE_(${['HTTPLOGGING_', 'VNET_ROUTE_ALL', ...ofTheSite].join('|')})`,
  'spring.datasource.',
]

/** A write is merged into the live logs, which would keep the URL with its signature. */
const NO_BLOB = 'level = "Off", retentionInDays = kept(null), sasUrl = kept(null)'

const WEB_APP = {
  unreadable: ['logs', STACK],
  logs: {
    each: 'logs',
    // Azure returns a log's URL, and only in `body` does a change of it show.
    body: `{
      properties = {
        detailedErrorMessages = { enabled = item.detailed_error_messages }
        failedRequestsTracing = { enabled = item.failed_request_tracing }
        applicationLogs = {
          fileSystem = { level = coalesce(item.application_logs.file_system_level, "Off") }
          azureBlobStorage = ${orElse(
            'item.application_logs.azure_blob_storage',
            'level = log.level, retentionInDays = log.retention_in_days, sasUrl = log.sas_url',
            NO_BLOB,
          )}
        }
        httpLogs = {
          fileSystem = ${orElse(
            'item.http_logs.file_system',
            'enabled = true, retentionInDays = log.retention_in_days, retentionInMb = log.retention_in_mb',
            'enabled = false',
          )}
          azureBlobStorage = ${orElse(
            'item.http_logs.azure_blob_storage',
            'enabled = true, retentionInDays = log.retention_in_days, sasUrl = sensitive(log.sas_url)',
            'enabled = false, sasUrl = kept(null)',
          )}
        }
      }
    }`,
  },
  logsOff: `{
    detailedErrorMessages = { enabled = false }
    failedRequestsTracing = { enabled = false }
    applicationLogs       = { fileSystem = { level = "Off" }, azureBlobStorage = { ${NO_BLOB} } }
    httpLogs              = { fileSystem = { enabled = false }, azureBlobStorage = { enabled = false, sasUrl = kept(null) } }
  }`,
  defaults: {
    client_affinity_enabled: false,
    client_certificate_mode: 'Required',
    'logs.detailed_error_messages': false,
    'logs.failed_request_tracing': false,
    'logs.http_logs.azure_blob_storage.retention_in_days': 0,
    'site_config.always_on': true,
    [`${STACK}.docker_registry_password`]: '',
    [`${STACK}.docker_registry_url`]: '',
    [`${STACK}.docker_registry_username`]: '',
    'site_config.local_mysql_enabled': false,
    'site_config.use_32_bit_worker': true,
  },
}

const WEB_CONFIG_KEYS = `${REGISTRY_IDENTITY_KEYS}\nlocalMySqlEnabled = site_config.local_mysql_enabled`

// An exact version of plain Java takes no suffix, and Java 8 is `jre8` unless the server is JBoss or an exact Tomcat.
const JAVA_SUFFIX = `(
  ${STACK}.java_server == "JAVA" && exact_java ? "" :
  tostring(${STACK}.java_version) == "8" && ${STACK}.java_server != "JBOSSEAP" && !exact_java ? "-jre8" :
  "-java\${${STACK}.java_version}"
)`

export const LINUX_STACK = `(
  ${STACK}.docker_image_name != null ? "DOCKER|\${${registryHost(`trimsuffix(${STACK}.docker_registry_url, "/")`)}}/\${${STACK}.docker_image_name}" :
  ${STACK}.java_server != null ? "\${${STACK}.java_server}|\${${STACK}.java_server_version}\${${JAVA_SUFFIX}}" :
  ${runtime('DOTNETCORE', 'dotnet_version')}
  ${runtime('GO', 'go_version')}
  ${runtime('NODE', 'node_version')}
  ${runtime('PHP', 'php_version')}
  ${runtime('PYTHON', 'python_version')}
  ${runtime('RUBY', 'ruby_version')}
  null
)`

export const LINUX_WEB_APP: SiteKind = {
  ...WEB_APP,
  siteKeys: 'clientAffinityEnabled = client_affinity_enabled\nvnetImagePullEnabled = vnet_image_pull_enabled',
  configKeys: `
    linuxFxVersion = optional(${LINUX_STACK})
    ${WEB_CONFIG_KEYS}
    ${autoHeal()}
  `,
  settings: settings(),
  unreported: unreported(),
  carried: {always: OF_OTHERS, withNoStack: [REGISTRY]},
  locals: {
    // Plain Java 8 names an update, as in `8u302`.
    exact_java: `(
      ${STACK}.java_server == "JAVA" && tostring(${STACK}.java_version) == "8"
      ? length(split("u", ${STACK}.java_server_version)) > 1
      : length(split(".", ${STACK}.java_server_version)) == 3
    )`,
  },
  ignored: {'site_config.auto_heal_setting.trigger.status_code.sub_status': 'azurerm does not send it for Linux.'},
  defaults: {...WEB_APP.defaults, vnet_image_pull_enabled: false},
}

export const WINDOWS_IMAGE = `(
  ${STACK}.docker_image_name == null ? null :
  registry == "index.docker.io" ? "DOCKER|\${${STACK}.docker_image_name}" : "DOCKER|\${registry}/\${${STACK}.docker_image_name}"
)`

/** What Azure gives a new app, and azurerm goes back to once the code has no other. */
const ROOT_APPLICATION = String.raw`{ virtualPath = "/", physicalPath = "site\\wwwroot", preloadEnabled = true, virtualDirectories = kept([]) }`

export const WINDOWS_WEB_APP: SiteKind = {
  ...WEB_APP,
  siteKeys:
    'clientAffinityEnabled = client_affinity_enabled\nvnetImagePullEnabled = virtual_network_image_pull_enabled',
  configKeys: `
    metadata             = ${STACK}.current_stack == null ? null : [{ name = "CURRENT_STACK", value = ${STACK}.current_stack }]
    netFrameworkVersion  = ${STACK}.dotnet_core_version != null ? ${STACK}.dotnet_core_version : ${STACK}.dotnet_version
    phpVersion           = ${STACK}.php_version == "Off" ? "" : ${STACK}.php_version
    javaVersion          = ${STACK}.java_version
    javaContainer        = embedded_java ? "JAVA" : ${STACK}.tomcat_version != null ? "TOMCAT" : ${STACK}.java_container
    javaContainerVersion = embedded_java ? "SE" : ${STACK}.tomcat_version != null ? ${STACK}.tomcat_version : ${STACK}.java_container_version
    windowsFxVersion = ${WINDOWS_IMAGE}
    handlerMappings = kept([
      for handler in site_config.handler_mapping : { extension = handler.extension, scriptProcessor = handler.script_processor_path, arguments = handler.arguments }
    ])
    virtualApplications = optional(present(site_config.virtual_application) ? [
      for application in site_config.virtual_application : {
        virtualPath        = application.virtual_path
        physicalPath       = application.physical_path
        preloadEnabled     = application.preload
        virtualDirectories = [for directory in application.virtual_directory : { virtualPath = directory.virtual_path, physicalPath = directory.physical_path }]
      }
    ] : try(length(lookup.configuration.output.addedApplications) > 0, false) ? [${ROOT_APPLICATION}] : null)
    ${WEB_CONFIG_KEYS}
    ${autoHeal(
      'privateBytesInKB = healing.trigger.private_memory_kb',
      'subStatus = code.sub_status',
      'customAction = one([for custom in healing.action.custom_action : { exe = custom.executable, parameters = custom.parameters }])',
    )}
  `,
  configQueries: ADDED_APPLICATIONS,
  settings: settings(`${NODE} = ${STACK}.node_version`),
  unreported: unreported('NODE_DEF'),
  carried: {always: OF_OTHERS, withNoStack: [REGISTRY, NODE]},
  ignored: {[`${STACK}.python`]: 'azurerm sends nothing for it when it creates an app.'},
  locals: {
    embedded_java: `${STACK}.java_embedded_server_enabled == true`,
    registry: registryHost(`${STACK}.docker_registry_url`),
  },
}
