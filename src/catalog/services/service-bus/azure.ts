import {type FactsByType, offByDefault, SERVER_SET, serverSet, Synonyms} from '../../arm/fact.js'

const FOREVER = 'P10675199DT2H48M5.4775807S'

const entity = {
  ...offByDefault('deadLetteringOnMessageExpiration', 'enableExpress', 'enablePartitioning'),
  ...offByDefault('requiresDuplicateDetection', 'requiresSession', 'isClientAffine'),
  autoDeleteOnIdle: FOREVER,
  deadLetteringOnFilterEvaluationExceptions: true,
  defaultMessageTimeToLive: FOREVER,
  duplicateDetectionHistoryTimeWindow: 'PT10M',
  enableBatchedOperations: true,
  lockDuration: 'PT1M',
  maxDeliveryCount: 10,
  maxMessageSizeInKilobytes: 256,
  // A partitioned entity reports 16 times its size.
  maxSizeInMegabytes: new Synonyms([1024, 16_384]),
  status: 'Active',
}
const namespace = {
  ...serverSet('geoDataReplication', 'zoneRedundant'),
  disableLocalAuth: false,
  minimumTlsVersion: '1.2',
}

export const azure: FactsByType = {
  'Microsoft.ServiceBus/namespaces': {
    sku: {capacity: 0, tier: SERVER_SET},
    properties: {...namespace, premiumMessagingPartitions: 0},
  },
  'Microsoft.ServiceBus/namespaces/queues': {properties: entity},
  'Microsoft.ServiceBus/namespaces/topics': {properties: {...entity, supportOrdering: SERVER_SET}},
  'Microsoft.ServiceBus/namespaces/topics/subscriptions': {properties: entity},
}
