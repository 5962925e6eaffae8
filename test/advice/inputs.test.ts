import {expect} from 'chai'

import {Evaluation} from '../../src/config/evaluate/evaluation.js'
import type {InputChange} from '../../src/config/evaluate/steer.js'
import {CallEditor} from '../../src/config/inputs/call-editor.js'
import {loadModuleTree} from '../../src/config/load.js'
import {formatAddress, parseAddress} from '../../src/model/address.js'
import {FAILED_PLAN} from '../../src/plan/plan.js'
import {Code, plannedOf} from '../../src/verify/evidence/code.js'
import {InputTracer} from '../../src/verify/explain/inputs.js'
import {compareRequests, requestOf} from '../../src/verify/request/azapi-request.js'
import {lenientCalls} from '../../src/workflows/root/lenient-calls.js'
import {block, call, GROUP, moved, VNET, withEstate} from '../pair/estate.js'
import {withFolder} from '../support/scratch.js'

const variable = (name: string, type: string, preset?: string, more = '') =>
  `variable "${name}" {\n type = ${type}\n ${preset === undefined ? '' : `default = ${preset}`}\n ${more}\n}\n`

const rule = (condition: string) => `validation {\n condition = ${condition}\n error_message = "Not that."\n}`

describe('the input that keeps a live value', () => {
  const address = parseAddress('module.m.azapi_resource.this')

  /** Each piece of advice once, as `path = value`. */
  function advice(variables: string, type: string, code: string, live: object, inputs = ''): Promise<string[]> {
    const resource = `resource "azapi_resource" "this" {\n type = "${type}"\n ${code}\n}`
    return withFolder({'main.tf': call('m', inputs), 'm/main.tf': variables + resource}, async (dir) => {
      const other = {...address, name: 'other'}
      const prior = [address, other].map((each) => ({address: each, values: {name: 'live'}, sensitive: {}}))
      const source = new Code({...FAILED_PLAN, prior}, await loadModuleTree(dir), 'default')
      const [body, tags] = ['body', 'tags'].map((name) => plannedOf(source.instanceAt(address).argument(name)))
      const request = requestOf({type, ...live})
      const {differences} = compareRequests(request, requestOf({type, body, tags}))
      expect(differences).to.have.length.above(0)
      const found = new Set(new InputTracer(source).keeping(address, differences, request).values())
      return [...found].map(({path, value, adds}) => `${path.join('.')} ${adds ? '+' : ''}= ${JSON.stringify(value)}`)
    })
  }

  const THING = 'Example.Things/things@2024-01-01'
  const body = (properties: object) => ({body: {properties}})

  it('is of the type of a set of strings, and empties the set that adds an item', async () => {
    const logs =
      'concat([for g in var.groups : {categoryGroup = g, enabled = true}], [for c in var.categories : {category = c, enabled = true}])'
    expect(
      await advice(
        variable('groups', 'set(string)', '["allLogs"]') + variable('categories', 'set(string)', '[]'),
        'Microsoft.Insights/diagnosticSettings@2021-05-01-preview',
        `body = {properties = {logs = ${logs}}}`,
        body({logs: [{category: 'Alerts', enabled: true, retentionPolicy: {days: 0, enabled: false}}]}),
      ),
    ).to.deep.equal(['categories = ["Alerts"]', 'groups = []'])
  })

  it('is one input where one ends two differences', async () => {
    expect(
      await advice(
        variable('link', 'string', 'null') + variable('name', 'string', '"live"'),
        THING,
        'name = var.name\nbody = {properties = {links = [{name = coalesce(var.link, "to-${var.name}"), kind = "a"}]}}',
        body({links: [{name: 'old', kind: 'a'}]}),
      ),
    ).to.deep.equal(['link = "old"'])
  })

  it('is never one that renames the resource', async () => {
    const code = 'name = var.name\nbody = {properties = {label = var.name}}'
    expect(await advice(variable('name', 'string', '"live"'), THING, code, body({label: 'old'}))).to.deep.equal([])
  })

  it('is never one that changes another value', async () => {
    const code = 'body = {properties = {a = var.size, b = var.size}}'
    expect(await advice(variable('size', 'number', '1'), THING, code, body({a: 2, b: 1}))).to.deep.equal([])
  })

  it('passes the validations, and may be a word that they list', async () => {
    const sku = variable('sku', 'string', '"L"', rule('contains(["L", "G"], var.sku)'))
    const direct = 'body = {properties = {sku = var.sku}}'
    const mapped = 'body = {properties = {sku = {L = "Local", G = "Geo"}[var.sku]}}'
    expect(await advice(sku, THING, direct, body({sku: 'Geo'}))).to.deep.equal([])
    expect(await advice(sku, THING, mapped, body({sku: 'Geo'}))).to.deep.equal(['sku = "G"'])
  })

  it('is one that leaves the other resources alone, where there is one', async () => {
    const other = 'resource "azapi_resource" "other" {\n tags = var.tags\n}\n'
    const variables = variable('tags', 'map(string)', '{env = "prod"}') + variable('inherits', 'bool', 'true') + other
    expect(await advice(variables, THING, 'tags = var.inherits ? var.tags : {}', {})).to.deep.equal([
      'inherits = false',
    ])
  })

  it('sets one tag, and not the whole map', async () => {
    const live = {tags: {env: 'prod', owner: 'ops'}}
    expect(
      await advice(variable('tags', 'map(string)'), THING, 'tags = var.tags', live, 'tags = {env = "prod"}'),
    ).to.deep.equal(['tags.owner = "ops"'])
  })
})

