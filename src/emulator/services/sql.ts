import {at, merge, textAt, without} from '../document.js'
import {type ArmRequest, type EmulatedService, GUID, ok, type Reply, type Resource} from '../service.js'
import {type Store, topOf} from '../store.js'

const SERVERS = 'Microsoft.Sql/servers'

const TIERS: Record<string, string> = {BC: 'BusinessCritical', GP: 'GeneralPurpose', HS: 'Hyperscale'}
const DTUS = [
  ['S0', 'Standard', 10],
  ['S1', 'Standard', 20],
  ['S2', 'Standard', 50],
  ['P1', 'Premium', 125],
] as const

/** Azure takes a service objective as a SKU's name, and gives it back in parts. The recordings show `GP_Gen5_2`. */
function skuOf(database: Resource) {
  const name = textAt(database, 'sku.name') ?? ''
  const capacity = at(database, 'sku.capacity')
  const [, series, tier = '', family, cores = capacity] = /^(([A-Z]{2})(?:_S)?_([^_]+))(?:_(\d+))?$/.exec(name) ?? []
  if (series) {
    return {objective: `${series}_${cores}`, sku: {name: series, tier: TIERS[tier], family, capacity: Number(cores)}}
  }
  const dtu = DTUS.find(([objective, edition, units]) => objective === name || (edition === name && units === capacity))
  return dtu ? {objective: dtu[0], sku: {name: dtu[1], tier: dtu[1], capacity: dtu[2]}} : {objective: name}
}

const ENTRA = 'properties.administrators'
const ADMINISTRATOR = 'administrators/ActiveDirectory'
const ENTRA_ONLY = 'azureADOnlyAuthentications/Default'

/** A new server's `administrators` become two children. */
function makeAdministrator(server: Resource, store: Store): void {
  if (!at(server, ENTRA) || store.get(`${server.id}/${ADMINISTRATOR}`)) return
  const given = (key: string) => at(server, `${ENTRA}.${key}`)
  const keys = ['administratorType', 'login', 'sid', 'tenantId']
  store.make(`${server.id}/${ADMINISTRATOR}`, {properties: Object.fromEntries(keys.map((key) => [key, given(key)]))})
  const azureADOnlyAuthentication = given('azureADOnlyAuthentication') ?? false
  store.make(`${server.id}/${ENTRA_ONLY}`, {properties: {azureADOnlyAuthentication}})
}

/** Microsoft's definitions say that `administrators` counts only when a server is made. Later the children set it. */
function keepAdministrator({path, body}: ArmRequest, store: Store): Reply | undefined {
  const held = store.get(path)
  return held && ok(store.put(path, merge(without(body, ENTRA), {properties: {administrators: at(held, ENTRA)}})))
}

function writeAdministrator({method, path, body}: ArmRequest, store: Store): Reply | undefined {
  const server = store.get(topOf(path))
  if (!server || (method !== 'PUT' && method !== 'DELETE')) return undefined
  if (method === 'DELETE' && /\/administrators\//i.test(path)) {
    store.delete(path)
    store.put(server.id, without(server, ENTRA))
    return ok({})
  }
  const given = method === 'PUT' ? body : {properties: {azureADOnlyAuthentication: false}}
  const child = store.put(path, given)
  store.patch(server.id, {properties: {administrators: at(given, 'properties')}})
  return ok(child)
}

export default {
  types: {
    [SERVERS]: {
      written: makeAdministrator,
      fixed: ['properties.administratorLogin', 'properties.version'],
      whenFixed: [400, 'InvalidParameterValue'],
      defaults: (server) => ({
        properties: {
          administratorLogin: 'CloudSA0123abcd',
          administrators: textAt(server, 'properties.administrators.sid') && {principalType: 'Group', tenantId: GUID},
        },
      }),
      computed: ({name}) => ({properties: {fullyQualifiedDomainName: `${name}.database.localhost`, state: 'Ready'}}),
      writeOnly: ['properties.administratorLoginPassword'],
      singletons: {
        'connectionPolicies/default': {properties: {connectionType: 'Default'}},
        'sqlVulnerabilityAssessments/default': {properties: {state: 'Disabled'}},
      },
    },
    [`${SERVERS}/administrators`]: {defaults: {properties: {tenantId: GUID}}},
    [`${SERVERS}/databases`]: {
      uses: ['properties.elasticPoolId'],
      whenMissing: [404, 'ElasticPoolNotFound'],
      fixed: ['properties.collation', 'properties.isLedgerOn'],
      whenFixed: [400, 'InvalidParameterValue'],
      defaults: {sku: {name: 'GP_Gen5_2'}, properties: {maxSizeBytes: 32 * 2 ** 30}},
      computed: (database) => ({
        sku: skuOf(database).sku,
        properties: {
          collation: textAt(database, 'properties.collation') || 'SQL_Latin1_General_CP1_CI_AS',
          currentServiceObjectiveName: skuOf(database).objective,
          status: 'Online',
        },
      }),
      writeOnly: ['properties.createMode', 'properties.sampleName'],
      singletons: {
        'backupLongTermRetentionPolicies/default': {
          properties: {weeklyRetention: 'PT0S', monthlyRetention: 'PT0S', yearlyRetention: 'PT0S', weekOfYear: 0},
        },
        'backupShortTermRetentionPolicies/default': {properties: {retentionDays: 7, diffBackupIntervalInHours: 12}},
        'geoBackupPolicies/Default': {properties: {state: 'Enabled'}},
        'securityAlertPolicies/default': {properties: {state: 'Disabled'}},
        'transparentDataEncryption/current': {properties: {state: 'Enabled'}},
      },
    },
    [`${SERVERS}/databases/securityAlertPolicies`]: {writeOnly: ['properties.storageAccountAccessKey']},
    [`${SERVERS}/elasticPools`]: {
      whenInUse: [400, 'ElasticPoolNotEmpty'],
      defaults: {properties: {maxSizeBytes: 0}},
      computed: () => ({properties: {state: 'Ready'}}),
    },
    [`${SERVERS}/virtualNetworkRules`]: {
      needs: ['properties.virtualNetworkSubnetId'],
      computed: () => ({properties: {state: 'Ready'}}),
    },
  },
  routes: [
    {method: 'PUT', path: /\/Microsoft\.Sql\/servers\/[^/]+$/i, answer: keepAdministrator},
    {
      path: /\/Microsoft\.Sql\/servers\/[^/]+\/(administrators|azureADOnlyAuthentications)\/[^/]+$/i,
      answer: writeAdministrator,
    },
  ],
} satisfies EmulatedService
