import {filledIn, inProperties, oneWay, type ReplacementRule, type Replacements} from '../../replacement.js'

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

/** A list differs from the same texts as a tuple, so both are joined. */
function filledInList(key: string): ReplacementRule {
  const of = `${NETWORK}.${key}`
  return {of, is: 'value == null ? null : join(",", value)', unlessLive: `${of} && join(',', ${of})`}
}

const DNS_ZONE = 'properties.apiServerAccessProfile.privateDNSZone'

/** Azure gives "System" and "None" back in lower case. */
const ZONE_OR_WORD: ReplacementRule = {
  of: DNS_ZONE,
  is: 'value',
  unlessLive: `${DNS_ZONE} | @ == 'system' && 'System' || @ == 'none' && 'None' || @`,
}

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
      dns_service_ip: filledIn(`${NETWORK}.dnsServiceIP`),
      ip_families: filledInList('ipFamilies'),
      network_mode: filledIn(`${NETWORK}.networkMode`),
      node_group: filledIn('properties.nodeResourceGroup'),
      private_zone: ZONE_OR_WORD,
      service_cidr: filledIn(`${NETWORK}.serviceCidr`),
      service_cidrs: filledInList('serviceCidrs'),
      windows_admin: filledIn('properties.windowsProfile.adminUsername'),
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
