import type {DataSourceRevision, DataSourceRevisions} from './entry.js'
import {respelled} from './ids.js'
import {count, flag, text} from './queries.js'

const SITE = {
  availability: text('properties.availabilityState'),
  client_affinity_enabled: flag('properties.clientAffinityEnabled'),
  client_certificate_enabled: flag('properties.clientCertEnabled'),
  client_certificate_exclusion_paths: text('properties.clientCertExclusionPaths'),
  client_certificate_mode: text('properties.clientCertMode'),
  daily_memory_time_quota: count('properties.dailyMemoryTimeQuota'),
  enabled: flag('properties.enabled'),
  hosting_environment_id: text('properties.hostingEnvironmentProfile.id'),
  https_only: flag('properties.httpsOnly'),
  public_network_access_enabled: "!contains(['Disabled', 'disabled'], properties.publicNetworkAccess)",
  service_plan_id: text('properties.serverFarmId'),
  usage: text('properties.usageState'),
  virtual_network_backup_restore_enabled: flag('properties.vnetBackupRestoreEnabled'),
  virtual_network_subnet_id: text('properties.virtualNetworkSubnetId'),
}

/** All but a Linux function app's data source respell the plan's id. */
const RESPELLING: DataSourceRevision = {
  queries: SITE,
  attributes: {service_plan_id: 'replace(self.output.service_plan_id, "serverfarms/", "serverFarms/")'},
}

export const APPS: DataSourceRevisions = {
  app_service_certificate: {
    queries: {
      expiration_date: text('properties.expirationDate'),
      host_names: 'properties.hostNames || `[]`',
      issue_date: text('properties.issueDate'),
    },
  },

  container_app: {
    queries: {
      container_app_environment_id: text('properties.managedEnvironmentId'),
      max_inactive_revisions: count('properties.configuration.maxInactiveRevisions'),
      revision_mode: text('properties.configuration.activeRevisionsMode'),
      workload_profile_name: text('properties.workloadProfileName'),
    },
    attributes: {container_app_environment_id: respelled('self.output.container_app_environment_id')},
  },

  container_app_environment: {
    queries: {
      docker_bridge_cidr: text('properties.vnetConfiguration.dockerBridgeCidr'),
      infrastructure_subnet_id: text('properties.vnetConfiguration.infrastructureSubnetId'),
      internal_load_balancer_enabled: flag('properties.vnetConfiguration.internal'),
      platform_reserved_cidr: text('properties.vnetConfiguration.platformReservedCidr'),
      platform_reserved_dns_ip_address: text('properties.vnetConfiguration.platformReservedDnsIP'),
      public_network_access: text('properties.publicNetworkAccess'),
    },
  },

  linux_function_app: {queries: SITE},
  linux_web_app: RESPELLING,

  service_plan: {
    queries: {
      app_service_environment_id: text('properties.hostingEnvironmentProfile.id'),
      maximum_elastic_worker_count: count('properties.maximumElasticWorkerCount'),
      os_type: "properties.reserved && 'Linux' || properties.hyperV && 'WindowsContainer' || 'Windows'",
      reserved: flag('properties.reserved'),
      sku_name: text('sku.name'),
      worker_count: count('sku.capacity'),
    },
  },

  windows_function_app: RESPELLING,
  windows_web_app: RESPELLING,
}
