import {isJsonObject, type Json, type JsonObject} from '../../model/json/json.js'
import {at, mapValues, merge, objectsAt, textAt, without} from '../document.js'
import {
  type ArmRequest,
  type EmulatedRoute,
  type EmulatedService,
  failure,
  guidFor,
  keyFor,
  ok,
  type TypeBehaviour,
} from '../service.js'
import type {Store} from '../store.js'

const SITE = '/providers/Microsoft\\.Web/sites/[^/]+(?:/slots/[^/]+)?'
const under = (path: string) => new RegExp(`${SITE}${path}$`, 'i')
const siteOf = ({path}: ArmRequest) => path.replace(/\/config\/.*/i, '')
const objectAt = (document: Json | undefined, path: string): JsonObject => {
  const value = at(document, path)
  return isJsonObject(value) ? value : {}
}

const RULE_LISTS = ['ipSecurityRestrictions', 'scmIpSecurityRestrictions']

/** A GET of the site hides most of its `siteConfig`, which is `config/web`. Most of what else lies under `config/` is a view of that. */
const configOf = (site: string, store: Store) =>
  without(objectAt(store.get(`${site}/config/web`), 'properties'), 'provisioningState')

/** Azure ignores a rule for any address (Azure/azure-dev#1112). */
const heeded = (config: JsonObject) =>
  mapValues(config, (value, key) =>
    value && RULE_LISTS.includes(key)
      ? objectsAt(config, key).filter(({ipAddress}) => ipAddress !== 'Any')
      : (value ?? undefined),
  )

/** What a write leaves out of `siteConfig` stays as it is. */
function writeSite(site: string, body: JsonObject, store: Store) {
  const siteConfig = {...configOf(site, store), ...heeded(objectAt(body, 'properties.siteConfig'))}
  const serverFarmId = textAt(body, 'properties.serverFarmId')?.replace('/serverFarms/', '/serverfarms/')
  const written = store.put(
    site,
    merge(without(body, 'properties.siteConfig'), {properties: {serverFarmId, siteConfig}}),
  )
  store.make(`${written.id}/config/web`, {properties: siteConfig})
  return written
}

/** The few settings that the recordings show in a GET of a site, with their defaults. The rest is blank (Azure/azure-rest-api-specs#12104). */
const SUMMARY: JsonObject = {
  acrUseManagedIdentityCreds: false,
  alwaysOn: false,
  http20Enabled: false,
  linuxFxVersion: '',
  minimumElasticInstanceCount: 0,
  numberOfWorkers: 1,
}

function getSite({path}: ArmRequest, store: Store) {
  const site = store.get(path)
  const config = configOf(path, store)
  return site && ok(merge(site, {properties: {siteConfig: mapValues(SUMMARY, (unset, key) => config[key] ?? unset)}}))
}

function writeConfig(site: string, part: JsonObject, store: Store): void {
  const sent = store.provenance.get(site.toLowerCase())?.sent ?? store.get(site) ?? {}
  writeSite(site, merge(without(sent, 'properties.siteConfig'), {properties: {siteConfig: part}}), store)
}

interface View {
  readonly read: (config: JsonObject) => JsonObject
  readonly write: (properties: JsonObject) => JsonObject
}

function namedValues(key: string): View {
  return {
    read: (config) => Object.fromEntries(objectsAt(config, key).map(({name, value}) => [name, value])),
    write: (properties) => ({[key]: Object.entries(properties).map(([name, value]) => ({name, value}))}),
  }
}

const APP_SETTINGS = namedValues('appSettings')

const VIEWS: Record<string, View> = {
  appsettings: APP_SETTINGS,
  azurestorageaccounts: {
    read: (config) => objectAt(config, 'azureStorageAccounts'),
    write: (azureStorageAccounts) => ({azureStorageAccounts}),
  },
  connectionstrings: {
    read: (config) =>
      Object.fromEntries(
        objectsAt(config, 'connectionStrings').map(({name, type, connectionString: value}) => [name, {type, value}]),
      ),
    write: (properties) => ({
      connectionStrings: Object.entries(properties).map(([name, entry]) => ({
        name,
        type: at(entry, 'type'),
        connectionString: at(entry, 'value'),
      })),
    }),
  },
  metadata: namedValues('metadata'),
}

function viewRoutes([name, view]: [string, View]): EmulatedRoute[] {
  const list = (request: ArmRequest, store: Store) =>
    ok({name, properties: view.read(configOf(siteOf(request), store))})
  const put = (request: ArmRequest, store: Store) => {
    writeConfig(siteOf(request), view.write(objectAt(request.body, 'properties')), store)
    return list(request, store)
  }
  return [
    {method: 'PUT', path: under(`/config/${name}`), answer: put},
    {method: 'POST', path: under(`/config/${name}/list`), answer: list},
  ]
}

/** Azure keeps what the app itself needs of the logs that are on among its app settings. */
function putLogs(request: ArmRequest, store: Store): undefined {
  const site = siteOf(request)
  const value = (path: string) => {
    const isOff = at(request.body, `properties.${path.replace(/\w+$/, 'enabled')}`) === false
    return isOff ? undefined : at(request.body, `properties.${path}`)?.toString()
  }
  const settings = {
    DIAGNOSTICS_AZUREBLOBCONTAINERSASURL: value('applicationLogs.azureBlobStorage.sasUrl'),
    DIAGNOSTICS_AZUREBLOBRETENTIONINDAYS: value('applicationLogs.azureBlobStorage.retentionInDays'),
    WEBSITE_HTTPLOGGING_CONTAINER_URL: value('httpLogs.azureBlobStorage.sasUrl'),
    WEBSITE_HTTPLOGGING_RETENTION_DAYS:
      value('httpLogs.fileSystem.retentionInDays') ?? value('httpLogs.azureBlobStorage.retentionInDays'),
  }
  writeConfig(site, APP_SETTINGS.write(merge(APP_SETTINGS.read(configOf(site, store)), settings)), store)
}

