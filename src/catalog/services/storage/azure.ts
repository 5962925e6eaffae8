import {type FactsByType, NEVER_RETURNED, offByDefault, SERVER_SET, Synonyms} from '../../arm/fact.js'

const S = 'Microsoft.Storage/storageAccounts'

const encrypted = {keyType: 'Account'}

export const azure: FactsByType = {
  [S]: {
    properties: {
      ...offByDefault('allowBlobPublicAccess', 'allowCrossTenantReplication', 'defaultToOAuthAuthentication'),
      ...offByDefault('isHnsEnabled', 'isNfsV3Enabled', 'isSftpEnabled'),
      accessTier: 'Hot',
      allowSharedKeyAccess: true,
      dnsEndpointType: 'Standard',
      encryption: {
        services: {blob: encrypted, file: encrypted, queue: {keyType: 'Service'}, table: {keyType: 'Service'}},
      },
      isLocalUserEnabled: true,
      minimumTlsVersion: 'TLS1_0',
      networkAcls: {
        bypass: 'AzureServices',
        virtualNetworkRules: {action: 'Allow', state: SERVER_SET},
        ipRules: {action: 'Allow'},
      },
      publicNetworkAccess: 'Enabled',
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
  [`${S}/localUsers`]: {properties: {hasSharedKey: false, sshAuthorizedKeys: NEVER_RETURNED}},
  [`${S}/fileServices`]: {properties: {shareDeleteRetentionPolicy: {days: 7, enabled: true}}},
  // In a premium account, Premium is the only tier.
  [`${S}/fileServices/shares`]: {
    properties: {accessTier: new Synonyms(['TransactionOptimized', 'Premium']), enabledProtocols: 'SMB'},
  },
}
