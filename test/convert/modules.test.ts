import {join} from 'node:path'

import {expect} from 'chai'

import {raised} from '../../src/convert/module/constraints.js'
import {convert} from '../../src/workflows/convert/convert.js'
import {readFiles} from '../support/folder.js'
import {PAID} from '../support/paid.js'
import {refusalOf, withFolder} from '../support/scratch.js'
import {bare, block, converting, ROOT, squeezed} from './snippets.js'

const GROUP_INPUT = 'variable "resource_group_name" {\n  type = string\n}\n'
const identity = (group) =>
  bare('user_assigned_identity', 'this', `name = "app"\nlocation = "westeurope"\nresource_group_name = ${group}`)
const MODULE = GROUP_INPUT + identity('var.resource_group_name')
const PINNED =
  'terraform {\n  required_providers {\n    azurerm = { source = "hashicorp/azurerm", version = "~> 4.0" }\n  }\n}\n'
const call = (source, lines) => `\nmodule "m" {\n  source = "${source}"\n${lines}\n}\n`
const PASSED = 'resource_group_name = azurerm_resource_group.this.name'

describe("converting a module's interface", () => {
  it('passes parent_id down through every caller', async () => {
    const middle = GROUP_INPUT + call('./inner', 'resource_group_name = var.resource_group_name')
    const {files, text} = await converting({
      'main.tf': ROOT + call('./m', PASSED),
      'm/main.tf': middle,
      'm/inner/main.tf': MODULE,
    })
    expect(files['main.tf']).to.contain('parent_id = azapi_resource.this.id')
    expect(files['m/main.tf']).to.contain('parent_id = var.parent_id')
    expect(text).not.to.contain('resource_group_name')
  })

  it("keeps the group's name while something still reads it", async () => {
    const reader = 'output "name" {\n  value = var.resource_group_name\n}\n'
    const {files} = await converting({'main.tf': ROOT + call('./m', PASSED), 'm/main.tf': MODULE + reader})
    expect(squeezed(files['main.tf'])).to.contain(
      'resource_group_name = azapi_resource.this.name parent_id = azapi_resource.this.id',
    )
  })

  it('takes the subscription as an input where a module names its group itself', async () => {
    const {files} = await converting({'main.tf': ROOT + call('./m', ''), 'm/main.tf': identity('"fixed"')})
    expect(files['m/main.tf'])
      .to.contain('"/subscriptions/${var.subscription_id}/resourceGroups/fixed"')
      .and.not.contain('data.')
    expect(files['main.tf']).to.contain('subscription_id = data.azapi_client_config.current.subscription_id')
  })

  it('leaves the inputs alone on request, with a parent that cannot plan a replacement', async () => {
    const {files} = await converting({'main.tf': MODULE, 'terraform.tf': PINNED}, {keepInputs: true})
    expect(files['main.tf'])
      .to.contain(GROUP_INPUT)
      .and.match(/ignore_changes += \[parent_id\]/)
    expect(files['UPGRADE.md']).not.to.include('input')
  })

  it('has a new group replace a resource whose parent is ignored, unless the user ignored the group', async () => {
    const identity = (label, lines = '') =>
      bare(
        'user_assigned_identity',
        label,
        `name = "a"\nlocation = "westeurope"\nresource_group_name = var.group\n${lines}`,
      )
    const code = `variable "group" {}\n${identity('a')}${identity('b', 'lifecycle { ignore_changes = [resource_group_name] }')}`
    const {text} = await converting({'main.tf': code, 'terraform.tf': PINNED}, {keepInputs: true})
    expect(text).to.include(
      '"identity_a_replacement" { input = { parent_id = "/subscriptions/current/resourceGroups/${var.group}" } }',
    )
    expect(text).not.to.include('identity_b_replacement')
  })

  it("tells a lone module's consumers to reorder what they have it attach", async () => {
    const link = 'subnet_id = azurerm_subnet.a.id\nroute_table_id = var.table_id'
    const subnet =
      'name = "a"\nresource_group_name = "rg"\nvirtual_network_name = "v"\naddress_prefixes = ["10.0.0.0/24"]'
    const code = `variable "table_id" {}\n${bare('subnet', 'a', subnet)}${bare('subnet_route_table_association', 'a', link)}`
    const {files} = await converting({'main.tf': code})
    expect(files['UPGRADE.md']).to.match(/azurerm_route_table .* create_before_destroy/)
  })

  it("tells a lone module's consumers what to do, after the notes that are there", async () => {
    const {files} = await converting({'main.tf': MODULE, 'UPGRADE.md': '# Earlier\n'})
    expect(files['UPGRADE.md']).to.match(
      /^# Earlier\n[^]*Set the new input `parent_id`[^]*Delete the input `resource_group_name`/,
    )
  })

  it('repairs a caller of a module that another root has converted', () => {
    const root = ROOT + call('../m', PASSED)
    return withFolder({'a/main.tf': root, 'b/main.tf': root, 'm/main.tf': MODULE}, async (dir) => {
      for (const name of ['a', 'b']) await convert({dir: join(dir, name), ...PAID})
      expect(readFiles(join(dir, 'b'))).to.deep.equal(readFiles(join(dir, 'a')))
    })
  })

  it('mirrors provider blocks, aliases and maps', async () => {
    const provider =
      'provider "azurerm" {\n  alias = "b"\n  subscription_id = var.b\n  resource_provider_registrations = "none"\n  features {}\n}\n'
    const settings =
      'terraform {\n  required_providers {\n    azurerm = { configuration_aliases = [azurerm.far] }\n  }\n}\n'
    const inner = settings + identity('"rg"\nprovider = azurerm.far')
    const {text} = await converting({
      'main.tf': ROOT + provider + call('./m', 'providers = { azurerm.far = azurerm.b }'),
      'm/main.tf': inner,
    })
    expect(text).to.contain(
      'provider "azapi" { alias = "b" subscription_id = var.b skip_provider_registration = true }',
    )
    expect(text).to.contain('azurerm.far = azurerm.b azapi = azapi azapi.far = azapi.b')
    expect(text).to.contain('configuration_aliases = [azapi.far]').and.contain('provider = azapi.far')
  })

  it('needs no Terraform for a backend that was never set up', async () => {
    const {result} = await converting('terraform {\n  backend "azurerm" {}\n}\n', {env: {PATH: ''}})
    expect(result.converted).to.have.length(1)
  })

  const constraints = [
    [undefined, '>= 1.8', false],
    ['>= 1.3, < 2.0', '>= 1.8, < 2.0', false],
    ['~> 1.5', '~> 1.8', false],
    ['>=1.9', '>=1.9', false],
    ['< 2.0', '>= 1.8, < 2.0', false],
    ['~> 1.5.0', '>= 1.8', true],
    ['1.5.7', '>= 1.8', true],
    ['>= 1.0, < 1.8', '>= 1.8', true],
  ]
  for (const [before, text, conflicted] of constraints) {
    it(`raises ${before} to ${text}`, () => expect(raised(before, '1.8', '>=')).to.deep.equal({text, conflicted}))
  }
})