/** Azure ends each list with a rule of its own (hashicorp/terraform-provider-azurerm#18664). */
function listedRules(config: JsonObject, key: string): JsonObject[] {
  const rules = objectsAt(config, key)
  const action = textAt(config, `${key}DefaultAction`) || (rules.length > 0 ? 'Deny' : 'Allow')
  return [...rules, {ipAddress: 'Any', action, priority: 2_147_483_647, name: `${action} all`}]
}

function getWebConfig(request: ArmRequest, store: Store) {
  const site = siteOf(request)
  if (!store.get(site)) return failure(404, 'ResourceNotFound', `${site} was not found`)
  const secrets = ['appSettings', 'azureStorageAccounts', 'connectionStrings', 'metadata']
  const config = secrets.reduce(without, configOf(site, store))
  const rules = Object.fromEntries(RULE_LISTS.map((key) => [key, listedRules(config, key)]))
  return ok({id: request.path, name: 'web', properties: {scmType: 'None', ...config, ...rules}})
}

function putWebConfig(request: ArmRequest, store: Store) {
  writeConfig(siteOf(request), objectAt(request.body, 'properties'), store)
  return getWebConfig(request, store)
}

function listAuthentication(request: ArmRequest, store: Store) {
  const isV2 = at(store.get(`${siteOf(request)}/config/authsettingsV2`), 'properties.platform')
  return ok({properties: {configVersion: isV2 ? 'v2' : 'v1', enabled: false}})
}

function listCredentials(request: ArmRequest) {
  const site = siteOf(request)
  return ok({
    properties: {publishingUserName: `$${site.split('/').at(-1)}`, publishingPassword: keyFor(site, 'publish')},
  })
}

/** A new app has each kind of log, turned off: azurerm's `FlattenLogsConfig` quotes that answer, and reads it as no block. */
const LOGS_OFF = {
  applicationLogs: {azureBlobStorage: {level: 'Off'}, fileSystem: {level: 'Off'}},
  detailedErrorMessages: {enabled: false},
  failedRequestsTracing: {enabled: false},
  httpLogs: {azureBlobStorage: {enabled: false}, fileSystem: {enabled: false}},
}

const SITE_BEHAVIOUR: TypeBehaviour = {
  uses: ['properties.serverFarmId', 'properties.virtualNetworkSubnetId'],
  whenMissing: [404, 'NotFound'],
  defaults: {kind: 'app'},
  computed: ({id}) => ({
    properties: {
      customDomainVerificationId: guidFor(id, 'verification'),
      defaultHostName: `${id.replace(/.*\/sites\//i, '').replace('/slots/', '-')}.azurewebsites.example`,
      outboundIpAddresses: '192.0.2.50,192.0.2.51',
      possibleOutboundIpAddresses: '192.0.2.50,192.0.2.51,192.0.2.52',
      state: 'Running',
    },
  }),
  writeOnly: ['properties.siteConfig'],
  singletons: {
    'basicPublishingCredentialsPolicies/ftp': {properties: {allow: true}},
    'basicPublishingCredentialsPolicies/scm': {properties: {allow: true}},
    'config/authsettingsV2': {},
    'config/logs': {properties: LOGS_OFF},
    'config/web': {},
  },
}

export default {
  types: {
    'Microsoft.Web/certificates': {
      computed: ({id, name}) => ({
        properties: {
          friendlyName: '',
          issuer: 'Example CA',
          subjectName: `${name}.example.com`,
          thumbprint: guidFor(id, 'thumbprint').replaceAll('-', '').toUpperCase(),
        },
      }),
      writeOnly: ['properties.password', 'properties.pfxBlob'],
    },
    'Microsoft.Web/serverFarms': {
      whenInUse: [409, 'Conflict'],
      fixed: ['properties.reserved'],
      whenFixed: [400, 'BadRequest'],
      defaults: (plan) => ({
        kind: at(plan, 'properties.reserved') ? 'linux' : 'app',
        properties: {maximumElasticWorkerCount: 1},
        sku: {capacity: 1},
      }),
    },
    'Microsoft.Web/sites': {
      ...SITE_BEHAVIOUR,
      singletons: {...SITE_BEHAVIOUR.singletons, 'config/slotConfigNames': {}},
    },
    'Microsoft.Web/sites/slots': SITE_BEHAVIOUR,
  },
  routes: [
    {method: 'GET', path: under(''), answer: getSite},
    {method: 'PUT', path: under(''), answer: ({path, body}, store) => ok(writeSite(path, body, store))},
    {method: 'GET', path: under('/config/web'), answer: getWebConfig},
    {path: under('/config/web'), answer: putWebConfig},
    {method: 'PUT', path: under('/config/logs'), answer: putLogs},
    {method: 'POST', path: under('/config/authsettings/list'), answer: listAuthentication},
    {
      path: under('/config/authsettingsV2/list'),
      answer: ({path}, store) => ok(store.get(path.replace(/\/list$/i, '')) ?? {}),
    },
    {method: 'POST', path: under('/config/backup/list'), answer: () => failure(404, 'NotFound', 'There is no backup.')},
    {method: 'POST', path: under('/config/publishingcredentials/list'), answer: listCredentials},
    ...Object.entries(VIEWS).flatMap(viewRoutes),
  ],
} satisfies EmulatedService
