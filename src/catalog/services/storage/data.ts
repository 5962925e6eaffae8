// Containers, shares, queues and tables. azurerm reaches one that names its account through the data plane, and gives
// it a URL for an id. azapi reaches all of them through ARM.
import type {Entries, Mapping, ResourceEntry, WatchedPath} from '../../entry.js'
import {ACCOUNTS, storageType} from './types.js'

const ACCOUNT = `storage_account_id != null ? storage_account_id : named("${ACCOUNTS}", storage_account_name)`

function inAccount(service: string, collection: string): ResourceEntry {
  return {
    type: storageType(`${service}Services`, collection),
    role: collection.slice(0, -1),
    parent: `"\${account}/${service}Services/default"`,
    locals: {account: ACCOUNT},
    lookups: {account: {source: 'azapi_resource', arguments: `{ type = "${storageType()}", resource_id = account }`}},
    exactlyOneOf: ['storage_account_id', 'storage_account_name'],
  }
}

function urlAt(service: string, path = '${self.name}'): Mapping {
  return `"\${lookup.account.output.properties.primaryEndpoints.${service}}${path}"`
}

const idAt = (service: string, path?: string): Mapping =>
  `storage_account_name != null ? ${urlAt(service, path)} : self.id`

const SIGNED_IDENTIFIERS = `[
  for entry in acl : {
    id = entry.id
    accessPolicy = one([
      for policy in entry.access_policy : {
        permission = policy.permissions
        startTime  = policy.start
        expiryTime = policy.expiry
      }
    ])
  }
]`

/** A policy whose expiry is cleared grants access for good. */
const POLICIES: WatchedPath = {path: 'properties.signedIdentifiers', keys: ['permission', 'startTime', 'expiryTime']}

/** An empty map matches any, and null differs from an empty one. So it is null just while Azure has a key. */
const NO_METADATA = 'coalesce(current("properties.metadata || `{}` | length(@)"), 0) > 0 ? null : {}'

/** Role assignments know a share by this spelling. */
const SHARE_SCOPE = '"${self.parent_id}/fileshares/${self.name}"'

export const DATA_ENTRIES: Entries = {
  storage_container: {
    ...inAccount('blob', 'containers'),
    body: `{
      properties = {
        publicAccess                = container_access_type == "private" ? "None" : title(container_access_type)
        defaultEncryptionScope      = default_encryption_scope
        denyEncryptionScopeOverride = default_encryption_scope != null ? !encryption_scope_override_enabled : false
        metadata                    = live(exact(metadata))
      }
    }`,
    defaults: {container_access_type: 'private', encryption_scope_override_enabled: true},
    attributes: {
      id: idAt('blob'),
      url: urlAt('blob'),
      resource_manager_id: 'self.id',
      has_immutability_policy: 'self.output.properties.hasImmutabilityPolicy',
      has_legal_hold: 'self.output.properties.hasLegalHold',
    },
  },

  storage_share: {
    ...inAccount('file', 'shares'),
    body: `{
      properties = {
        shareQuota        = quota
        accessTier        = access_tier
        enabledProtocols  = enabled_protocol
        metadata          = live(exact(metadata))
        signedIdentifiers = ${SIGNED_IDENTIFIERS}
      }
    }`,
    watched: [POLICIES],
    defaults: {enabled_protocol: 'SMB'},
    attributes: {
      id: idAt('file'),
      url: urlAt('file'),
      rbac_scope_id: SHARE_SCOPE,
      resource_manager_id: `storage_account_name != null ? ${SHARE_SCOPE} : self.id`,
    },
  },

  storage_queue: {
    ...inAccount('queue', 'queues'),
    body: `{ properties = { metadata = possible(present(metadata)) ? exact(metadata) : kept(${NO_METADATA}) } }`,
    defaults: {metadata: {}},
    attributes: {id: idAt('queue'), url: urlAt('queue'), resource_manager_id: 'self.id'},
  },

  storage_table: {
    ...inAccount('table', 'tables'),
    body: `{ properties = { signedIdentifiers = kept(${SIGNED_IDENTIFIERS}) } }`,
    watched: [POLICIES],
    attributes: {id: idAt('table', "Tables('${self.name}')"), resource_manager_id: 'self.id'},
  },
}
