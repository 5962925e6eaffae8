import type {Mapping, WatchedPath} from '../../entry.js'
import {words} from '../../idioms/words.js'

/** The registration that most providers have: a client id, and the app setting that holds its secret. */
const CLIENT =
  'registration = { clientId = provider.client_id, clientSecretSettingName = provider.client_secret_setting_name }'
const SCOPES = 'login = { scopes = provider.login_scopes }'
const AUDIENCES = 'validation = { allowedAudiences = provider.allowed_audiences }'

/** A provider that is left out is turned off and emptied in so many words, since this body is merged into the live one. */
function provider(block: string, ...keys: string[]): Mapping {
  return `{
    enabled = present(item.${block})
    ${keys.join('\n').replaceAll(/\bprovider\./g, `item.${block}.`)}
  }`
}

const ENTRA = provider(
  'active_directory_v2',
  `registration = {
    clientId                          = provider.client_id
    openIdIssuer                      = provider.tenant_auth_endpoint
    clientSecretSettingName           = provider.client_secret_setting_name
    clientSecretCertificateThumbprint = provider.client_secret_certificate_thumbprint
  }`,
  `login = {
    disableWWWAuthenticate = possible(present(item.active_directory_v2)) ? provider.www_authentication_disabled == true : null
    loginParameters        = [for name, value in provider.login_parameters : "\${name}=\${value}"]
  }`,
  `validation = {
    allowedAudiences = provider.allowed_audiences
    jwtClaimChecks   = { allowedGroups = provider.jwt_allowed_groups, allowedClientApplications = provider.jwt_allowed_client_applications }
    defaultAuthorizationPolicy = {
      allowedApplications = provider.allowed_applications
      allowedPrincipals   = { groups = provider.allowed_groups, identities = provider.allowed_identities }
    }
  }`,
)

const OPEN_ID = `{
  for provider in item.custom_oidc_v2 : provider.name => {
    enabled = true
    registration = {
      clientId                   = provider.client_id
      clientCredential           = { method = "ClientSecretPost", clientSecretSettingName = "\${upper(provider.name)}_PROVIDER_AUTHENTICATION_SECRET" }
      openIdConnectConfiguration = { wellKnownOpenIdConfiguration = provider.openid_configuration_endpoint }
    }
    login = { scopes = provider.scopes, nameClaimType = provider.name_claim_type }
  }
}`

/** The body of `config/authsettingsV2`. */
export const AUTHENTICATION = `{
  properties = {
    platform = { enabled = item.auth_enabled, runtimeVersion = item.runtime_version, configFilePath = item.config_file_path }
    globalValidation = {
      requireAuthentication       = item.require_authentication
      unauthenticatedClientAction = item.unauthenticated_action
      redirectToProvider          = item.default_provider
      excludedPaths               = item.excluded_paths
    }
    httpSettings = {
      requireHttps = item.require_https
      routes       = { apiPrefix = item.http_route_api_prefix }
      forwardProxy = {
        convention            = item.forward_proxy_convention
        customHostHeaderName  = item.forward_proxy_custom_host_header_name
        customProtoHeaderName = item.forward_proxy_custom_scheme_header_name
      }
    }
    login = {
      routes                        = { logoutEndpoint = item.login.logout_endpoint }
      allowedExternalRedirectUrls   = item.login.allowed_external_redirect_urls
      preserveUrlFragmentsForLogins = item.login.preserve_url_fragments_for_logins
      cookieExpiration              = { convention = item.login.cookie_expiration_convention, timeToExpiration = item.login.cookie_expiration_time }
      nonce                         = { validateNonce = item.login.validate_nonce, nonceExpirationInterval = item.login.nonce_expiration_time }
      tokenStore = {
        enabled                    = item.login.token_store_enabled || item.login.token_store_path != null || item.login.token_store_sas_setting_name != null
        tokenRefreshExtensionHours = item.login.token_refresh_extension_time
        fileSystem                 = { directory = item.login.token_store_path }
        azureBlobStorage           = { sasUrlSettingName = item.login.token_store_sas_setting_name }
      }
    }
    identityProviders = {
      azureActiveDirectory   = ${ENTRA}
      apple                  = ${provider('apple_v2', CLIENT)}
      azureStaticWebApps     = ${provider('azure_static_web_app_v2', 'registration = { clientId = provider.client_id }')}
      gitHub                 = ${provider('github_v2', CLIENT, SCOPES)}
      google                 = ${provider('google_v2', CLIENT, SCOPES, AUDIENCES)}
      legacyMicrosoftAccount = ${provider('microsoft_v2', CLIENT, SCOPES, AUDIENCES)}
      facebook = ${provider(
        'facebook_v2',
        'registration = { appId = provider.app_id, appSecretSettingName = provider.app_secret_setting_name }',
        'graphApiVersion = provider.graph_api_version',
        SCOPES,
      )}
      twitter = ${provider(
        'twitter_v2',
        'registration = { consumerKey = provider.consumer_key, consumerSecretSettingName = provider.consumer_secret_setting_name }',
      )}
      customOpenIdConnectProviders = exact(${OPEN_ID})
    }
  }
}`

/** Whom a sign-in admits, and where it sends them. A provider that loses its client is also turned off, which shows. */
export const AUTHENTICATION_WATCHED: WatchedPath = {
  path: 'properties',
  keys: words(`
    allowedApplications allowedAudiences allowedClientApplications allowedExternalRedirectUrls allowedGroups
    clientSecretCertificateThumbprint clientSecretSettingName configFilePath customHostHeaderName customProtoHeaderName
    directory excludedPaths groups identities loginParameters logoutEndpoint nameClaimType redirectToProvider
    sasUrlSettingName scopes
  `),
}

export const AUTHENTICATION_OFF =
  '{ platform = { enabled = false }, globalValidation = { requireAuthentication = false } }'

export const AUTHENTICATION_DEFAULTS = {
  'auth_settings_v2.active_directory_v2.www_authentication_disabled': false,
  'auth_settings_v2.auth_enabled': false,
  'auth_settings_v2.forward_proxy_convention': 'NoProxy',
  'auth_settings_v2.http_route_api_prefix': '/.auth',
  'auth_settings_v2.login.cookie_expiration_convention': 'FixedTime',
  'auth_settings_v2.login.cookie_expiration_time': '08:00:00',
  'auth_settings_v2.login.nonce_expiration_time': '00:05:00',
  'auth_settings_v2.login.preserve_url_fragments_for_logins': false,
  'auth_settings_v2.login.token_refresh_extension_time': 72,
  'auth_settings_v2.login.token_store_enabled': false,
  'auth_settings_v2.login.validate_nonce': true,
  'auth_settings_v2.require_authentication': false,
  'auth_settings_v2.require_https': true,
  'auth_settings_v2.runtime_version': '~1',
  'auth_settings_v2.unauthenticated_action': 'RedirectToLoginPage',
}
