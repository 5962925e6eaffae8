import type {Module} from '../../../config/module-tree.js'
import {printExpression} from '../../../hcl/print.js'
import {type Block, blocksOf, type Expression} from '../../../hcl/syntax.js'
import {asTraversal, stepName, traversalsIn} from '../../../hcl/walk.js'
import {argumentOf} from '../../draft/block.js'
import {NULL, unwrapped} from '../../term/build.js'
import {partsOfSlot, slotsOf} from './variables.js'

/** An input's name, then attributes, with `*` for each element of a collection. */
export type InputPath = readonly string[]

const IDENTITIES = 'Microsoft.ManagedIdentity/userAssignedIdentities'
const SUBNETS = 'Microsoft.Network/virtualNetworks/subnets'
const WORKSPACES = 'Microsoft.OperationalInsights/workspaces'
const ACCOUNTS = 'Microsoft.Storage/storageAccounts'
const ZONES = 'Microsoft.Network/privateDnsZones'
const VAULTS = 'Microsoft.KeyVault/vaults'

/** The ids in the specification's standard interfaces, which may also lie within another input. */
const STANDARD: Readonly<Record<string, string>> = {
  'customer_managed_key.key_vault_resource_id': VAULTS,
  'customer_managed_key.user_assigned_identity.resource_id': IDENTITIES,
  'diagnostic_settings.*.event_hub_authorization_rule_resource_id': 'Microsoft.EventHub/namespaces/authorizationRules',
  'diagnostic_settings.*.storage_account_resource_id': ACCOUNTS,
  'diagnostic_settings.*.workspace_resource_id': WORKSPACES,
  'managed_identities.user_assigned_resource_ids.*': IDENTITIES,
  'private_endpoints.*.application_security_group_associations.*': 'Microsoft.Network/applicationSecurityGroups',
  'private_endpoints.*.private_dns_zone_resource_ids.*': ZONES,
  'private_endpoints.*.subnet_resource_id': SUBNETS,
  'role_assignments.*.delegated_managed_identity_resource_id': IDENTITIES,
}

/** azurerm's arguments that take the id of one type, whichever resource has them. */
const ARGUMENTS: Readonly<Record<string, string>> = {
  app_service_environment_id: 'Microsoft.Web/hostingEnvironments',
  availability_set_id: 'Microsoft.Compute/availabilitySets',
  container_app_environment_id: 'Microsoft.App/managedEnvironments',
  ddos_protection_plan_id: 'Microsoft.Network/ddosProtectionPlans',
  delegated_managed_identity_resource_id: IDENTITIES,
  delegated_subnet_id: SUBNETS,
  disk_encryption_set_id: 'Microsoft.Compute/diskEncryptionSets',
  eventhub_authorization_rule_id: 'Microsoft.EventHub/namespaces/authorizationRules',
  identity_ids: IDENTITIES,
  infrastructure_subnet_id: SUBNETS,
  key_vault_id: VAULTS,
  log_analytics_workspace_id: WORKSPACES,
  nat_gateway_id: 'Microsoft.Network/natGateways',
  network_security_group_id: 'Microsoft.Network/networkSecurityGroups',
  private_dns_zone_ids: ZONES,
  proximity_placement_group_id: 'Microsoft.Compute/proximityPlacementGroups',
  public_ip_address_id: 'Microsoft.Network/publicIPAddresses',
  public_ip_prefix_id: 'Microsoft.Network/publicIPPrefixes',
  remote_virtual_network_id: 'Microsoft.Network/virtualNetworks',
  route_table_id: 'Microsoft.Network/routeTables',
  service_plan_id: 'Microsoft.Web/serverFarms',
  storage_account_id: ACCOUNTS,
  subnet_id: SUBNETS,
  virtual_network_id: 'Microsoft.Network/virtualNetworks',
  virtual_network_subnet_id: SUBNETS,
  virtual_network_subnet_ids: SUBNETS,
}

/**
 * The ARM type of each input that holds an id, by its dotted path. A name can mislead, so beyond the standard interfaces
 * an input counts only if the old code always gave it, unchanged, to an argument that takes one type.
 */
