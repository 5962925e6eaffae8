import type {Child, Entries} from '../../entry.js'
import {keyParts} from '../../idioms/key-url.js'
import {memberText} from '../../idioms/set-hashes.js'
import {authorizationRule, MESSAGING_VERSION as VERSION, rootKeys} from '../../idioms/shared-access.js'
import {entitySize, staysIfStored, uncomparedSize} from './entity-size.js'

const NAMESPACES = 'Microsoft.ServiceBus/namespaces'
const FOREVER = 'P10675199DT2H48M5.4775807S'
const ROOT_KEYS = rootKeys(NAMESPACES, {hasAliases: false})

const RENAMED = {
  enable_batched_operations: 'batched_operations_enabled',
  enable_express: 'express_enabled',
  enable_partitioning: 'partitioning_enabled',
}

const networkRuleSet: Child = {
  role: 'network_rule_set',
  type: `${NAMESPACES}/networkRuleSets@${VERSION}`,
  builtIn: true,
  each: 'network_rule_set',
  name: '"default"',
  body: `{
    properties = {
      defaultAction               = item.default_action
      publicNetworkAccess         = item.public_network_access_enabled ? "Enabled" : "Disabled"
      trustedServiceAccessEnabled = item.trusted_services_allowed
      ipRules                     = kept([for range in item.ip_rules : { action = "Allow", ipMask = range }])
      virtualNetworkRules = kept([
        for rule in item.network_rules : {
          subnet                           = { id = rule.subnet_id }
          ignoreMissingVnetServiceEndpoint = rule.ignore_missing_vnet_service_endpoint
        }
      ])
    }
  }`,
}

/** What a queue and a topic have in common. */
const ENTITY_PROPERTIES = `
  status                              = status
  autoDeleteOnIdle                    = auto_delete_on_idle
  defaultMessageTimeToLive            = default_message_ttl
  duplicateDetectionHistoryTimeWindow = duplicate_detection_history_time_window
  enableBatchedOperations             = batched_operations_enabled
  enableExpress                       = express_enabled
  enablePartitioning                  = partitioning_enabled
  maxMessageSizeInKilobytes           = max_message_size_in_kilobytes
  maxSizeInMegabytes                  = ${entitySize('partitioning_enabled')}
  requiresDuplicateDetection          = requires_duplicate_detection`

const FORWARDING = ['properties.forwardTo', 'properties.forwardDeadLetteredMessagesTo']

const ENTITY = {
  parent: 'namespace_id',
  renamed: RENAMED,
  defaults: {
    duplicate_detection_history_time_window: 'PT10M',
    express_enabled: false,
    partitioning_enabled: false,
    requires_duplicate_detection: false,
    status: 'Active',
  },
  staysIfStored,
  secretBody: uncomparedSize('partitioning_enabled'),
  isSecretFree: true as const,
}

