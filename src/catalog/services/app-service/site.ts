import type {Json} from '../../../model/json/json.js'
import type {Child, Lookup, Mapping, ResourceEntry} from '../../entry.js'
import {addedIn} from '../../idioms/added-arguments.js'
import {liveValues} from '../../idioms/lookups.js'
import {withOff} from '../../idioms/unset.js'
import {AUTHENTICATION, AUTHENTICATION_DEFAULTS, AUTHENTICATION_OFF, AUTHENTICATION_WATCHED} from './authentication.js'
import {anyPrefix, configurationLookup, listLookups, LIVE_SETTINGS, siteConfig} from './drift.js'
import {SITE_CONFIG_DEFAULTS, SITE_CONFIG_KEYS, STACK} from './site-config.js'

export const WEB_VERSION = '2024-04-01'
export const SITE_BUSY = ['Cannot modify this site because another operation is in progress']
const SITES = 'Microsoft.Web/sites'

/** What sets one kind of app apart from the others. */
export interface SiteKind extends Pick<ResourceEntry, 'ignored' | 'lookups' | 'staysWhen'> {
  readonly kind?: string
  /** Keys of `properties`. */
  readonly siteKeys: string
  /** Keys of `siteConfig`. */
  readonly configKeys: string
  /** What else those keys read from `lookup.configuration`. */
  readonly configQueries?: string
  /** A map of the app settings that azurerm adds to the user's. One that is null is not sent. */
  readonly settings: Mapping
  /** Patterns for the start of the names of the settings that azurerm did not take for drift. */
  readonly unreported: readonly string[]
  /** Those of them that a write keeps: always, and while the code leaves the stack to others. */
  readonly carried?: {readonly always?: readonly string[]; readonly withNoStack: readonly string[]}
  readonly logs: Pick<Child, 'body' | 'each'>
  /** The properties that turn the logs off. */
  readonly logsOff: Mapping
  readonly locals: Readonly<Record<string, Mapping>>
  readonly defaults: Readonly<Record<string, Json>>
  readonly unreadable: readonly string[]
}

/** azurerm has no argument for these switches, and sent each back as it found it. */
const OF_OTHERS = [
  'endToEndEncryptionEnabled',
  'hostNamesDisabled',
  'scmSiteAlsoStopped',
  'storageAccountRequired',
  'vnetContentShareEnabled',
]

// Azure returns a plan's id with `serverfarms`, whatever it was sent.
function siteBody({kind, siteKeys, configKeys}: SiteKind): Mapping {
  return `{
    ${kind ? `kind = unmanaged("${kind}")` : ''}
    properties = {
      serverFarmId              = replace(service_plan_id, "Microsoft.Web/serverFarms", "Microsoft.Web/serverfarms")
      enabled                   = enabled
      httpsOnly                 = live(https_only, current("properties.httpsOnly") == true)
      publicNetworkAccess       = public_network_access_enabled ? "Enabled" : "Disabled"
      clientCertEnabled         = client_certificate_enabled
      clientCertMode            = client_certificate_mode
      clientCertExclusionPaths  = kept(client_certificate_exclusion_paths)
      keyVaultReferenceIdentity = key_vault_reference_identity_id
      virtualNetworkSubnetId    = virtual_network_subnet_id
      vnetRouteAllEnabled       = site_config.vnet_route_all_enabled
      vnetBackupRestoreEnabled  = virtual_network_backup_restore_enabled
      ${siteKeys}
      ${OF_OTHERS.map((key) => `${key} = unmanaged(null)`).join('\n')}
      siteConfig = unreturned({
        ${configKeys}
        ${SITE_CONFIG_KEYS}
      })
    }
  }`
}

const startsWithAny = (prefixes: readonly string[]): Mapping => `can(regex("${anyPrefix(prefixes)}", name))`

function carriedSettings({carried}: SiteKind): Mapping {
  if (!carried) return '{}'
  const {always = [], withNoStack} = carried
  const ofStack = `!present(${STACK}) && ${startsWithAny(withNoStack)}`
  const isCarried = always.length > 0 ? `${startsWithAny(always)} || ${ofStack}` : ofStack
  return `(possible(${always.length > 0} || !present(${STACK})) ? { for name, value in merge(${LIVE_SETTINGS}) : name => value if ${isCarried} } : {})`
}

const settingList = (...maps: Mapping[]): Mapping =>
  `[for name, value in merge(${maps.join(', ')}) : { name = name, value = tostring(value) } if value != null]`

/** Azure guards all app settings as secrets: only an action returns them. A write with none leaves them alone. */
function siteSecrets(kind: SiteKind): Mapping {
  const hasSettings = `possible(present(${settingList(kind.settings, 'app_settings')}))`
  return `{
    properties = {
      siteConfig = {
        appSettings       = ${hasSettings} ? ${settingList(kind.settings, carriedSettings(kind), 'app_settings')} : []
        connectionStrings = [for entry in connection_string : { name = entry.name, type = entry.type, connectionString = entry.value }]
        azureStorageAccounts = {
          for mount in storage_account : mount.name => {
            type        = mount.type
            accountName = mount.account_name
            shareName   = mount.share_name
            mountPath   = mount.mount_path
            accessKey   = mount.access_key
          }
        }
      }
    }
  }`
}

