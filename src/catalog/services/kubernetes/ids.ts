import {type IdRules, own} from '../../ids/rule.js'
import {ID, under, upTo, whenSet} from '../../ids/sources.js'

const maintenance = (block: string, name: string) => whenSet(block, under(ID, `maintenanceConfigurations/${name}`))

export const ids: IdRules = {
  kubernetes_cluster_deployment_safeguard: own({
    armId: under(upTo('managedClusters'), 'providers/Microsoft.ContainerService/deploymentSafeguards/default'),
  }),
  kubernetes_cluster: own({
    childType: 'Microsoft.ContainerService/managedClusters/maintenanceConfigurations',
    children: {
      maintenance_window: maintenance('maintenance_window', 'default'),
      maintenance_window_auto_upgrade: maintenance('maintenance_window_auto_upgrade', 'aksManagedAutoUpgradeSchedule'),
      maintenance_window_node_os: maintenance('maintenance_window_node_os', 'aksManagedNodeOSUpgradeSchedule'),
    },
  }),
}
