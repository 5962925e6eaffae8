import {addedIn} from '../../idioms/added-arguments.js'
import {vaultUrlOf} from '../../idioms/key-url.js'
import {PUBLIC_ACCESS} from '../../idioms/public-access.js'
import {twoNames} from '../../idioms/two-names.js'
import type {Revision, Revisions} from '../../revision.js'
import {entitySize, uncomparedSize} from './entity-size.js'

const BATCHED = twoNames('enable_batched_operations', 'batched_operations_enabled')
const EXPRESS = twoNames('enable_express', 'express_enabled')
const PARTITIONED = twoNames('enable_partitioning', 'partitioning_enabled')

const LIFETIMES = {auto_delete_on_idle: {}, default_message_ttl: {}}

const ENTITY: Revision = {
  body: {
    'properties.enableBatchedOperations': BATCHED.value,
    'properties.enableExpress': EXPRESS.value,
    'properties.enablePartitioning': PARTITIONED.value,
    'properties.maxSizeInMegabytes': entitySize(PARTITIONED.value),
  },
  renamed: {enable_batched_operations: null, enable_express: null, enable_partitioning: null},
  attributes: {...BATCHED.attributes, ...EXPRESS.attributes, ...PARTITIONED.attributes},
  secretBody: uncomparedSize(PARTITIONED.value),
}

export const revisions: Revisions = {
  servicebus_namespace: {
    body: {
      'properties.encryption.keyVaultProperties.keyVaultUri': vaultUrlOf('key.key_vault_key_id'),
      'properties.publicNetworkAccess': PUBLIC_ACCESS,
      'properties.zoneRedundant': 'zone_redundant',
    },
    defaults: {minimum_tls_version: null, zone_redundant: false},
    earlierDefaults: addedIn('3.21.0', 'public_network_access_enabled'),
    keptValues: {minimum_tls_version: {}, zone_redundant: {}},
    replacedBy: ['properties.premiumMessagingPartitions', 'properties.zoneRedundant'],
  },

  servicebus_queue: {...ENTITY, keptValues: {duplicate_detection_history_time_window: {}, lock_duration: {}}},

  servicebus_subscription: {
    body: {'properties.enableBatchedOperations': BATCHED.value},
    renamed: {enable_batched_operations: null},
    keptValues: {...BATCHED.kept, ...LIFETIMES, lock_duration: {}},
    attributes: BATCHED.attributes,
  },

  servicebus_topic: {
    ...ENTITY,
    keptValues: {
      ...BATCHED.kept,
      ...EXPRESS.kept,
      ...PARTITIONED.kept,
      ...LIFETIMES,
      duplicate_detection_history_time_window: {},
    },
  },
}
