import {at, textAt} from '../document.js'
import {type EmulatedService, failure, keyFor, type Resource, type ResourceEffect} from '../service.js'
import type {Store} from '../store.js'

const ACCOUNTS = 'Microsoft.CognitiveServices/accounts'

/** Where a deleted account waits. A DELETE of this id purges it. */
function deletedId({id, name, location}: Resource): string {
  const [, , subscription, , group] = id.split('/')
  const provider = `/subscriptions/${subscription}/providers/Microsoft.CognitiveServices`
  return `${provider}/locations/${location}/resourceGroups/${group}/deletedAccounts/${name}`
}

function refuseUnlessRestored({before, after, request}: ResourceEffect, _: Store, earlier: Store) {
  const isTaken = !before && after && earlier.get(deletedId(after)) && !at(request.body, 'properties.restore')
  return isTaken ? failure(409, 'FlagMustBeSetForRestore', 'A soft-deleted account has this name.') : undefined
}

export default {
  types: {
    [ACCOUNTS]: {
      written: (account, store) => store.delete(deletedId(account)),
      deleted: (account, store) => store.make(deletedId(account), {location: account.location, kind: account.kind}),
      needs: ['properties.networkAcls.virtualNetworkRules.id', 'properties.userOwnedStorage.resourceId'],
      fixed: ['properties.customSubDomainName'],
      whenFixed: [400, 'UpdatingCustomDomainNotAllowed'],
      refuses: refuseUnlessRestored,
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
} satisfies EmulatedService
