import {fold, type FoldRule, type IdRules} from './rule.js'
import {allOf, attribute, firstOf, ID_NAME, idPart, mapped, type Source, under, upTo} from './sources.js'

/** An entry of a list in the owner's body, under an id that azurerm makes up, or that takes no PUT. */
function entry(owner: string, property: string, name: Source = firstOf(attribute('name'), ID_NAME)): FoldRule {
  return fold(upTo(owner), property, name)
}

/** A link from the owner to another resource, whose id is in the argument, and often in the instance's id too. */
function link(owner: string, property: string, argument: string): FoldRule {
  return fold(upTo(owner), property, firstOf(attribute(argument), idPart(1)))
}

function setting(owner: string, property: string, ...argumentPaths: string[]): FoldRule {
  return fold(upTo(owner), property, allOf(...argumentPaths.map(attribute)))
}

const KEY_URL = allOf(...['key_vault_key_id', 'key_vault_key_ids', 'managed_hsm_key_id'].map(attribute))
const KEY_NAME = firstOf(
  attribute('key_name'),
  mapped(firstOf(KEY_URL, attribute('customer_managed_key_id')), (url) => /\/keys\/([^/]+)/.exec(url)?.[1]),
)

/** Most services store a key as a vault, a name and a version. */
function customerKey(owner: string, property: string): FoldRule {
  return fold(upTo(owner), property, KEY_NAME)
}

const iotHubEndpoint = entry('iotHubs', 'routing.endpoints')
const logicAppAction = entry('workflows', 'definition.actions')
const logicAppTrigger = entry('workflows', 'definition.triggers')
const API_HOSTS = ['developer_portal', 'gateway', 'management', 'portal', 'scm'].map((block) => `${block}.host_name`)

