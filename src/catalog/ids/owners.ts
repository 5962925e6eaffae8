import {type IdRules, own} from './rule.js'
import {attribute, firstOf, ID, idPart, mapped, named, under, upTo} from './sources.js'

/** azurerm 3 ended these ids on `/policies/xml` or `/policies/policy`; azurerm 4 uses the parent's id. */
const apiManagementPolicy = own({
  armId: mapped(ID, (id) => `${id.replace(/\/policies\/(xml|policy)$/, '')}/policies/policy`),
})

const NAME = attribute('name')
const ARM_SHAPED_ID = mapped(ID, (id) => (id.startsWith('/') ? id : undefined))

/** Storage ids were data-plane URLs before azurerm 4.9, and still are wherever `storage_account_name` is used. */
function inStorageAccount(accountPath: string) {
  const stated = mapped(firstOf(ARM_SHAPED_ID, attribute('resource_manager_id')), (id) =>
    id.replace('/default/fileshares/', '/default/shares/'),
  )
  return own({armId: firstOf(stated, named(attribute('storage_account_id'), accountPath, NAME)), accountPath})
}

function inKeyVault(path: string) {
  return own({
    armId: firstOf(attribute('resource_versionless_id'), named(attribute('key_vault_id'), path, NAME)),
    secret: true,
  })
}

/** Types that own one ARM resource, under an id that is not that resource's, or not always. */
export const OWNERS: IdRules = {
  active_directory_domain_service: own({armId: upTo('domainServices')}),
  api_management_api_operation_policy: apiManagementPolicy,
  api_management_api_policy: apiManagementPolicy,
  api_management_policy: apiManagementPolicy,
  api_management_product_policy: apiManagementPolicy,
  api_management_workspace_policy: apiManagementPolicy,
  app_service_slot_virtual_network_swift_connection: own({armId: under(upTo('slots'), 'networkConfig/virtualNetwork')}),
  app_service_source_control: own({armId: under(upTo('sites'), 'sourcecontrols/web')}),
  app_service_source_control_slot: own({armId: under(upTo('slots'), 'sourcecontrols/web')}),
  app_service_virtual_network_swift_connection: own({armId: under(upTo('sites'), 'networkConfig/virtualNetwork')}),
  automation_job_schedule: own({
    armId: firstOf(
      attribute('resource_manager_id'),
      named(upTo('automationAccounts'), 'jobSchedules', attribute('job_schedule_id')),
      upTo('jobSchedules'),
    ),
  }),
  eventgrid_partner_configuration: own({
    armId: under(ID, 'providers/Microsoft.EventGrid/partnerConfigurations/default'),
  }),
  key_vault_key: inKeyVault('keys'),
  key_vault_secret: inKeyVault('secrets'),
  kubernetes_cluster_deployment_safeguard: own({
    armId: under(upTo('managedClusters'), 'providers/Microsoft.ContainerService/deploymentSafeguards/default'),
  }),
  log_analytics_workspace_table: own({
    armId: firstOf(upTo('tables'), named(attribute('workspace_id'), 'tables', NAME)),
  }),
  // A role assignment in another tenant has that tenant's id appended.
  marketplace_role_assignment: own({armId: idPart(0)}),
  role_assignment: own({armId: idPart(0)}),
  role_definition: own({armId: idPart(0)}),
  postgresql_active_directory_administrator: own({armId: under(upTo('servers'), 'administrators/activeDirectory')}),
  postgresql_flexible_server_virtual_endpoint: own({armId: idPart(0)}),
  security_center_storage_defender: own({
    armId: under(upTo('storageAccounts'), 'providers/Microsoft.Security/defenderForStorageSettings/current'),
  }),
  storage_blob_inventory_policy: own({armId: under(upTo('storageAccounts'), 'inventoryPolicies/default')}),
  storage_container: inStorageAccount('blobServices/default/containers'),
  storage_queue: inStorageAccount('queueServices/default/queues'),
  storage_share: inStorageAccount('fileServices/default/shares'),
  storage_table: inStorageAccount('tableServices/default/tables'),

  // From 2024-11-01, outboundVnetRouting takes the place of vnetRouteAllEnabled and its like.
  linux_function_app: own({reshaped: true}),
  linux_web_app: own({reshaped: true}),
  windows_function_app: own({reshaped: true}),
  windows_web_app: own({reshaped: true}),

  // Named like associations, but each is an ARM resource.
  application_load_balancer_subnet_association: own(),
  management_group_subscription_association: own(),
  monitor_data_collection_rule_association: own(),
  network_security_perimeter_association: own(),
  recovery_services_vault_resource_guard_association: own(),
  resource_management_private_link_association: own(),
  site_recovery_hyperv_replication_policy_association: own(),
  site_recovery_vmware_replication_policy_association: own(),
  spring_cloud_app_cosmosdb_association: own(),
  spring_cloud_app_mysql_association: own(),
  spring_cloud_app_redis_association: own(),
  vmware_netapp_volume_attachment: own(),
}
