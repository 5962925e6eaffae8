import {type FactsByType, offByDefault, SERVER_SET, serverSet, Synonyms} from '../../arm/fact.js'

const FOREVER = 'P10675199DT2H48M5.4775807S'

const entity = {
  autoDeleteOnIdle: FOREVER,
  defaultMessageTimeToLive: FOREVER,
  duplicateDetectionHistoryTimeWindow: 'PT10M',
  enableBatchedOperations: true,
  status: 'Active',
}
const sentTo = {
  ...offByDefault('enableExpress', 'enablePartitioning', 'requiresDuplicateDetection'),
  maxMessageSizeInKilobytes: 256,
  // A partitioned entity reports 16 times its size.
  maxSizeInMegabytes: new Synonyms([1024, 16_384]),
}
const receivedFrom = {
  ...offByDefault('deadLetteringOnMessageExpiration', 'requiresSession'),
  lockDuration: 'PT1M',
  maxDeliveryCount: 10,
}
const namespace = {
  ...serverSet('geoDataReplication', 'privateEndpointConnections', 'zoneRedundant'),
  disableLocalAuth: false,
  minimumTlsVersion: '1.2',
  publicNetworkAccess: 'Enabled',
}

export const azure: FactsByType = {
  'Microsoft.ServiceBus/namespaces': {
    sku: {capacity: 0, tier: SERVER_SET},
    properties: {...namespace, premiumMessagingPartitions: 0},
  },
  'Microsoft.ServiceBus/namespaces/queues': {properties: {...entity, ...sentTo, ...receivedFrom}},
  'Microsoft.ServiceBus/namespaces/topics': {properties: {...entity, ...sentTo, supportOrdering: SERVER_SET}},
  'Microsoft.ServiceBus/namespaces/topics/subscriptions': {
    properties: {...entity, ...receivedFrom, deadLetteringOnFilterEvaluationExceptions: true, isClientAffine: false},
  },
  'Microsoft.ServiceBus/namespaces/networkRuleSets': {
    properties: {defaultAction: 'Allow', publicNetworkAccess: 'Enabled'},
  },
}
