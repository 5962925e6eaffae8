import type {ResourceEntry} from '../../entry.js'
import {EDGE_ZONE} from '../../idioms/placement.js'
import {writesWithin} from '../../idioms/waits.js'
import {within} from '../../idioms/within.js'
import {CLUSTER_ATTRIBUTES, CLUSTER_LOOKUPS} from './cluster-attributes.js'
import {
  ADDON_PROFILES,
  AUTO_SCALER_PROFILE,
  NETWORK_PROFILE,
  PROFILE_DEFAULTS,
  SECURITY_PROFILE,
  SERVICE_MESH_PROFILE,
  STORAGE_PROFILE,
} from './cluster-profiles.js'
import {MAINTENANCE_WINDOWS} from './maintenance.js'
import {
  AKS_VERSION,
  CLUSTER_BUSY,
  POOL_DEFAULTS,
  POOL_RENAMED,
  POOL_WATCHED,
  poolKeys,
  ROTATION,
  upgradeSettings,
  upgradeSettingsOrDefaults,
} from './node-pool.js'
import {switched, switchedBlock} from './switches.js'

const POOL = 'default_node_pool.'

const SURGE = 'maxSurge = upgrade.max_surge'

const DEFAULT_POOL = `
  mode   = "System"
  type   = default_node_pool.type
  osType = "Linux"
  ${poolKeys(POOL)}
  nodeLabels = default_node_pool.node_labels
  nodeTaints = default_node_pool.only_critical_addons_enabled ? ["CriticalAddonsOnly=true:NoSchedule"] : null
`

const scaler = (key: string, flag: string) =>
  switched(`anytrue([for scaler in workload_autoscaler_profile : scaler.${flag}])`, `workloadAutoScalerProfile.${key}`)

