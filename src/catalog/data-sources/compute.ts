import type {DataSourceRevisions} from './entry.js'
import {inGroup, respelled} from './ids.js'
import {count, flag, list, map, objects, sole, text, unlessOff, within} from './queries.js'

const CLUSTERS = 'Microsoft.ContainerService/managedClusters'

export const COMPUTE: DataSourceRevisions = {
  availability_set: {queries: {managed: "contains(['Aligned', 'aligned'], sku.name)"}},

  kubernetes_cluster: {
    queries: {
      disk_encryption_set_id: text('properties.diskEncryptionSetID'),
      dns_prefix: text('properties.dnsPrefix'),
      kubelet: list(sole('properties.identityProfile.kubeletidentity')),
      kubernetes_version: text('properties.kubernetesVersion'),
      network_profile: objects(sole('properties.networkProfile'), {
        network_plugin: text('networkPlugin'),
        network_policy: text('networkPolicy'),
        service_cidr: text('serviceCidr'),
        dns_service_ip: text('dnsServiceIP'),
        pod_cidr: text('podCidr'),
        load_balancer_sku: text('loadBalancerSku'),
        outbound_type: text('outboundType'),
        docker_bridge_cidr: "''",
      }),
      node_resource_group: text('properties.nodeResourceGroup'),
      oidc_issuer_enabled: flag('properties.oidcIssuerProfile.enabled'),
      private_cluster_enabled: within('properties.apiServerAccessProfile', flag('enablePrivateCluster')),
      private_fqdn: text('properties.privateFQDN'),
      role_based_access_control_enabled: unlessOff('properties.enableRBAC'),
    },
    attributes: {
      kubelet_identity: `tolist([
        for identity in self.output.kubelet : {
          client_id                 = identity.clientId
          object_id                 = identity.objectId
          user_assigned_identity_id = ${respelled('identity.resourceId')}
        }
      ])`,
      node_resource_group_id:
        '"/subscriptions/${split("/", self.id)[2]}/resourceGroups/${self.output.node_resource_group}"',
    },
  },

  kubernetes_cluster_node_pool: {
    parent: inGroup(CLUSTERS, 'kubernetes_cluster_name'),
    queries: {
      auto_scaling_enabled: flag('properties.enableAutoScaling'),
      eviction_policy: text('properties.scaleSetEvictionPolicy'),
      gpu_driver: text('properties.gpuProfile.driver'),
      max_count: count('properties.maxCount'),
      max_pods: count('properties.maxPods'),
      min_count: count('properties.minCount'),
      mode: "properties.mode || 'User'",
      node_count: count('properties.count'),
      node_labels: map('properties.nodeLabels'),
      node_taints: list('properties.nodeTaints'),
      orchestrator_version: text('properties.orchestratorVersion'),
      os_disk_size_gb: count('properties.osDiskSizeGB'),
      os_disk_type: "properties.osDiskType || 'Managed'",
      os_type: 'properties.osDiskType && properties.osType',
      priority: "properties.scaleSetPriority || 'Regular'",
      spot_max_price: count('properties.spotMaxPrice', -1),
      vm_size: text('properties.vmSize'),
      vnet_subnet_id: text('properties.vnetSubnetID'),
      zones: list('properties.availabilityZones'),
    },
  },

  managed_disk: {
    queries: {
      create_option: text('properties.creationData.createOption'),
      disk_access_id: text('properties.diskAccessId'),
      disk_encryption_set_id: text('properties.encryption.diskEncryptionSetId'),
      disk_size_gb: count('properties.diskSizeGB'),
      image_reference_id: text('properties.creationData.imageReference.id'),
      network_access_policy: text('properties.networkAccessPolicy'),
      source_resource_id: text('properties.creationData.sourceResourceId'),
      source_uri: text('properties.creationData.sourceUri'),
      storage_account_id: text('properties.creationData.storageAccountId'),
      zones: list('zones'),
    },
  },

  ssh_public_key: {
    queries: {public_key: text('properties.publicKey')},
    // azurerm joins its lines.
    attributes: {public_key: 'trimspace(replace(self.output.public_key, "/\\\\s*[\\\\r\\\\n]\\\\s*/", ""))'},
  },
}