export function idInputsOf(module: Module): Map<string, string> {
  const resources = [...module.resources.values()].filter(({type}) => type.startsWith('azurerm_'))
  const found = resources.flatMap(({block}) => idsIn(block, 'each', new Map()))
  const isAgreed = ([path, type]: [string, string]): boolean => found.every((one) => one[0] !== path || one[1] === type)
  return new Map([...standardIdsOf(module), ...found.filter(isAgreed)])
}

function standardIdsOf({variables, files}: Module): [string, string][] {
  const paths = [...variables].flatMap(([name, {block}]) => pathsIn(argumentOf(block, 'type'), name))
  // Some modules take a managed HSM in the place of a key's vault.
  const mayTakeHsm = files.some(({text}) => /hsm|hardware.security/i.test(text))
  return Object.entries(STANDARD)
    .filter(([, type]) => type !== VAULTS || !mayTakeHsm)
    .flatMap(([end, type]) =>
      paths.filter((path) => `.${path}`.endsWith(`.${end}`)).map((path): [string, string] => [path, type]),
    )
}

/** To each value in a type that holds no others. */
function pathsIn(type: Expression | undefined, path: string): string[] {
  if (type?.kind === 'call' && /^(list|map|set)$/.test(type.name)) return pathsIn(type.args[0], `${path}.*`)
  const slots = slotsOf(type)
  return slots ? [...slots].flatMap(([name, slot]) => pathsIn(partsOfSlot(slot)[0], `${path}.${name}`)) : [path]
}

type Iterators = ReadonlyMap<string, InputPath | undefined>

function idsIn(block: Block, iterator: string, outer: Iterators): [string, string][] {
  const repetition = argumentOf(block, 'for_each') ?? argumentOf(block, 'count')
  const iterators = repetition ? new Map(outer).set(iterator, elementOf(repetition, outer)) : outer
  const deciders = traversalsIn(repetition ?? NULL).flatMap(({expression}) => pathOf(expression, outer)?.[0] ?? '')
  const own = block.attributes.flatMap(({name, value}): [string, string][] => {
    const path = pathOf(value, iterators)
    const type = ARGUMENTS[name]
    return path && type ? [[[...path, ...(name.endsWith('_ids') ? ['*'] : [])].join('.'), type]] : []
  })
  const nested = block.blocks.flatMap((one) =>
    idsIn(one, asTraversal(argumentOf(one, 'iterator') ?? NULL)?.root ?? one.labels[0] ?? '', iterators),
  )
  // Where another input decides whether the block exists, this one may hold something else.
  return [...own, ...nested].filter(([path]) => deciders.every((name) => name === path.split('.')[0]))
}

/** What an iterator's `value` stands for. */
function elementOf(collection: Expression, iterators: Iterators): InputPath | undefined {
  const node = unwrapped(collection)
  if (node.kind === 'conditional') return elementOf(node.then, iterators) ?? elementOf(node.otherwise, iterators)
  if (node.kind === 'tuple') return node.items.length === 1 ? pathOf(node.items[0] ?? NULL, iterators) : undefined
  const path = pathOf(node, iterators)
  return path && [...path, '*']
}

function pathOf(value: Expression, iterators: Iterators): InputPath | undefined {
  const {root = '', steps = []} = asTraversal(unwrapped(value)) ?? {}
  const names = steps.flatMap((step) => (step.kind === 'attribute' ? (stepName(step) ?? []) : []))
  if (names.length < steps.length) return undefined
  if (root === 'var') return names
  const start = iterators.get(root)
  return start && names[0] === 'value' ? [...start, ...names.slice(1)] : undefined
}

/** Whether one of the variable's validations parses the value at this path already. */
export function isValidated(variable: Block, path: InputPath): boolean {
  const name = path.findLast((step) => step !== '*') ?? ''
  return blocksOf(variable, 'validation')
    .map((validation) => printExpression(argumentOf(validation, 'condition') ?? NULL))
    .some((condition) => condition.includes('parse_resource_id') && condition.includes(`.${name}`))
}
