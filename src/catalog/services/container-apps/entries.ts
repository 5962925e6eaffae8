import type {Entries} from '../../entry.js'
import {secretsFrom} from '../../idioms/lookups.js'
import {listItem} from '../../ids/folds.js'
import {CONTAINER_APP} from './app.js'

const WORKSPACE = '"Microsoft.OperationalInsights/workspaces@2023-09-01"'

// Null leaves Azure Monitor on, but turns the logs off when their workspace goes.
const OTHER_DESTINATION = `(
  logs_destination != null ? logs_destination :
  current("properties.appLogsConfiguration.destination") == "azure-monitor" ? "azure-monitor" : ""
)`

// azurerm sets both switches, and reads only the first. So the second is left on where someone has turned on only that.
const ENCRYPTED_APART = `current(
  "properties.peerTrafficConfiguration.encryption.enabled && !(properties.peerAuthentication.mtls.enabled)", "isOnlyEncrypted"
) == true`

// Azure may give that profile to an environment that asks for none.
const HAS_ONLY_CONSUMPTION = `current(
  "properties.workloadProfiles[].workloadProfileType == ['Consumption']", "hasOnlyConsumption"
) == true`

export const entries: Entries = {
  container_app: CONTAINER_APP,

  container_app_custom_domain: {
    foldsInto: ['container_app'],
    owner: 'container_app_id',
    value: listItem('configuration.ingress.customDomains'),
    holds: 'container_app_environment_certificate',
    defaults: {certificate_binding_type: 'Disabled'},
    attributes: {id: '"${container_app_id}/customDomainName/${name}"'},
  },

  container_app_environment: {
    type: 'Microsoft.App/managedEnvironments@2025-07-01',
    role: 'environment',
    body: `{
      properties = {
        appLogsConfiguration = {
          destination               = log_analytics_workspace_id != null ? "log-analytics" : ${OTHER_DESTINATION}
          logAnalyticsConfiguration = log_analytics_workspace_id == null ? null : { customerId = lookup.workspace.output.customer_id }
        }
        vnetConfiguration = optional(infrastructure_subnet_id == null ? null : {
          infrastructureSubnetId = infrastructure_subnet_id
          internal               = internal_load_balancer_enabled
        })
        infrastructureResourceGroup = written(infrastructure_resource_group_name) ? live(infrastructure_resource_group_name) : null
        publicNetworkAccess         = public_network_access
        zoneRedundant               = zone_redundancy_enabled
        peerAuthentication          = { mtls = { enabled = mutual_tls_enabled } }
        peerTrafficConfiguration    = { encryption = { enabled = mutual_tls_enabled || ${ENCRYPTED_APART} } }
        workloadProfiles = concat([
          for profile in workload_profile : {
            name                = profile.name
            workloadProfileType = profile.name == "Consumption" ? "Consumption" : profile.workload_profile_type
            minimumCount        = profile.name == "Consumption" ? null : profile.minimum_count
            maximumCount        = profile.name == "Consumption" ? null : profile.maximum_count
          }
        ], lacks_consumption ? [{ name = "Consumption", workloadProfileType = "Consumption" }] : [])
      }
    }`,
    // Azure adds its Consumption profile to any others, so a list without it would differ for ever.
    locals: {
      lacks_consumption: `(present(workload_profile) || ${HAS_ONLY_CONSUMPTION}) && !contains(
        [for profile in workload_profile : profile.workload_profile_type], "Consumption"
      )`,
    },
    // Azure wants the workspace's key in every write, so an environment that logs there has a secret.
    secretBody: `{
      properties = {
        daprAIConnectionString = dapr_application_insights_connection_string
        appLogsConfiguration = optional(log_analytics_workspace_id == null ? null : {
          logAnalyticsConfiguration = { sharedKey = lookup.workspace_keys.sensitive_output.primarySharedKey }
        })
      }
    }`,
    defaults: {
      internal_load_balancer_enabled: false,
      mutual_tls_enabled: false,
      'workload_profile.maximum_count': 0,
      'workload_profile.minimum_count': 0,
      zone_redundancy_enabled: false,
    },
    lookups: {
      workspace: {
        source: 'azapi_resource',
        when: 'log_analytics_workspace_id != null',
        arguments: `{
          type                   = ${WORKSPACE}
          resource_id            = log_analytics_workspace_id
          response_export_values = { customer_id = "properties.customerId" }
        }`,
      },
      workspace_keys: {
        ...secretsFrom('sharedKeys', ['primarySharedKey'], {type: WORKSPACE, id: 'log_analytics_workspace_id'}),
        when: 'log_analytics_workspace_id != null',
      },
    },
    attributes: {
      custom_domain_verification_id: 'self.output.properties.customDomainConfiguration.customDomainVerificationId',
      default_domain: 'self.output.properties.defaultDomain',
      logs_destination:
        'log_analytics_workspace_id != null ? "log-analytics" : logs_destination != null ? logs_destination : ""',
      static_ip_address: 'self.output.properties.staticIp',
    },
  },
}