describe('what stays on azurerm', () => {
  const ONE = 'azurerm_user_assigned_identity.one'
  const one = block('user_assigned_identity', 'one')
  const cases = {
    'a type outside the catalogue': [{'a.tf': block('unheard_of', 'x')}, 'azurerm_unheard_of.x', 'not-in-catalog'],
    'an unknown argument': [{'a.tf': block('user_assigned_identity', 'one', 'novel = 1')}, ONE, 'unsupported'],
    'a block that a JSON file reads': [
      {'a.tf': one, 'b.tf.json': `{"output": {"o": {"value": "\${${ONE}.id}"}}}`},
      ONE,
      'not-editable',
    ],
    'an overridden block': [
      {'a.tf': one, 'override.tf': bare('user_assigned_identity', 'one', 'name = "x"')},
      ONE,
      'not-editable',
    ],
    'a block that a move takes instances from': [
      {'a.tf': `${one}moved {\n  from = ${ONE}["x"]\n  to = azurerm_user_assigned_identity.two\n}\n`},
      ONE,
      'refactoring',
    ],
  }
  for (const [name, [files, address, code]] of Object.entries(cases)) {
    it(`${name}, whose own references are still rewritten`, async () => {
      const {stayed, result, files: after} = await converting({'main.tf': ROOT, ...files})
      expect(stayed).to.deep.equal({[address]: code})
      expect(result.stayed[0].place).to.include({line: 2})
      expect(after['a.tf']).to.equal(files['a.tf'].replace('azurerm_resource_group.this', 'azapi_resource.this'))
    })
  }

  it('all of a downloaded module', () => {
    const manifest = JSON.stringify({Modules: [{Key: 'm', Dir: '.terraform/modules/m'}]})
    const files = {
      'main.tf': ROOT + call('org/m/azure', PASSED),
      '.terraform/modules/modules.json': manifest,
      '.terraform/modules/m/main.tf': MODULE,
    }
    return withFolder(files, async (dir) => {
      const {stayed, edits} = await convert({dir, ...PAID})
      expect(stayed.map(({code}) => code)).to.deep.equal(['not-editable'])
      expect(edits.filter(({path}) => path.includes('.terraform'))).to.deep.equal([])
    })
  })

  const files = {'main.tf': `${ROOT}output "id" { value = azurerm_resource_group.this.id }\n`}
  for (const pattern of ['azurerm_resource_gruop', 'azurerm_resource_group.thi', 'azurerm_resource', 'westeurope']) {
    it(`nothing by the misspelled pattern ${pattern}, which is refused`, () =>
      withFolder(files, async (dir) => {
        const [diagnostic] = await refusalOf(convert({dir, skip: [pattern]}))
        expect(diagnostic.code).to.equal('nothing-selected')
        expect(readFiles(dir)).to.deep.equal(files)
      }))
  }
})