/** As `withOff`, but also where the code never has the block: an app costs a write in any case. */
function onOrOff(child: Child, off: Mapping): Child[] {
  return withOff(child, off).map((one) =>
    one === child ? one : {...one, each: `present(${child.each}) ? [] : [true]`},
  )
}

function siteChildren({logs, logsOff}: SiteKind): Child[] {
  const config = {type: `${SITES}/config@${WEB_VERSION}`, builtIn: true} as const
  const basicAuthentication = (name: string, argument: string): Child => ({
    role: `${name}_publishing`,
    type: `${SITES}/basicPublishingCredentialsPolicies@${WEB_VERSION}`,
    builtIn: true,
    each: '[true]',
    name: `"${name}"`,
    body: `{ properties = { allow = ${argument} } }`,
  })
  return [
    ...onOrOff({...config, ...logs, role: 'logs', name: '"logs"'}, logsOff),
    ...onOrOff(
      {
        ...config,
        role: 'authentication',
        each: 'auth_settings_v2',
        name: '"authsettingsV2"',
        body: AUTHENTICATION,
        watched: [AUTHENTICATION_WATCHED],
      },
      AUTHENTICATION_OFF,
    ),
    ...onOrOff(
      {
        ...config,
        role: 'sticky_settings',
        each: 'sticky_settings',
        name: '"slotConfigNames"',
        body: STICKY_SETTINGS,
        watched: ['properties.appSettingNames', 'properties.connectionStringNames'],
      },
      '{ appSettingNames = kept([]), connectionStringNames = kept([]) }',
    ),
    basicAuthentication('ftp', 'ftp_publish_basic_authentication_enabled'),
    basicAuthentication('scm', 'webdeploy_publish_basic_authentication_enabled'),
  ]
}

const STICKY_SETTINGS = `{
  properties = { appSettingNames = item.app_setting_names, connectionStringNames = item.connection_string_names }
}`

const CREDENTIALS: Lookup = {
  source: 'azapi_resource_action',
  arguments: `{
    type                             = self.type
    resource_id                      = self.id
    action                           = "config/publishingcredentials/list"
    sensitive_response_export_values = { name = "properties.publishingUserName", password = "properties.publishingPassword" }
  }`,
}

const NOT_READABLE = 'azapi can neither create nor update it, as Azure has no GET for it.'

export function app(kind: SiteKind): ResourceEntry {
  return {
    type: `${SITES}@${WEB_VERSION}`,
    retryOn: SITE_BUSY,
    role: 'app',
    imported: true,
    locals: kind.locals,
    body: siteBody(kind),
    hiddenPart: siteConfig(kind.unreported),
    watched: ['properties.clientCertExclusionPaths', 'properties.virtualNetworkSubnetId'],
    secretBody: siteSecrets(kind),
    children: siteChildren(kind),
    defaults: {
      ...AUTHENTICATION_DEFAULTS,
      ...SITE_CONFIG_DEFAULTS,
      client_certificate_enabled: false,
      client_certificate_exclusion_paths: '',
      enabled: true,
      ftp_publish_basic_authentication_enabled: true,
      https_only: false,
      public_network_access_enabled: true,
      virtual_network_backup_restore_enabled: false,
      webdeploy_publish_basic_authentication_enabled: true,
      ...kind.defaults,
    },
    earlierDefaults: addedIn('4.74.0', 'site_config.minimum_tls_cipher_suite'),
    unsupported: {
      auth_settings: `${NOT_READABLE} auth_settings_v2 converts.`,
      backup: NOT_READABLE,
      zip_deploy_file: "azurerm uploads the file to the app's own host, which azapi cannot reach.",
    },
    unreadable: ['auth_settings', 'auth_settings_v2', ...kind.unreadable],
    ignored: kind.ignored,
    staysWhen: kind.staysWhen,
    lookups: {
      ...kind.lookups,
      ...listLookups(`${SITES}@${WEB_VERSION}`),
      configuration: configurationLookup(`${SITES}/config@${WEB_VERSION}`, kind.configQueries),
      credentials: CREDENTIALS,
      live: liveValues(['kind', 'properties.customDomainVerificationId']),
    },
    attributes: {
      custom_domain_verification_id: 'lookup.live.output.properties.customDomainVerificationId',
      kind: 'lookup.live.output.kind',
      default_hostname: 'self.output.properties.defaultHostName',
      outbound_ip_address_list: 'split(",", self.output.properties.outboundIpAddresses)',
      outbound_ip_addresses: 'self.output.properties.outboundIpAddresses',
      possible_outbound_ip_address_list: 'split(",", self.output.properties.possibleOutboundIpAddresses)',
      possible_outbound_ip_addresses: 'self.output.properties.possibleOutboundIpAddresses',
      site_credential: '[lookup.credentials.sensitive_output]',
    },
  }
}
