import type {Mapping} from '../../entry.js'
import {LIVE_SETTINGS} from './drift.js'
import {type SiteKind, WEB_VERSION} from './site.js'
import {REGISTRY_IDENTITY_KEYS, registryHost, runtime, STACK} from './site-config.js'

// The suffix depends on the cloud. An account's endpoint tells it, and before there is any the region does.
const SUFFIX_OF_REGION = `(
  startswith(region(location), "china") ? "core.chinacloudapi.cn" :
  startswith(region(location), "usgov") || startswith(region(location), "usdod") ? "core.usgovcloudapi.net" : "core.windows.net"
)`
const STORAGE_SUFFIX = `try(regex("[.]blob[.]([^:/]+)", lookup.storage.output.endpoint)[0], ${SUFFIX_OF_REGION})`

const STORAGE = `(
  storage_uses_managed_identity ? null :
  storage_key_vault_secret_id != null ? "@Microsoft.KeyVault(SecretUri=\${storage_key_vault_secret_id})" :
  "DefaultEndpointsProtocol=https;AccountName=\${storage_account_name};AccountKey=\${storage_account_access_key};EndpointSuffix=\${${STORAGE_SUFFIX}}"
)`

const SHARES_CONTENT = '!content_share_force_disabled && !storage_uses_managed_identity'

/** The share holds the app's code, so azurerm kept it where it was when the app's storage changed. */
const CONTENT_STORAGE = `try(${LIVE_SETTINGS}.WEBSITE_CONTENTAZUREFILECONNECTIONSTRING, storage)`

const OF_THE_STACK = ['FUNCTIONS_WORKER_RUNTIME', 'WEBSITE_NODE_DEFAULT_VERSION']

/** `runtimes` are the branches, each with its colon, for the languages that only this operating system has. */
function settings(runtimes: string, own = ''): Mapping {
  return `{
    FUNCTIONS_EXTENSION_VERSION = functions_extension_version
    FUNCTIONS_WORKER_RUNTIME = (
      ${STACK}.use_custom_runtime == true ? "custom" :
      ${STACK}.powershell_core_version != null ? "powershell" :
      ${STACK}.java_version != null ? "java" :
      ${STACK}.node_version != null ? "node" :
      ${runtimes}
      ${STACK}.dotnet_version == null ? null : isolated ? "dotnet-isolated" : "dotnet"
    )
    AzureWebJobsStorage                      = storage
    AzureWebJobsStorage__accountName         = storage_uses_managed_identity ? storage_account_name : null
    AzureWebJobsDashboard                    = builtin_logging_enabled ? storage : null
    AzureWebJobsDashboard__accountName       = builtin_logging_enabled && storage_uses_managed_identity ? storage_account_name : null
    APPINSIGHTS_INSTRUMENTATIONKEY           = site_config.application_insights_key
    APPLICATIONINSIGHTS_CONNECTION_STRING    = site_config.application_insights_connection_string
    WEBSITE_CONTENTAZUREFILECONNECTIONSTRING = ${SHARES_CONTENT} ? (contains(["Y1", "EP1", "EP2", "EP3"], lookup.plan.output.sku) ? ${CONTENT_STORAGE} : null) : null
    WEBSITE_HEALTHCHECK_MAXPINGFAILURES      = site_config.health_check_eviction_time_in_min
    WEBSITE_HTTPLOGGING_RETENTION_DAYS       = site_config.app_service_logs.retention_period_days
    WEBSITE_NODE_DEFAULT_VERSION             = ${STACK}.node_version
    ${own}
  }`
}

const SCALE_KEYS = `
  functionAppScaleLimit                  = optional(site_config.app_scale_limit)
  minimumElasticInstanceCount            = optional(site_config.elastic_instance_minimum)
  preWarmedInstanceCount                 = site_config.pre_warmed_instance_count != null ? site_config.pre_warmed_instance_count : try(lookup.configuration.output.config.preWarmedInstanceCount, 0)
  functionsRuntimeScaleMonitoringEnabled = site_config.runtime_scale_monitoring_enabled
`