describe('writing an input into a call', () => {
  const MODULE = [
    variable('name', 'string', '"n"'),
    variable('lock', 'object({kind = string, name = optional(string)})', 'null'),
    variable('items', 'map(object({on = optional(bool, false), ids = optional(set(string), [])}))', '{}'),
  ].join('')
  const change = (path: string, value: InputChange['value'], more = {}): InputChange => {
    return {module: 'module.m', path: path.split('.'), value, adds: false, ...more}
  }

  function withEditor<T>(inputs: string, work: (editor: CallEditor) => T, more = ''): Promise<T> {
    return withFolder(
      {'main.tf': `module "m" {\n  source = "./m"\n\n${inputs}\n}\n`, 'more.tf': more, 'm/main.tf': MODULE},
      async (dir) => {
        const stored = (at) => (formatAddress(at) === 'azurerm_subnet.a' ? {id: '/subscriptions/s/a'} : undefined)
        return work(
          new CallEditor(new Evaluation(await loadModuleTree(dir), {variables: new Map(), workspace: 'w', stored})),
        )
      },
    )
  }

  const edited = (inputs: string, changes: InputChange[], more = '') =>
    withEditor(inputs, (editor) => editor.edits(changes)[0].after.split('\n').slice(3, -2).join('\n'), more)

  const ENV = variable('env', 'string', '"prod"')

  it('adds to what is written out, and keeps its comments', async () => {
    const inputs = '  items = {\n    a = {} # first\n  }'
    expect(await edited(inputs, [change('items.a.on', true), change('items.b.on', true)])).to.equal(
      '  items = {\n    a = { on = true } # first\n    b = { on = true }\n  }',
    )
  })

  it('merges over a local, once for all its changes', async () => {
    const changes = [change('items.a.on', true), change('items.a.ids', ['x'])]
    expect(await edited('  items = local.items', changes, 'locals {\n items = {a = {}}\n}')).to.equal(
      '  items = merge(local.items, {\n    a = merge(local.items.a, {\n      on  = true\n      ids = ["x"]\n    })\n  })',
    )
  })

  it("builds a name from the module's own, and refers to the owner of an id", async () => {
    const inputs = '  name = "app-${var.env}"\n  lock = { kind = "ReadOnly" }'
    const changes = [change('lock.name', 'lock-app-prod'), change('items.a.ids', '/subscriptions/s/a', {adds: true})]
    expect(await edited(inputs, changes, `${ENV}resource "azurerm_subnet" "a" {}`))
      .to.include('name = "lock-app-${var.env}"')
      .and.include('ids = [azurerm_subnet.a.id]')
  })

  it('changes only the instance that needs it', async () => {
    expect(
      await edited('  for_each = toset(["a", "b"])', [change('name', 'old', {module: 'module.m["b"]'})]),
    ).to.include('name     = lookup({ b = "old" }, each.key, "n")')
  })

  it('knows when it would overrule a value that each state has its own of', async () => {
    const overrides = (inputs: string) => withEditor(inputs, (editor) => editor.overrides(change('name', 'x')), ENV)
    expect(
      await Promise.all(['name = var.env', 'name = terraform.workspace', 'name = "a"', ''].map(overrides)),
    ).to.deep.equal([true, true, false, false])
  })
})

