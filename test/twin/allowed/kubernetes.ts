import type {Allowance} from '../allowed.js'

export default [
  {
    matches: / => store managedClusters\/\w+ properties\.agentPoolProfiles: /,
    reason:
      'This is the list of pools as it was last sent. Each pool is a resource of its own, and is compared as one.',
  },
  {
    matches: /\.backendPoolType: azurerm "NodeIPConfiguration", ours "nodeIPConfiguration"$/,
    reason: "It is the same word, and the second is Azure's own spelling.",
  },
  {
    types: ['kubernetes_cluster_node_pool'],
    matches:
      /^set (full|minimal)\.(eviction_policy|spot_max_price) = \S+ => action on \S+ azurerm replace, ours nothing$/,
    reason: 'Only a spot pool takes these. azurerm deletes a regular pool for them, and then refuses to make it again.',
  },
  {
    matches:
      /^drift \S+ \S+\.failSwapOn: false -> true => action |^drift .*=> store \S+ \S+\.failSwapOn: azurerm true, ours false$/,
    reason: 'azurerm sends this fixed value and never reads it. The converted code sees a change, and sends it again.',
  },
  {
    matches:
      /=> store \S+ properties\.upgradeSettings\.(maxSurge: azurerm \(nothing\), ours "10%"|nodeSoakDurationInMinutes: azurerm \(nothing\), ours 0)$/,
    reason: "To take a pool's upgrade settings off, azurerm sends none, and the converted code sends Azure's defaults.",
  },
  {
    matches: /^set \S+\.(max|min)_count = \d+ => action on \S+ azurerm update that fails, ours nothing$/,
    reason:
      'A limit means nothing to a pool that does not scale. azurerm fails on it, and the converted code does not send it.',
  },
  {
    types: ['kubernetes_cluster'],
    matches:
      /^(change|set|unset) \w+\.maintenance_window_\w+\[0\]\.(day_of_month|start_date|utc_offset)\b.*=> (action on \S+ azurerm update, ours nothing$|store \S+ \S+\.(startDate: |utcOffset: azurerm \(nothing\), ours "\+00:00"$))/,
    reason:
      "azurerm's update drops a start date that is unchanged or unreadable, and sends no offset for UTC. The converted code keeps the date, and names UTC.",
  },
  {
    types: ['kubernetes_cluster'],
    matches:
      /^(change\/set \d+ arguments of|drift on) full .*=> store \S+ properties\.(apiServerAccessProfile\.privateDNSZone|gpuProfile\.driver|hostGroupID): azurerm \(nothing\), ours /,
    reason:
      "azurerm's update leaves out these fixed values, and the emulator drops them. The converted code keeps them.",
  },
  {
    types: ['kubernetes_cluster'],
    matches: /^drift on prefixes that azurerm leaves.* properties\.securityProfile\.azureKeyVaultKms\.key\w+: /,
    reason: 'This drift names a key for a KMS that is off, where it does nothing. Turning KMS on shows in a plan.',
  },
  {
    types: ['kubernetes_cluster'],
    matches:
      /^drift \S+ \S+(addonProfiles\.\w+\.config|azureKeyVaultKms\.keyId|webAppRouting\.nginx|maintenanceWindow\.startTime): .* -> \(nothing\) => /,
    reason:
      'An add-on that is on has its settings, and a window its start. They go only when it is turned off, which shows.',
  },
  {
    types: ['kubernetes_cluster'],
    matches: /^drift managedclusters\/prefixes \S+(webAppRouting\.\S+|networkProfile\.podCidr): \(nothing\) -> /,
    reason:
      'These appear only as application routing is turned on, or as the network becomes an overlay. Both of those show.',
  },
  {
    types: ['kubernetes_cluster'],
    matches:
      /^drift \S+ \S+(storageProfile\.\w+|advancedNetworking\.observability)\.enabled: .*: azurerm nothing, ours update$|^drift .*=> store \S+ \S+(storageProfile\.\w+|advancedNetworking\.observability)\.enabled: /,
    reason:
      'azurerm does not read these switches back. The converted code sees a change, and sends what the code says.',
  },
  {
    types: ['kubernetes_cluster'],
    matches:
      /^unset \w+\.storage_profile => (action on \S+ azurerm update, ours nothing$|store \S+ properties\.storageProfile\.)/,
    reason:
      'Neither twin sends a profile for a block that is gone. AKS then keeps the drivers (model-labelled), where the emulator resets them.',
  },
  {
    types: ['kubernetes_cluster'],
    matches:
      /^set \w+\.image_cleaner_interval_hours = .*=> (action on \S+ azurerm update, ours nothing$|store \S+ \S+\.intervalHours: )/,
    reason: 'An interval means nothing while the cleaner is off. The converted code sends it when that is turned on.',
  },
  {
    types: ['kubernetes_cluster'],
    matches:
      /^(set \w+\.network_profile\[0\]\.nat_gateway_profile = .*: azurerm replace, ours update|unset full\.network_profile => .*: azurerm replace, ours nothing)$/,
    reason:
      'azurerm destroys the cluster when one of these blocks comes or goes. The converted code sends a new one in place, and leaves the network as it is for none.',
  },
  {
    types: ['kubernetes_cluster'],
    matches:
      /^(unset full\.upgrade_override|set \S+\.net_ipv4_ip_local_port_range_max = \d+) => .*: azurerm update that fails, ours nothing$/,
    reason: 'azurerm refuses to take an override off, and to send half of a port range. Neither twin changes Azure.',
  },
  {
    types: ['kubernetes_cluster'],
    matches: /^unset .*=> store \S+ properties\.aadProfile\.\w+: azurerm .*, ours \(nothing\)$/,
    reason: 'azurerm plans to take Entra sign-in off, but sends it back. The converted code sends what its plan shows.',
  },
  {
    types: ['kubernetes_cluster'],
    matches:
      /^unset (2 arguments of minimal|principal\.windows_profile) => action on \S+ azurerm nothing, ours update$/,
    reason:
      "Both leave a pool's size and count, and the Windows profile, as they are. The converted code plans one write for it.",
  },
] satisfies Allowance[]
