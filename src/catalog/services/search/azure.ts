import {type FactsByType, SERVER_SET} from '../../arm/fact.js'

export const azure: FactsByType = {
  'Microsoft.Search/searchServices': {
    properties: {
      computeType: 'Default',
      disableLocalAuth: false,
      encryptionWithCmk: {enforcement: 'Unspecified'},
      endpoint: SERVER_SET,
      hostingMode: 'Default',
      networkRuleSet: {bypass: 'None'},
      partitionCount: 1,
      publicNetworkAccess: 'Enabled',
      replicaCount: 1,
    },
  },
}
