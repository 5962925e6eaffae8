import {type FactsByType, serverSet} from '../../arm/fact.js'

export const azure: FactsByType = {
  'Microsoft.CognitiveServices/accounts/deployments': {
    properties: {
      ...serverSet('currentCapacity', 'raiPolicyName'),
      versionUpgradeOption: 'OnceNewDefaultVersionAvailable',
    },
  },
}
