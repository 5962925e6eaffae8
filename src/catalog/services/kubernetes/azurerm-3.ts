import {addedIn} from '../../idioms/added-arguments.js'
import {within} from '../../idioms/within.js'
import type {Revisions} from '../../revision.js'
import {POOL_RENAMED} from './node-pool.js'
import {ALWAYS_FIXED_IN_POOL} from './replacements.js'
import {switched, switchedBlock} from './switches.js'

const PREVIEW_ONLY = 'Only preview versions of the API have it.'
const NEVER_SENT = 'azurerm does not send it.'
const ENTRA = 'azure_active_directory_role_based_access_control'
const LEGACY_ENTRA = 'AKS has retired this way of signing in. Move the cluster to managed Entra ID first.'

/** `at` leads to the pool's arguments, as in `poolKeys`. */
const poolEdits = (at: string) => ({
  enableAutoScaling: `${at}enable_auto_scaling`,
  minCount: `${at}enable_auto_scaling ? ${at}min_count : null`,
  maxCount: `${at}enable_auto_scaling ? ${at}max_count : null`,
  enableEncryptionAtHost: `${at}enable_host_encryption`,
  enableNodePublicIP: `${at}enable_node_public_ip`,
  messageOfTheDay: `${at}message_of_the_day == null ? null : base64encode(${at}message_of_the_day)`,
})

const POOL_DEFAULTS = {
  custom_ca_trust_enabled: false,
  enable_auto_scaling: false,
  enable_host_encryption: false,
  enable_node_public_ip: false,
  'kubelet_config.cpu_cfs_quota_enabled': false,
}

const FIXED_IN_POOL = [
  'availabilityZones',
  'creationData',
  'enableEncryptionAtHost',
  'enableFIPS',
  'enableNodePublicIP',
  'enableUltraSSD',
  'kubeletConfig',
  'linuxOSConfig',
  'maxPods',
  'osDiskSizeGB',
  'osDiskType',
  'podSubnetID',
  'vmSize',
  'vnetSubnetID',
]

const OWN_NAMES = Object.fromEntries(Object.keys(POOL_RENAMED).map((name) => [name, null]))

const CUSTOM_CA = `It may set custom_ca_trust_enabled. ${PREVIEW_ONLY}`

export const revisions: Revisions = {
  kubernetes_cluster: {
    body: {
      ...within('properties.agentPoolProfiles', poolEdits('default_node_pool.')),
      ...within('properties', {
        'aadProfile.tenantID': 'coalesce(entra.tenant_id, client.tenant_id)',
        'addonProfiles.azurepolicy': switched(
          'azure_policy_enabled',
          'addonProfiles.azurepolicy',
          'config = { version = "v2" }',
        ),
        'apiServerAccessProfile.authorizedIPRanges': `(
          present(api_server_access_profile.authorized_ip_ranges) ?
          api_server_access_profile.authorized_ip_ranges : api_server_authorized_ip_ranges
        )`,
        'apiServerAccessProfile.enableVnetIntegration': 'api_server_access_profile.vnet_integration_enabled',
        'autoUpgradeProfile.nodeOSUpgradeChannel': 'optional(node_os_channel_upgrade)',
        'autoUpgradeProfile.upgradeChannel': 'coalesce(automatic_channel_upgrade, "none")',
        'ingressProfile.webAppRouting': switchedBlock(
          'web_app_routing',
          'ingressProfile.webAppRouting',
          'dnsZoneResourceIds = present(addon.dns_zone_ids) ? addon.dns_zone_ids : compact([addon.dns_zone_id])',
        ),
        'networkProfile.advancedNetworking': null,
        'networkProfile.networkDataplane': 'optional(coalesce(network.ebpf_data_plane, network.network_data_plane))',
        'securityProfile.imageCleaner':
          '{ enabled = image_cleaner_enabled, intervalHours = image_cleaner_interval_hours }',
        supportPlan: 'optional(support_plan)',
      }),
    },
    children: {default_node_pool: {body: within('properties', poolEdits('default_node_pool.'))}},
    defaults: {
      ...within('default_node_pool', POOL_DEFAULTS),
      'api_server_access_profile.vnet_integration_enabled': false,
      'auto_scaler_profile.daemonset_eviction_for_empty_nodes_enabled': null,
      'auto_scaler_profile.daemonset_eviction_for_occupied_nodes_enabled': null,
      'auto_scaler_profile.ignore_daemonsets_utilization_enabled': null,
      'auto_scaler_profile.skip_nodes_with_local_storage': true,
      enable_pod_security_policy: false,
      image_cleaner_interval_hours: 48,
      'network_profile.load_balancer_profile.backend_pool_type': null,
      'network_profile.network_data_plane': null,
      public_network_access_enabled: true,
      'storage_profile.disk_driver_version': 'v1',
    },
    earlierDefaults: {...addedIn('3.35.0', 'image_cleaner_interval_hours'), ...addedIn('3.84.0', 'support_plan')},
    renamed: {
      ...within('default_node_pool', OWN_NAMES),
      automatic_channel_upgrade: null,
      node_os_channel_upgrade: null,
    },
    ignored: {
      'default_node_pool.custom_ca_trust_enabled': PREVIEW_ONLY,
      'default_node_pool.node_taints': 'azurerm refuses any for the default pool.',
      enable_pod_security_policy: 'azurerm refuses to turn it on.',
      'network_profile.docker_bridge_cidr': NEVER_SENT,
      'network_profile.outbound_ip_address_ids': NEVER_SENT,
      'network_profile.outbound_ip_prefix_ids': NEVER_SENT,
      public_network_access_enabled: NEVER_SENT,
      [`${ENTRA}.managed`]: 'azurerm takes false only beside the arguments of the older way of signing in.',
      'storage_profile.disk_driver_version': PREVIEW_ONLY,
    },
    unsupported: within(ENTRA, {
      client_app_id: LEGACY_ENTRA,
      server_app_id: LEGACY_ENTRA,
      server_app_secret: LEGACY_ENTRA,
    }),
    unreadable: ['api_server_access_profile', 'network_profile', 'windows_profile'],
    staysWhen: {
      'anytrue([for pool in default_node_pool : pool.custom_ca_trust_enabled])': CUSTOM_CA,
      'anytrue([for storage in storage_profile : storage.disk_driver_version != "v1"])': `It may set a disk_driver_version other than v1. ${PREVIEW_ONLY}`,
    },
  },

  kubernetes_cluster_node_pool: {
    body: {
      ...within('properties', poolEdits('')),
      'properties.upgradeSettings.maxUnavailable': null,
    },
    defaults: POOL_DEFAULTS,
    renamed: OWN_NAMES,
    ignored: {custom_ca_trust_enabled: PREVIEW_ONLY},
    staysWhen: {custom_ca_trust_enabled: CUSTOM_CA},
    // azurerm 4 rotates a pool for these, and 3 replaces it.
    replacedBy: [...ALWAYS_FIXED_IN_POOL, ...FIXED_IN_POOL.map((key) => `properties.${key}`)],
  },
}
