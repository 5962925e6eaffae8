// An account's blob and file settings, which ARM keeps in children that always exist.
import type {Child, Mapping, WatchedPath} from '../../entry.js'
import {storageType} from './types.js'

/** A set that ARM takes as one text, in which the order of the words counts as a difference. */
export function joinedInOrder(set: Mapping, order: readonly string[], separator: string): Mapping {
  return `join("${separator}", [for option in ${JSON.stringify(order)} : option if contains(${set}, option)])`
}

const CORS = `{
  corsRules = kept([
    for rule in item.cors_rule : {
      allowedHeaders  = rule.allowed_headers
      allowedMethods  = rule.allowed_methods
      allowedOrigins  = rule.allowed_origins
      exposedHeaders  = rule.exposed_headers
      maxAgeInSeconds = rule.max_age_in_seconds
    }
  ])
}`

/** Someone may open a rule to "*". */
const CORS_LISTS: WatchedPath = {path: 'properties.cors', keys: ['allowedHeaders', 'allowedOrigins', 'exposedHeaders']}

const retention = (block: string): Mapping => `{ enabled = present(item.${block}), days = item.${block}.days }`

/** A general-purpose v1 account refuses these settings, even when they are off. */
const unlessV1 = (value: Mapping): Mapping => `optional(account_kind != "Storage" ? ${value} : null)`

export const BLOB_SERVICE: Child = {
  role: 'blob_service',
  type: storageType('blobServices'),
  builtIn: true,
  each: 'blob_properties',
  name: '"default"',
  body: `{
    properties = {
      cors                           = ${CORS}
      defaultServiceVersion          = item.default_service_version
      isVersioningEnabled            = item.versioning_enabled
      containerDeleteRetentionPolicy = ${retention('container_delete_retention_policy')}
      deleteRetentionPolicy = {
        enabled              = present(item.delete_retention_policy)
        days                 = item.delete_retention_policy.days
        allowPermanentDelete = coalesce(item.delete_retention_policy.permanent_delete_enabled, false)
      }
      changeFeed                   = ${unlessV1('{ enabled = item.change_feed_enabled, retentionInDays = item.change_feed_retention_in_days }')}
      lastAccessTimeTrackingPolicy = ${unlessV1('{ enable = item.last_access_time_enabled }')}
      restorePolicy                = ${unlessV1(retention('restore_policy'))}
    }
  }`,
  watched: [CORS_LISTS],
}

/** Each in the order in which azurerm sends it. */
const SMB_OPTIONS = {
  authentication_types: ['Kerberos', 'NTLMv2'],
  channel_encryption_type: ['AES-128-GCM', 'AES-128-CCM', 'AES-256-GCM'],
  kerberos_ticket_encryption_type: ['AES-256', 'RC4-HMAC'],
  versions: ['SMB3.1.1', 'SMB2.1', 'SMB3.0'],
}

const smb = (name: keyof typeof SMB_OPTIONS) =>
  `present(item.smb) ? ${joinedInOrder(`item.smb.${name}`, SMB_OPTIONS[name], ';')} : ""`

export const FILE_SERVICE: Child = {
  role: 'file_service',
  type: storageType('fileServices'),
  builtIn: true,
  each: 'share_properties',
  name: '"default"',
  body: `{
    properties = {
      cors                       = ${CORS}
      shareDeleteRetentionPolicy = ${retention('retention_policy')}
      protocolSettings = {
        smb = {
          authenticationMethods    = ${smb('authentication_types')}
          channelEncryption        = ${smb('channel_encryption_type')}
          kerberosTicketEncryption = ${smb('kerberos_ticket_encryption_type')}
          versions                 = ${smb('versions')}
          multichannel             = optional(account_tier == "Premium" ? { enabled = coalesce(item.smb.multichannel_enabled, false) } : null)
        }
      }
    }
  }`,
  watched: [
    CORS_LISTS,
    {
      path: 'properties.protocolSettings',
      keys: ['authenticationMethods', 'channelEncryption', 'kerberosTicketEncryption', 'versions'],
    },
  ],
}

export const SERVICE_DEFAULTS = {
  'blob_properties.change_feed_enabled': false,
  'blob_properties.container_delete_retention_policy.days': 7,
  'blob_properties.delete_retention_policy.days': 7,
  'blob_properties.delete_retention_policy.permanent_delete_enabled': false,
  'blob_properties.last_access_time_enabled': false,
  'blob_properties.versioning_enabled': false,
  'share_properties.retention_policy.days': 7,
  'share_properties.smb.multichannel_enabled': false,
  ...Object.fromEntries(Object.keys(SMB_OPTIONS).map((name) => [`share_properties.smb.${name}`, []])),
}