export const CLUSTER: ResourceEntry = {
  type: `Microsoft.ContainerService/managedClusters@${AKS_VERSION}`,
  timeouts: writesWithin(90),
  retryOn: CLUSTER_BUSY,
  role: 'cluster',
  // Azure lists every pool in `agentPoolProfiles`. So the list only creates the first, and a child then manages it.
  body: `{
    sku              = { name = "Base", tier = sku_tier }
    extendedLocation = ${EDGE_ZONE}
    properties = {
      kubernetesVersion    = kubernetes_version
      dnsPrefix            = dns_prefix
      fqdnSubdomain        = dns_prefix_private_cluster
      nodeResourceGroup    = node_resource_group
      supportPlan          = support_plan
      enableRBAC           = role_based_access_control_enabled
      disableLocalAccounts = local_account_disabled
      diskEncryptionSetID  = disk_encryption_set_id
      agentPoolProfiles = unmanaged([{
        name = default_node_pool.name
        ${DEFAULT_POOL}
        upgradeSettings = optional(${upgradeSettings(POOL, SURGE)})
      }])
      apiServerAccessProfile = {
        enablePrivateCluster           = private_cluster_enabled
        enablePrivateClusterPublicFQDN = private_cluster_public_fqdn_enabled
        privateDNSZone                 = private_dns_zone_id
        disableRunCommand              = !run_command_enabled
        authorizedIPRanges             = api_server_access_profile.authorized_ip_ranges
        enableVnetIntegration          = api_server_access_profile.virtual_network_integration_enabled
        subnetId                       = api_server_access_profile.subnet_id
      }
      servicePrincipalProfile = { clientId = "msi" }
      identityProfile = optional(one([
        for kubelet in kubelet_identity : {
          kubeletidentity = { resourceId = kubelet.user_assigned_identity_id, clientId = kubelet.client_id, objectId = kubelet.object_id }
        }
      ]))
      aadProfile = kept(one([
        for entra in azure_active_directory_role_based_access_control : {
          managed             = true
          tenantID            = entra.tenant_id
          adminGroupObjectIDs = entra.admin_group_object_ids
          enableAzureRBAC     = entra.azure_rbac_enabled
        }
      ]))
      oidcIssuerProfile = live(oidc_issuer_enabled == null ? null : { enabled = oidc_issuer_enabled }, current("properties.oidcIssuerProfile.{enabled: enabled}"))
      linuxProfile = one([
        for linux in linux_profile : { adminUsername = linux.admin_username, ssh = { publicKeys = [for key in linux.ssh_key : { keyData = key.key_data }] } }
      ])
      windowsProfile = optional(one([
        for windows in windows_profile : {
          adminUsername = windows.admin_username
          licenseType   = coalesce(windows.license, "None")
          gmsaProfile   = one([for gmsa in windows.gmsa : { enabled = true, dnsServer = gmsa.dns_server, rootDomainName = gmsa.root_domain }])
        }
      ]))
      autoUpgradeProfile = {
        upgradeChannel       = coalesce(automatic_upgrade_channel, "none")
        nodeOSUpgradeChannel = node_os_upgrade_channel
      }
      upgradeSettings = optional(one([
        for override in upgrade_override : { overrideSettings = { forceUpgrade = override.force_upgrade_enabled, until = kept(override.effective_until) } }
      ]))
      networkProfile     = ${NETWORK_PROFILE}
      addonProfiles      = ${ADDON_PROFILES}
      autoScalerProfile  = ${AUTO_SCALER_PROFILE}
      securityProfile    = ${SECURITY_PROFILE}
      serviceMeshProfile = ${SERVICE_MESH_PROFILE}
      storageProfile     = ${STORAGE_PROFILE}
      httpProxyConfig    = one([for proxy in http_proxy_config : { httpProxy = proxy.http_proxy, httpsProxy = proxy.https_proxy, noProxy = proxy.no_proxy }])
      ingressProfile = {
        webAppRouting = ${switchedBlock(
          'web_app_routing',
          'ingressProfile.webAppRouting',
          'dnsZoneResourceIds = addon.dns_zone_ids, nginx = { defaultIngressControllerType = addon.default_nginx_controller }',
        )}
      }
      azureMonitorProfile = {
        metrics = {
          enabled = present(monitor_metrics)
          kubeStateMetrics = optional(one([
            for metrics in monitor_metrics : { metricAnnotationsAllowList = metrics.annotations_allowed, metricLabelsAllowlist = metrics.labels_allowed }
          ]))
        }
      }
      metricsProfile = { costAnalysis = { enabled = cost_analysis_enabled } }
      workloadAutoScalerProfile = {
        keda                  = ${scaler('keda', 'keda_enabled')}
        verticalPodAutoscaler = ${scaler('verticalPodAutoscaler', 'vertical_pod_autoscaler_enabled')}
      }
      nodeProvisioningProfile    = live(one([for nodes in node_provisioning_profile : { mode = nodes.mode, defaultNodePools = nodes.default_node_pools }]))
      bootstrapProfile           = live(one([for images in bootstrap_profile : { artifactSource = images.artifact_source, containerRegistryId = images.container_registry_id }]))
      aiToolchainOperatorProfile = ${switched('ai_toolchain_operator_enabled', 'aiToolchainOperatorProfile')}
    }
  }`,
  // While the body is unknown, azapi holds the secrets alone to its schema, which wants a name beside the password.
  secretBody: `{
    properties = {
      httpProxyConfig = optional(one([for proxy in http_proxy_config : { trustedCa = proxy.trusted_ca }]))
      windowsProfile  = optional(one([
        for windows in windows_profile : {
          adminUsername = windows.admin_password == null ? null : windows.admin_username
          adminPassword = windows.admin_password
        }
      ]))
    }
  }`,
  children: [
    {
      role: 'default_node_pool',
      type: `Microsoft.ContainerService/managedClusters/agentPools@${AKS_VERSION}`,
      builtIn: true,
      isSlow: true,
      each: 'default_node_pool',
      name: 'default_node_pool.name',
      body: `{
        properties = {
          ${DEFAULT_POOL}
          upgradeSettings = optional(${upgradeSettingsOrDefaults(POOL, SURGE)})
        }
      }`,
      watched: POOL_WATCHED,
    },
    ...MAINTENANCE_WINDOWS,
  ],
  watched: [
    'properties.aadProfile.adminGroupObjectIDs',
    'properties.apiServerAccessProfile.authorizedIPRanges',
    'properties.httpProxyConfig.httpProxy',
    'properties.httpProxyConfig.httpsProxy',
    'properties.httpProxyConfig.noProxy',
    'properties.networkProfile.loadBalancerProfile.outboundIPPrefixes',
    'properties.networkProfile.loadBalancerProfile.outboundIPs',
    'properties.securityProfile.customCATrustCertificates',
    {path: 'properties.azureMonitorProfile', keys: ['metricAnnotationsAllowList', 'metricLabelsAllowlist']},
    {path: 'properties.ingressProfile', keys: ['dnsZoneResourceIds']},
    {path: 'properties.workloadAutoScalerProfile', keys: ['keda', 'verticalPodAutoscaler']},
  ],
  defaults: {
    ...PROFILE_DEFAULTS,
    ...within('default_node_pool', {
      ...POOL_DEFAULTS,
      only_critical_addons_enabled: false,
      type: 'VirtualMachineScaleSets',
    }),
    ai_toolchain_operator_enabled: false,
    'api_server_access_profile.virtual_network_integration_enabled': false,
    'azure_active_directory_role_based_access_control.azure_rbac_enabled': false,
    'bootstrap_profile.artifact_source': 'Direct',
    cost_analysis_enabled: false,
    local_account_disabled: false,
    node_os_upgrade_channel: 'NodeImage',
    'node_provisioning_profile.default_node_pools': 'Auto',
    'node_provisioning_profile.mode': 'Manual',
    private_cluster_enabled: false,
    private_cluster_public_fqdn_enabled: false,
    role_based_access_control_enabled: true,
    run_command_enabled: true,
    sku_tier: 'Free',
    support_plan: 'KubernetesOfficial',
    'web_app_routing.default_nginx_controller': 'AnnotationControlled',
    'workload_autoscaler_profile.keda_enabled': false,
    'workload_autoscaler_profile.vertical_pod_autoscaler_enabled': false,
  },
  renamed: {
    ...within('default_node_pool', POOL_RENAMED),
    automatic_channel_upgrade: 'automatic_upgrade_channel',
    node_os_channel_upgrade: 'node_os_upgrade_channel',
  },
  unsupported: {
    [`${POOL}temporary_name_for_rotation`]: ROTATION,
    // Reported in Azure/azure-cli#12713.
    service_principal:
      'azurerm renews its credentials with an action, and Azure refuses new ones in a write. Give the cluster an identity to convert it.',
  },
  unreadable: ['bootstrap_profile', 'network_profile', 'node_provisioning_profile', 'windows_profile'],
  lookups: CLUSTER_LOOKUPS,
  attributes: CLUSTER_ATTRIBUTES,
}