export const entries: Entries = {
  servicebus_namespace: {
    type: `${NAMESPACES}@${VERSION}`,
    role: 'namespace',
    // Below Premium, a capacity means nothing.
    body: `{
      sku = { name = sku, tier = sku, capacity = optional(capacity > 0 ? capacity : null) }
      properties = {
        disableLocalAuth           = !local_auth_enabled
        minimumTlsVersion          = minimum_tls_version
        premiumMessagingPartitions = premium_messaging_partitions
        publicNetworkAccess        = public_network_access_enabled ? "Enabled" : "Disabled"
        encryption = one([
          for key in customer_managed_key : {
            keySource                       = "Microsoft.KeyVault"
            requireInfrastructureEncryption = key.infrastructure_encryption_enabled
            keyVaultProperties = [{${keyParts('key.key_vault_key_id')}
              identity = { userAssignedIdentity = key.identity_id }
            }]
          }
        ])
      }
    }`,
    children: [networkRuleSet],
    defaults: {
      capacity: 0,
      'customer_managed_key.infrastructure_encryption_enabled': false,
      local_auth_enabled: true,
      minimum_tls_version: '1.2',
      'network_rule_set.default_action': 'Allow',
      'network_rule_set.network_rules.ignore_missing_vnet_service_endpoint': false,
      'network_rule_set.public_network_access_enabled': true,
      'network_rule_set.trusted_services_allowed': false,
      premium_messaging_partitions: 0,
      public_network_access_enabled: true,
    },
    hashedAs: {'network_rule_set.network_rules': (rule) => memberText(rule, 'subnet_id').toLowerCase()},
    // Below Premium, Azure was recorded to give back a capacity of 1 for 0.
    unreadable: ['capacity', 'network_rule_set'],
    lookups: ROOT_KEYS.lookups,
    attributes: {...ROOT_KEYS.attributes, endpoint: 'self.output.properties.serviceBusEndpoint'},
  },

  servicebus_queue: {
    ...ENTITY,
    type: `${NAMESPACES}/queues@${VERSION}`,
    role: 'queue',
    body: `{
      properties = {${ENTITY_PROPERTIES}
        requiresSession                  = requires_session
        lockDuration                     = lock_duration
        maxDeliveryCount                 = max_delivery_count
        deadLetteringOnMessageExpiration = dead_lettering_on_message_expiration
        forwardTo                        = forward_to
        forwardDeadLetteredMessagesTo    = forward_dead_lettered_messages_to
      }
    }`,
    watched: FORWARDING,
    defaults: {
      ...ENTITY.defaults,
      batched_operations_enabled: true,
      dead_lettering_on_message_expiration: false,
      lock_duration: 'PT1M',
      max_delivery_count: 10,
      requires_session: false,
    },
  },

  servicebus_topic: {
    ...ENTITY,
    type: `${NAMESPACES}/topics@${VERSION}`,
    role: 'topic',
    body: `{
      properties = {${ENTITY_PROPERTIES}
        supportOrdering = support_ordering
      }
    }`,
    defaults: {
      ...ENTITY.defaults,
      auto_delete_on_idle: FOREVER,
      batched_operations_enabled: false,
      default_message_ttl: FOREVER,
      support_ordering: false,
    },
  },

  servicebus_subscription: {
    type: `${NAMESPACES}/topics/subscriptions@${VERSION}`,
    schemaTakes:
      'client_scoped_subscription_enabled && present(client_scoped_subscription) ? length(scoped_name) <= 50 : true',
    role: 'subscription',
    name: 'client_scoped_subscription_enabled && present(client_scoped_subscription) ? scoped_name : name',
    parent: 'topic_id',
    body: `{
      properties = {
        status                                    = status
        maxDeliveryCount                          = max_delivery_count
        lockDuration                              = lock_duration
        autoDeleteOnIdle                          = auto_delete_on_idle
        defaultMessageTimeToLive                  = default_message_ttl
        deadLetteringOnFilterEvaluationExceptions = dead_lettering_on_filter_evaluation_error
        deadLetteringOnMessageExpiration          = dead_lettering_on_message_expiration
        enableBatchedOperations                   = batched_operations_enabled
        requiresSession                           = requires_session
        forwardTo                                 = forward_to
        forwardDeadLetteredMessagesTo             = forward_dead_lettered_messages_to
        isClientAffine                            = client_scoped_subscription_enabled
        clientAffineProperties = optional(client_scoped_subscription_enabled ? {
          clientId = client_id
          isShared = coalesce(client_scoped_subscription.is_client_scoped_subscription_shareable, false)
        } : null)
      }
    }`,
    watched: FORWARDING,
    locals: {
      scoped_name: 'format("%s$%s$D", name, client_id)',
      client_id: 'present(client_scoped_subscription) ? client_scoped_subscription.client_id : ""',
    },
    renamed: {enable_batched_operations: RENAMED.enable_batched_operations},
    defaults: {
      auto_delete_on_idle: FOREVER,
      batched_operations_enabled: false,
      'client_scoped_subscription.client_id': '',
      'client_scoped_subscription.is_client_scoped_subscription_shareable': true,
      client_scoped_subscription_enabled: false,
      dead_lettering_on_filter_evaluation_error: true,
      dead_lettering_on_message_expiration: false,
      default_message_ttl: FOREVER,
      lock_duration: 'PT1M',
      requires_session: false,
      status: 'Active',
    },
    staysWhen: {
      'possible(client_scoped_subscription_enabled) && possible(!client_scoped_subscription_enabled)':
        'Its client_scoped_subscription_enabled may change, and its name with it. azurerm then left the old subscription ' +
        'in Azure, and azapi would delete it with its messages. Write the value as a literal.',
    },
    attributes: {name: 'name'},
    unreadable: ['client_scoped_subscription'],
  },

  servicebus_namespace_authorization_rule: authorizationRule(NAMESPACES, 'authorization_rule', 'namespace_id'),
  servicebus_queue_authorization_rule: authorizationRule(`${NAMESPACES}/queues`, 'queue_rule', 'queue_id'),
  servicebus_topic_authorization_rule: authorizationRule(`${NAMESPACES}/topics`, 'topic_rule', 'topic_id'),
}
