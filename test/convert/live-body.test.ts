import {expect} from 'chai'

import {loadModuleTree} from '../../src/config/load.js'
import {Estate} from '../../src/convert/analysis/estate.js'
import {convertTrees} from '../../src/convert/convert.js'
import {improvise} from '../../src/convert/live/improvise.js'
import {parseArmId} from '../../src/model/arm-id.js'
import {Secrets} from '../../src/plan/secrets.js'
import {withFolder} from '../support/scratch.js'
import {block, ROOT, squeezed} from './snippets.js'

const TYPE = 'Microsoft.Network/virtualHubs'
const GROUP = '/subscriptions/11111111-1111-1111-1111-111111111111/resourceGroups/rg'
const ID = `${GROUP}/providers/${TYPE}/hub`
const TABLE = `${GROUP}/providers/Microsoft.Network/routeTables/table`
const SECRETS = new Secrets().add('hunter2hunter2')
const NO_STATE = {
  mayImport: () => false,
  obstacleTo: () => undefined,
  needsImport: () => false,
  ownersOf: () => [],
  valuesIn: () => () => [],
}

const instance = ({id = ID, stored = {}, properties = {}, output = {}, live = {}, sensitive = {}, children = []}) => ({
  address: {module: [], mode: 'managed', type: 'azurerm_virtual_hub', name: 'hub'},
  armId: parseArmId(id),
  stored: {name: 'hub', location: 'westeurope', resource_group_name: 'rg', ...stored},
  live: {type: `${TYPE}@2024-05-01`, location: 'westeurope', body: {properties}, output: {properties: output}, ...live},
  sensitive: [sensitive],
  children: children.map(parseArmId),
  evaluate: (expression) => (expression.name === 'unset' ? null : undefined),
  neighbour: (id) =>
    id === TABLE ? {module: [], mode: 'managed', type: 'azurerm_route_table', name: 'table'} : undefined,
})

/** The new code of a virtual hub with these instances, or why it stays. */
function converting({code = '', rest = '', instances}): Promise<string> {
  return withFolder({'main.tf': ROOT + block('virtual_hub', 'hub', code) + rest}, async (dir) => {
    const tree = await loadModuleTree(dir)
    const context = {estate: Estate.of([tree]), holdsSecret: (text) => SECRETS.scrub(text) !== text}
    const improvised = (resource, module) => {
      return improvise({resource, module, instances: instances.map(instance)}, context)
    }
    const {stayed, edits} = convertTrees([tree], {deployment: NO_STATE, render: () => '', improvise: improvised})
    const texts =
      stayed.length > 0 ? stayed.map(({code, reason}) => `${code}: ${reason}`) : edits.map(({after}) => after)
    return squeezed(texts.join('\n').replaceAll('\n# ', ' '))
  })
}

const PREFIX = 'address_prefix = var.prefix'
const prefixed = (stored, live = stored) => ({stored: {address_prefix: stored}, properties: {range: live}})
const FLAG = 'branch_to_branch_traffic_enabled = var.flag'
const flagged = (properties) => ({stored: {branch_to_branch_traffic_enabled: true}, properties})
const child = (name) => ({id: `${ID}/hubRouteTables/${name}`, name})
const READER = 'output "asn" { value = azurerm_virtual_hub.hub.virtual_router_asn }'
const exporting = (output) => ({stored: {virtual_router_asn: 65515}, output})

