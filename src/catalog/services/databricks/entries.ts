import type {Entries, Lookup, Mapping} from '../../entry.js'
import {enabled} from '../../idioms/enabled.js'
import {initially} from '../../idioms/initially.js'
import {keyParts} from '../../idioms/key-url.js'
import {liveValues} from '../../idioms/lookups.js'
import {orOff} from '../../idioms/unset.js'

const API = '2026-01-01'
const CONNECTORS = `Microsoft.Databricks/accessConnectors@${API}`

const groupNamed = (name: string): Mapping =>
  `"/subscriptions/\${split("/", group(resource_group_name))[2]}/resourceGroups/${name}"`

const MANAGED_GROUP = initially(
  groupNamed('databricks-rg-${resource_group_name}'),
  'properties.managedResourceGroupId',
  'managed_resource_group_name',
  groupNamed('${managed_resource_group_name}'),
)

const parameter = (value: Mapping, given = value): Mapping => `${given} != null ? { value = ${value} } : null`
const custom = (name: string): Mapping => parameter(`custom_parameters.${name}`)

/** Code with no block leaves such a parameter alone. */
const fixed = (name: string, key: string): Mapping =>
  `kept(present(custom_parameters) ? (${custom(name)}) : current("properties.parameters.${key}"))`

const ofPool = (value: Mapping): Mapping => `optional(${parameter(value, 'load_balancer_backend_address_pool_id')})`

/** azurerm reads the rules only of a workspace that has no public access. */
const NSG_RULES = `live(
  network_security_group_rules_required,
  public_network_access_enabled ? current("properties.requiredNsgRules") : null
)`

/** `vaultEnd` follows the host in a vault's URL. */
export const encryption = (vaultEnd = ''): Mapping => `live(
  managed_services_cmk_key_vault_key_id == null && managed_disk_cmk_key_vault_key_id == null ? null : {
    entities = {
      managedServices = managed_services_cmk_key_vault_key_id == null ? null : {
        keySource          = "Microsoft.Keyvault"
        keyVaultProperties = {${keyParts('managed_services_cmk_key_vault_key_id', vaultEnd)}
        }
      }
      managedDisk = managed_disk_cmk_key_vault_key_id == null ? null : {
        keySource                         = "Microsoft.Keyvault"
        rotationToLatestKeyVersionEnabled = managed_disk_cmk_rotation_to_latest_version_enabled
        keyVaultProperties = {${keyParts('managed_disk_cmk_key_vault_key_id', vaultEnd)}
        }
      }
    }
  }
)`

/** The workspace must name the kind of identity that its connector has. */
const CONNECTOR: Lookup = {
  source: 'azapi_resource',
  when: 'default_storage_firewall_enabled',
  arguments: `{
    type        = "${CONNECTORS}"
    resource_id = access_connector_id
    response_export_values = {
      type     = "identity.type"
      identity = "keys(identity.userAssignedIdentities || \`{}\`)[0] || ''"
    }
  }`,
}

const identityAt = (key: string): Mapping => `try([{
  principal_id = self.output.properties.${key}.principalId
  tenant_id    = self.output.properties.${key}.tenantId
  type         = self.output.properties.${key}.type
}], [])`

const ONLY_ORDER = "It only makes the workspace wait for its subnet's security group."
const ONLY_SEARCH = 'It only tells azurerm in which subscription to look for the vault.'

