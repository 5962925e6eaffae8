import type {DataSourceRevisions} from './entry.js'
import {idOr, inGroup} from './ids.js'
import {count, flag, text} from './queries.js'

const BUS = 'Microsoft.ServiceBus/namespaces'
const NAMESPACE = inGroup(BUS, 'namespace_name')
const IN_NAMESPACE = idOr('namespace_id', NAMESPACE)
const within = (kind: 'queue' | 'topic'): string =>
  idOr(`${kind}_id`, `named("${BUS}/${kind}s", ${kind}_name, ${NAMESPACE})`)

const RIGHTS = {
  listen: "contains(properties.rights, 'Listen')",
  manage: "contains(properties.rights, 'Manage')",
  send: "contains(properties.rights, 'Send')",
}

const BATCHED = {
  batched_operations_enabled: flag('properties.enableBatchedOperations'),
  enable_batched_operations: flag('properties.enableBatchedOperations'),
}

const ENTITY = {
  ...BATCHED,
  enable_express: flag('properties.enableExpress'),
  enable_partitioning: flag('properties.enablePartitioning'),
  express_enabled: flag('properties.enableExpress'),
  partitioning_enabled: flag('properties.enablePartitioning'),
}

/** Of a partitioned entity, azurerm divides it by a number that hangs on the namespace's SKU. */
const NO_SIZE = {max_size_in_megabytes: null}

const SKU = {capacity: count('sku.capacity'), sku: text('sku.name')}

export const MESSAGING: DataSourceRevisions = {
  eventgrid_system_topic: {
    queries: {source_arm_resource_id: text('properties.source'), source_resource_id: text('properties.source')},
  },
  eventhub: {parent: inGroup('Microsoft.EventHub/namespaces', 'namespace_name')},
  eventhub_namespace: {
    queries: {
      ...SKU,
      kafka_enabled: flag('properties.kafkaEnabled'),
      maximum_throughput_units: count('properties.maximumThroughputUnits'),
    },
  },
  eventhub_namespace_authorization_rule: {queries: RIGHTS},
  servicebus_namespace: {
    queries: {...SKU, premium_messaging_partitions: count('properties.premiumMessagingPartitions')},
  },
  servicebus_namespace_authorization_rule: {parent: IN_NAMESPACE},
  servicebus_queue: {parent: IN_NAMESPACE, queries: ENTITY, attributes: NO_SIZE},
  servicebus_queue_authorization_rule: {parent: within('queue'), queries: RIGHTS},
  servicebus_subscription: {parent: within('topic'), queries: BATCHED},
  servicebus_topic: {parent: IN_NAMESPACE, queries: ENTITY, attributes: NO_SIZE},
  servicebus_topic_authorization_rule: {parent: within('topic'), queries: RIGHTS},
}
