import {expect} from 'chai'

import type {GenerateOptions} from '../../src/workflows/generate/generate.js'
import type {Files} from '../support/folder.js'
import {
  block,
  call,
  GROUP,
  type Instances,
  moved,
  NSG,
  removed,
  subnet,
  subnetId,
  SUBNETS,
  VNET,
  withEstate,
} from './estate.js'

interface Case {
  readonly code: Files | string
  readonly state: Instances
  readonly options?: Partial<GenerateOptions>
  readonly blocks: readonly string[]
  /** Each as `kind address`. */
  readonly open?: readonly string[]
  readonly diagnostics?: readonly string[]
  /** Text that the open decisions, or else the imports, must hold. */
  readonly says?: readonly string[]
}

const [A, B] = [subnetId('a'), subnetId('b')]
const TWO = {'azurerm_subnet.x["a"]': A, 'azurerm_subnet.x["b"]': B}
const EACH = 'for_each = toset(["a", "b"])'
const VNETS = 'Microsoft.Network/virtualNetworks@2024-05-01'
const LOCK = `${VNET}/providers/Microsoft.Authorization/locks/keep`
const lock = (more: string) => block('lock', 'Microsoft.Authorization/locks@2020-05-01', '"keep"', `"${VNET}"`, more)

const LINK = 'azurerm_subnet_network_security_group_association'
const link = (id: string) => ({id, subnet_id: id, network_security_group_id: NSG})
const guarded = (id: string) => `body = {properties = {networkSecurityGroup = {id = ${id}}}}`

const REGISTRY = `${GROUP}/providers/Microsoft.ContainerRegistry/registries/acr`
const registry = block('acr', 'Microsoft.ContainerRegistry/registries@2025-04-01', '"acr"', `"${GROUP}"`)
const replicas = (each: string, name = 'each.key', parent = 'azapi_resource.acr.id') =>
  block('replica', 'Microsoft.ContainerRegistry/registries/replications@2025-04-01', name, parent, `for_each = ${each}`)
const REPLICATED = {id: REGISTRY, georeplications: [{location: 'East US'}]}

const [GUID, OTHER_GUID] = ['aaaaaaaa-1111-4111-8111-111111111111', 'bbbbbbbb-1111-4111-8111-111111111111']
const assignment = (name: string, principal: string) => ({
  id: `${VNET}/providers/Microsoft.Authorization/roleAssignments/${name}`,
  principal_id: principal,
  role_definition_id: `/providers/Microsoft.Authorization/roleDefinitions/${GUID}`,
})
const role = (name: string, more = '', principal = '"p"') =>
  block(
    'role',
    'Microsoft.Authorization/roleAssignments@2022-04-01',
    name,
    `"${VNET}"`,
    `body = {properties = {principalId = ${principal}}}\n${more}`,
  )
const ROLE_IN_MODULE = {'module.m.azurerm_role_assignment.x': assignment(GUID, 'p')}
const ROLE_MOVE = moved('azurerm_role_assignment.x', 'azapi_resource.role')
const UUID = 'resource "random_uuid" "name" {}\n'

const inModule = (code: string): Files => ({'main.tf': call('m'), 'm/main.tf': code})
const TWO_HOPS =
  moved('azurerm_subnet.x', 'azapi_resource.between') + moved('azapi_resource.between', 'azapi_resource.y')
const KEYED_HOPS = TWO_HOPS.replaceAll(/(?<= = .*)$/gm, '[0]')
const STOP = 'module.m.azurerm_subnet.x_azshift_moving'

/** A call whose input `v` only a plan can know. */
const callWithUnknown = (name: string, line = '') => `variable "v" {}\n${call(name, `${line}\nv = var.v`)}`

