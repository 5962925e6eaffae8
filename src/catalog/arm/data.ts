import {type FactsByType, NEVER_RETURNED, offByDefault, SERVER_SET, serverSet, Synonyms} from './fact.js'

const S = 'Microsoft.Storage/storageAccounts'
const FOREVER = 'P10675199DT2H48M5.4775807S'

const encrypted = {enabled: true, keyType: 'Account'}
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

/** Storage, databases and messaging. */
export const DATA: FactsByType = {
  [S]: {
    properties: {
      ...offByDefault('allowBlobPublicAccess', 'allowCrossTenantReplication', 'defaultToOAuthAuthentication'),
      ...offByDefault('isHnsEnabled', 'isNfsV3Enabled', 'isSftpEnabled'),
      accessTier: 'Hot',
      allowSharedKeyAccess: true,
      dnsEndpointType: 'Standard',
      encryption: {keySource: 'Microsoft.Storage', services: {blob: encrypted, file: encrypted}},
      isLocalUserEnabled: true,
      minimumTlsVersion: 'TLS1_0',
      networkAcls: {virtualNetworkRules: {action: 'Allow', state: SERVER_SET}, ipRules: {action: 'Allow'}},
      supportsHttpsTrafficOnly: true,
    },
  },
  [`${S}/blobServices`]: {properties: {deleteRetentionPolicy: offByDefault('allowPermanentDelete', 'enabled')}},
  [`${S}/blobServices/containers`]: {
    properties: {
      defaultEncryptionScope: '$account-encryption-key',
      denyEncryptionScopeOverride: false,
      immutableStorageWithVersioning: {enabled: false},
      publicAccess: 'None',
    },
  },
  [`${S}/localUsers`]: {properties: {sshAuthorizedKeys: NEVER_RETURNED}},
  [`${S}/fileServices`]: {properties: {shareDeleteRetentionPolicy: {days: 7, enabled: true}}},
  // In a premium account, Premium is the only tier.
  [`${S}/fileServices/shares`]: {
    properties: {accessTier: new Synonyms(['TransactionOptimized', 'Premium']), enabledProtocols: 'SMB'},
  },
  'Microsoft.Sql/servers': {
    properties: {
      administratorLogin: SERVER_SET,
      administrators: serverSet('principalType', 'tenantId'),
      restrictOutboundNetworkAccess: 'Disabled',
      version: '12.0',
    },
  },
  'Microsoft.DBforPostgreSQL/flexibleServers': {
    properties: {
      authConfig: {activeDirectoryAuth: 'Disabled', passwordAuth: 'Enabled'},
      availabilityZone: SERVER_SET,
      backup: {backupRetentionDays: 7, geoRedundantBackup: 'Disabled'},
      dataEncryption: {type: 'SystemManaged'},
      maintenanceWindow: {customWindow: 'Disabled', dayOfWeek: 0, startHour: 0, startMinute: 0},
    },
  },
  'Microsoft.Sql/servers/databases': {
    sku: serverSet('capacity', 'family', 'name', 'tier'),
    properties: {
      ...serverSet('catalogCollation', 'collation', 'maintenanceConfigurationId', 'maxSizeBytes'),
      ...offByDefault('isLedgerOn', 'zoneRedundant'),
      availabilityZone: 'NoPreference',
      createMode: NEVER_RETURNED,
      sampleName: NEVER_RETURNED,
      requestedBackupStorageRedundancy: 'Geo',
    },
  },
  'Microsoft.ServiceBus/namespaces': {sku: serverSet('tier'), properties: namespace},
  'Microsoft.ServiceBus/namespaces/queues': {properties: entity},
  'Microsoft.ServiceBus/namespaces/topics': {properties: {...entity, supportOrdering: SERVER_SET}},
  'Microsoft.ServiceBus/namespaces/topics/subscriptions': {properties: entity},
  'Microsoft.EventHub/namespaces': {
    sku: {capacity: 1, tier: SERVER_SET},
    properties: {...namespace, isAutoInflateEnabled: false, kafkaEnabled: SERVER_SET, maximumThroughputUnits: 0},
  },
  'Microsoft.EventHub/namespaces/eventhubs': {properties: {status: 'Active'}},
  'Microsoft.Search/searchServices': {
    properties: {
      computeType: 'Default',
      disableLocalAuth: false,
      encryptionWithCmk: {enforcement: 'Unspecified'},
      endpoint: SERVER_SET,
      hostingMode: 'default',
      networkRuleSet: {bypass: 'None'},
      partitionCount: 1,
      replicaCount: 1,
    },
  },
}
