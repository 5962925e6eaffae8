import {ChildArray, type FactsByType, offByDefault, SERVER_SET, serverSet} from '../../arm/fact.js'

const agentPool = {
  ...serverSet('maxPods', 'nodeImageVersion', 'orchestratorVersion', 'osDiskSizeGB'),
  ...offByDefault('enableEncryptionAtHost', 'enableUltraSSD'),
  count: 1,
  scaleSetPriority: 'Regular',
  osType: 'Linux',
}

/** In a cluster's `agentPoolProfiles`, a pool's properties stand at the top of each item. */
const inlinePool = {
  ...agentPool,
  ...offByDefault('enableAutoScaling', 'enableFIPS', 'enableNodePublicIP'),
  kubeletDiskType: 'OS',
  osDiskType: 'Managed',
  osSKU: 'Ubuntu',
  powerState: {code: 'Running'},
  securityProfile: {...offByDefault('enableSecureBoot', 'enableVTPM'), sshAccess: 'LocalUser'},
  upgradeSettings: {maxSurge: '10%', maxUnavailable: '0'},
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
      apiServerAccessProfile: offByDefault('disableRunCommand', 'enablePrivateCluster'),
      azureMonitorProfile: {metrics: {enabled: false}},
      disableLocalAccounts: false,
      publicNetworkAccess: 'Enabled',
      oidcIssuerProfile: {enabled: false},
      networkProfile: {
        // Fixed when the cluster is made.
        ...serverSet('dnsServiceIP', 'networkPlugin', 'podCidr', 'podCidrs', 'serviceCidr', 'serviceCidrs'),
        advancedNetworking: {observability: {enabled: false}},
        networkPolicy: 'none',
        ipFamilies: ['IPv4'],
        loadBalancerProfile: {backendPoolType: 'nodeIPConfiguration', effectiveOutboundIPs: SERVER_SET},
      },
      storageProfile: {
        diskCSIDriver: {enabled: true},
        fileCSIDriver: {enabled: true},
        snapshotController: {enabled: true},
      },
      windowsProfile: {adminUsername: 'azureuser'},
      supportPlan: 'KubernetesOfficial',
    },
  },
  'Microsoft.ContainerService/managedClusters/agentPools': {
    ...inlinePool,
    properties: {...agentPool, upgradeSettings: {maxSurge: '10%'}},
  },
}
