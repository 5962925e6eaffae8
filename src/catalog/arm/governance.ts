import {type FactsByType, NEVER_RETURNED, offByDefault, SERVER_SET, serverSet, Synonyms} from './fact.js'

const retention = {retentionPolicy: {days: 0, enabled: false}}

/** Access, monitoring, identities and vaults. */
export const GOVERNANCE: FactsByType = {
  'Microsoft.Authorization/roleAssignments': {properties: serverSet('principalType', 'scope')},
  'Microsoft.Authorization/roleDefinitions': {properties: {type: 'CustomRole'}},
  'Microsoft.Authorization/policyAssignments': {
    properties: {definitionVersion: SERVER_SET, enforcementMode: 'Default', scope: SERVER_SET},
  },
  'Microsoft.ManagedIdentity/userAssignedIdentities': {properties: {isolationScope: 'None'}},
  'Microsoft.Insights/diagnosticSettings': {
    properties: {logAnalyticsDestinationType: 'AzureDiagnostics', logs: retention, metrics: retention},
  },
  'Microsoft.Insights/components': {
    properties: {
      ...offByDefault('DisableIpMasking', 'DisableLocalAuth', 'ForceCustomerStorageForProfiler'),
      ...serverSet('Flow_Type', 'IngestionMode', 'Request_Source', 'Ver'),
      RetentionInDays: 90,
      SamplingPercentage: 100,
    },
  },
  'Microsoft.Insights/components/pricingPlans': {properties: {cap: 100, planType: 'Basic'}},
  'Microsoft.OperationalInsights/workspaces': {
    properties: {
      features: {
        ...serverSet('legacy', 'searchVersion'),
        ...offByDefault('disableLocalAuth', 'immediatePurgeDataOn30Days'),
        enableLogAccessUsingOnlyResourcePermissions: true,
      },
      forceCmkForQuery: false,
      retentionInDays: new Synonyms([30, 0]),
      sku: {name: 'PerGB2018'},
      workspaceCapping: {dailyQuotaGb: -1},
    },
  },
  'Microsoft.KeyVault/vaults': {
    properties: {
      ...offByDefault('enabledForDeployment', 'enabledForDiskEncryption', 'enabledForTemplateDeployment'),
      createMode: NEVER_RETURNED,
      vaultUri: SERVER_SET,
      enableRbacAuthorization: false,
      enableSoftDelete: true,
      softDeleteRetentionInDays: 90,
    },
  },
  'Microsoft.KeyVault/vaults/keys': {properties: {attributes: {enabled: true}}},
  'Microsoft.KeyVault/vaults/secrets': {properties: {attributes: {enabled: true}}},
  'Microsoft.RecoveryServices/vaults/backupPolicies': {
    properties: {instantRpRetentionRangeInDays: 2, protectedItemsCount: SERVER_SET},
  },
  'Microsoft.RecoveryServices/vaults/backupFabrics/protectionContainers': {properties: serverSet('registrationStatus')},
  'Microsoft.RecoveryServices/vaults/backupFabrics/protectionContainers/protectedItems': {
    properties: serverSet('friendlyName', 'protectionState', 'protectionStatus', 'lastBackupStatus', 'lastBackupTime'),
  },
  'Microsoft.RecoveryServices/vaults': {
    sku: {tier: 'Standard'},
    properties: {restoreSettings: {crossSubscriptionRestoreSettings: {crossSubscriptionRestoreState: 'Enabled'}}},
  },
}
