import {inProperties, oneWay, type ReplacementRule, type Replacements} from '../../replacement.js'

const NETWORK = 'properties.networkProfile'
const GMSA = 'properties.windowsProfile.gmsaProfile'
const FIRST_POOL = 'properties.agentPoolProfiles.0'

const FIXED_IN_ANY_POOL = [
  'capacityReservationGroupID',
  'gpuInstanceProfile',
  'gpuProfile',
  'hostGroupID',
  'networkProfile.nodePublicIPTags',
  'nodePublicIPPrefixID',
  'proximityPlacementGroupID',
]

export const ALWAYS_FIXED_IN_POOL = inProperties(
  ...FIXED_IN_ANY_POOL,
  'osType',
  'scaleSetEvictionPolicy',
  'scaleSetPriority',
  'spotMaxPrice',
  'windowsProfile',
)

function upgradeRules(pool: string): Record<string, ReplacementRule> {
  return {
    drain_timeout: oneWay(`${pool}.upgradeSettings.drainTimeoutInMinutes`, 'coalesce(value, 0) != 0'),
    undrainable_nodes: oneWay(`${pool}.upgradeSettings.undrainableNodeBehavior`),
  }
}

const inNetwork = (key: string, is: string): ReplacementRule => ({...oneWay(`${NETWORK}.${key}`, is), skipsNull: true})

/** Only `kubenet` can become `azure`, and only with an overlay, which cannot be left again. */
const PLUGIN: ReplacementRule = {
  ...inNetwork('networkPlugin', 'value == step || (step == "kubenet" && value == "azure" && mode == "overlay")'),
  with: {mode: `${NETWORK}.networkPluginMode`},
  steps: '["azure", "kubenet", "none"]',
}

export const replacements: Replacements = {
  kubernetes_cluster: {
    replacedBy: [
      'extendedLocation',
      ...inProperties(
        'apiServerAccessProfile.enablePrivateCluster',
        'diskEncryptionSetID',
        'dnsPrefix',
        'enableRBAC',
        'fqdnSubdomain',
        'linuxProfile',
      ),
      ...['name', 'type', ...FIXED_IN_ANY_POOL].map((key) => `${FIRST_POOL}.${key}`),
    ],
    replacedOnceSet: [
      ...inProperties(
        'apiServerAccessProfile.privateDNSZone',
        'identityProfile',
        'nodeResourceGroup',
        'windowsProfile.adminUsername',
      ),
      ...[
        'dnsServiceIP',
        'ipFamilies',
        'loadBalancerSku',
        'networkMode',
        'podCidr',
        'podCidrs',
        'serviceCidr',
        'serviceCidrs',
      ].map((key) => `${NETWORK}.${key}`),
    ],
    replacedWhen: {
      ...upgradeRules(FIRST_POOL),
      api_subnet: oneWay('properties.apiServerAccessProfile.subnetId'),
      cilium: inNetwork('networkDataplane', 'value == "cilium"'),
      gmsa: {
        ...oneWay(`${GMSA}.enabled`, 'admin == null ? null : value != null'),
        with: {admin: 'properties.windowsProfile.adminUsername'},
        mayAbstain: true,
      },
      gmsa_domain: {...oneWay(`${GMSA}.dnsServer`, 'value != ""'), skipsNull: true},
      managed_identity: oneWay('properties.servicePrincipalProfile.clientId', 'value == "msi"'),
      oidc_issuer: {...oneWay('properties.oidcIssuerProfile.enabled', 'value'), skipsNull: true},
      overlay: {
        ...oneWay(`${NETWORK}.networkPluginMode`, 'plugin == null ? null : value != null'),
        with: {plugin: `${NETWORK}.networkPlugin`},
        mayAbstain: true,
      },
      plugin: PLUGIN,
      policy: {...inNetwork('networkPolicy', 'contains([step, "cilium"], value)'), steps: '["azure", "calico"]'},
    },
  },
  kubernetes_cluster_node_pool: {
    replacedBy: ALWAYS_FIXED_IN_POOL,
    replacedWhen: {
      ...upgradeRules('properties'),
      os_family: {of: 'properties.osSKU', is: 'replace(value, "/^(AzureLinux|Ubuntu).*/", "Linux")', skipsNull: true},
    },
  },
}
