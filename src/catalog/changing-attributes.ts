import {shortType} from './entries.js'

const SITE =
  'outbound_ip_address_list outbound_ip_addresses possible_outbound_ip_address_list possible_outbound_ip_addresses'
const MACHINE = 'private_ip_address private_ip_addresses public_ip_address public_ip_addresses'

/** Of the attributes that Azure reports, those that an edit in place can change or first bring about. Model-labelled. */
const CHANGING: Readonly<Record<string, string>> = {
  ai_services: 'endpoint',
  app_service_custom_hostname_binding: 'virtual_ip',
  app_service_slot_custom_hostname_binding: 'virtual_ip',
  cognitive_account: 'endpoint',
  container_app: 'ingress latest_revision_fqdn latest_revision_name outbound_ip_addresses',
  data_protection_backup_instance_blob_storage: 'protection_state',
  eventhub: 'partition_ids',
  container_registry: 'data_endpoint_host_names',
  kubernetes_cluster: `aci_connector_linux current_kubernetes_version ingress_application_gateway key_vault_secrets_provider
    oidc_issuer_url oms_agent web_app_routing`,
  kubernetes_cluster_node_pool: 'node_image_version',
  lb: 'frontend_ip_configuration private_ip_address private_ip_addresses',
  linux_function_app: SITE,
  linux_virtual_machine: MACHINE,
  linux_web_app: SITE,
  mssql_database: 'sku_name',
  network_interface: 'applied_dns_servers ip_configuration private_ip_address private_ip_addresses',
  public_ip: 'fqdn',
  search_service: 'customer_managed_key_encryption_compliance_status',
  subnet: 'address_prefixes network_security_group_id route_table_id',
  virtual_network: 'address_space',
  windows_function_app: SITE,
  windows_virtual_machine: MACHINE,
  windows_web_app: SITE,
}

/** A storage account gains these with a replica to read from, or with a routing preference. */
const STORAGE_ENDPOINT = /^secondary_(?!access_key|connection_string)|_(internet|microsoft)_(endpoint|host)$/

const changingAttributesOf = (type: string): string[] => CHANGING[shortType(type)]?.split(/\s+/) ?? []

export function changesWithEdits(type: string, attribute: string): boolean {
  return type === 'azurerm_storage_account'
    ? STORAGE_ENDPOINT.test(attribute)
    : changingAttributesOf(type).includes(attribute)
}
