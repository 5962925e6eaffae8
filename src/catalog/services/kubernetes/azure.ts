import {ChildArray, type FactsByType, offByDefault, serverSet} from '../../arm/fact.js'

const agentPool = {
  ...serverSet('maxPods', 'nodeImageVersion', 'orchestratorVersion', 'osDiskSizeGB'),
  ...offByDefault('enableAutoScaling', 'enableEncryptionAtHost', 'enableFIPS', 'enableNodePublicIP', 'enableUltraSSD'),
  count: 1,
  scaleSetPriority: 'Regular',
  kubeletDiskType: 'OS',
  osDiskType: 'Managed',
  osSKU: 'Ubuntu',
  osType: 'Linux',
  scaleDownMode: 'Delete',
  type: 'VirtualMachineScaleSets',
}

export const azure: FactsByType = {
  'Microsoft.ContainerService/managedClusters': {
    kind: 'Base',
    sku: {name: 'Base', tier: 'Free'},
    properties: {
      ...serverSet('identityProfile', 'kubernetesVersion', 'nodeResourceGroup', 'servicePrincipalProfile'),
      aadProfile: serverSet('tenantID'),
      agentPoolProfiles: new ChildArray('Microsoft.ContainerService/managedClusters/agentPools', 'unproven'),
      enableRBAC: true,
      publicNetworkAccess: 'Enabled',
      oidcIssuerProfile: {enabled: false},
      networkProfile: {
        // Fixed when the cluster is made.
        ...serverSet('dnsServiceIP', 'networkPlugin', 'podCidr', 'podCidrs', 'serviceCidr', 'serviceCidrs'),
        networkPolicy: 'none',
        ipFamilies: ['IPv4'],
        loadBalancerProfile: {backendPoolType: 'nodeIPConfiguration', managedOutboundIPs: {count: 1}},
        loadBalancerSku: 'standard',
        outboundType: 'loadBalancer',
      },
      storageProfile: {
        diskCSIDriver: {enabled: true},
        fileCSIDriver: {enabled: true},
        snapshotController: {enabled: true},
      },
      supportPlan: 'KubernetesOfficial',
    },
  },
  'Microsoft.ContainerService/managedClusters/agentPools': {...agentPool, properties: agentPool},
}
