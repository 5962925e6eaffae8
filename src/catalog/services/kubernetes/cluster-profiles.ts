// Azure fills in most of a cluster's profiles when they are left out, so none is sent as null for want of a block.
import {isOn, switched, switchedBlock, whileAbsent} from './switches.js'

const LIVE_GATEWAY =
  'current("properties.networkProfile.natGatewayProfile.{idleTimeoutInMinutes: idleTimeoutInMinutes, managedOutboundIPProfile: managedOutboundIPProfile}")'

export const NETWORK_PROFILE = `optional(one([
  for network in network_profile : {
    networkPlugin     = network.network_plugin
    networkPluginMode = network.network_plugin_mode
    networkMode       = network.network_mode
    networkPolicy     = network.network_policy
    networkDataplane  = network.network_data_plane
    outboundType      = network.outbound_type
    loadBalancerSku   = network.load_balancer_sku
    ipFamilies        = network.ip_versions
    dnsServiceIP      = network.dns_service_ip
    podCidr           = network.pod_cidr
    podCidrs          = network.pod_cidrs
    serviceCidr       = network.service_cidr
    serviceCidrs      = network.service_cidrs
    advancedNetworking = {
      enabled       = present(network.advanced_networking)
      observability = { enabled = anytrue([for advanced in network.advanced_networking : advanced.observability_enabled]) }
      security      = { enabled = anytrue([for advanced in network.advanced_networking : advanced.security_enabled]) }
    }
    loadBalancerProfile = optional(one([
      for balancer in network.load_balancer_profile : {
        allocatedOutboundPorts = balancer.outbound_ports_allocated
        backendPoolType        = balancer.backend_pool_type
        idleTimeoutInMinutes   = balancer.idle_timeout_in_minutes
        managedOutboundIPs = optional(balancer.managed_outbound_ip_count == null && balancer.managed_outbound_ipv6_count == null ? null : {
          count     = balancer.managed_outbound_ip_count
          countIPv6 = balancer.managed_outbound_ipv6_count
        })
        outboundIPs        = present(balancer.outbound_ip_address_ids) ? { publicIPs = refs(balancer.outbound_ip_address_ids) } : null
        outboundIPPrefixes = present(balancer.outbound_ip_prefix_ids) ? { publicIPPrefixes = refs(balancer.outbound_ip_prefix_ids) } : null
      }
    ]))
    natGatewayProfile = live(one([
      for gateway in network.nat_gateway_profile : {
        idleTimeoutInMinutes     = gateway.idle_timeout_in_minutes
        managedOutboundIPProfile = optional(gateway.managed_outbound_ip_count == null ? null : { count = gateway.managed_outbound_ip_count })
      }
    ]), ${LIVE_GATEWAY})
  }
]))`

const addon = (name: string, block: string, config: string): string =>
  `${name} = ${switchedBlock(block, `addonProfiles.${name}`, `config = { ${config} }`)}`

export const ADDON_PROFILES = `{
  azurepolicy            = { enabled = azure_policy_enabled, config = { version = "v2" } }
  httpApplicationRouting = ${switched('http_application_routing_enabled', 'addonProfiles.httpApplicationRouting')}
  openServiceMesh        = ${switched('open_service_mesh_enabled', 'addonProfiles.openServiceMesh')}
  ${addon('aciConnectorLinux', 'aci_connector_linux', 'SubnetName = addon.subnet_name')}
  ${addon('ACCSGXDevicePlugin', 'confidential_computing', 'ACCSGXQuoteHelperEnabled = tostring(addon.sgx_quote_helper_enabled)')}
  ${addon(
    'azureKeyvaultSecretsProvider',
    'key_vault_secrets_provider',
    'enableSecretRotation = tostring(addon.secret_rotation_enabled), rotationPollInterval = addon.secret_rotation_interval',
  )}
  ${addon(
    'ingressApplicationGateway',
    'ingress_application_gateway',
    `applicationGatewayId   = addon.gateway_id
     applicationGatewayName = addon.gateway_name
     subnetCIDR             = addon.subnet_cidr
     subnetId               = addon.subnet_id`,
  )}
  ${addon(
    'omsagent',
    'oms_agent',
    'logAnalyticsWorkspaceResourceID = addon.log_analytics_workspace_id, useAADAuth = tostring(addon.msi_auth_for_monitoring_enabled)',
  )}
}`

export const AUTO_SCALER_PROFILE = `live(one([
  for scaler in auto_scaler_profile : {
    balance-similar-node-groups           = tostring(scaler.balance_similar_node_groups)
    daemonset-eviction-for-empty-nodes    = scaler.daemonset_eviction_for_empty_nodes_enabled
    daemonset-eviction-for-occupied-nodes = scaler.daemonset_eviction_for_occupied_nodes_enabled
    expander                              = scaler.expander
    ignore-daemonsets-utilization         = scaler.ignore_daemonsets_utilization_enabled
    max-empty-bulk-delete                 = scaler.empty_bulk_delete_max
    max-graceful-termination-sec          = scaler.max_graceful_termination_sec
    max-node-provision-time               = scaler.max_node_provisioning_time
    max-total-unready-percentage          = tostring(scaler.max_unready_percentage)
    new-pod-scale-up-delay                = scaler.new_pod_scale_up_delay
    ok-total-unready-count                = tostring(scaler.max_unready_nodes)
    scale-down-delay-after-add            = scaler.scale_down_delay_after_add
    scale-down-delay-after-delete         = scaler.scale_down_delay_after_delete
    scale-down-delay-after-failure        = scaler.scale_down_delay_after_failure
    scale-down-unneeded-time              = scaler.scale_down_unneeded
    scale-down-unready-time               = scaler.scale_down_unready
    scale-down-utilization-threshold      = scaler.scale_down_utilization_threshold
    scan-interval                         = scaler.scan_interval
    skip-nodes-with-local-storage         = tostring(scaler.skip_nodes_with_local_storage)
    skip-nodes-with-system-pods           = tostring(scaler.skip_nodes_with_system_pods)
  }
]))`

