import {existsSync, readdirSync, readFileSync, statSync} from 'node:fs'

import type {DataSource} from '../../../src/catalog/data-sources/index.js'
import {shortType} from '../../../src/catalog/entries.js'
import {GUID} from '../../../src/emulator/service.js'
import type {JsonObject} from '../../../src/model/json/json.js'
import {cacheFile} from '../cache.js'
import {deploy} from '../deploy.js'
import {type Deployment, fileOf} from '../deployment.js'
import {fixtureNames, readFixture} from '../fixture.js'
import {OTHER_SUBSCRIPTION} from './filled-in.js'

/** The arguments of one data block. */
export type Question = Readonly<Record<string, string>>

/** The fixtures that give a type what its own lacks, beside those whose names start with its own. */
const NEIGHBOURS: Readonly<Record<string, readonly string[]>> = {
  lb_backend_address_pool: [
    'lb_rule',
    'lb_outbound_rule',
    'lb_nat_rule',
    'network_interface_backend_address_pool_association',
  ],
  network_ddos_protection_plan: ['virtual_network'],
  network_interface: ['linux_virtual_machine'],
  network_security_group: ['network_security_rule'],
  route_table: ['route', 'subnet_route_table_association'],
  virtual_network: ['subnet'],
}

export function fixturesFor(type: string): string[] {
  const name = shortType(type)
  const isOwn = (other: string): boolean => other === name || other.startsWith(`${name}_`)
  return fixtureNames().filter((other) => isOwn(other) || NEIGHBOURS[name]?.includes(other))
}

/** One that is cached, whatever has changed since: both providers read the same one. Else a new one. */
export async function deploymentsOf(
  names: readonly string[],
  log: (line: string) => void,
): Promise<Map<string, Deployment>> {
  const files = existsSync(cacheFile('')) ? readdirSync(cacheFile('')) : []
  const deployments = new Map<string, Deployment>()
  for (const name of names) {
    const own = files.filter((file) => new RegExp(`^${name}-\\w+\\.json$`).test(file)).map(cacheFile)
    const newest = own.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)
    const latest = [fileOf(readFixture(name)), ...newest].find(existsSync)
    if (latest) deployments.set(name, JSON.parse(readFileSync(latest, 'utf8')).deployment)
  }
  const missing = names.filter((name) => !deployments.has(name)).map((name) => readFixture(name))
  for (const [{name}, deployment] of await deploy(missing, log)) {
    if (deployment instanceof Error) throw deployment
    deployments.set(name, deployment)
  }
  return deployments
}

/** By argument, the segment of an id that comes before its value. */
const SEGMENTS: Readonly<Record<string, string>> = {
  container_registry_name: 'registries',
  eventhub_name: 'eventhubs',
  kubernetes_cluster_name: 'managedClusters',
  namespace_name: 'namespaces',
  profile_name: 'profiles',
  queue_name: 'queues',
  resource_group_name: 'resourceGroups',
  topic_name: 'topics',
}

function argumentOf(name: string, attributes: JsonObject): string {
  const id = `${attributes.resource_manager_id ?? attributes.id}`
  if (name === 'storage_account_id') return id.split('/').slice(0, 9).join('/')
  if (name === 'role_definition_id') return `${attributes[name]}`
  if (/^(resource_group|subscription)_id$/.test(name)) return `${attributes[name]}`
  if (name.endsWith('_id')) return id.split('/').slice(0, -2).join('/')
  if (name === 'name') return id.split('/').at(-1) ?? ''
  return new RegExp(`/${SEGMENTS[name]}/([^/]+)`).exec(id)?.[1] ?? `${attributes[name]}`
}

/** Each set of arguments by which the type can be asked for. */
function formsOf(type: string, {fields}: DataSource): string[][] {
  const settable = [...fields].filter(([name, field]) => field.settable && name !== 'id')
  const names = settable.map(([name]) => name)
  const required = settable.flatMap(([name, field]) => (field.required || name === 'name' ? [name] : []))
  const parent = names.find((name) => /^(namespace|queue|storage_account|topic)_id$/.test(name))
  if (!parent) return [[...required, ...names.filter((name) => name === 'resource_group_name')]]
  const byNames = ['resource_group_name', 'namespace_name', parent.replace(/id$/, 'name')]
  // azurerm's own data source of a subscription fails by names.
  const takesNames = /^azurerm_servicebus_(?!subscription)/.test(type)
  return [[...required, parent], ...(takesNames ? [[...required, ...byNames]] : [])]
}

/** Each deployed instance of the type, and the first again in its other forms and with its group in upper case. */
export function questionsFor(type: string, source: DataSource, deployments: readonly Deployment[]): Question[] {
  const instances = deployments
    .flatMap(({resources}) => resources.filter((resource) => resource.type === type && resource.mode === 'managed'))
    .flatMap((resource) => resource.instances.map(({attributes}) => attributes))
  if (type === 'azurerm_client_config') return [{}]
  if (type === 'azurerm_subscription') {
    return [
      {},
      {subscription_id: ''},
      ...[OTHER_SUBSCRIPTION, OTHER_SUBSCRIPTION.toUpperCase()].map((id) => ({subscription_id: id})),
    ]
  }
  if (type === 'azurerm_role_definition') return roleQuestions(instances)

  const [usual = [], ...others] = formsOf(type, source)
  const asked = (form: readonly string[], attributes: JsonObject): Question =>
    Object.fromEntries(form.map((name) => [name, argumentOf(name, attributes)]))
  const variants = instances.slice(0, 1).flatMap((first) => {
    const question = asked(usual, first)
    const key = type === 'azurerm_resource_group' ? 'name' : 'resource_group_name'
    const respelled = key in question ? [{...question, [key]: question[key]?.toUpperCase() ?? ''}] : []
    return [...respelled, ...others.map((form) => asked(form, first))]
  })
  return [...instances.map((attributes) => asked(usual, attributes)), ...variants]
}

function roleQuestions(instances: readonly JsonObject[]): Question[] {
  const custom = instances.flatMap(({name, role_definition_id: guid, scope}): Question[] => [
    {name: `${name}`, scope: `${scope}`},
    {role_definition_id: `${guid}`, scope: `${scope}`},
  ])
  const reader = 'acdd72a7-3385-48ef-bd42-f606fba81ae7'
  return [
    {name: 'Contributor'},
    {name: 'reader', scope: `/subscriptions/${GUID}`},
    {role_definition_id: reader},
    ...custom,
  ]
}
