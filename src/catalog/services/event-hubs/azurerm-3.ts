import {addedIn, ifKnown} from '../../idioms/added-arguments.js'
import {PUBLIC_ACCESS} from '../../idioms/public-access.js'
import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  eventhub_namespace: {
    body: {
      'properties.disableLocalAuth': ifKnown('local_authentication_enabled', '!local_authentication_enabled'),
      'properties.publicNetworkAccess': PUBLIC_ACCESS,
      // Azure spreads a Premium namespace over zones by itself.
      'properties.zoneRedundant': 'optional(sku == "Premium" ? null : zone_redundant)',
    },
    defaults: {minimum_tls_version: null, zone_redundant: false},
    earlierDefaults: addedIn('3.17.0', 'local_authentication_enabled', 'public_network_access_enabled'),
    keptValues: {minimum_tls_version: {}},
    replacedBy: ['properties.clusterArmId', 'properties.zoneRedundant'],
  },
}
