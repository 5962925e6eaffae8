import {type FactsByType, offByDefault, SERVER_SET, serverSet, Synonyms} from '../../arm/fact.js'

const FOREVER = 'P10675199DT2H48M5.4775807S'

const lifetime = {
  autoDeleteOnIdle: FOREVER,
  defaultMessageTimeToLive: FOREVER,
  duplicateDetectionHistoryTimeWindow: 'PT10M',
}
// A partitioned entity reports 16 times its size.
const size = {maxSizeInMegabytes: new Synonyms([1024, 16_384])}
// Topics and subscriptions were recorded under one SKU only.
const entity = {...lifetime, enableBatchedOperations: true, status: 'Active'}

export const azure: FactsByType = {
  'Microsoft.ServiceBus/namespaces': {
    // Azure was recorded to give back 1 for 0.
    sku: {capacity: new Synonyms([0, 1]), tier: SERVER_SET},
    properties: serverSet('geoDataReplication', 'privateEndpointConnections', 'zoneRedundant'),
  },
  'Microsoft.ServiceBus/namespaces/queues': {properties: {...lifetime, ...size, lockDuration: 'PT1M'}},
  'Microsoft.ServiceBus/namespaces/topics': {
    properties: {
      ...entity,
      ...size,
      ...offByDefault('enableExpress', 'enablePartitioning', 'requiresDuplicateDetection'),
      maxMessageSizeInKilobytes: 256,
      supportOrdering: SERVER_SET,
    },
  },
  'Microsoft.ServiceBus/namespaces/topics/subscriptions': {
    properties: {
      ...entity,
      ...offByDefault('deadLetteringOnMessageExpiration', 'isClientAffine', 'requiresSession'),
      deadLetteringOnFilterEvaluationExceptions: true,
      lockDuration: 'PT1M',
      maxDeliveryCount: 10,
    },
  },
  'Microsoft.ServiceBus/namespaces/networkRuleSets': {
    properties: {defaultAction: 'Allow', publicNetworkAccess: 'Enabled'},
  },
}