/** Types that only set a property of a resource that another type owns. Moving one would give that two owners. */
export const FOLDS: IdRules = {
  // Networks
  firewall_application_rule_collection: entry('azureFirewalls', 'applicationRuleCollections'),
  firewall_nat_rule_collection: entry('azureFirewalls', 'natRuleCollections'),
  firewall_network_rule_collection: entry('azureFirewalls', 'networkRuleCollections'),
  ip_group_cidr: setting('ipGroups', 'ipAddresses', 'cidr'),
  lb_backend_address_pool_address: entry('backendAddressPools', 'loadBalancerBackendAddresses'),
  lb_nat_pool: entry('loadBalancers', 'inboundNatPools'),
  lb_outbound_rule: entry('loadBalancers', 'outboundRules'),
  lb_probe: entry('loadBalancers', 'probes'),
  lb_rule: entry('loadBalancers', 'loadBalancingRules'),
  nat_gateway_public_ip_association: link('natGateways', 'publicIpAddresses', 'public_ip_address_id'),
  nat_gateway_public_ip_prefix_association: link('natGateways', 'publicIpPrefixes', 'public_ip_prefix_id'),
  network_interface_application_gateway_backend_address_pool_association: link(
    'networkInterfaces',
    'ipConfigurations',
    'backend_address_pool_id',
  ),
  network_interface_application_security_group_association: link(
    'networkInterfaces',
    'ipConfigurations',
    'application_security_group_id',
  ),
  network_interface_backend_address_pool_association: link(
    'networkInterfaces',
    'ipConfigurations',
    'backend_address_pool_id',
  ),
  network_interface_nat_rule_association: link('networkInterfaces', 'ipConfigurations', 'nat_rule_id'),
  network_interface_security_group_association: link(
    'networkInterfaces',
    'networkSecurityGroup',
    'network_security_group_id',
  ),
  private_endpoint_application_security_group_association: link(
    'privateEndpoints',
    'applicationSecurityGroups',
    'application_security_group_id',
  ),
  subnet_nat_gateway_association: link('subnets', 'natGateway', 'nat_gateway_id'),
  subnet_network_security_group_association: link('subnets', 'networkSecurityGroup', 'network_security_group_id'),
  subnet_route_table_association: link('subnets', 'routeTable', 'route_table_id'),
  virtual_hub_route_table_route: entry('hubRouteTables', 'routes'),
  virtual_network_dns_servers: setting('virtualNetworks', 'dhcpOptions', 'dns_servers'),

  // Customer-managed keys
  cognitive_account_customer_managed_key: customerKey('accounts', 'encryption'),
  data_factory_customer_managed_key: customerKey('factories', 'encryption'),
  data_protection_backup_vault_customer_managed_key: setting('backupVaults', 'securitySettings', 'key_vault_key_id'),
  databricks_workspace_customer_managed_key: customerKey('workspaces', 'parameters.encryption'),
  databricks_workspace_root_dbfs_customer_managed_key: customerKey('workspaces', 'parameters.encryption'),
  eventhub_namespace_customer_managed_key: customerKey('namespaces', 'encryption'),
  kusto_cluster_customer_managed_key: customerKey('clusters', 'keyVaultProperties'),
  log_analytics_cluster_customer_managed_key: customerKey('clusters', 'keyVaultProperties'),
  netapp_account_encryption: setting('netAppAccounts', 'encryption', 'encryption_key'),
  servicebus_namespace_customer_managed_key: customerKey('namespaces', 'encryption'),
  storage_account_customer_managed_key: customerKey('storageAccounts', 'encryption'),

  // Access and firewalls
  hpc_cache_access_policy: entry('caches', 'securitySettings.accessPolicies'),
  iotcentral_application_network_rule_set: setting('iotApps', 'networkRuleSets', 'default_action', 'ip_rule.ip_mask'),
  key_vault_access_policy: setting('vaults', 'accessPolicies', 'object_id', 'application_id'),
  signalr_service_network_acl: setting('signalR', 'networkACLs', 'default_action'),
  storage_account_network_rules: setting(
    'storageAccounts',
    'networkAcls',
    'default_action',
    'ip_rules',
    'virtual_network_subnet_ids',
    'private_link_access.endpoint_resource_id',
  ),
  web_pubsub_network_acl: setting('webPubSub', 'networkACLs', 'default_action'),

  // Compute
  virtual_desktop_scaling_plan_host_pool_association: link('scalingPlans', 'hostPoolReferences', 'host_pool_id'),
  virtual_desktop_workspace_application_group_association: link(
    'workspaces',
    'applicationGroupReferences',
    'application_group_id',
  ),
  virtual_machine_data_disk_attachment: link('virtualMachines', 'storageProfile.dataDisks', 'managed_disk_id'),
  virtual_machine_gallery_application_assignment: link(
    'virtualMachines',
    'applicationProfile',
    'gallery_application_version_id',
  ),
  virtual_machine_implicit_data_disk_from_source: entry('virtualMachines', 'storageProfile.dataDisks'),

  // Applications
  api_management_custom_domain: setting('service', 'hostnameConfigurations', ...API_HOSTS),
  app_service_certificate_binding: setting('hostNameBindings', 'thumbprint', 'thumbprint'),
  communication_service_email_domain_association: link(
    'communicationServices',
    'linkedDomains',
    'email_service_domain_id',
  ),
  container_app_custom_domain: entry('containerApps', 'configuration.ingress.customDomains'),
  container_app_environment_custom_domain: setting('managedEnvironments', 'customDomainConfiguration', 'dns_suffix'),
  logic_app_action_custom: logicAppAction,
  logic_app_action_http: logicAppAction,
  logic_app_trigger_custom: logicAppTrigger,
  logic_app_trigger_http_request: logicAppTrigger,
  logic_app_trigger_recurrence: logicAppTrigger,

  // IoT hubs
  iothub_endpoint_cosmosdb_account: iotHubEndpoint,
  iothub_endpoint_eventhub: iotHubEndpoint,
  iothub_endpoint_servicebus_queue: iotHubEndpoint,
  iothub_endpoint_servicebus_topic: iotHubEndpoint,
  iothub_endpoint_storage_container: iotHubEndpoint,
  iothub_enrichment: entry('iotHubs', 'routing.enrichments', firstOf(attribute('key'), ID_NAME)),
  iothub_fallback_route: setting('iotHubs', 'routing.fallbackRoute', 'endpoint_names'),
  iothub_file_upload: setting('iotHubs', 'storageEndpoints', 'container_name'),
  iothub_route: entry('iotHubs', 'routing.routes'),

  // The rest
  active_directory_domain_service_replica_set: setting('domainServices', 'replicaSets', 'subnet_id'),
  active_directory_domain_service_trust: entry('domainServices', 'resourceForestSettings'),
  managed_redis_geo_replication: fold(
    under(upTo('redisEnterprise'), 'databases/default'),
    'geoReplication',
    under(attribute('linked_managed_redis_ids'), 'databases/default'),
  ),
  mssql_job_schedule: setting('jobs', 'schedule', 'type'),
  palo_alto_local_rulestack_outbound_trust_certificate_association: entry('localRulestacks', 'securityServices'),
  palo_alto_local_rulestack_outbound_untrust_certificate_association: entry('localRulestacks', 'securityServices'),
  stream_analytics_job_storage_account: setting('streamingJobs', 'jobStorageAccount', 'storage_account_name'),
}
