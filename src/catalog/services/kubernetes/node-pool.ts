import type {Json} from '../../../model/json/json.js'
import type {Mapping, ResourceEntry} from '../../entry.js'
import {liveValues} from '../../idioms/lookups.js'
import {writesWithin} from '../../idioms/waits.js'

export const AKS_VERSION = '2025-10-01'

const LINUX_OS_CONFIG = `{
  swapFileSizeMB             = os.swap_file_size_mb
  transparentHugePageEnabled = live(os.transparent_huge_page_enabled != null ? os.transparent_huge_page_enabled : os.transparent_huge_page)
  transparentHugePageDefrag  = os.transparent_huge_page_defrag
  sysctls = one([
    for sysctl in os.sysctl_config : {
      fsAioMaxNr                     = sysctl.fs_aio_max_nr
      fsFileMax                      = sysctl.fs_file_max
      fsInotifyMaxUserWatches        = sysctl.fs_inotify_max_user_watches
      fsNrOpen                       = sysctl.fs_nr_open
      kernelThreadsMax               = sysctl.kernel_threads_max
      netCoreNetdevMaxBacklog        = sysctl.net_core_netdev_max_backlog
      netCoreOptmemMax               = sysctl.net_core_optmem_max
      netCoreRmemDefault             = sysctl.net_core_rmem_default
      netCoreRmemMax                 = sysctl.net_core_rmem_max
      netCoreSomaxconn               = sysctl.net_core_somaxconn
      netCoreWmemDefault             = sysctl.net_core_wmem_default
      netCoreWmemMax                 = sysctl.net_core_wmem_max
      netIpv4IpLocalPortRange        = sysctl.net_ipv4_ip_local_port_range_min == null ? null : "\${sysctl.net_ipv4_ip_local_port_range_min} \${sysctl.net_ipv4_ip_local_port_range_max}"
      netIpv4NeighDefaultGcThresh1   = sysctl.net_ipv4_neigh_default_gc_thresh1
      netIpv4NeighDefaultGcThresh2   = sysctl.net_ipv4_neigh_default_gc_thresh2
      netIpv4NeighDefaultGcThresh3   = sysctl.net_ipv4_neigh_default_gc_thresh3
      netIpv4TcpFinTimeout           = sysctl.net_ipv4_tcp_fin_timeout
      netIpv4TcpkeepaliveIntvl       = sysctl.net_ipv4_tcp_keepalive_intvl
      netIpv4TcpKeepaliveProbes      = sysctl.net_ipv4_tcp_keepalive_probes
      netIpv4TcpKeepaliveTime        = sysctl.net_ipv4_tcp_keepalive_time
      netIpv4TcpMaxSynBacklog        = sysctl.net_ipv4_tcp_max_syn_backlog
      netIpv4TcpMaxTwBuckets         = sysctl.net_ipv4_tcp_max_tw_buckets
      netIpv4TcpTwReuse              = sysctl.net_ipv4_tcp_tw_reuse
      netNetfilterNfConntrackBuckets = sysctl.net_netfilter_nf_conntrack_buckets
      netNetfilterNfConntrackMax     = sysctl.net_netfilter_nf_conntrack_max
      vmMaxMapCount                  = sysctl.vm_max_map_count
      vmSwappiness                   = sysctl.vm_swappiness
      vmVfsCachePressure             = sysctl.vm_vfs_cache_pressure
    }
  ])
}`

const KUBELET_CONFIG = `{
  allowedUnsafeSysctls  = kubelet.allowed_unsafe_sysctls
  containerLogMaxFiles  = live(kubelet.container_log_max_line != null ? kubelet.container_log_max_line : kubelet.container_log_max_files)
  containerLogMaxSizeMB = kubelet.container_log_max_size_mb
  cpuCfsQuota           = kubelet.cpu_cfs_quota_enabled
  cpuCfsQuotaPeriod     = kubelet.cpu_cfs_quota_period
  cpuManagerPolicy      = kubelet.cpu_manager_policy
  failSwapOn            = false
  imageGcHighThreshold  = kubelet.image_gc_high_threshold
  imageGcLowThreshold   = kubelet.image_gc_low_threshold
  podMaxPids            = kubelet.pod_max_pid
  topologyManagerPolicy = kubelet.topology_manager_policy
}`

