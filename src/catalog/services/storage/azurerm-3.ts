import {addedIn} from '../../idioms/added-arguments.js'
import {vaultUrlOf} from '../../idioms/key-url.js'
import {PUBLIC_ACCESS} from '../../idioms/public-access.js'
import {twoNames} from '../../idioms/two-names.js'
import type {Revisions} from '../../revision.js'
import {NAMED_VAULT_URL} from './account.js'

const HTTPS_ONLY = twoNames('enable_https_traffic_only', 'https_traffic_only_enabled')

const dataPlane = (type: string) =>
  `It is set through the data plane. Upgrade to azurerm 4.9 or later, and move it to ${type} first.`

export const revisions: Revisions = {
  storage_account_customer_managed_key: {defaults: {key_version: ''}},
  storage_account: {
    body: {
      'properties.azureFilesIdentityBasedAuthentication.defaultSharePermission':
        'optional(files.default_share_level_permission)',
      'properties.dnsEndpointType': 'optional(dns_endpoint_type)',
      'properties.encryption.keyvaultproperties.keyvaulturi': `key_url != null ? ${vaultUrlOf('key_url')} : ${NAMED_VAULT_URL}`,
      'properties.isLocalUserEnabled': 'optional(local_user_enabled)',
      'properties.publicNetworkAccess': PUBLIC_ACCESS,
      'properties.supportsHttpsTrafficOnly': HTTPS_ONLY.value,
    },
    defaults: {cross_tenant_replication_enabled: true},
    earlierDefaults: {
      ...addedIn('3.21.0', 'public_network_access_enabled'),
      ...addedIn('3.91.0', 'local_user_enabled'),
      ...addedIn('3.97.0', 'dns_endpoint_type'),
      ...addedIn('3.115.0', 'azure_files_authentication.default_share_level_permission'),
    },
    keptValues: HTTPS_ONLY.kept,
    renamed: {enable_https_traffic_only: null},
    unsupported: {
      queue_properties: dataPlane('azurerm_storage_account_queue_properties'),
      static_website: dataPlane('azurerm_storage_account_static_website'),
    },
    attributes: HTTPS_ONLY.attributes,
  },
}