export const entries: Entries = {
  databricks_access_connector: {type: CONNECTORS, role: 'access_connector', body: '{ properties = kept({}) }'},

  databricks_workspace: {
    type: `Microsoft.Databricks/workspaces@${API}`,
    role: 'workspace',
    body: `{
      sku = { name = sku }
      properties = {
        computeMode            = "Hybrid"
        managedResourceGroupId = ${MANAGED_GROUP}
        publicNetworkAccess    = ${enabled('public_network_access_enabled')}
        requiredNsgRules       = ${NSG_RULES}
        defaultStorageFirewall = ${orOff('default_storage_firewall_enabled ? "Enabled" : null', 'properties.defaultStorageFirewall', "'Disabled'")}
        accessConnector = live(default_storage_firewall_enabled ? {
          id                     = access_connector_id
          identityType           = lookup.connector.output.type
          userAssignedIdentityId = lookup.connector.output.identity
        } : null)
        encryption = ${encryption()}
        enhancedSecurityCompliance = kept(one([
          for security in enhanced_security_compliance : {
            automaticClusterUpdate     = { value = ${enabled('security.automatic_cluster_update_enabled')} }
            enhancedSecurityMonitoring = { value = ${enabled('security.enhanced_security_monitoring_enabled')} }
            complianceSecurityProfile = {
              value = ${enabled('security.compliance_security_profile_enabled')}
              complianceStandards = concat(
                security.compliance_security_profile_standards,
                security.compliance_security_profile_enabled && !present(security.compliance_security_profile_standards) ? ["NONE"] : [],
              )
            }
          }
        ]))
        parameters = {
          prepareEncryption               = { value = customer_managed_key_enabled }
          requireInfrastructureEncryption = { value = infrastructure_encryption_enabled }
          encryption                      = live(null)
          enableNoPublicIp                = live(${custom('no_public_ip')})
          natGatewayName                  = live(${custom('nat_gateway_name')})
          publicIpName                    = live(${custom('public_ip_name')})
          storageAccountName              = live(${custom('storage_account_name')})
          storageAccountSkuName           = live(${custom('storage_account_sku_name')})
          vnetAddressPrefix               = live(${custom('vnet_address_prefix')})
          amlWorkspaceId                  = ${fixed('machine_learning_workspace_id', 'amlWorkspaceId')}
          customPrivateSubnetName         = ${fixed('private_subnet_name', 'customPrivateSubnetName')}
          customPublicSubnetName          = ${fixed('public_subnet_name', 'customPublicSubnetName')}
          customVirtualNetworkId          = ${fixed('virtual_network_id', 'customVirtualNetworkId')}
          loadBalancerBackendPoolName     = ${ofPool('basename(load_balancer_backend_address_pool_id)')}
          loadBalancerId                  = ${ofPool('replace(load_balancer_backend_address_pool_id, "/.backendAddressPools.*/", "")')}
        }
      }
    }`,
    watched: [
      'properties.requiredNsgRules',
      {path: 'properties.encryption', keys: ['keyName']},
      {path: 'properties.enhancedSecurityCompliance', keys: ['value']},
    ],
    defaults: {
      'custom_parameters.no_public_ip': true,
      customer_managed_key_enabled: false,
      default_storage_firewall_enabled: false,
      'enhanced_security_compliance.automatic_cluster_update_enabled': false,
      'enhanced_security_compliance.compliance_security_profile_enabled': false,
      'enhanced_security_compliance.enhanced_security_monitoring_enabled': false,
      infrastructure_encryption_enabled: false,
      managed_disk_cmk_rotation_to_latest_version_enabled: false,
      public_network_access_enabled: true,
    },
    ignored: {
      'custom_parameters.private_subnet_network_security_group_association_id': ONLY_ORDER,
      'custom_parameters.public_subnet_network_security_group_association_id': ONLY_ORDER,
      managed_disk_cmk_key_vault_id: ONLY_SEARCH,
      managed_services_cmk_key_vault_id: ONLY_SEARCH,
    },
    lookups: {connector: CONNECTOR, live: liveValues(['properties.managedResourceGroupId'])},
    attributes: {
      disk_encryption_set_id: 'try(self.output.properties.diskEncryptionSetId, "")',
      managed_disk_identity: identityAt('managedDiskIdentity'),
      managed_resource_group_id: 'lookup.live.output.properties.managedResourceGroupId',
      managed_resource_group_name: 'basename(lookup.live.output.properties.managedResourceGroupId)',
      storage_account_identity: identityAt('storageAccountIdentity'),
      workspace_id: 'self.output.properties.workspaceId',
      workspace_url: 'self.output.properties.workspaceUrl',
    },
    unreadable: ['custom_parameters'],
  },
}
