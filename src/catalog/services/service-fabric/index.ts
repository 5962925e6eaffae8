import {type IdRules, own} from '../../ids/rule.js'
import {attribute, ID, named} from '../../ids/sources.js'

export const ids: IdRules = {
  service_fabric_managed_cluster: own({
    childType: 'Microsoft.ServiceFabric/managedClusters/nodeTypes',
    children: {node_type: named(ID, 'nodeTypes', attribute('node_type.name'))},
  }),
}
