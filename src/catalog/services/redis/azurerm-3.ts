import {addedIn} from '../../idioms/added-arguments.js'
import {liveValues} from '../../idioms/lookups.js'
import {twoNames} from '../../idioms/two-names.js'
import type {Revisions} from '../../revision.js'
import {premiumOnly} from './entries.js'

const PLAIN_PORT = twoNames('enable_non_ssl_port', 'non_ssl_port_enabled')

export const revisions: Revisions = {
  redis_cache: {
    body: {
      'properties.disableAccessKeyAuthentication': 'live(null)',
      'properties.enableNonSslPort': PLAIN_PORT.value,
      // It never takes a cache's shards away.
      'properties.shardCount': premiumOnly('shard_count', 'current("properties.shardCount", "shards")'),
      'properties.sku.family': 'upper(family)',
    },
    locals: {
      own_settings: {
        authnotrequired: 'optional(subnet_id != null ? (settings.enable_authentication ? "no" : "yes") : null)',
      },
    },
    defaults: {
      'redis_configuration.active_directory_authentication_enabled': null,
      'redis_configuration.data_persistence_authentication_method': 'SAS',
      'redis_configuration.enable_authentication': true,
      redis_version: null,
    },
    earlierDefaults: addedIn('3.93.0', 'redis_configuration.data_persistence_authentication_method'),
    ignored: {'redis_configuration.authentication_enabled': 'azurerm 3 sends enable_authentication in its place.'},
    lookups: {live: liveValues(['properties.redisVersion', 'properties.replicasPerPrimary', 'properties.staticIP'])},
    attributes: {
      ...PLAIN_PORT.attributes,
      family: 'upper(family)',
      redis_version: 'version != null ? version : lookup.live.output.properties.redisVersion',
    },
  },
}