const CASES = {
  'puts back an argument that explains every instance': {
    code: PREFIX,
    instances: [prefixed('10.0.0.0/23'), prefixed('10.2.0.0/23')],
    says: 'range = var.prefix',
  },
  'stays where a match fails in one instance': {
    code: PREFIX,
    instances: [prefixed('10.0.0.0/23'), prefixed('10.2.0.0/23', '10.4.0.0/23')],
    says: 'live-body: Its instances differ in body.properties.range',
  },
  'freezes a value that two arguments have': {
    code: `${PREFIX}\nsku = var.sku`,
    instances: [{stored: {address_prefix: 'same', sku: 'same'}, properties: {range: 'same'}}],
    says: 'frozen: address_prefix, sku.',
  },
  'freezes an argument that two properties have': {
    code: PREFIX,
    instances: [{stored: {address_prefix: 'same'}, properties: {a: 'same', b: 'same'}}],
    says: 'a = "same", b = "same"',
  },
  'never matches a flag by its value alone': {
    code: FLAG,
    instances: [flagged({isPrivate: true})],
    says: 'isPrivate = true',
  },
  'matches a flag whose name agrees': {
    code: FLAG,
    instances: [flagged({isPrivate: true, enableBranchToBranchTraffic: true})],
    says: 'isPrivate = true enableBranchToBranchTraffic = tobool(var.flag)',
  },
  "keeps azurerm's default for an input that is null": {
    code: 'sku = var.unset',
    instances: [{stored: {sku: 'Standard'}, properties: {sku: 'Standard'}}],
    says: '"Standard"',
  },
  'keeps live text as text': {instances: [{properties: {'a.b': '${file("x")}'}}], says: '"a.b" = "$${file(\\"x\\")}"'},
  'stays for a known secret in the body': {
    instances: [{properties: {note: 'is hunter2hunter2'}}],
    says: 'secret: Its live body.properties.note',
  },
  'stays for a property named like a secret': {
    instances: [{properties: {sharedKey: 'abc'}}],
    says: 'secret: Its live body.properties.sharedKey',
  },
  'stays for a setting named like a secret': {
    instances: [{properties: {env: [{name: 'DB_PASSWORD', value: 'abc'}]}}],
    says: 'secret: Its live body.properties.env[0].value',
  },
  'stays for text under a name like a secret': {
    instances: [{properties: {passwords: ['abc']}}],
    says: 'secret: Its live body.properties.passwords[0]',
  },
  'takes its parent from the argument with that id': {
    code: 'virtual_wan_id = var.wan',
    instances: [{id: `${TABLE}/routes/hub`, stored: {virtual_wan_id: TABLE}}],
    says: 'parent_id = var.wan',
  },
  'refers to the parent that an argument names': {
    code: 'sku = azurerm_route_table.table.name',
    rest: block('route_table', 'table'),
    instances: [{id: `${TABLE}/routes/hub`, stored: {sku: 'table'}}],
    says: 'parent_id = azapi_resource.table.id',
  },
  'stays where nothing gives its parent': {
    instances: [{id: `${TABLE}/routes/hub`}],
    says: 'live-body: No one argument gives',
  },
  'stays for a sensitive argument with no place': {
    code: PREFIX,
    instances: [{...prefixed('abc', 'YWJj'), sensitive: {address_prefix: true}}],
    says: 'secret: Its address_prefix is sensitive',
  },
  'carries children that other blocks manage': {
    instances: [{properties: {tables: [child('a')]}, children: [child('a').id]}],
    says: 'tables = [] } } lifecycle { ignore_changes = [body.properties.tables]',
  },
  'carries children that another state may manage': {
    instances: [{properties: {hubRouteTables: [child('a')]}}],
    says: 'ignore_changes = [body.properties.hubRouteTables]',
  },
  'stays for a mix of children': {
    instances: [{properties: {tables: [child('a'), child('b')]}, children: [child('a').id]}],
    says: 'live-body: Other blocks manage some of its tables',
  },
  'refers to a neighbour': {
    rest: block('route_table', 'table'),
    instances: [{properties: {route: {id: `${TABLE}/routes/out`}}}],
    says: 'id = "${azapi_resource.table.id}/routes/out"',
  },
  'builds its own id from its parent': {
    instances: [{properties: {port: `${ID}/ports/web`}}],
    says: '.id}/providers/Microsoft.Network/virtualHubs/hub/ports/web"',
  },
  'stays for a neighbour that depends on it': {
    rest: block('route_table', 'table', 'depends_on = [azurerm_virtual_hub.hub]'),
    instances: [{properties: {table: TABLE}}],
    says: 'live-body: Its body.properties.table holds an id',
  },
  'stays for an id from outside the tree': {
    instances: [{properties: {table: `${TABLE}2`}}],
    says: 'live-body: Its body.properties.table holds an id',
  },
  'reads an attribute from the one property that has it': {
    rest: READER,
    instances: [exporting({asn: 65515})],
    says: '.output.properties.asn',
  },
  'stays for an attribute that two properties have': {
    rest: READER,
    instances: [exporting({a: 65515, b: 65515})],
    says: 'attribute: ',
  },
  'stays for an ignored argument with no place': {
    code: 'lifecycle {\nignore_changes = [sku]\n}',
    instances: [{properties: {sku: 'Basic'}}],
    says: 'ignore-changes: ',
  },
  'follows an ignored argument into the body': {
    code: `${PREFIX}\nlifecycle {\nignore_changes = [address_prefix]\n}`,
    instances: [prefixed('10.0.0.0/23')],
    says: 'ignore_changes = [body.properties.range]',
  },
  'stays for tags that the code does not give': {
    instances: [{live: {tags: {owner: 'ops'}}}],
    says: 'live-body: It has tags',
  },
  'stays for an identity that the code does not give': {
    instances: [{live: {identity: [{type: 'SystemAssigned'}]}}],
    says: 'live-body: Its identity',
  },
}

describe('an entry improvised from live bodies', () => {
  for (const [name, {says, ...given}] of Object.entries(CASES)) {
    it(name, async () => {
      expect(await converting(given))
        .to.include(says)
        .and.not.include('hunter2')
        .and.not.include('11111111')
    })
  }
})
