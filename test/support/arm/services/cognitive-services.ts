import {textAt} from '../document.js'
import {keyFor, type Service} from '../service.js'

const ACCOUNTS = 'Microsoft.CognitiveServices/accounts'

export default {
  types: {
    [ACCOUNTS]: {
      defaults: {properties: {publicNetworkAccess: 'Enabled'}},
      computed(account) {
        const host = textAt(account, 'properties.customSubDomainName') || textAt(account, 'location')
        return {properties: {endpoint: `https://${host}.cognitive.example/`}}
      },
      writeOnly: ['properties.apiProperties.qnaAzureSearchEndpointKey'],
      actions: {listKeys: ({id}) => ({key1: keyFor(id, 'key1'), key2: keyFor(id, 'key2')})},
    },
    [`${ACCOUNTS}/deployments`]: {defaults: {properties: {raiPolicyName: 'Microsoft.DefaultV2'}}},
  },
} satisfies Service
