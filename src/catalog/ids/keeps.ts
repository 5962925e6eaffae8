import {type IdRules, keep, type KeepRule} from './rule.js'

const TYPES: Record<KeepRule['why'], readonly string[]> = {
  action: [
    'app_service_active_slot',
    'cdn_frontdoor_custom_domain_association',
    'container_registry_task_schedule_run_now',
    'frontdoor_custom_https_configuration',
    'function_app_active_slot',
    'marketplace_agreement',
    'network_manager_deployment',
    'pim_active_role_assignment',
    'pim_eligible_role_assignment',
    'resource_provider_feature_registration',
    'resource_provider_registration',
    'spring_cloud_active_deployment',
    'stream_analytics_job_schedule',
    'web_app_active_slot',
  ],
  // Any other type whose id is a URL is known by that.
  'data-plane': [
    'app_configuration_feature',
    'app_configuration_key',
    'batch_job',
    'iotcentral_organization',
    'key_vault_certificate',
    // ARM has the queue service's CORS rules, but not its logging or metrics.
    'storage_account_queue_properties',
    'storage_account_static_website',
    'synapse_linked_service',
    'synapse_managed_private_endpoint',
    'synapse_role_assignment',
  ],
  'no-get': [
    'api_management_gateway_api',
    'api_management_group_user',
    'api_management_notification_recipient_email',
    'api_management_notification_recipient_user',
    'api_management_product_api',
    'api_management_product_group',
    // Its id ends on a GUID that the API takes as a query parameter.
    'application_insights_analytics_item',
  ],
  'no-put': ['role_management_policy'],
  secret: [
    'app_service_source_control_token',
    'application_insights_api_key',
    'container_registry_token_password',
    'iothub_dps_shared_access_policy',
    'iothub_shared_access_policy',
    'managed_disk_sas_token',
    'source_control_token',
    'virtual_desktop_host_pool_registration_info',
  ],
}

/** Types that stay on azurerm by design. */
export const KEEPS: IdRules = Object.fromEntries(
  Object.entries(TYPES).flatMap(([why, types]) => types.map((type) => [type, keep(why as KeepRule['why'])])),
)