/** `at` leads to the pool's arguments, as in `poolKeys`. */
export const upgradeSettings = (at: string, surgeKeys: string): Mapping => `one([
  for upgrade in ${at}upgrade_settings : {
    ${surgeKeys}
    drainTimeoutInMinutes     = upgrade.drain_timeout_in_minutes
    nodeSoakDurationInMinutes = upgrade.node_soak_duration_in_minutes
    undrainableNodeBehavior   = upgrade.undrainable_node_behavior
  }
])`

// A pool that was given no upgrade settings reports a surge of 10%, or none.
const HAS_OWN_SETTINGS = `current(
  "properties.upgradeSettings | (maxSurge || '10%') != '10%' || (nodeSoakDurationInMinutes || \`0\`) > \`0\`",
  "hasOwnUpgradeSettings"
) == true`

const DEFAULT_SETTINGS = '{ maxSurge = "10%", maxUnavailable = "0", nodeSoakDurationInMinutes = 0 }'

/** The same, and with no block Azure's defaults, while the pool has other settings. */
export function upgradeSettingsOrDefaults(at: string, surgeKeys: string): Mapping {
  const block = `${at}upgrade_settings`
  const settings = `merge(present(${block}) ? null : ${DEFAULT_SETTINGS}, ${upgradeSettings(at, surgeKeys)})`
  return `present(${block}) || ${HAS_OWN_SETTINGS} ? ${settings} : null`
}

/** The keys that every pool maps alike. `at` leads to its arguments: nothing, or `default_node_pool.`. */
export function poolKeys(at: string): string {
  return `
    vmSize                     = ${at}vm_size
    count                      = ${at}node_count
    enableAutoScaling          = ${at}auto_scaling_enabled
    minCount                   = ${at}auto_scaling_enabled ? ${at}min_count : null
    maxCount                   = ${at}auto_scaling_enabled ? ${at}max_count : null
    scaleDownMode              = ${at}scale_down_mode
    availabilityZones          = ${at}zones
    orchestratorVersion        = ${at}orchestrator_version
    osSKU                      = ${at}os_sku
    osDiskType                 = ${at}os_disk_type
    osDiskSizeGB               = ${at}os_disk_size_gb
    kubeletDiskType            = ${at}kubelet_disk_type
    maxPods                    = ${at}max_pods
    workloadRuntime            = ${at}workload_runtime
    vnetSubnetID               = ${at}vnet_subnet_id
    podSubnetID                = ${at}pod_subnet_id
    enableNodePublicIP         = ${at}node_public_ip_enabled
    nodePublicIPPrefixID       = ${at}node_public_ip_prefix_id
    enableEncryptionAtHost     = ${at}host_encryption_enabled
    enableFIPS                 = ${at}fips_enabled
    enableUltraSSD             = ${at}ultra_ssd_enabled
    capacityReservationGroupID = ${at}capacity_reservation_group_id
    hostGroupID                = ${at}host_group_id
    proximityPlacementGroupID  = ${at}proximity_placement_group_id
    gpuInstanceProfile         = ${at}gpu_instance
    gpuProfile                 = optional(${at}gpu_driver == null ? null : { driver = ${at}gpu_driver })
    creationData               = ${at}snapshot_id == null ? null : { sourceResourceId = ${at}snapshot_id }
    tags                       = ${at}tags
    kubeletConfig              = one([for kubelet in ${at}kubelet_config : ${KUBELET_CONFIG}])
    linuxOSConfig              = one([for os in ${at}linux_os_config : ${LINUX_OS_CONFIG}])
    networkProfile = one([
      for network in ${at}node_network_profile : {
        allowedHostPorts          = [for ports in network.allowed_host_ports : { portStart = ports.port_start, portEnd = ports.port_end, protocol = ports.protocol }]
        applicationSecurityGroups = network.application_security_group_ids
        nodePublicIPTags          = [for kind, tag in network.node_public_ip_tags : { ipTagType = kind, tag = tag }]
      }
    ])
  `
}