export const SECURITY_PROFILE = `{
  customCATrustCertificates = custom_ca_trust_certificates_base64
  workloadIdentity          = ${switched('workload_identity_enabled', 'securityProfile.workloadIdentity')}
  imageCleaner = ${switched('image_cleaner_enabled', 'securityProfile.imageCleaner', 'intervalHours = image_cleaner_interval_hours')}
  defender = optional(present(microsoft_defender) || ${isOn('securityProfile.defender', 'securityMonitoring.enabled')} ? {
    logAnalyticsWorkspaceResourceId = microsoft_defender.log_analytics_workspace_id
    securityMonitoring              = { enabled = present(microsoft_defender) }
  } : null)
  azureKeyVaultKms = ${switchedBlock(
    'key_management_service',
    'securityProfile.azureKeyVaultKms',
    `keyId                 = addon.key_vault_key_id
     keyVaultNetworkAccess = addon.key_vault_network_access
     keyVaultResourceId    = addon.key_vault_network_access == "Private" ? lookup.key_vault.output.id : null`,
  )}
}`

const MESH = `one([
  for mesh in service_mesh_profile : {
    mode = mesh.mode
    istio = {
      revisions = mesh.revisions
      components = {
        ingressGateways = [
          { mode = "Internal", enabled = mesh.internal_ingress_gateway_enabled },
          { mode = "External", enabled = mesh.external_ingress_gateway_enabled },
        ]
      }
      certificateAuthority = one([
        for authority in mesh.certificate_authority : {
          plugin = {
            keyVaultId          = authority.key_vault_id
            certObjectName      = authority.cert_object_name
            certChainObjectName = authority.cert_chain_object_name
            keyObjectName       = authority.key_object_name
            rootCertObjectName  = authority.root_cert_object_name
          }
        }
      ])
    }
  }
])`

export const SERVICE_MESH_PROFILE = `optional(
  present(service_mesh_profile) || ${isOn('serviceMeshProfile', "mode == 'Istio'")} ?
  merge(${whileAbsent('service_mesh_profile', '{ mode = "Disabled" }')}, ${MESH}) : null
)`

export const STORAGE_PROFILE = `optional(one([
  for storage in storage_profile : {
    blobCSIDriver      = { enabled = storage.blob_driver_enabled }
    diskCSIDriver      = { enabled = storage.disk_driver_enabled }
    fileCSIDriver      = { enabled = storage.file_driver_enabled }
    snapshotController = { enabled = storage.snapshot_controller_enabled }
  }
]))`

export const PROFILE_DEFAULTS = {
  'auto_scaler_profile.balance_similar_node_groups': false,
  'auto_scaler_profile.daemonset_eviction_for_empty_nodes_enabled': false,
  'auto_scaler_profile.daemonset_eviction_for_occupied_nodes_enabled': true,
  'auto_scaler_profile.expander': 'random',
  'auto_scaler_profile.ignore_daemonsets_utilization_enabled': false,
  'auto_scaler_profile.max_node_provisioning_time': '15m',
  'auto_scaler_profile.max_unready_nodes': 3,
  'auto_scaler_profile.max_unready_percentage': 45,
  'auto_scaler_profile.skip_nodes_with_local_storage': false,
  'auto_scaler_profile.skip_nodes_with_system_pods': true,
  azure_policy_enabled: false,
  http_application_routing_enabled: false,
  image_cleaner_enabled: false,
  image_cleaner_interval_hours: 0,
  'key_management_service.key_vault_network_access': 'Public',
  'key_vault_secrets_provider.secret_rotation_enabled': false,
  'key_vault_secrets_provider.secret_rotation_interval': '2m',
  'network_profile.advanced_networking.observability_enabled': false,
  'network_profile.advanced_networking.security_enabled': false,
  'network_profile.load_balancer_profile.backend_pool_type': 'NodeIPConfiguration',
  'network_profile.load_balancer_profile.idle_timeout_in_minutes': 30,
  'network_profile.load_balancer_profile.outbound_ports_allocated': 0,
  'network_profile.load_balancer_sku': 'standard',
  'network_profile.nat_gateway_profile.idle_timeout_in_minutes': 4,
  'network_profile.network_data_plane': 'azure',
  'network_profile.outbound_type': 'loadBalancer',
  'oms_agent.msi_auth_for_monitoring_enabled': false,
  open_service_mesh_enabled: false,
  'service_mesh_profile.external_ingress_gateway_enabled': false,
  'service_mesh_profile.internal_ingress_gateway_enabled': false,
  'storage_profile.blob_driver_enabled': false,
  'storage_profile.disk_driver_enabled': true,
  'storage_profile.file_driver_enabled': true,
  'storage_profile.snapshot_controller_enabled': true,
  workload_identity_enabled: false,
}
