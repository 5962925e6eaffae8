import {secretsFrom} from '../idioms/lookups.js'
import type {DataSourceRevisions} from './entry.js'
import {count, flag, list, objects, sole, text, within} from './queries.js'

const SKU = text('sku.name')
const PUBLIC = "properties.publicNetworkAccess == 'Enabled'"

const cognitiveKey = (key: string): string =>
  `self.output.local_auth_enabled ? lookup.keys.sensitive_output.${key} : null`

/** Vaults, registries, workspaces and other services that are one resource. */
export const ACCOUNTS: DataSourceRevisions = {
  application_insights: {
    queries: {
      application_type: text('properties.Application_Type'),
      retention_in_days: count('properties.RetentionInDays'),
      workspace_id: text('properties.WorkspaceResourceId'),
    },
  },

  cognitive_account: {
    lookups: {keys: {...secretsFrom('listKeys', ['key1', 'key2']), when: 'self.output.local_auth_enabled'}},
    queries: {
      custom_subdomain_name: text('properties.customSubDomainName'),
      fqdns: list('properties.allowedFqdnList'),
      kind: text('kind'),
      local_auth_enabled: '!(properties.disableLocalAuth)',
      public_network_access_enabled: PUBLIC,
      sku_name: SKU,
    },
    attributes: {primary_access_key: cognitiveKey('key1'), secondary_access_key: cognitiveKey('key2')},
  },

  container_registry: {
    lookups: {credentials: {...secretsFrom('listCredentials', ['passwords']), when: 'self.output.admin_enabled'}},
    queries: {
      admin_enabled: flag('properties.adminUserEnabled'),
      admin_username: 'properties.adminUserEnabled && name || `null`',
      sku: text('sku.tier'),
    },
    attributes: {
      admin_password: 'self.output.admin_enabled ? lookup.credentials.sensitive_output.passwords[0].value : null',
    },
  },

  container_registry_token: {queries: {enabled: "properties.status != 'disabled'"}},

  data_protection_backup_vault: {
    queries: {
      datastore_type: 'properties.storageSettings[0].datastoreType',
      redundancy: 'properties.storageSettings[0].type',
    },
  },

  key_vault: {
    queries: {
      enable_rbac_authorization: flag('properties.enableRbacAuthorization'),
      network_acls: objects(sole('properties.networkAcls'), {
        bypass: text('bypass'),
        default_action: text('defaultAction'),
        ip_rules: list('ipRules[].value'),
        virtual_network_subnet_ids: list('virtualNetworkRules[].id'),
      }),
      public_network_access_enabled: `properties.publicNetworkAccess && ${PUBLIC}`,
      purge_protection_enabled: flag('properties.enablePurgeProtection'),
      rbac_authorization_enabled: flag('properties.enableRbacAuthorization'),
      sku_name: text('properties.sku.name'),
    },
    attributes: {sku_name: 'lower(self.output.sku_name)'},
  },

  log_analytics_workspace: {
    queries: {
      daily_quota_gb: count('properties.workspaceCapping.dailyQuotaGb', -1),
      retention_in_days: count('properties.retentionInDays'),
      sku: text('properties.sku.name'),
    },
  },

  nginx_deployment: {
    queries: {
      capacity: count('properties.scalingProperties.capacity'),
      email: text('properties.userProfile.preferredEmail'),
      sku: SKU,
    },
    // azurerm gives it as Azure spells it.
    attributes: {location: null},
  },

  recovery_services_vault: {queries: {sku: SKU}},

  user_assigned_identity: {queries: {isolation_scope: text('properties.isolationScope')}},

  search_service: {
    queries: {
      customer_managed_key_encryption_compliance_status: within(
        'properties.encryptionWithCmk',
        text('encryptionComplianceStatus'),
      ),
      partition_count: count('properties.partitionCount', 1),
      public_network_access_enabled: "contains(['Enabled', 'enabled'], properties.publicNetworkAccess || 'Enabled')",
      replica_count: count('properties.replicaCount', 1),
    },
  },
}