export const POOL_DEFAULTS: Record<string, Json> = {
  auto_scaling_enabled: false,
  fips_enabled: false,
  host_encryption_enabled: false,
  'kubelet_config.cpu_cfs_quota_enabled': true,
  'linux_os_config.sysctl_config.net_ipv4_tcp_tw_reuse': false,
  node_public_ip_enabled: false,
  os_disk_type: 'Managed',
  scale_down_mode: 'Delete',
  ultra_ssd_enabled: false,
  'upgrade_settings.drain_timeout_in_minutes': 0,
  'upgrade_settings.node_soak_duration_in_minutes': 0,
}

export const POOL_WATCHED: readonly string[] = [
  'properties.networkProfile.allowedHostPorts',
  'properties.networkProfile.applicationSecurityGroups',
  'properties.nodeTaints',
]

export const POOL_RENAMED = {
  enable_auto_scaling: 'auto_scaling_enabled',
  enable_host_encryption: 'host_encryption_enabled',
  enable_node_public_ip: 'node_public_ip_enabled',
}

export const ROTATION =
  'azurerm rebuilds the pool beside a stand-in of this name, for a change such as its size. azapi cannot, and Azure refuses the change. Take the argument out to convert it.'

export const CLUSTER_BUSY = ['wait for it to finish', 'SetVNetOwnershipFailed']

export const NODE_POOL: ResourceEntry = {
  type: `Microsoft.ContainerService/managedClusters/agentPools@${AKS_VERSION}`,
  timeouts: writesWithin(60),
  retryOn: CLUSTER_BUSY,
  role: 'node_pool',
  parent: 'kubernetes_cluster_id',
  tags: 'null',
  body: `{
    properties = {
      mode   = mode
      type   = "VirtualMachineScaleSets"
      osType = os_type
      ${poolKeys('')}
      upgradeSettings = optional(${upgradeSettingsOrDefaults(
        '',
        `maxSurge = upgrade.max_unavailable != null ? "0" : upgrade.max_surge
         maxUnavailable = upgrade.max_unavailable != null ? upgrade.max_unavailable : upgrade.max_surge != null ? "0" : null`,
      )})
      securityProfile        = live(null, current("properties.securityProfile.{enableSecureBoot: enableSecureBoot, enableVTPM: enableVTPM}"))
      nodeLabels             = live(exact(node_labels))
      nodeTaints             = node_taints
      scaleSetPriority       = optional(priority == "Spot" ? priority : null)
      scaleSetEvictionPolicy = optional(priority == "Spot" ? eviction_policy : null)
      spotMaxPrice           = priority == "Spot" ? spot_max_price : null
      windowsProfile         = optional(one([for windows in windows_profile : { disableOutboundNat = !windows.outbound_nat_enabled }]))
    }
  }`,
  watched: POOL_WATCHED,
  defaults: {
    ...POOL_DEFAULTS,
    mode: 'User',
    os_type: 'Linux',
    priority: 'Regular',
    spot_max_price: -1,
    'windows_profile.outbound_nat_enabled': true,
  },
  renamed: POOL_RENAMED,
  unsupported: {temporary_name_for_rotation: ROTATION},
  // The API version that a move reads with lets a request set it, so `output` lacks it.
  lookups: {live: liveValues(['properties.nodeImageVersion'])},
  unreadable: ['upgrade_settings'],
  attributes: {node_image_version: 'lookup.live.output.properties.nodeImageVersion'},
}
