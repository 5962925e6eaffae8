// Service Bus and Event Hubs.
import {at, textAt, without} from '../document.js'
import {
  type ArmRequest,
  type EmulatedService,
  keyFor,
  ok,
  type Reply,
  type Resource,
  type TypeBehaviour,
} from '../service.js'
import type {Store} from '../store.js'

const SERVICE_BUS = 'Microsoft.ServiceBus/namespaces'
const EVENT_HUBS = 'Microsoft.EventHub/namespaces'
const FOREVER = 'P10675199DT2H48M5.4775807S'
const PARTITIONS_BELOW_PREMIUM = 16

const namespaceIdOf = (id: string) => id.split('/').slice(0, 9).join('/')
const hostOf = (id: string) => `${id.split('/')[8]}.servicebus.example`

function listKeys({id, name}: Resource) {
  const primaryKey = keyFor(id, 'primary')
  const secondaryKey = keyFor(id, 'secondary')
  const prefix = `Endpoint=sb://${hostOf(id)}/;SharedAccessKeyName=${name};SharedAccessKey=`
  return {
    keyName: name,
    primaryConnectionString: prefix + primaryKey,
    primaryKey,
    secondaryConnectionString: prefix + secondaryKey,
    secondaryKey,
  }
}

const rule: TypeBehaviour = {actions: {listKeys}}

const networkRuleSet: TypeBehaviour = {
  needs: ['properties.virtualNetworkRules.subnet.id'],
  defaults: {
    properties: {
      defaultAction: 'Allow',
      ipRules: [],
      publicNetworkAccess: 'Enabled',
      trustedServiceAccessEnabled: false,
      virtualNetworkRules: [],
    },
  },
}

const namespace: TypeBehaviour = {
  computed: ({id}) => ({properties: {serviceBusEndpoint: `https://${hostOf(id)}:443/`, status: 'Active'}}),
  singletons: {
    'authorizationRules/RootManageSharedAccessKey': {properties: {rights: ['Listen', 'Manage', 'Send']}},
    'networkRuleSets/default': {},
  },
}

const ACCESS = {disableLocalAuth: false, minimumTlsVersion: '1.2', publicNetworkAccess: 'Enabled'}
const LIFETIME = {autoDeleteOnIdle: FOREVER, defaultMessageTimeToLive: FOREVER, status: 'Active'}
const DELIVERY = {
  deadLetteringOnMessageExpiration: false,
  lockDuration: 'PT1M',
  maxDeliveryCount: 10,
  requiresSession: false,
}
const ENTITY = {
  ...LIFETIME,
  duplicateDetectionHistoryTimeWindow: 'PT10M',
  enableBatchedOperations: true,
  enableExpress: false,
  enablePartitioning: false,
  maxMessageSizeInKilobytes: 256,
  requiresDuplicateDetection: false,
}

const isPremium = ({id}: Resource, store: Store) => textAt(store.get(namespaceIdOf(id)), 'sku.name') === 'Premium'

/** A size of 0 means the default. Below Premium, Azure reports the size of all partitions together. */
function sizeOf(entity: Resource, store: Store) {
  const size = Number(at(entity, 'properties.maxSizeInMegabytes')) || 1024
  const isSpread = at(entity, 'properties.enablePartitioning') === true && !isPremium(entity, store)
  return {properties: {maxSizeInMegabytes: isSpread ? size * PARTITIONS_BELOW_PREMIUM : size}}
}

/** Azure gives a hub's retention in days and in hours, whichever was sent. */
function retentionOf(hub: Resource) {
  const days = at(hub, 'properties.messageRetentionInDays')
  const hours = at(hub, 'properties.retentionDescription.retentionTimeInHours')
  if (typeof days === 'number') {
    return {retentionDescription: {cleanupPolicy: 'Delete', retentionTimeInHours: days * 24}}
  }
  return typeof hours === 'number' ? {messageRetentionInDays: Math.ceil(hours / 24)} : {}
}

function partitionsOf(hub: Resource) {
  const length = Number(at(hub, 'properties.partitionCount'))
  return {properties: {partitionIds: Array.from({length}, (_, index) => String(index))}}
}

/** azurerm always sends these, and would replace a subscription that gave them back. Its acceptance tests plan nothing. */
function writeSubscription({path, body}: ArmRequest, store: Store): Reply | undefined {
  if (at(body, 'properties.isClientAffine') === true) return undefined
  return ok(store.put(path, without(body, 'properties.clientAffineProperties')))
}

const fixing = (...keys: string[]): TypeBehaviour => ({
  fixed: keys.map((key) => `properties.${key}`),
  whenFixed: [400, 'MessagingGatewayBadRequest'],
})

export default {
  types: {
    [SERVICE_BUS]: namespace,
    [`${SERVICE_BUS}/authorizationRules`]: rule,
    [`${SERVICE_BUS}/networkRuleSets`]: networkRuleSet,
    [`${SERVICE_BUS}/queues`]: {
      ...fixing('enablePartitioning', 'requiresDuplicateDetection', 'requiresSession'),
      defaults: (queue, store) => ({
        properties: {defaultMessageTimeToLive: isPremium(queue, store) ? FOREVER : undefined},
      }),
      computed: sizeOf,
    },
    [`${SERVICE_BUS}/queues/authorizationRules`]: rule,
    [`${SERVICE_BUS}/topics`]: {
      ...fixing('enablePartitioning', 'requiresDuplicateDetection'),
      defaults: {properties: ENTITY},
      computed: sizeOf,
    },
    [`${SERVICE_BUS}/topics/authorizationRules`]: rule,
    [`${SERVICE_BUS}/topics/subscriptions`]: {
      ...fixing('requiresSession'),
      defaults: {properties: {...LIFETIME, ...DELIVERY, isClientAffine: false}},
    },
    [EVENT_HUBS]: {
      ...namespace,
      defaults: {properties: ACCESS},
    },
    [`${EVENT_HUBS}/authorizationRules`]: rule,
    [`${EVENT_HUBS}/eventhubs`]: {
      defaults: (hub) => ({properties: {status: 'Active', ...retentionOf(hub)}}),
      computed: partitionsOf,
    },
    [`${EVENT_HUBS}/eventhubs/authorizationRules`]: rule,
    [`${EVENT_HUBS}/networkRuleSets`]: networkRuleSet,
  },
  routes: [{method: 'PUT', path: /\/topics\/[^/]+\/subscriptions\/[^/]+$/i, answer: writeSubscription}],
} satisfies EmulatedService