const CASES: Record<string, Record<string, Case>> = {
  moves: {
    'one block serves a whole resource': {
      code: subnet('y', 'each.key', EACH),
      state: TWO,
      blocks: ['azurerm_subnet.x -> azapi_resource.y'],
    },
    'names outrank keys': {
      code: subnet('y', 'each.value', 'for_each = {a = "b", b = "a"}'),
      state: TWO,
      blocks: ['azurerm_subnet.x["a"] -> azapi_resource.y["b"]', 'azurerm_subnet.x["b"] -> azapi_resource.y["a"]'],
    },
    'a resource for_each becomes a module for_each': {
      code: {
        'main.tf': call('m', `${EACH}\n name = each.key`),
        'm/main.tf': `variable "name" {}\n${subnet('y', 'var.name')}`,
      },
      state: TWO,
      blocks: [
        'azurerm_subnet.x["a"] -> module.m["a"].azapi_resource.y',
        'azurerm_subnet.x["b"] -> module.m["b"].azapi_resource.y',
      ],
    },
    'index 0 becomes no key': {
      code: lock(''),
      state: {'azurerm_management_lock.x[0]': LOCK},
      blocks: ['azurerm_management_lock.x[0] -> azapi_resource.lock'],
    },
    'index 0 becomes a key': {
      code: lock('for_each = {lock = 1}'),
      state: {'azurerm_management_lock.x[0]': LOCK},
      blocks: ['azurerm_management_lock.x[0] -> azapi_resource.lock["lock"]'],
    },
    'azapi moves to azapi, under any strategy': {
      code: subnet('y', '"a"'),
      state: {'azapi_resource.x': A},
      options: {strategy: 'import'},
      blocks: ['azapi_resource.x -> azapi_resource.y'],
    },
    'azurerm moves to azurerm': {
      code: {'main.tf': call('m'), 'm/main.tf': `resource "azurerm_subnet" "y" {\n${EACH}\nname = each.key\n}`},
      state: {'azurerm_subnet.x["a"]': {id: A, name: 'a'}},
      blocks: ['azurerm_subnet.x -> module.m.azurerm_subnet.y'],
    },
    'a block that is still declared is moved by key': {
      code: `resource "azurerm_subnet" "x" {\nfor_each = toset(["b"])\n}\n${subnet('y', 'each.key', 'for_each = toset(["a"])')}`,
      state: TWO,
      blocks: ['azurerm_subnet.x["a"] -> azapi_resource.y["a"]'],
    },
    'an instance whose sibling is dropped moves in two steps': {
      code: subnet('y', '"a"'),
      state: TWO,
      blocks: [
        'azurerm_subnet.x["a"] -> azurerm_subnet.x_azshift_moving["a"]',
        'azurerm_subnet.x_azshift_moving["a"] -> azapi_resource.y',
      ],
      open: ['dropped azurerm_subnet.x["b"]'],
    },
    'so does one with no key whose block is switched off': {
      code: `resource "azurerm_subnet" "x" {\ncount = 0\n}\n${subnet('y', '"a"')}`,
      state: {'azurerm_subnet.x': A},
      blocks: [
        'azurerm_subnet.x -> azurerm_subnet.x_azshift_moving[0]',
        'azurerm_subnet.x_azshift_moving[0] -> azapi_resource.y',
      ],
    },
    'a destination that has instances is filled by key': {
      code: subnet('y', 'each.key', EACH),
      state: {'azurerm_subnet.x["a"]': A, 'azapi_resource.y["b"]': B},
      blocks: ['azurerm_subnet.x["a"] -> azapi_resource.y["a"]'],
    },
    'a parent that is known only once it is paired tells namesakes apart': {
      code:
        'variable "group" {}\n' +
        block('net', VNETS, 'each.value', 'var.group', 'for_each = {one = "vnet", two = "vnet2"}') +
        block('y', SUBNETS, '"a"', 'each.value.id', 'for_each = azapi_resource.net'),
      state: {
        'azurerm_virtual_network.p': VNET,
        'azurerm_virtual_network.q': `${VNET}2`,
        'azurerm_subnet.p': A,
        'azurerm_subnet.q': `${VNET}2/subnets/a`,
      },
      blocks: [
        'azurerm_subnet.p -> azapi_resource.y["one"]',
        'azurerm_subnet.q -> azapi_resource.y["two"]',
        'azurerm_virtual_network.p -> azapi_resource.net["one"]',
        'azurerm_virtual_network.q -> azapi_resource.net["two"]',
      ],
    },
    'unknown keys fall back to the shape of the old ones': {
      code: {
        'main.tf': `variable "nets" {}\n${call('m', 'for_each = var.nets\nname = each.value')}`,
        'm/main.tf': `variable "name" {}\n${subnet('y', 'var.name')}`,
      },
      state: TWO,
      blocks: [
        'azurerm_subnet.x["a"] -> module.m["a"].azapi_resource.y',
        'azurerm_subnet.x["b"] -> module.m["b"].azapi_resource.y',
      ],
      diagnostics: ['keys-assumed'],
    },
    'what is still declared, a data source and another provider are left alone': {
      code: 'resource "azurerm_subnet" "x" {\ncount = 1\n}\nresource "google_storage_bucket" "b" {}',
      state: {'azurerm_subnet.x': A, 'data.azurerm_subnet.d': B, 'google_storage_bucket.b': 'b'},
      blocks: [],
    },
    'code in JSON is paired': {
      code: {
        'main.tf.json': JSON.stringify({
          resource: {azapi_resource: {y: {type: SUBNETS, name: '${"a"}', parent_id: VNET}}},
        }),
      },
      state: {'azurerm_subnet.x': A},
      blocks: ['azurerm_subnet.x -> azapi_resource.y'],
    },
  },

  doubts: {
    'two equally good matches are a question': {
      code: `variable "n" {}\n${subnet('y', 'var.n')}${subnet('z', 'var.n')}`,
      state: {'azurerm_subnet.x': A},
      blocks: [],
      open: ['doubtful azurerm_subnet.x'],
      says: ['azapi_resource.y', 'azapi_resource.z'],
    },
    'another name is never paired, and the input that mends it is named': {
      code: {
        'main.tf': call('m'),
        'm/main.tf': `variable "name" {\ntype = string\ndefault = "new"\n}\n${subnet('y', 'var.name')}`,
      },
      state: {'module.m.azurerm_subnet.x': A},
      blocks: [],
      open: ['doubtful module.m.azurerm_subnet.x'],
      says: ['"path":["name"],"value":"a"'],
    },
    'a namesake under another parent is never paired': {
      code: block('net', VNETS, '"new"', 'null') + block('y', SUBNETS, '"a"', 'azapi_resource.net.id'),
      state: {'azurerm_subnet.x': A},
      blocks: [],
      open: ['doubtful azurerm_subnet.x'],
    },
    'position alone does not pair across modules': {
      code: {
        'main.tf': call('m') + callWithUnknown('n'),
        'm/main.tf': '',
        'n/main.tf': `variable "v" {}\n${block('y', SUBNETS, 'var.v', 'var.v')}`,
      },
      state: {'module.m.azurerm_subnet.x': A},
      blocks: [],
      open: ['doubtful module.m.azurerm_subnet.x'],
    },
    'a dropped instance comes with the HCL that keeps it': {
      code: {'main.tf': call('m'), 'm/main.tf': ''},
      state: {'module.m.azurerm_subnet.x': {id: A, name: 'a', virtual_network_name: 'vnet', resource_group_name: 'rg'}},
      blocks: [],
      open: ['dropped module.m.azurerm_subnet.x'],
      says: ['virtual_network_name = \\"vnet\\"', 'from = module.m.azurerm_subnet.x'],
    },
    'a module may not forget a resource in silence': {
      code: {'main.tf': call('m'), 'm/main.tf': removed('azurerm_subnet.x')},
      state: {'module.m.azurerm_subnet.x': A},
      blocks: [],
      open: ['dropped module.m.azurerm_subnet.x'],
      says: ['"fate":"forgotten"'],
    },
    'a removed block in the root is an answer': {code: removed('azurerm_subnet.x'), state: TWO, blocks: []},
    'a tainted instance waits for a person': {
      code: subnet('y', '"a"'),
      state: {'azurerm_subnet.x': {id: A, status: 'tainted'}},
      blocks: [],
      open: ['dropped azurerm_subnet.x'],
      says: ['untaint'],
    },
    "another provider's lost instance is mentioned": {
      code: '',
      state: {'random_id.x': 'x'},
      blocks: [],
      diagnostics: ['other-destroyed'],
    },
    'a parent in another letter case would be replaced': {
      code: block('y', SUBNETS, '"a"', `"${VNET.replace('/rg/', '/RG/')}"`),
      state: {'azurerm_subnet.x': A},
      blocks: ['azurerm_subnet.x -> azapi_resource.y'],
      open: ['replaced azurerm_subnet.x'],
      says: ['letter case'],
    },
    'a module that is not installed is not taken to be fine': {
      code: 'module "m" {\nsource = "a/b/c"\n}',
      state: {'module.m.azurerm_subnet.x': A},
      blocks: [],
      diagnostics: ['module-not-installed', 'module-unread'],
    },
    'a resource that two blocks declare is reported': {
      code: `resource "azurerm_subnet" "x" {}\n${subnet('y', '"a"')}`,
      state: {'azurerm_subnet.x': A},
      blocks: [],
      diagnostics: ['declared-twice'],
    },
  },

  imports: {
    'the import strategy pins the API version': {
      code: subnet('y', '"a"'),
      state: {'azurerm_subnet.x': A},
      options: {strategy: 'import'},
      blocks: ['forget azurerm_subnet.x', 'import azapi_resource.y'],
      says: [`"${A}?api-version=2024-05-01"`],
    },
    'instances that go without their siblings are parked first': {
      code: `resource "azurerm_subnet" "x" {\nfor_each = toset(["b"])\n}\n${subnet('y', '"a"')}`,
      state: TWO,
      options: {strategy: 'import'},
      blocks: [
        'azurerm_subnet.x["a"] -> azurerm_subnet.x_azshift_forgotten["a"]',
        'forget azurerm_subnet.x_azshift_forgotten',
        'import azapi_resource.y',
      ],
    },
    'a type in another letter case is imported under that spelling': {
      code: block('y', 'Microsoft.Web/serverfarms@2024-04-01', '"p"', `"${GROUP}"`),
      state: {'azurerm_service_plan.x': `${GROUP}/providers/Microsoft.Web/serverFarms/p`},
      blocks: ['forget azurerm_service_plan.x', 'import azapi_resource.y'],
      says: ['/serverfarms/p?'],
    },
    'what a module forgets is imported': {
      code: {'main.tf': call('m'), 'm/main.tf': subnet('y', '"a"') + removed('azurerm_subnet.x')},
      state: {'module.m.azurerm_subnet.x': A},
      blocks: ['import module.m.azapi_resource.y'],
      diagnostics: ['azapi-not-required'],
    },
    "the user's own import is not repeated": {
      code: `${subnet('y', '"a"')}import {\nto = azapi_resource.y\nid = "${A}"\n}`,
      state: {'azurerm_subnet.x': A},
      blocks: ['forget azurerm_subnet.x'],
    },
    'an inline block becomes a child, and a new one is not imported': {
      code: registry + replicas('toset(["eastus", "westus"])'),
      state: {'azurerm_container_registry.x': REPLICATED},
      blocks: ['azurerm_container_registry.x -> azapi_resource.acr', 'import azapi_resource.replica["eastus"]'],
    },
    'a child under unknown keys takes the key that converted code gives it': {
      code:
        'variable "v" {}\n' +
        registry.replace('name =', 'for_each = var.v\n name =') +
        replicas('{for r in var.v : "${r.a}/${r.b}" => r}', 'each.value.b', 'azapi_resource.acr[each.value.a].id') +
        moved('azurerm_container_registry.x', 'azapi_resource.acr'),
      state: {'azurerm_container_registry.x["k"]': REPLICATED},
      blocks: ['import azapi_resource.replica["k/eastus"]'],
      diagnostics: ['keys-assumed'],
    },
    'a child is found when its parent has moved already': {
      code: registry + replicas('toset(["eastus"])'),
      state: {'azapi_resource.acr': REGISTRY},
      blocks: ['import azapi_resource.replica["eastus"]'],
      diagnostics: ['import-unconfirmed'],
    },
    'a child that the code lacks is reported': {
      code: registry,
      state: {'azurerm_container_registry.x': REPLICATED},
      blocks: ['azurerm_container_registry.x -> azapi_resource.acr'],
      diagnostics: ['child-unmanaged'],
    },
  },

  folds: {
    "an association is forgotten once its owner's body holds it": {
      code: subnet('y', '"a"', guarded(`"${NSG.toUpperCase()}"`)),
      state: {'azurerm_subnet.x': A, [`${LINK}.x`]: link(A)},
      blocks: ['azurerm_subnet.x -> azapi_resource.y', `forget ${LINK}.x`],
    },
    'the value must be in the right property': {
      code: subnet('y', '"a"', `body = {properties = {routeTable = {id = "${NSG}"}}}`),
      state: {'azurerm_subnet.x': A, [`${LINK}.x`]: link(A)},
      blocks: ['azurerm_subnet.x -> azapi_resource.y'],
      open: [`dropped ${LINK}.x`],
    },
    'an unknown body is not taken to hold it': {
      code: `variable "v" {}\n${subnet('y', '"a"', guarded('var.v'))}`,
      state: {'azapi_resource.y': A, [`${LINK}.x`]: link(A)},
      blocks: [],
      open: [`dropped ${LINK}.x`],
      says: ['cannot tell'],
    },
    'only the associations that are held are forgotten': {
      code: subnet('y', '"a"', guarded(`"${NSG}"`)) + subnet('z', '"b"'),
      state: {'azapi_resource.y': A, 'azapi_resource.z': B, [`${LINK}.x[0]`]: link(A), [`${LINK}.x[1]`]: link(B)},
      blocks: [`${LINK}.x[0] -> ${LINK}.x_azshift_forgotten[0]`, `forget ${LINK}.x_azshift_forgotten`],
      open: [`dropped ${LINK}.x[1]`],
    },
    'an azapi_update_resource can hold it': {
      code: `resource "azapi_update_resource" "u" {\nresource_id = "${A}"\n${guarded(`"${NSG}"`)}\n}`,
      state: {[`${LINK}.x`]: link(A)},
      blocks: [`forget ${LINK}.x`],
    },
    'a child that its parent now lists inline is forgotten': {
      code: block(
        'net',
        VNETS,
        '"vnet"',
        `"${GROUP}"`,
        'body = {properties = {subnets = [{name = "a"}, {name = "b"}]}}',
      ),
      state: {'azapi_resource.net': VNET, ...TWO},
      blocks: ['forget azurerm_subnet.x'],
    },
  },

  'shipped moves': {
    'they are not repeated': {
      code: {
        'main.tf': callWithUnknown('m', EACH),
        'm/main.tf': `variable "v" {}\n${subnet('y', 'var.v')}${moved('azurerm_subnet.x', 'azapi_resource.y')}`,
      },
      state: {'module.m["a"].azurerm_subnet.x': A, 'module.m["b"].azurerm_subnet.x': B},
      blocks: [],
    },
    'a renamed module is followed': {
      code: {'main.tf': call('n', 'count = 1') + moved('module.m', 'module.n[0]'), 'n/main.tf': subnet('y', '"a"')},
      state: {'module.m.azurerm_subnet.x': A},
      blocks: ['module.n[0].azurerm_subnet.x -> module.n[0].azapi_resource.y'],
    },
    'a keyless move into a for_each module is reported, and carried on': {
      code: {
        'main.tf': call('m', `${EACH}\nname = each.key`) + moved('azurerm_subnet.x', 'module.m.azapi_resource.y'),
        'm/main.tf': `variable "name" {}\n${subnet('y', 'var.name')}`,
      },
      state: {'azurerm_subnet.x["a"]': A},
      blocks: ['module.m.azapi_resource.y["a"] -> module.m["a"].azapi_resource.y'],
      diagnostics: ['wrong-move'],
    },
    'a move to a destination that one has already goes to its start': {
      code: subnet('y', '"a"') + moved('azurerm_subnet.x', 'azapi_resource.y'),
      state: {'azurerm_subnet.older': A},
      blocks: ['azurerm_subnet.older -> azurerm_subnet.x'],
    },
    'a move on to another ARM type is reported with a way round': {
      code: lock('') + moved('azurerm_subnet.x', 'azapi_resource.lock'),
      state: {'azurerm_subnet.x': A},
      blocks: [],
      open: ['replaced azurerm_subnet.x'],
      diagnostics: ['wrong-move'],
      says: ['terraform state mv azurerm_subnet.x azurerm_subnet.x_aside'],
    },
    'the move of an association is reported': {
      code: subnet('y', '"a"') + moved(`${LINK}.x`, 'azapi_resource.y'),
      state: {[`${LINK}.x`]: link(A)},
      blocks: [],
      open: [`replaced ${LINK}.x`],
      diagnostics: ['wrong-move'],
    },
    'a second owner that a wrong move left behind is forgotten': {
      code: subnet('y', '"a"'),
      state: {'azapi_resource.y': A, 'azapi_resource.link': A},
      blocks: ['forget azapi_resource.link'],
    },
    'a move whose destination is taken does not happen': {
      code: subnet('y', '"a"') + moved('azurerm_subnet.x', 'azapi_resource.y'),
      state: {'azapi_resource.y': A, 'azurerm_subnet.x': B},
      blocks: [],
      open: ['dropped azurerm_subnet.x'],
    },
  },

  'moves of the code that cannot work': {
    'each instance is taken round a move across types in two hops': {
      code: inModule(subnet('y', 'each.key', EACH) + TWO_HOPS),
      state: {'module.m.azurerm_subnet.x["a"]': A, 'module.m.azurerm_subnet.x["b"]': B},
      blocks: [
        ...['a', 'b'].map((key) => `module.m.azurerm_subnet.x["${key}"] -> ${STOP}["${key}"]`),
        ...['a', 'b'].map((key) => `${STOP}["${key}"] -> module.m.azapi_resource.y["${key}"]`),
      ],
      diagnostics: ['wrong-move'],
    },
    'so is an instance with no key': {
      code: inModule(subnet('y', '"a"') + TWO_HOPS),
      state: {'module.m.azurerm_subnet.x': A},
      blocks: [`module.m.azurerm_subnet.x -> ${STOP}[0]`, `${STOP}[0] -> module.m.azapi_resource.y`],
      diagnostics: ['wrong-move'],
    },
    'one that is let go leaves the way too': {
      code: inModule(moved('azurerm_subnet.x', 'azapi_resource.gone')),
      state: {'module.m.azurerm_subnet.x': A},
      options: {map: {entries: [{from: 'module.m.azurerm_subnet.x', to: 'destroy'}]}},
      blocks: [`module.m.azurerm_subnet.x -> ${STOP}[0]`],
      diagnostics: ['wrong-move'],
    },
    'one that is kept goes to the root by way of the stop': {
      code: inModule(moved('azurerm_subnet.x', 'azapi_resource.gone')),
      state: {'module.m.azurerm_subnet.x': {id: A, name: 'a'}},
      options: {map: {entries: [{from: 'module.m.azurerm_subnet.x', to: 'keep'}]}},
      blocks: [`module.m.azurerm_subnet.x -> ${STOP}[0]`],
      diagnostics: ['wrong-move'],
    },
    "a way round of the user's own is followed": {
      code: {
        ...inModule(subnet('y', 'each.key', EACH) + TWO_HOPS),
        'round.tf':
          moved('module.m.azurerm_subnet.x["a"]', 'azurerm_subnet.by["a"]') +
          moved('azurerm_subnet.by["a"]', 'module.m.azapi_resource.y["a"]'),
      },
      state: {'module.m.azurerm_subnet.x["a"]': A},
      blocks: [],
    },
    'hops with keys leave only a change of the state, after a backup': {
      code: inModule(subnet('y', '"a"', 'count = 1') + KEYED_HOPS),
      state: {'module.m.azurerm_subnet.x[0]': A},
      blocks: [],
      open: ['replaced module.m.azurerm_subnet.x[0]'],
      diagnostics: ['wrong-move'],
      says: [
        `before.tfstate\\"\\n  terraform state mv 'module.m.azurerm_subnet.x[0]' 'module.m.azurerm_subnet.x_aside[0]'`,
      ],
    },
    'after that change it is imported, and not sent back through the hops': {
      code: inModule(subnet('y', '"a"', 'count = 1') + KEYED_HOPS),
      state: {'module.m.azurerm_subnet.x_aside[0]': A},
      blocks: ['forget module.m.azurerm_subnet.x_aside', 'import module.m.azapi_resource.y[0]'],
      diagnostics: ['azapi-not-required'],
    },
    "an association is taken out of a module's move, and forgotten": {
      code: inModule(subnet('y', '"a"', guarded(`"${NSG}"`)) + moved(`${LINK}.x`, 'azapi_resource.y')),
      state: {[`module.m.${LINK}.x`]: link(A), 'module.m.azurerm_subnet.s': A},
      blocks: [
        `module.m.${LINK}.x -> module.m.${LINK}.x_azshift_forgotten[0]`,
        'forget module.m.azurerm_subnet.s',
        `forget module.m.${LINK}.x_azshift_forgotten`,
        'import module.m.azapi_resource.y',
      ],
      diagnostics: ['wrong-move', 'azapi-not-required'],
    },
  },

  'role assignments': {
    'the GUID is imported into a random_uuid two modules away': {
      code: {
        'main.tf': call('m'),
        'm/main.tf': call('names') + role('module.names.all["k"].name') + ROLE_MOVE,
        'm/names/main.tf': `resource "random_uuid" "u" {\nfor_each = {k = 1}\n}\noutput "all" {\nvalue = {for k, u in random_uuid.u : k => {name = coalesce(null, u.result)}}\n}`,
      },
      state: ROLE_IN_MODULE,
      blocks: ['import module.m.module.names.random_uuid.u["k"]'],
      says: [`"${GUID}"`],
    },
    'also when the assignment has moved already': {
      code: UUID + role('random_uuid.name.result'),
      state: {'azapi_resource.role': assignment(GUID, 'p').id},
      blocks: ['import random_uuid.name'],
    },
    'also when the name is ignored': {
      code: UUID + role('random_uuid.name.result', 'lifecycle {\nignore_changes = [name]\n}'),
      state: {'azurerm_role_assignment.x': assignment(GUID, 'p')},
      blocks: ['azurerm_role_assignment.x -> azapi_resource.role', 'import random_uuid.name'],
    },
    'a GUID that an apply has drawn must be dropped': {
      code: UUID + role('random_uuid.name.result'),
      state: {'azapi_resource.role': assignment(GUID, 'p').id, 'random_uuid.name': {result: OTHER_GUID}},
      blocks: [],
      open: ['replaced azapi_resource.role'],
      says: ['terraform state rm random_uuid.name'],
    },
    'they match on the principal, whatever the keys': {
      code: role('uuid()', 'for_each = {one = "q", two = "p"}\nlifecycle {\nignore_changes = [name]\n}', 'each.value'),
      state: {
        'azurerm_role_assignment.x["one"]': assignment(GUID, 'p'),
        'azurerm_role_assignment.x["two"]': assignment(OTHER_GUID, 'q'),
      },
      blocks: [
        'azurerm_role_assignment.x["one"] -> azapi_resource.role["two"]',
        'azurerm_role_assignment.x["two"] -> azapi_resource.role["one"]',
      ],
    },
    'a name input is offered': {
      code: {
        'main.tf': call('m'),
        'm/main.tf': `variable "o" {\ntype = object({name = optional(string)})\ndefault = {}\n}\n${role('coalesce(var.o.name, uuidv5("url", "x"))')}${ROLE_MOVE}`,
      },
      state: ROLE_IN_MODULE,
      blocks: [],
      open: ['replaced module.m.azurerm_role_assignment.x'],
      says: [`"path":["o","name"],"value":"${GUID}"`],
    },
    'a uuidv5 name gets the HCL that adopts the assignment': {
      code: {
        'main.tf': callWithUnknown('m'),
        'm/main.tf': `variable "v" {}\n${role('uuidv5("url", var.v)')}${ROLE_MOVE}`,
      },
      state: ROLE_IN_MODULE,
      blocks: [],
      open: ['replaced module.m.azurerm_role_assignment.x'],
      says: ['uuidv5()', `name      = \\"${GUID}\\"`, 'from = module.m.azapi_resource.role'],
    },
    'a random_uuid with keepers cannot take the GUID': {
      code: {
        'main.tf': call('m'),
        'm/main.tf': UUID.replace('{}', '{\nkeepers = {a = 1}\n}') + role('random_uuid.name.result') + ROLE_MOVE,
      },
      state: ROLE_IN_MODULE,
      blocks: [],
      open: ['replaced module.m.azurerm_role_assignment.x'],
    },
  },
}

for (const [topic, cases] of Object.entries(CASES)) {
  describe(`pairing: ${topic}`, () => {
    for (const [title, {code, state, options, blocks, open = [], diagnostics = [], says = []}] of Object.entries(
      cases,
    )) {
      it(title, () =>
        withEstate(typeof code === 'string' ? {'main.tf': code} : code, state, async (estate) => {
          const result = await estate.generate(options)
          const kinds = ['doubtful', 'dropped', 'replaced'] as const
          expect(estate.blocks()).to.deep.equal(blocks)
          expect(kinds.flatMap((kind) => result[kind].map(({address}) => `${kind} ${address}`))).to.deep.equal(open)
          expect(result.diagnostics.map(({code}) => code)).to.deep.equal(diagnostics)
          expect(result.outcome).to.equal(
            open.length > 0 || diagnostics.some((code) => ['declared-twice', 'module-unread'].includes(code))
              ? 'needs-decision'
              : 'done',
          )
          const said =
            open.length > 0 ? JSON.stringify(kinds.map((kind) => result[kind])) : estate.file('azshift.imports.tf')
          for (const text of says) expect(said).to.include(text)
          expect((await estate.generate(options)).edits, 'a second run').to.deep.equal([])
        }),
      )
    }
  })
}
