import type {JsonObject} from '../../model/json/json.js'
import {at, merge, textAt} from '../document.js'
import {
  type ArmRequest,
  type EmulatedService,
  failure,
  keyFor,
  ok,
  type Reply,
  type Resource,
  type ResourceEffect,
} from '../service.js'
import type {Store} from '../store.js'

const ACCOUNTS = 'Microsoft.Storage/storageAccounts'

function servicesOf({kind}: Resource): string[] {
  if (kind === 'FileStorage') return ['file']
  return kind === 'BlockBlobStorage' ? ['blob', 'dfs', 'web'] : ['blob', 'dfs', 'file', 'queue', 'table', 'web']
}

function endpoints(account: Resource, label: string): JsonObject {
  const urls = (route: string, services: readonly string[]) =>
    Object.fromEntries(services.map((service) => [service, `https://${label}${route}.${service}.core.localhost/`]))
  const publishes = (route: string) => at(account, `properties.routingPreference.publish${route}Endpoints`) === true
  const all = servicesOf(account)
  const overInternet = all.filter((service) => !['queue', 'table'].includes(service))
  return {
    ...urls('', all),
    microsoftEndpoints: publishes('Microsoft') ? urls('-microsoftrouting', all) : undefined,
    internetEndpoints: publishes('Internet') ? urls('-internetrouting', overInternet) : undefined,
  }
}

function computedOfAccount(account: Resource): JsonObject {
  const sku = textAt(account, 'sku.name') ?? ''
  return {
    sku: {tier: sku.startsWith('Premium') ? 'Premium' : 'Standard'},
    properties: {
      primaryLocation: account.location,
      primaryEndpoints: endpoints(account, account.name),
      secondaryLocation: /GZ?RS$/.test(sku) ? 'northeurope' : undefined,
      secondaryEndpoints: sku.includes('_RA') ? endpoints(account, `${account.name}-secondary`) : undefined,
    },
  }
}

/** `bypass` is a set of flags, which Azure lists in an order of its own. */
function writeAccount({method, path, body}: ArmRequest, store: Store): Reply | undefined {
  const flags = textAt(body, 'properties.networkAcls.bypass')?.split(', ') ?? []
  if (flags.length < 2) return undefined
  const bypass = ['Logging', 'Metrics', 'AzureServices'].filter((flag) => flags.includes(flag)).join(', ')
  const ordered = merge(body, {properties: {networkAcls: {bypass}}})
  return ok(method === 'PUT' ? store.put(path, ordered) : store.patch(path, ordered))
}

/** Zones are added or taken away by a migration, which is a request of its own. */
function refuseConversion({before, after}: ResourceEffect): Reply | undefined {
  const [from, to] = [before, after].map((account) => textAt(account, 'sku.name'))
  const classOf = (sku: string) => `${/^Premium/i.test(sku)} ${/ZRS$/i.test(sku)}`
  const converts = from && to && classOf(from) !== classOf(to)
  return converts
    ? failure(400, 'StorageAccountTypeConversionNotAllowed', `${from} cannot be changed to ${to}.`)
    : undefined
}

const ENCRYPTED = {enabled: true, keyType: 'Account'}
const NO_CORS = {corsRules: []}

export default {
  types: {
    [ACCOUNTS]: {
      needs: ['properties.networkAcls.virtualNetworkRules.id'],
      whenMissing: [400, 'NetworkAclsValidationFailure'],
      fixed: [
        'properties.dnsEndpointType',
        'properties.encryption.requireInfrastructureEncryption',
        'properties.isHnsEnabled',
        'properties.isNfsV3Enabled',
      ],
      whenFixed: [400, 'AccountPropertyCannotBeUpdated'],
      refuses: refuseConversion,
      defaults: {
        properties: {
          encryption: {services: {blob: ENCRYPTED, file: ENCRYPTED}},
          networkAcls: {bypass: 'AzureServices', ipRules: [], virtualNetworkRules: []},
        },
      },
      computed: computedOfAccount,
      readOnly: ['sku.tier'],
      singletons: {
        'blobServices/default': {properties: {cors: NO_CORS, deleteRetentionPolicy: {enabled: false}}},
        'fileServices/default': {properties: {cors: NO_CORS, shareDeleteRetentionPolicy: {enabled: true, days: 7}}},
        'queueServices/default': {properties: {cors: NO_CORS}},
        'tableServices/default': {properties: {cors: NO_CORS}},
      },
      actions: {
        listKeys: ({id}) => ({
          keys: ['key1', 'key2'].map((keyName) => ({keyName, permissions: 'Full', value: keyFor(id, keyName)})),
        }),
      },
    },
    [`${ACCOUNTS}/blobServices/containers`]: {
      replacedByPatch: ['properties.metadata'],
      defaults: {properties: {defaultEncryptionScope: '$account-encryption-key', denyEncryptionScopeOverride: false}},
      computed: () => ({properties: {hasImmutabilityPolicy: false, hasLegalHold: false}}),
    },
    [`${ACCOUNTS}/fileServices/shares`]: {
      replacedByPatch: ['properties.metadata'],
      fixed: ['properties.enabledProtocols'],
      defaults: (share, store) => {
        const isPremium = store.get(share.id.replace(/\/fileServices\/.*/i, ''))?.kind === 'FileStorage'
        return {properties: {accessTier: isPremium ? 'Premium' : 'TransactionOptimized'}}
      },
    },
    [`${ACCOUNTS}/localUsers`]: {
      defaults: {properties: {hasSharedKey: false}},
      computed: () => ({properties: {sid: 'S-1-2-0-1000'}}),
      writeOnly: ['properties.sshAuthorizedKeys'],
      actions: {regeneratePassword: ({id}) => ({sshPassword: keyFor(id, 'password')})},
    },
    [`${ACCOUNTS}/queueServices/queues`]: {replacedByPatch: ['properties.metadata'], status: {DELETE: 204}},
  },
  routes: [{path: /\/Microsoft\.Storage\/storageAccounts\/[^/]+$/i, answer: writeAccount}],
} satisfies EmulatedService
