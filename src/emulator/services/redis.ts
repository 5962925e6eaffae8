import {isJsonObject} from '../../model/json/json.js'
import {at, mapValues, merge, textAt} from '../document.js'
import {type ArmRequest, type EmulatedService, keyFor, ok, type Reply, type Resource} from '../service.js'
import type {Store} from '../store.js'

/** The two names of the number of replicas are one setting. */
function setReplicas({method, path, body}: ArmRequest, store: Store): Reply | undefined {
  const count = at(body, 'properties.replicasPerPrimary') ?? at(body, 'properties.replicasPerMaster') ?? undefined
  if (count === undefined) return undefined
  const both = merge(body, {properties: {replicasPerMaster: count, replicasPerPrimary: count}})
  return ok(method === 'PUT' ? store.put(path, both) : store.patch(path, both))
}

/** azurerm's source shows that Azure hides the key in a connection string. */
function withHiddenKeys(cache: Resource) {
  const settings = at(cache, 'properties.redisConfiguration')
  return mapValues(isJsonObject(settings) ? settings : {}, (value) =>
    typeof value === 'string' ? value.replace(/AccountKey=[^;]*/, 'AccountKey=[key hidden]') : value,
  )
}

export default {
  types: {
    'Microsoft.Cache/redis': {
      uses: ['properties.subnetId'],
      fixed: ['zones', 'properties.subnetId'],
      replacedByPatch: ['properties.tenantSettings'],
      defaults: (cache) => ({
        properties: {
          staticIP: textAt(cache, 'properties.subnetId') && '10.0.0.7',
          redisConfiguration: {
            'maxfragmentationmemory-reserved': '125',
            'maxmemory-delta': '125',
            'maxmemory-reserved': '125',
          },
        },
      }),
      computed: (cache) => ({
        properties: {
          hostName: `${cache.name}.redis.localhost`,
          redisConfiguration: {...withHiddenKeys(cache), maxclients: '1000'},
          // azurerm compares only the major of the version that it reads.
          redisVersion: `${(textAt(cache, 'properties.redisVersion') ?? '6').split('.')[0]}.0`,
        },
      }),
      readOnly: ['properties.redisConfiguration.maxclients'],
      actions: {listKeys: ({id}) => ({primaryKey: keyFor(id, 'primary'), secondaryKey: keyFor(id, 'secondary')})},
    },
    'Microsoft.Cache/redis/accessPolicies': {readOnly: ['properties.type']},
  },
  routes: [{path: /\/Microsoft\.Cache\/redis\/[^/]+$/i, answer: setReplicas}],
} satisfies EmulatedService
