import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  container_registry: {
    children: {replication: {body: {'properties.regionEndpointEnabled': 'item.global_endpoint_routing_enabled'}}},
  },
}
