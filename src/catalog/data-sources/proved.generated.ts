// Written by `npm run oracle:data -- --record`: by data source, the attributes that agree with real azurerm's.
export const PROVED: Readonly<Record<string, string>> = {
  app_service_certificate: `expiration_date friendly_name host_names id issue_date issuer location name
    resource_group_name subject_name tags thumbprint`,
  application_insights: `app_id application_type connection_string id instrumentation_key location name
    resource_group_name retention_in_days tags workspace_id`,
  application_security_group: `id location name resource_group_name tags`,
  availability_set: `id location managed name platform_fault_domain_count
    platform_update_domain_count resource_group_name tags`,
  backup_policy_file_share: `id name recovery_vault_name resource_group_name`,
  backup_policy_vm: `id name recovery_vault_name resource_group_name`,
  bastion_host: `copy_paste_enabled dns_name file_copy_enabled id ip_connect_enabled location
    name private_only_enabled resource_group_name scale_units
    session_recording_enabled shareable_link_enabled sku tags tunneling_enabled
    zones`,
  cdn_frontdoor_endpoint: `enabled host_name id name profile_name resource_group_name tags`,
  cdn_frontdoor_origin_group: `cdn_frontdoor_profile_id id name profile_name resource_group_name
    restore_traffic_time_to_healed_or_new_endpoint_in_minutes
    session_affinity_enabled`,
  cdn_frontdoor_profile: `id identity name resource_group_name resource_guid response_timeout_seconds
    sku_name tags`,
  cdn_frontdoor_rule_set: `cdn_frontdoor_profile_id id name profile_name resource_group_name`,
  client_config: `object_id subscription_id tenant_id`,
  cognitive_account: `custom_question_answering_search_service_id custom_subdomain_name
    dynamic_throttling_enabled endpoint fqdns id identity kind local_auth_enabled
    location metrics_advisor_aad_client_id metrics_advisor_aad_tenant_id
    metrics_advisor_super_user_name metrics_advisor_website_name name
    outbound_network_access_restricted primary_access_key
    project_management_enabled public_network_access_enabled qna_runtime_endpoint
    resource_group_name secondary_access_key sku_name tags`,
  consumption_budget_resource_group: `amount id name resource_group_id time_grain`,
  consumption_budget_subscription: `amount id name subscription_id time_grain`,
  container_app: `container_app_environment_id custom_domain_verification_id id
    latest_revision_fqdn latest_revision_name location max_inactive_revisions name
    outbound_ip_addresses resource_group_name revision_mode tags
    workload_profile_name`,
  container_app_environment: `custom_domain_verification_id default_domain docker_bridge_cidr id
    infrastructure_subnet_id internal_load_balancer_enabled location name
    platform_reserved_cidr platform_reserved_dns_ip_address public_network_access
    resource_group_name static_ip_address tags`,
  container_registry: `admin_enabled admin_password admin_username data_endpoint_enabled
    data_endpoint_host_names id location login_server name resource_group_name sku
    tags`,
  container_registry_scope_map: `actions container_registry_name description id name resource_group_name`,
  container_registry_token: `container_registry_name enabled id name resource_group_name scope_map_id`,
  cosmosdb_sql_role_definition: `account_name assignable_scopes id name permissions resource_group_name
    role_definition_id type`,
  data_factory: `id identity location name resource_group_name tags`,
  data_protection_backup_vault: `datastore_type id identity location name redundancy resource_group_name tags`,
  databricks_access_connector: `id identity location name resource_group_name tags`,
  databricks_workspace: `id location managed_disk_identity name resource_group_name sku
    storage_account_identity tags workspace_id workspace_url`,
  dns_a_record: `fqdn id name records resource_group_name tags target_resource_id ttl zone_name`,
  dns_aaaa_record: `fqdn id name records resource_group_name tags target_resource_id ttl zone_name`,
  dns_caa_record: `fqdn id name record resource_group_name tags ttl zone_name`,
  dns_cname_record: `fqdn id name record resource_group_name tags target_resource_id ttl zone_name`,
  dns_mx_record: `fqdn id name record resource_group_name tags ttl zone_name`,
  dns_ns_record: `fqdn id name records resource_group_name tags ttl zone_name`,
  dns_ptr_record: `fqdn id name records resource_group_name tags ttl zone_name`,
  dns_srv_record: `fqdn id name record resource_group_name tags ttl zone_name`,
  dns_txt_record: `fqdn id name record resource_group_name tags ttl zone_name`,
  dns_zone: `id max_number_of_record_sets name name_servers number_of_record_sets
    resource_group_name tags`,
  eventgrid_system_topic: `id identity location metric_arm_resource_id metric_resource_id name
    resource_group_name source_arm_resource_id source_resource_id tags topic_type`,
  eventgrid_topic: `endpoint id location name primary_access_key resource_group_name
    secondary_access_key tags`,
  eventhub: `id name namespace_name partition_count partition_ids resource_group_name`,
  eventhub_authorization_rule: `eventhub_name id name namespace_name primary_connection_string primary_key
    resource_group_name secondary_connection_string secondary_key`,
  eventhub_consumer_group: `eventhub_name id name namespace_name resource_group_name user_metadata`,
  eventhub_namespace: `auto_inflate_enabled capacity dedicated_cluster_id
    default_primary_connection_string default_primary_key
    default_secondary_connection_string default_secondary_key id kafka_enabled
    location maximum_throughput_units name resource_group_name sku tags`,
  eventhub_namespace_authorization_rule: `id listen manage name namespace_name primary_connection_string primary_key
    resource_group_name secondary_connection_string secondary_key send`,
  ip_group: `cidrs id location name resource_group_name tags`,
  key_vault: `enable_rbac_authorization enabled_for_deployment enabled_for_disk_encryption
    enabled_for_template_deployment id location name network_acls
    public_network_access_enabled purge_protection_enabled
    rbac_authorization_enabled resource_group_name sku_name tags tenant_id
    vault_uri`,
  kubernetes_cluster: `azure_policy_enabled current_kubernetes_version disk_encryption_set_id
    dns_prefix fqdn id identity kube_config kube_config_raw kubelet_identity
    kubernetes_version location name network_profile node_resource_group
    node_resource_group_id oidc_issuer_enabled oidc_issuer_url
    private_cluster_enabled private_fqdn resource_group_name
    role_based_access_control_enabled tags`,
  kubernetes_cluster_node_pool: `auto_scaling_enabled eviction_policy gpu_driver id kubernetes_cluster_name
    max_count max_pods min_count mode name node_count node_image_version
    node_labels node_public_ip_enabled node_public_ip_prefix_id node_taints
    orchestrator_version os_disk_size_gb os_disk_type os_type priority
    proximity_placement_group_id resource_group_name spot_max_price tags vm_size
    vnet_subnet_id zones`,
  lb: `frontend_ip_configuration id location name private_ip_address
    private_ip_addresses resource_group_name sku tags`,
  lb_backend_address_pool: `backend_ip_configurations id inbound_nat_rules load_balancing_rules
    loadbalancer_id name outbound_rules`,
  lb_outbound_rule: `allocated_outbound_ports backend_address_pool_id enable_tcp_reset id
    idle_timeout_in_minutes loadbalancer_id name protocol tcp_reset_enabled`,
  lb_rule: `backend_address_pool_id backend_port disable_outbound_snat enable_floating_ip
    enable_tcp_reset floating_ip_enabled frontend_ip_configuration_name
    frontend_port id idle_timeout_in_minutes load_distribution loadbalancer_id name
    probe_id protocol tcp_reset_enabled`,
  linux_function_app: `availability client_certificate_enabled client_certificate_exclusion_paths
    client_certificate_mode custom_domain_verification_id daily_memory_time_quota
    default_hostname enabled hosting_environment_id https_only id identity kind
    location name outbound_ip_address_list outbound_ip_addresses
    possible_outbound_ip_address_list possible_outbound_ip_addresses
    public_network_access_enabled resource_group_name service_plan_id
    site_credential tags usage virtual_network_backup_restore_enabled
    virtual_network_subnet_id`,
  linux_web_app: `availability client_affinity_enabled client_certificate_enabled
    client_certificate_exclusion_paths client_certificate_mode
    custom_domain_verification_id default_hostname enabled hosting_environment_id
    https_only id identity kind location name outbound_ip_address_list
    outbound_ip_addresses possible_outbound_ip_address_list
    possible_outbound_ip_addresses public_network_access_enabled
    resource_group_name service_plan_id site_credential tags usage
    virtual_network_backup_restore_enabled virtual_network_subnet_id`,
  log_analytics_workspace: `daily_quota_gb id location name primary_shared_key resource_group_name
    retention_in_days secondary_shared_key sku tags workspace_id`,
  maintenance_configuration: `id location name resource_group_name scope tags visibility`,
  managed_disk: `create_option disk_access_id disk_encryption_set_id disk_iops_read_write
    disk_mbps_read_write disk_size_gb id image_reference_id location name
    network_access_policy os_type resource_group_name source_resource_id source_uri
    storage_account_id storage_account_type tags zones`,
  monitor_data_collection_endpoint: `configuration_access_endpoint description id immutable_id kind location
    logs_ingestion_endpoint metrics_ingestion_endpoint name
    public_network_access_enabled resource_group_name tags`,
  monitor_data_collection_rule: `data_collection_endpoint_id description id identity immutable_id kind location
    name resource_group_name tags`,
  monitor_workspace: `default_data_collection_endpoint_id default_data_collection_rule_id id location
    name public_network_access_enabled query_endpoint resource_group_name tags`,
  mssql_database: `collation elastic_pool_id enclave_type id license_type max_size_gb name
    read_replica_count read_scale server_id sku_name storage_account_type tags
    transparent_data_encryption_key_vault_key_id zone_redundant`,
  mssql_elasticpool: `enclave_type high_availability_replica_count id license_type location
    max_size_bytes max_size_gb name per_db_max_capacity per_db_min_capacity
    resource_group_name server_name sku tags zone_redundant`,
  mssql_server: `administrator_login fully_qualified_domain_name id identity location name
    resource_group_name tags transparent_data_encryption_key_vault_key_id version`,
  mysql_flexible_server: `administrator_login backup_retention_days delegated_subnet_id fqdn
    geo_redundant_backup_enabled id location name private_dns_zone_id
    public_network_access_enabled replica_capacity replication_role
    resource_group_name sku_name tags version zone`,
  nat_gateway: `id idle_timeout_in_minutes location name public_ip_address_ids
    public_ip_prefix_ids resource_group_name resource_guid sku_name tags zones`,
  network_ddos_protection_plan: `id location name resource_group_name tags virtual_network_ids`,
  network_interface: `accelerated_networking_enabled applied_dns_servers dns_servers id
    internal_dns_name_label ip_configuration ip_forwarding_enabled location
    mac_address name network_security_group_id private_ip_address
    private_ip_addresses resource_group_name tags virtual_machine_id`,
  network_security_group: `id location name resource_group_name security_rule tags`,
  network_watcher: `id location name resource_group_name tags`,
  nginx_deployment: `automatic_upgrade_channel capacity dataplane_api_endpoint
    diagnose_support_enabled email id identity ip_address name nginx_version
    resource_group_name sku tags`,
  portal_dashboard: `id location name resource_group_name tags`,
  postgresql_flexible_server: `administrator_login auto_grow_enabled backup_retention_days delegated_subnet_id
    fqdn id location name public_network_access_enabled resource_group_name
    sku_name storage_mb tags version zone`,
  private_dns_a_record: `fqdn id name records resource_group_name tags ttl zone_name`,
  private_dns_aaaa_record: `fqdn id name records resource_group_name tags ttl zone_name`,
  private_dns_cname_record: `fqdn id name record resource_group_name tags ttl zone_name`,
  private_dns_mx_record: `fqdn id name record resource_group_name tags ttl zone_name`,
  private_dns_ptr_record: `fqdn id name records resource_group_name tags ttl zone_name`,
  private_dns_srv_record: `fqdn id name record resource_group_name tags ttl zone_name`,
  private_dns_txt_record: `fqdn id name record resource_group_name tags ttl zone_name`,
  private_dns_zone: `id max_number_of_record_sets max_number_of_virtual_network_links
    max_number_of_virtual_network_links_with_registration name
    number_of_record_sets resource_group_name tags`,
  private_dns_zone_virtual_network_link: `id name private_dns_zone_name registration_enabled resolution_policy
    resource_group_name tags virtual_network_id`,
  private_link_service: `alias auto_approval_subscription_ids id location name resource_group_name tags
    visibility_subscription_ids`,
  proximity_placement_group: `id location name resource_group_name tags`,
  public_ip: `allocation_method ddos_protection_mode ddos_protection_plan_id
    domain_name_label fqdn id idle_timeout_in_minutes ip_address ip_tags ip_version
    location name resource_group_name reverse_fqdn sku tags zones`,
  public_ip_prefix: `id ip_prefix location name prefix_length resource_group_name sku sku_tier tags
    zones`,
  recovery_services_vault: `id identity location name resource_group_name sku tags`,
  redis_cache: `access_keys_authentication_enabled capacity family hostname id location
    minimum_tls_version name non_ssl_port_enabled port primary_access_key
    primary_connection_string private_static_ip_address resource_group_name
    secondary_access_key secondary_connection_string shard_count sku_name ssl_port
    subnet_id tags zones`,
  resource_group: `id location managed_by name tags`,
  role_definition: `assignable_scopes description id name permissions role_definition_id scope type`,
  route_table: `bgp_route_propagation_enabled id location name resource_group_name route
    subnets tags`,
  search_service: `customer_managed_key_encryption_compliance_status endpoint id identity name
    partition_count primary_key public_network_access_enabled replica_count
    resource_group_name secondary_key tags`,
  service_plan: `app_service_environment_id id kind location maximum_elastic_worker_count name
    os_type per_site_scaling_enabled reserved resource_group_name sku_name tags
    worker_count zone_balancing_enabled`,
  servicebus_namespace: `capacity default_primary_connection_string default_primary_key
    default_secondary_connection_string default_secondary_key endpoint id location
    name premium_messaging_partitions resource_group_name sku`,
  servicebus_namespace_authorization_rule: `id name primary_connection_string primary_key secondary_connection_string
    secondary_key`,
  servicebus_queue: `auto_delete_on_idle batched_operations_enabled
    dead_lettering_on_message_expiration default_message_ttl
    duplicate_detection_history_time_window enable_batched_operations
    enable_express enable_partitioning express_enabled
    forward_dead_lettered_messages_to forward_to id lock_duration
    max_delivery_count name partitioning_enabled requires_duplicate_detection
    requires_session status`,
  servicebus_queue_authorization_rule: `id listen manage name primary_connection_string primary_key
    secondary_connection_string secondary_key send`,
  servicebus_subscription: `auto_delete_on_idle batched_operations_enabled
    dead_lettering_on_filter_evaluation_error dead_lettering_on_message_expiration
    default_message_ttl enable_batched_operations forward_dead_lettered_messages_to
    forward_to id lock_duration max_delivery_count name requires_session`,
  servicebus_topic: `auto_delete_on_idle batched_operations_enabled default_message_ttl
    duplicate_detection_history_time_window enable_batched_operations
    enable_express enable_partitioning express_enabled id name partitioning_enabled
    requires_duplicate_detection status support_ordering`,
  servicebus_topic_authorization_rule: `id listen manage name primary_connection_string primary_key
    secondary_connection_string secondary_key send`,
  ssh_public_key: `id name public_key resource_group_name tags`,
  storage_account: `access_tier account_kind account_replication_type account_tier
    allow_nested_items_to_be_public custom_domain dns_endpoint_type
    https_traffic_only_enabled id identity infrastructure_encryption_enabled
    is_hns_enabled location min_tls_version name nfsv3_enabled primary_access_key
    primary_blob_connection_string primary_blob_endpoint primary_blob_host
    primary_blob_internet_endpoint primary_blob_internet_host
    primary_blob_microsoft_endpoint primary_blob_microsoft_host
    primary_connection_string primary_dfs_endpoint primary_dfs_host
    primary_dfs_internet_endpoint primary_dfs_internet_host
    primary_dfs_microsoft_endpoint primary_dfs_microsoft_host primary_file_endpoint
    primary_file_host primary_file_internet_endpoint primary_file_internet_host
    primary_file_microsoft_endpoint primary_file_microsoft_host primary_location
    primary_queue_endpoint primary_queue_host primary_queue_microsoft_endpoint
    primary_queue_microsoft_host primary_table_endpoint primary_table_host
    primary_table_microsoft_endpoint primary_table_microsoft_host
    primary_web_endpoint primary_web_host primary_web_internet_endpoint
    primary_web_internet_host primary_web_microsoft_endpoint
    primary_web_microsoft_host queue_encryption_key_type resource_group_name
    secondary_access_key secondary_blob_connection_string secondary_blob_endpoint
    secondary_blob_host secondary_blob_internet_endpoint
    secondary_blob_internet_host secondary_connection_string secondary_dfs_endpoint
    secondary_dfs_host secondary_dfs_internet_endpoint secondary_dfs_internet_host
    secondary_file_endpoint secondary_file_host secondary_file_internet_endpoint
    secondary_file_internet_host secondary_location secondary_queue_endpoint
    secondary_queue_host secondary_table_endpoint secondary_table_host
    secondary_web_endpoint secondary_web_host secondary_web_internet_endpoint
    secondary_web_internet_host table_encryption_key_type tags`,
  storage_container: `container_access_type default_encryption_scope
    encryption_scope_override_enabled has_immutability_policy has_legal_hold id
    metadata name resource_manager_id storage_account_id`,
  storage_management_policy: `id storage_account_id`,
  storage_queue: `id metadata name resource_manager_id storage_account_id`,
  storage_share: `id metadata name quota rbac_scope_id resource_manager_id storage_account_id`,
  subnet: `address_prefix address_prefixes default_outbound_access_enabled id name
    network_security_group_id private_endpoint_network_policies
    private_link_service_network_policies_enabled resource_group_name
    route_table_id service_endpoints virtual_network_name`,
  subscription: `display_name id location_placement_id quota_id spending_limit state
    subscription_id tags tenant_id`,
  user_assigned_identity: `client_id id isolation_scope location name principal_id resource_group_name
    tags tenant_id`,
  virtual_network: `address_space dns_servers guid id location name resource_group_name subnets
    tags vnet_peerings vnet_peerings_addresses`,
  virtual_network_peering: `allow_forwarded_traffic allow_gateway_transit allow_virtual_network_access id
    name only_ipv6_peering_enabled peer_complete_virtual_networks_enabled
    remote_virtual_network_id use_remote_gateways virtual_network_id`,
  windows_function_app: `client_certificate_enabled client_certificate_exclusion_paths
    client_certificate_mode custom_domain_verification_id daily_memory_time_quota
    default_hostname enabled hosting_environment_id https_only id identity kind
    location name outbound_ip_address_list outbound_ip_addresses
    possible_outbound_ip_address_list possible_outbound_ip_addresses
    public_network_access_enabled resource_group_name service_plan_id
    site_credential tags virtual_network_backup_restore_enabled
    virtual_network_subnet_id`,
  windows_web_app: `client_affinity_enabled client_certificate_enabled
    client_certificate_exclusion_paths client_certificate_mode
    custom_domain_verification_id default_hostname enabled hosting_environment_id
    https_only id identity kind location name outbound_ip_address_list
    outbound_ip_addresses possible_outbound_ip_address_list
    possible_outbound_ip_addresses public_network_access_enabled
    resource_group_name service_plan_id site_credential tags
    virtual_network_backup_restore_enabled virtual_network_subnet_id`,
}
