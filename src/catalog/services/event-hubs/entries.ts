import type {Child, Entries} from '../../entry.js'
import {dashed} from '../../idioms/set-hashes.js'
import {authorizationRule, MESSAGING_VERSION as VERSION, rootKeys} from '../../idioms/shared-access.js'

const NAMESPACES = 'Microsoft.EventHub/namespaces'
const HUBS = `${NAMESPACES}/eventhubs`
const NAMESPACE_BY_NAME = `named("${NAMESPACES}", namespace_name, group(resource_group_name))`
const HUB_BY_NAME = `named("${HUBS}", eventhub_name, ${NAMESPACE_BY_NAME})`

const BUSY = ['conflicting operation', 'provisioning in transition']

const networkRuleText = dashed('subnet_id', 'ignore_missing_virtual_network_service_endpoint')

const networkRuleSet: Child = {
  role: 'network_rule_set',
  type: `${NAMESPACES}/networkRuleSets@${VERSION}`,
  builtIn: true,
  each: 'network_rulesets',
  name: '"default"',
  body: `{
    properties = {
      defaultAction               = item.default_action
      publicNetworkAccess         = item.public_network_access_enabled ? "Enabled" : "Disabled"
      trustedServiceAccessEnabled = item.trusted_service_access_enabled
      ipRules                     = kept([for rule in item.ip_rule : { action = rule.action, ipMask = rule.ip_mask }])
      virtualNetworkRules = kept([
        for rule in item.virtual_network_rule : {
          subnet                           = { id = rule.subnet_id }
          ignoreMissingVnetServiceEndpoint = rule.ignore_missing_virtual_network_service_endpoint
        }
      ])
    }
  }`,
}

const CAPTURE = `one([
  for capture in capture_description : {
    enabled           = capture.enabled
    encoding          = capture.encoding
    intervalInSeconds = capture.interval_in_seconds
    sizeLimitInBytes  = capture.size_limit_in_bytes
    skipEmptyArchives = capture.skip_empty_archives
    destination = {
      name = capture.destination.name
      identity = capture.destination.storage_authentication_type == "StorageSAS" ? null : {
        type                 = capture.destination.storage_authentication_type
        userAssignedIdentity = capture.destination.storage_authentication_id
      }
      properties = {
        archiveNameFormat        = capture.destination.archive_name_format
        blobContainer            = capture.destination.blob_container_name
        storageAccountResourceId = capture.destination.storage_account_id
      }
    }
  }
])`

export const entries: Entries = {
  eventhub_namespace: {
    type: `${NAMESPACES}@${VERSION}`,
    retryOn: BUSY,
    schemaTakes: 'length(name) >= 8',
    role: 'namespace',
    // Azure refuses a downgrade to Basic that keeps a throughput limit.
    // A customer's key, which only Premium and dedicated namespaces take, is set by a resource of its own.
    body: `{
      sku = { name = sku, tier = sku, capacity = capacity }
      properties = {
        clusterArmId           = dedicated_cluster_id
        disableLocalAuth       = !local_authentication_enabled
        isAutoInflateEnabled   = auto_inflate_enabled
        maximumThroughputUnits = sku == "Basic" && !auto_inflate_enabled ? 0 : maximum_throughput_units
        minimumTlsVersion      = minimum_tls_version
        publicNetworkAccess    = public_network_access_enabled ? "Enabled" : "Disabled"
        encryption             = possible(takes_key) ? (takes_key ? current("properties.encryption") : null) : optional(null)
      }
    }`,
    locals: {takes_key: 'sku == "Premium" || dedicated_cluster_id != null'},
    children: [networkRuleSet],
    defaults: {
      auto_inflate_enabled: false,
      capacity: 1,
      local_authentication_enabled: true,
      maximum_throughput_units: 0,
      minimum_tls_version: '1.2',
      'network_rulesets.ip_rule.action': 'Allow',
      'network_rulesets.public_network_access_enabled': true,
      'network_rulesets.trusted_service_access_enabled': false,
      'network_rulesets.virtual_network_rule.ignore_missing_virtual_network_service_endpoint': false,
      public_network_access_enabled: true,
    },
    hashedAs: {'network_rulesets.virtual_network_rule': (rule) => networkRuleText(rule).toLowerCase()},
    unreadable: ['network_rulesets'],
    ...rootKeys(NAMESPACES, {hasAliases: true}),
  },

  eventhub: {
    type: `${HUBS}@${VERSION}`,
    parent: `namespace_id != null ? namespace_id : ${NAMESPACE_BY_NAME}`,
    // Azure works out either form of the retention from the other, and exactly one is set.
    body: `{
      properties = {
        partitionCount         = partition_count
        status                 = status
        messageRetentionInDays = optional(message_retention)
        retentionDescription = optional(one([
          for retention in retention_description : {
            cleanupPolicy                 = retention.cleanup_policy
            retentionTimeInHours          = optional(retention.cleanup_policy == "Delete" ? retention.retention_time_in_hours : null)
            tombstoneRetentionTimeInHours = retention.cleanup_policy == "Delete" ? null : retention.tombstone_retention_time_in_hours
          }
        ]))
        captureDescription = kept(${CAPTURE})
      }
    }`,
    watched: ['properties.captureDescription.encoding'],
    defaults: {
      'capture_description.destination.storage_authentication_type': 'StorageSAS',
      'capture_description.interval_in_seconds': 300,
      'capture_description.size_limit_in_bytes': 314_572_800,
      'capture_description.skip_empty_archives': false,
      status: 'Active',
    },
    exactlyOneOf: ['namespace_id', 'namespace_name'],
    attributes: {
      namespace_id: 'self.parent_id',
      namespace_name: 'basename(self.parent_id)',
      partition_ids: 'toset(self.output.properties.partitionIds)',
      resource_group_name: 'split("/", self.parent_id)[4]',
    },
    unreadable: ['retention_description'],
  },

  eventhub_consumer_group: {
    type: `${HUBS}/consumerGroups@${VERSION}`,
    role: 'consumer_group',
    parent: HUB_BY_NAME,
    body: '{ properties = { userMetadata = kept(user_metadata) } }',
    watched: ['properties.userMetadata'],
    defaults: {user_metadata: ''},
  },

  eventhub_authorization_rule: {...authorizationRule(HUBS, 'eventhub_rule', HUB_BY_NAME), retryOn: BUSY},
  eventhub_namespace_authorization_rule: {
    ...authorizationRule(NAMESPACES, 'authorization_rule', NAMESPACE_BY_NAME),
    retryOn: BUSY,
  },
}
