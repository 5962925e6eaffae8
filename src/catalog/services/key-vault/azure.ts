import {ChildArray, type FactsByType, offByDefault, SERVER_SET} from '../../arm/fact.js'

export const ACCESS_POLICIES = 'Microsoft.KeyVault/vaults/accessPolicies'

export const azure: FactsByType = {
  'Microsoft.KeyVault/vaults': {
    properties: {
      ...offByDefault('enabledForDeployment', 'enabledForDiskEncryption', 'enabledForTemplateDeployment'),
      accessPolicies: new ChildArray(ACCESS_POLICIES, 'deletes'),
      vaultUri: SERVER_SET,
      enableRbacAuthorization: false,
      enableSoftDelete: true,
      networkAcls: {bypass: 'AzureServices', defaultAction: 'Allow'},
      publicNetworkAccess: 'Enabled',
      softDeleteRetentionInDays: 90,
    },
  },
  'Microsoft.KeyVault/vaults/keys': {properties: {attributes: {enabled: true}}},
  'Microsoft.KeyVault/vaults/secrets': {properties: {attributes: {enabled: true}}},
}
