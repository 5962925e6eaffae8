import {type IdRules, own} from './rule.js'
import {attribute, ID, mapped, named, normalisedLocation, under, whenSet} from './sources.js'

const maintenance = (block: string, name: string) => whenSet(block, under(ID, `maintenanceConfigurations/${name}`))
const replicationPolicy = (side: number) => mapped(ID, (id) => id.split(';')[side])

/** Types that own more than one ARM resource. An instance that has none of the children is a plain move. */
export const SPLITS: IdRules = {
  container_registry: own({
    children: {georeplications: named(ID, 'replications', normalisedLocation(attribute('georeplications.location')))},
  }),
  kubernetes_cluster: own({
    children: {
      maintenance_window: maintenance('maintenance_window', 'default'),
      maintenance_window_auto_upgrade: maintenance('maintenance_window_auto_upgrade', 'aksManagedAutoUpgradeSchedule'),
      maintenance_window_node_os: maintenance('maintenance_window_node_os', 'aksManagedNodeOSUpgradeSchedule'),
    },
  }),
  managed_redis: own({children: {default_database: whenSet('default_database', under(ID, 'databases/default'))}}),
  private_endpoint: own({
    children: {private_dns_zone_group: named(ID, 'privateDnsZoneGroups', attribute('private_dns_zone_group.name'))},
  }),
  route_server: own({children: {subnet_id: under(ID, 'ipConfigurations/ipConfig1')}}),
  service_fabric_managed_cluster: own({children: {node_type: named(ID, 'nodeTypes', attribute('node_type.name'))}}),
  storage_object_replication: own({
    armId: replicationPolicy(0),
    children: {destination_storage_account_id: replicationPolicy(1)},
  }),
}

/** The ARM types of those children, for finding them once the parent's azurerm state is gone. */
export const INLINE_CHILD_TYPES = [
  'Microsoft.Cache/redisEnterprise/databases',
  'Microsoft.ContainerRegistry/registries/replications',
  'Microsoft.ContainerService/managedClusters/maintenanceConfigurations',
  'Microsoft.Network/privateEndpoints/privateDnsZoneGroups',
  'Microsoft.Network/virtualHubs/ipConfigurations',
  'Microsoft.ServiceFabric/managedClusters/nodeTypes',
  'Microsoft.Storage/storageAccounts/objectReplicationPolicies',
]
