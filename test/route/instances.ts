import type {JsonObject} from '../../src/model/json/json.js'
import type {StateInstance} from '../../src/state/state.js'
import {GUID} from '../support/index.js'

export const SUBSCRIPTION = `/subscriptions/${GUID}`
export const GROUP = `${SUBSCRIPTION}/resourceGroups/rg`

/** An id in the resource group, from its path after `Microsoft.`. */
export const inGroup = (path: string) => `${GROUP}/providers/Microsoft.${path}`

/** A managed instance of `azurerm_<type>`, from its attributes or just its id. */
export function instanceOf(type: string, given: JsonObject | string, more: Partial<StateInstance> = {}): StateInstance {
  return {
    address: {module: [], mode: 'managed', type: `azurerm_${type}`, name: 'this'},
    provider: {name: 'azurerm'},
    attributes: typeof given === 'string' ? {id: given} : given,
    status: 'current',
    flat: false,
    ...more,
  }
}

const ACCOUNT = inGroup('Storage/storageAccounts/acc')
const API_SERVICE = inGroup('ApiManagement/service/apim')
const VAULT = inGroup('KeyVault/vaults/kv')
const ROLE = `${SUBSCRIPTION}/providers/Microsoft.Authorization/roleDefinitions/${GUID}`
const ASSIGNMENT = `${GROUP}/providers/Microsoft.Authorization/roleAssignments/${GUID}`
const [CONTAINER, QUEUE, SHARE, TABLE] = [
  'blobServices/default/containers/c',
  'queueServices/default/queues/q',
  'fileServices/default/shares/s',
  'tableServices/default/tables/t',
].map((path) => `${ACCOUNT}/${path}`)
const url = (service: string, path: string) => `https://acc.${service}.core.windows.net/${path}`
const same = (id: string) => [id, 'move', id] as const

/** Instances that own one ARM resource: type, attributes, the route (with secrets allowed), and the ARM id. */
export const OWNER_CASES: Record<string, readonly [string, JsonObject | string, 'import' | 'move', string]> = {
  'a resource group': ['resource_group', ...same(GROUP)],
  'a child': ['subnet', ...same(inGroup('Network/virtualNetworks/v/subnets/s'))],
  'an extension': ['role_assignment', ...same(ASSIGNMENT)],
  'a tenant resource': ['management_group', ...same('/providers/Microsoft.Management/managementGroups/mg')],
  'a revision, with its semicolon': ['api_management_api', ...same(`${API_SERVICE}/apis/a;rev=1`)],
  'an association that is a resource': [
    'monitor_data_collection_rule_association',
    ...same(`${VAULT}/providers/Microsoft.Insights/dataCollectionRuleAssociations/a`),
  ],
  'a diagnostic setting': [
    'monitor_diagnostic_setting',
    `${VAULT}|logs`,
    'move',
    `${VAULT}/providers/Microsoft.Insights/diagnosticSettings/logs`,
  ],
  'a diagnostic setting on a target with a final slash': [
    'monitor_diagnostic_setting',
    `${ACCOUNT}/blobServices/default/|logs`,
    'import',
    `${ACCOUNT}/blobServices/default/providers/Microsoft.Insights/diagnosticSettings/logs`,
  ],
  'a role definition': ['role_definition', `${ROLE}|${SUBSCRIPTION}`, 'move', ROLE],
  'a role definition from before the pipe': ['role_definition', ROLE, 'import', ROLE],
  'a role assignment in another tenant': ['role_assignment', `${ASSIGNMENT}|${GUID}`, 'import', ASSIGNMENT],
  'a container by ARM id': ['storage_container', ...same(CONTAINER)],
  'a container by URL': [
    'storage_container',
    {id: url('blob', 'c'), resource_manager_id: CONTAINER},
    'move',
    CONTAINER,
  ],
  'a container with only its account': [
    'storage_container',
    {id: url('blob', 'c'), name: 'c', storage_account_id: ACCOUNT},
    'import',
    CONTAINER,
  ],
  'a share by URL': [
    'storage_share',
    {id: url('file', 's'), resource_manager_id: SHARE.replace('/shares/', '/fileshares/')},
    'move',
    SHARE,
  ],
  'a queue by ARM id': ['storage_queue', ...same(QUEUE)],
  'a queue by URL': ['storage_queue', {id: url('queue', 'q'), resource_manager_id: QUEUE}, 'import', QUEUE],
  'a table by URL': ['storage_table', {id: url('table', "Tables('t')"), resource_manager_id: TABLE}, 'import', TABLE],
  'a secret': [
    'key_vault_secret',
    {id: 'https://kv.vault.azure.net/secrets/s/1', resource_versionless_id: `${VAULT}/secrets/s`},
    'move',
    `${VAULT}/secrets/s`,
  ],
  'a key in an old state': [
    'key_vault_key',
    {id: 'https://kv.vault.azure.net/keys/k/1', key_vault_id: VAULT, name: 'k'},
    'import',
    `${VAULT}/keys/k`,
  ],
  "a policy under its parent's id": ['api_management_policy', API_SERVICE, 'import', `${API_SERVICE}/policies/policy`],
  'a policy under /policies/xml': [
    'api_management_api_policy',
    `${API_SERVICE}/apis/a/policies/xml`,
    'import',
    `${API_SERVICE}/apis/a/policies/policy`,
  ],
  'a policy under its own id': ['api_management_product_policy', ...same(`${API_SERVICE}/products/p/policies/policy`)],
  'a log table': ['log_analytics_workspace_table', ...same(inGroup('OperationalInsights/workspaces/w/tables/T'))],
  "Defender, under the account's id": [
    'security_center_storage_defender',
    ACCOUNT,
    'import',
    `${ACCOUNT}/providers/Microsoft.Security/defenderForStorageSettings/current`,
  ],
  'an id with resourcegroups': [
    'ip_group',
    inGroup('Network/ipGroups/g').replace('resourceGroups', 'resourcegroups'),
    'import',
    inGroup('Network/ipGroups/g'),
  ],
  'a type that azapi has no schema for': ['widget', inGroup('Future/widgets/w'), 'import', inGroup('Future/widgets/w')],
}
