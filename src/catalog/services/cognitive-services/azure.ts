import {type FactsByType, offByDefault, serverSet} from '../../arm/fact.js'

export const azure: FactsByType = {
  'Microsoft.CognitiveServices/accounts': {
    properties: {
      ...offByDefault('disableLocalAuth', 'dynamicThrottlingEnabled', 'restrictOutboundNetworkAccess'),
      networkAcls: {defaultAction: 'Allow'},
      publicNetworkAccess: 'Enabled',
    },
  },
  'Microsoft.CognitiveServices/accounts/deployments': {
    properties: {
      ...serverSet('currentCapacity', 'raiPolicyName'),
      versionUpgradeOption: 'OnceNewDefaultVersionAvailable',
    },
  },
}