const FUNCTION_APP = {
  siteKeys: `
    dailyMemoryTimeQuota  = daily_memory_time_quota
    vnetImagePullEnabled  = vnet_image_pull_enabled
    clientAffinityEnabled = unmanaged(null)
  `,
  unreported: [
    'DOCKER_REGISTRY_',
    'FUNCTIONS_WORKER_RUNTIME$',
    'WEBSITE_(CONTENT(AZURE|SHARE)|HTTPLOGGING_|NODE_DEF|VNET_ROUTE)',
  ],
  logs: {
    each: 'site_config.app_service_logs',
    body: `{
      properties = {
        httpLogs = { fileSystem = { enabled = true, retentionInDays = item.retention_period_days, retentionInMb = item.disk_quota_mb } }
      }
    }`,
  },
  logsOff: '{ httpLogs = { fileSystem = { enabled = false } } }',
  locals: {isolated: `${STACK}.use_dotnet_isolated_runtime == true`, storage: STORAGE},
  defaults: {
    builtin_logging_enabled: true,
    client_certificate_mode: 'Optional',
    content_share_force_disabled: false,
    daily_memory_time_quota: 0,
    functions_extension_version: '~4',
    'site_config.app_service_logs.disk_quota_mb': 35,
    'site_config.app_service_logs.retention_period_days': 0,
    'site_config.runtime_scale_monitoring_enabled': false,
    storage_uses_managed_identity: false,
    vnet_image_pull_enabled: false,
  },
  staysWhen: {
    [`${SHARES_CONTENT} && !contains(keys(merge({}, app_settings)), "WEBSITE_CONTENTSHARE")`]:
      'On a Consumption or Premium plan azurerm gave its content share a random name, which a write would lose. Put the live WEBSITE_CONTENTSHARE in app_settings, or, if it has none, set content_share_force_disabled.',
  },
  unreadable: ['content_share_force_disabled', STACK],
  lookups: {
    storage: {
      source: 'azapi_resource_list',
      when: '!storage_uses_managed_identity && storage_key_vault_secret_id == null',
      arguments: `{
        type                   = "Microsoft.Storage/storageAccounts@2025-01-01"
        parent_id              = "/subscriptions/\${client.subscription_id}"
        response_export_values = { endpoint = "(value[?name=='\${storage_account_name}'] || value) | [0].properties.primaryEndpoints.blob" }
      }`,
    },
    plan: {
      source: 'azapi_resource',
      arguments: `{
        type                   = "Microsoft.Web/serverfarms@${WEB_VERSION}"
        resource_id            = service_plan_id
        response_export_values = { sku = "sku.name" }
      }`,
    },
  },
} satisfies Partial<SiteKind>

const DOCKER = `${STACK}.docker`

export const LINUX_FUNCTION_APP: SiteKind = {
  ...FUNCTION_APP,
  kind: 'functionapp,linux',
  configKeys: `
    linuxFxVersion = kept(
      ${runtime('NODE', 'node_version')}
      ${runtime('${isolated ? "DOTNET-ISOLATED" : "DOTNET"}', 'dotnet_version')}
      ${runtime('PYTHON', 'python_version')}
      ${runtime('JAVA', 'java_version')}
      ${runtime('POWERSHELL', 'powershell_core_version')}
      present(${DOCKER}) ? "DOCKER|\${${registryHost(`${DOCKER}.registry_url`)}}/\${${DOCKER}.image_name}:\${${DOCKER}.image_tag}" : ""
    )
    ${REGISTRY_IDENTITY_KEYS}
    ${SCALE_KEYS}
  `,
  settings: settings(
    `${STACK}.python_version != null ? "python" :`,
    `DOCKER_REGISTRY_SERVER_URL      = ${DOCKER}.registry_url
     DOCKER_REGISTRY_SERVER_USERNAME = present(${DOCKER}) ? kept(${DOCKER}.registry_username) : null
     DOCKER_REGISTRY_SERVER_PASSWORD = present(${DOCKER}) ? kept(${DOCKER}.registry_password) : null`,
  ),
  defaults: {
    ...FUNCTION_APP.defaults,
    [`${DOCKER}.registry_password`]: '',
    [`${DOCKER}.registry_username`]: '',
    'site_config.use_32_bit_worker': false,
  },
}

export const WINDOWS_FUNCTION_APP: SiteKind = {
  ...FUNCTION_APP,
  kind: 'functionapp',
  configKeys: `
    netFrameworkVersion = ${STACK}.dotnet_version
    javaVersion         = ${STACK}.java_version
    powerShellVersion   = ${STACK}.powershell_core_version
    ${SCALE_KEYS}
  `,
  settings: settings(''),
  carried: {withNoStack: OF_THE_STACK},
  locals: {
    ...FUNCTION_APP.locals,
    // Here azurerm leaves the worker model alone while the argument is null.
    isolated: `coalesce(${STACK}.use_dotnet_isolated_runtime, try(${LIVE_SETTINGS}.FUNCTIONS_WORKER_RUNTIME == "dotnet-isolated", false))`,
  },
  defaults: {
    ...FUNCTION_APP.defaults,
    https_only: null,
    [`${STACK}.dotnet_version`]: 'v4.0',
    'site_config.use_32_bit_worker': true,
  },
}
