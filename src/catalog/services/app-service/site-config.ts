import type {Json} from '../../../model/json/json.js'
import type {Mapping} from '../../entry.js'

function restrictions(block: string): Mapping {
  return `[
    for rule in site_config.${block} : {
      name                 = rule.name
      action               = rule.action
      priority             = rule.priority
      description          = rule.description
      ipAddress            = rule.service_tag != null ? rule.service_tag : rule.ip_address
      tag                  = rule.service_tag != null ? "ServiceTag" : null
      vnetSubnetResourceId = rule.virtual_network_subnet_id
      headers = one([
        for header in rule.headers : {
          x-azure-fdid     = optional(present(header.x_azure_fdid) ? header.x_azure_fdid : null)
          x-fd-healthprobe = optional(present(header.x_fd_health_probe) ? header.x_fd_health_probe : null)
          x-forwarded-for  = optional(present(header.x_forwarded_for) ? header.x_forwarded_for : null)
          x-forwarded-host = optional(present(header.x_forwarded_host) ? header.x_forwarded_host : null)
        }
      ])
    }
  ]`
}

/**
 * The keys of `siteConfig` that every app has. In a write, Azure takes null there for "as it is". It returns
 * a few of them with the app, where a null would differ for ever.
 */
export const SITE_CONFIG_KEYS = `
  alwaysOn                               = site_config.always_on != null ? site_config.always_on : try(lookup.configuration.output.config.alwaysOn, false)
  appCommandLine                         = kept(site_config.app_command_line)
  numberOfWorkers                        = optional(site_config.worker_count)
  healthCheckPath                        = kept(site_config.health_check_path)
  defaultDocuments                       = optional(site_config.default_documents)
  use32BitWorkerProcess                  = site_config.use_32_bit_worker
  loadBalancing                          = site_config.load_balancing_mode
  managedPipelineMode                    = site_config.managed_pipeline_mode
  http20Enabled                          = site_config.http2_enabled
  webSocketsEnabled                      = site_config.websockets_enabled
  ftpsState                              = site_config.ftps_state
  minTlsVersion                          = site_config.minimum_tls_version
  minTlsCipherSuite                      = kept(site_config.minimum_tls_cipher_suite)
  scmMinTlsVersion                       = site_config.scm_minimum_tls_version
  remoteDebuggingEnabled                 = site_config.remote_debugging_enabled
  remoteDebuggingVersion                 = site_config.remote_debugging_version
  vnetRouteAllEnabled                    = site_config.vnet_route_all_enabled
  publicNetworkAccess                    = public_network_access_enabled ? "Enabled" : "Disabled"
  ipSecurityRestrictions                 = kept(${restrictions('ip_restriction')})
  ipSecurityRestrictionsDefaultAction    = site_config.ip_restriction_default_action
  scmIpSecurityRestrictions              = kept(${restrictions('scm_ip_restriction')})
  scmIpSecurityRestrictionsDefaultAction = site_config.scm_ip_restriction_default_action
  scmIpSecurityRestrictionsUseMain       = site_config.scm_use_main_ip_restriction
  apiDefinition                          = { url = kept(site_config.api_definition_url) }
  apiManagementConfig                    = { id = kept(site_config.api_management_api_id) }
  cors = merge(
    possible(!present(site_config.cors)) ? { allowedOrigins = kept([]), supportCredentials = false } : null,
    one([for policy in site_config.cors : { allowedOrigins = policy.allowed_origins, supportCredentials = policy.support_credentials }]),
  )
`

export const REGISTRY_IDENTITY_KEYS = `
  acrUseManagedIdentityCreds = site_config.container_registry_use_managed_identity
  acrUserManagedIdentityID   = kept(site_config.container_registry_managed_identity_client_id)
`

/** Null would keep what Azure has, so an argument that is unset is sent as empty, or as off. */
export const SITE_CONFIG_DEFAULTS: Record<string, Json> = {
  'site_config.api_definition_url': '',
  'site_config.api_management_api_id': '',
  'site_config.app_command_line': '',
  'site_config.container_registry_managed_identity_client_id': '',
  'site_config.container_registry_use_managed_identity': false,
  'site_config.cors.support_credentials': false,
  'site_config.ftps_state': 'Disabled',
  'site_config.health_check_path': '',
  'site_config.http2_enabled': false,
  'site_config.ip_restriction.action': 'Allow',
  'site_config.ip_restriction.priority': 65_000,
  'site_config.ip_restriction_default_action': 'Allow',
  'site_config.load_balancing_mode': 'LeastRequests',
  'site_config.managed_pipeline_mode': 'Integrated',
  'site_config.minimum_tls_cipher_suite': '',
  'site_config.minimum_tls_version': '1.2',
  'site_config.remote_debugging_enabled': false,
  'site_config.scm_ip_restriction.action': 'Allow',
  'site_config.scm_ip_restriction.priority': 65_000,
  'site_config.scm_ip_restriction_default_action': 'Allow',
  'site_config.scm_minimum_tls_version': '1.2',
  'site_config.scm_use_main_ip_restriction': false,
  'site_config.vnet_route_all_enabled': false,
  'site_config.websockets_enabled': false,
}

/** A registry's URL as it stands in an image's name. */
export function registryHost(url: Mapping): Mapping {
  return `trimprefix(trimprefix(${url}, "https://"), "http://")`
}

export const STACK = 'site_config.application_stack'

/** One branch of a `linuxFxVersion`, with its colon. */
export function runtime(prefix: string, argument: string): string {
  return `${STACK}.${argument} != null ? "${prefix}|\${${STACK}.${argument}}" :`
}