describe('a call that does not fit the new release', () => {
  const vnet = block('this', 'Microsoft.Network/virtualNetworks@2024-05-01', '"vnet"', 'var.parent_id')
  const lock = block('lock', 'Microsoft.Authorization/locks@2020-05-01', 'var.lock_name', 'azapi_resource.this.id')
  const MODULE = [
    variable('parent_id', 'string'),
    variable('address_space', 'set(string)', 'null'),
    variable('peerings', 'map(object({remote_id = string}))', '{}'),
    variable('lock_name', 'string', '"new"', rule('var.lock_name != "bad"')),
    vnet,
    lock,
    moved('azurerm_management_lock.this', 'azapi_resource.lock'),
  ].join('')
  const STATE = {
    'azurerm_resource_group.rg': GROUP,
    'module.m.azurerm_virtual_network.this': VNET,
    'module.m.azurerm_management_lock.this': `${VNET}/providers/Microsoft.Authorization/locks/old`,
  }
  const files = (inputs: string, more = '') => ({
    'main.tf': `resource "azurerm_resource_group" "rg" {\n name = "rg"\n}\n${call('m', inputs)}${more}`,
    'm/main.tf': MODULE,
  })
  const codes = ({diagnostics}) => diagnostics.map(({code}) => code)

  it('exits 4 with untested advice, which --fix-inputs writes once', () => {
    const inputs =
      'resource_group_name = azurerm_resource_group.rg.name\n virtual_network_address_space = ["10.0.0.0/8"]'
    return withEstate(files(inputs), STATE, async (estate) => {
      const advised = await estate.generate()
      expect(advised.outcome).to.equal('needs-decision')
      expect(advised.diagnostics[0].remedy)
        .to.include('parent_id = azurerm_resource_group.rg.id')
        .and.include('untested')
      expect(advised.replaced[0].input).to.deep.include({path: ['lock_name'], value: 'old', tested: false})

      const fixed = await estate.generate({fixInputs: true})
      expect(fixed.outcome).to.equal('done')
      expect(fixed.inputs.renamed.map(({to, tested}) => `${to} ${tested}`)).to.deep.equal([
        'parent_id false',
        'address_space false',
      ])
      expect(estate.file('main.tf')).to.include(
        ' parent_id = azurerm_resource_group.rg.id\n address_space = ["10.0.0.0/8"]\n lock_name = "old"\n',
      )
      expect((await estate.generate({fixInputs: true})).edits).to.deep.equal([])
    })
  })

  it("forms the id of a group that is only named, in the provider's own subscription", () =>
    withEstate(files('resource_group_name = var.group', variable('group', 'string', '"rg"')), STATE, async (estate) => {
      await estate.generate({fixInputs: true})
      expect(estate.file('main.tf'))
        .to.include(
          '"/subscriptions/${data.azurerm_client_config.current.subscription_id}/resourceGroups/${var.group}"',
        )
        .and.include('data "azurerm_client_config" "current" {}')
    }))

  const FITTING = `parent_id = "${GROUP}"\n lock_name = "old"`

  it('leaves a rename that is not plain to a person, with the nearest names', () =>
    withEstate(files(`${FITTING}\n vnet_peering_config = {}`), STATE, async (estate) => {
      const result = await estate.generate({fixInputs: true})
      expect([result.outcome, ...codes(result)]).to.deep.equal(['needs-decision', 'input-unknown'])
      expect(result.diagnostics[0].remedy).to.include('peerings')
    }))

  it('does not rename an input whose attributes the new one would drop', () =>
    withEstate(
      files(`${FITTING}\n virtual_network_peerings = {a = {remote_id = "x", transit = true}}`),
      STATE,
      async (estate) => {
        expect(codes(await estate.generate({fixInputs: true}))).to.deep.equal(['input-unknown'])
      },
    ))

  it('exits 4 offline for a refused value and an output that is gone', () => {
    const outputs = 'output "a" {\n value = module.m.resource\n}\noutput "b" {\n value = try(module.m.gone, null)\n}'
    return withEstate(files(FITTING.replace('old', 'bad'), outputs), STATE, async (estate) => {
      expect(codes(await estate.generate())).to.deep.equal(['input-invalid', 'output-missing'])
    })
  })

  it('leaves a value that the call computes', () =>
    withEstate(
      files(FITTING.replace('"old"', 'var.lock'), variable('lock', 'string', '"mine"')),
      STATE,
      async (estate) => {
        const result = await estate.generate({fixInputs: true})
        expect([result.outcome, ...codes(result)]).to.deep.equal(['needs-decision', 'input-not-written'])
        expect(estate.file('main.tf')).to.include('lock_name = var.lock')
      },
    ))

  it('is made to pass in the copy, so that its module can be fetched', () =>
    withFolder({'main.tf': 'module "m" {\n source = "a/b/c"\n old = [\n 1]\n name = "x"\n}\n'}, async (dir) => {
      const error = (code, message: string, line: number) => {
        return {severity: 'error', code, message, place: {file: `${dir}/main.tf`, line}} as const
      }
      const edits = lenientCalls(await loadModuleTree(dir), [
        error('input-missing', 'The argument "parent_id" is required, but no definition was found.', 1),
        error('input-unknown', 'An argument named "old" is not expected here.', 3),
      ])
      expect(edits.map(({after}) => after)).to.deep.equal([
        'module "m" {\n source = "a/b/c"\n name = "x"\n parent_id = null\n}\n',
      ])
    }))
})
