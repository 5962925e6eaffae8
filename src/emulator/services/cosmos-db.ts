import {at, dropNulls, merge, objectsAt, textAt} from '../document.js'
import {type ArmRequest, type EmulatedService, failure, keyFor, ok, type Reply, type Resource} from '../service.js'
import type {Store} from '../store.js'

const ACCOUNTS = 'Microsoft.DocumentDB/databaseAccounts'

const ACCOUNT = /\/Microsoft\.DocumentDB\/databaseAccounts\/[^/]+$/i

const DISPLAY_NAMES: Record<string, string> = {northeurope: 'North Europe', westeurope: 'West Europe'}

/** Azure gives a region its display name. */
function regionsOf(account: Resource) {
  const regions = objectsAt(account, 'properties.locations').map((region) => {
    const name = String(region.locationName).toLowerCase().replaceAll(' ', '')
    return {
      id: `${account.name}-${name}`,
      locationName: DISPLAY_NAMES[name] ?? name,
      documentEndpoint: `https://${account.name}-${name}.documents.localhost:443/`,
      provisioningState: 'Succeeded',
      failoverPriority: Number(region.failoverPriority),
      isZoneRedundant: region.isZoneRedundant === true,
    }
  })
  return regions.toSorted((a, b) => a.failoverPriority - b.failoverPriority)
}

function computed(account: Resource) {
  const locations = regionsOf(account)
  const isBounded = textAt(account, 'properties.consistencyPolicy.defaultConsistencyLevel') === 'BoundedStaleness'
  return {
    properties: {
      // azurerm takes no notice of these two under any other level.
      ...(!isBounded && {consistencyPolicy: {maxIntervalInSeconds: 5, maxStalenessPrefix: 100}}),
      documentEndpoint: `https://${account.name}.documents.localhost:443/`,
      failoverPolicies: locations.map(({id, locationName, failoverPriority}) => ({id, locationName, failoverPriority})),
      locations,
      readLocations: locations,
      writeLocations: at(account, 'properties.enableMultipleWriteLocations') ? locations : locations.slice(0, 1),
    },
  }
}

/** azurerm leaves these out of each later PUT, and they stay. */
function keepIdentityAndVersion({path, body}: ArmRequest, store: Store): Reply | undefined {
  const held = store.get(path)
  if (!held) return undefined
  const apiProperties = at(body, 'properties.apiProperties') ?? at(held, 'properties.apiProperties')
  return ok(store.put(path, merge(body, {identity: body.identity ?? held.identity, properties: {apiProperties}})))
}

function show({path}: ArmRequest, store: Store): Reply | undefined {
  const held = store.get(path)
  return held && ok(dropNulls(held))
}

const readOnlyKeys = ({id}: Resource) => ({
  primaryReadonlyMasterKey: keyFor(id, 'primary read-only'),
  secondaryReadonlyMasterKey: keyFor(id, 'secondary read-only'),
})

function connectionStrings({id, kind}: Resource) {
  const ranks = ['Primary', 'Secondary', 'Primary Read-Only', 'Secondary Read-Only']
  return ranks.map((rank) => ({
    connectionString: `AccountKey=${keyFor(id, rank.toLowerCase())};`,
    description: `${rank} ${kind === 'MongoDB' ? 'MongoDB' : 'SQL'} Connection String`,
  }))
}

export default {
  types: {
    [ACCOUNTS]: {
      fixed: ['kind', 'properties.enableFreeTier'],
      whenFixed: [400, 'BadRequest'],
      needs: ['properties.virtualNetworkRules.id'],
      replacedByPatch: ['properties.backupPolicy'],
      readOnly: ['properties.locations.id'],
      defaults: (account) =>
        textAt(account, 'properties.backupPolicy.type') === 'Continuous'
          ? {properties: {backupPolicy: {continuousModeProperties: {tier: 'Continuous30Days'}}, createMode: 'Default'}}
          : {},
      computed: (account) => {
        // The recordings are all of periodic backups, so what they fill in does not hold for the other kind.
        const isContinuous = textAt(account, 'properties.backupPolicy.type') === 'Continuous'
        return merge(
          computed(account),
          isContinuous ? {properties: {backupPolicy: {periodicModeProperties: null}}} : {},
        )
      },
      actions: {
        listConnectionStrings: (account) => ({connectionStrings: connectionStrings(account)}),
        listKeys: (account) => ({
          primaryMasterKey: keyFor(account.id, 'primary'),
          secondaryMasterKey: keyFor(account.id, 'secondary'),
          ...readOnlyKeys(account),
        }),
        readonlykeys: readOnlyKeys,
      },
    },
    [`${ACCOUNTS}/sqlRoleAssignments`]: {
      fixed: ['properties.principalId', 'properties.scope'],
      whenFixed: [400, 'BadRequest'],
    },
  },
  routes: [
    {method: 'GET', path: ACCOUNT, answer: show},
    {method: 'PUT', path: ACCOUNT, answer: keepIdentityAndVersion},
    {
      method: 'HEAD',
      path: /\/Microsoft\.DocumentDB\/databaseAccountNames\/[^/]+$/i,
      answer: () => failure(404, 'NotFound', 'The name is free.'),
    },
  ],
} satisfies EmulatedService
