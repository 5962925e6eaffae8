import {type IdRules, own} from './rule.js'
import {attribute, ID, mapped, named, normalisedLocation, under, whenSet} from './sources.js'

const replicationPolicy = (side: number) => mapped(ID, (id) => id.split(';')[side])

/** Types that own more than one ARM resource. An instance that has none of the children is a plain move. */
export const SPLITS: IdRules = {
  container_registry: own({
    children: {georeplications: named(ID, 'replications', normalisedLocation(attribute('georeplications.location')))},
  }),
  managed_redis: own({children: {default_database: whenSet('default_database', under(ID, 'databases/default'))}}),
  private_endpoint: own({
    children: {private_dns_zone_group: named(ID, 'privateDnsZoneGroups', attribute('private_dns_zone_group.name'))},
  }),
  storage_object_replication: own({
    armId: replicationPolicy(0),
    children: {destination_storage_account_id: replicationPolicy(1)},
  }),
}

/** The ARM types of those children, for finding them once the parent's azurerm state is gone. */
export const INLINE_CHILD_TYPES = [
  'Microsoft.Cache/redisEnterprise/databases',
  'Microsoft.ContainerRegistry/registries/replications',
  'Microsoft.Network/privateEndpoints/privateDnsZoneGroups',
  'Microsoft.Storage/storageAccounts/objectReplicationPolicies',
]
