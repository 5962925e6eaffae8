import {type FactsByType, SERVER_SET, serverSet} from '../../arm/fact.js'

export const azure: FactsByType = {
  'Microsoft.RecoveryServices/vaults/backupPolicies': {
    properties: {
      instantRpRetentionRangeInDays: 2,
      protectedItemsCount: SERVER_SET,
      tieringPolicy: {ArchivedRP: {duration: 0, durationType: 'Invalid', tieringMode: 'DoNotTier'}},
    },
  },
  'Microsoft.RecoveryServices/vaults/backupFabrics/protectionContainers': {
    properties: serverSet('lastUpdatedTime', 'registrationStatus'),
  },
  'Microsoft.RecoveryServices/vaults/backupFabrics/protectionContainers/protectedItems': {
    properties: serverSet('friendlyName', 'protectionState', 'protectionStatus', 'lastBackupStatus', 'lastBackupTime'),
  },
  'Microsoft.RecoveryServices/vaults': {
    sku: {tier: 'Standard'},
    properties: {
      publicNetworkAccess: 'Enabled',
      securitySettings: {immutabilitySettings: {state: 'Disabled'}},
      restoreSettings: {crossSubscriptionRestoreSettings: {crossSubscriptionRestoreState: 'Enabled'}},
    },
  },
}
