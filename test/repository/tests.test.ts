import {expect} from 'chai'

import {converting, squeezed} from '../convert/snippets.js'
import {moduleWith, problemsOf, PROVIDER, REPOSITORY} from './sample.js'

const MOCK = 'mock_provider "azurerm" {}\n'
const VARIABLES = 'variables {\n  resource_group_name = "rg"\n}\n'
const run = (lines = '') => `run "one" {\n${lines}\n}\n`
const asserting = (condition, command = 'plan') => run(`command = ${command}\nassert {\ncondition = ${condition}\n}`)

async function rewriting(test, more = {}) {
  const {files, result} = await converting(moduleWith({'tests/a.tftest.hcl': test, ...more}))
  return {text: squeezed(files['tests/a.tftest.hcl']), result, warnings: problemsOf(result, 'test-file')}
}

describe("a module's tests", () => {
  const CONDITIONS = {
    'azurerm_management_lock.this[0].lock_level == "A"': 'azapi_resource.lock[0].body.properties.level == "A"',
    'length(azurerm_public_ip.this) == 1': 'length(azapi_resource.public_ip) == 1',
    'azurerm_public_ip.this["a"].sku == "A"': 'azapi_resource.public_ip["a"].body.sku.name == "A"',
    'alltrue([for ip in azurerm_public_ip.this : ip.sku == "A"])':
      'alltrue([for ip in azapi_resource.public_ip : ip.body.sku.name == "A"])',
    'azurerm_nat_gateway.this.resource_group_name == var.resource_group_name':
      'split("/", azapi_resource.this.parent_id)[4] == split("/", var.parent_id)[4]',
    'data.azurerm_client_config.current.object_id != ""': 'data.azapi_client_config.current.object_id != ""',
  }
  for (const [before, after] of Object.entries(CONDITIONS)) {
    it(`asserts ${after}`, async () => {
      const {text, result} = await rewriting(MOCK + VARIABLES + asserting(before))
      expect(text).to.include(`condition = ${after}`)
      expect(problemsOf(result, 'test-file', 'test-weakened')).to.deep.equal([])
    })
  }

  it('says so where a plan cannot know the body, and an assertion reads the input', async () => {
    const condition = 'azurerm_nat_gateway.this.idle_timeout_in_minutes == 4'
    const planned = await rewriting(PROVIDER + VARIABLES + asserting(condition))
    expect(planned.text).to.include('var.idle_minutes')
    expect(problemsOf(planned.result, 'test-weakened')).to.have.length(1)
    const applied = await rewriting(PROVIDER + VARIABLES + asserting(condition, 'apply'))
    expect(applied.text).to.include('azapi_resource.this.body.properties.idleTimeoutInMinutes')
    expect(problemsOf(applied.result, 'test-weakened')).to.deep.equal([])
  })

  it('leaves what it cannot rewrite as it is, and exits 4', async () => {
    const unknown = asserting('azurerm_nat_gateway.this.no_such_attribute == 1')
    const failing = run('expect_failures = [var.resource_group_name]').replace('one', 'two')
    const {text, result, warnings} = await rewriting(MOCK + VARIABLES + unknown + failing, {
      'tests/b.tftest.json': '{}',
    })
    expect(text).to.include(squeezed(unknown + failing))
    expect(warnings).to.have.length(3)
    expect(result.outcome).to.equal('needs-decision')
  })

  it('mocks azapi under each alias, and passes it to a run', async () => {
    const {text} = await rewriting(
      `mock_provider "azurerm" {\n  alias = "fake"\n}\n${VARIABLES}${run('command = plan\nproviders = {\nazurerm = azurerm.fake\n}')}`,
    )
    expect(text).to.include('mock_provider "azapi" { alias = "fake"')
    expect(text).to.match(/providers = \{ azurerm = azurerm\.fake,? azapi = azapi\.fake \}/)
  })

  it('adds to the mock of azapi that the file has', async () => {
    const {files} = await converting(
      moduleWith({'tests/a.tftest.hcl': `mock_provider "azapi" {}\n${MOCK}${VARIABLES}${run()}`}),
    )
    expect(files['tests/a.tftest.hcl'].split('mock_provider "azapi"')).to.have.length(2)
    expect(files['tests/a.tftest.hcl']).to.include('mock_provider "azapi" {\n  override_')
  })

  it('overrides every new block where azurerm was mocked and azapi is real', async () => {
    const {text} = await rewriting(`${MOCK}provider "azapi" {}\n${VARIABLES}${run()}`)
    const {files} = await converting(moduleWith({}))
    const blocks = [...files['main.tf'].matchAll(/^(resource|data) "(azapi_\w+)" "(\w+)"/gm)]
    expect(blocks.length).to.be.above(5)
    for (const [, mode, type, label] of blocks) {
      expect(text).to.include(`override_${mode} { target = ${mode === 'data' ? 'data.' : ''}${type}.${label} `)
    }
  })

  it("overrides a block's lookups with it under a real provider", async () => {
    const {text} = await rewriting(
      `${PROVIDER}${VARIABLES}override_resource {\n  target = azurerm_public_ip.this\n}\n${run()}`,
    )
    expect(text).to.include('target = azapi_resource.public_ip ')
    expect(text).to.include('target = data.azapi_resource.public_ip ')
    expect(text).not.to.include('mock_provider')
  })

  it("keeps an override from a setup's block of the same address", async () => {
    const override = 'override_resource {\n  target = azurerm_nat_gateway.this\n}\n'
    const runs = run('module {\nsource = "./tests/setup"\n}') + run().replace('one', 'two')
    const setup = {'tests/setup/main.tf': REPOSITORY['tests/setup/main.tf']}
    const parts = async (provider) =>
      (await rewriting(provider + VARIABLES + override + runs, setup)).text.split('run "')
    const target = 'target = azapi_resource.this '

    const [top, first] = await parts(MOCK)
    expect(top).to.include(target)
    expect(first).to.match(/target = azapi_resource\.this values = \{ id = "[^"]*\/resourceGroups\/[^/"]+"/)
    expect((await parts(PROVIDER)).map((part) => part.includes(target))).to.deep.equal([false, false, true])
  })

  it('makes up no subscription for a real provider', async () => {
    const named = await rewriting(PROVIDER.replace('features {}', 'subscription_id = var.id') + VARIABLES + run())
    expect(named.text).to.include('parent_id = "/subscriptions/${var.id}/resourceGroups/rg"')
    expect(named.text).to.include('provider "azapi" { subscription_id = var.id }')
    const unnamed = await rewriting(PROVIDER + VARIABLES + run())
    expect(unnamed.text).to.include('/subscriptions/${var.subscription_id}/')
    expect(unnamed.warnings).to.have.length(1)
  })

  it("carries the values of a mock's source", async () => {
    const {text} = await rewriting(`mock_provider "azurerm" {\n  source = "./tests/mocks"\n}\n${VARIABLES}${run()}`, {
      'tests/mocks/ip.tfmock.hcl':
        'mock_resource "azurerm_public_ip" {\n  defaults = { ip_address = "192.0.2.9" }\n}\n',
    })
    expect(text).to.match(
      /target = data\.azapi_resource\.public_ip values = \{ output = \{ ip_address = "192\.0\.2\.9"/,
    )
  })

  it("carries a data source's mocked values to where its successor is read", async () => {
    const mock =
      'mock_provider "azurerm" {\nmock_data "azurerm_user_assigned_identity" {\ndefaults = { principal_id = "mocked" }\n}\n}\n'
    const read = 'data.azurerm_user_assigned_identity.given.principal_id'
    const {text, warnings} = await rewriting(mock + VARIABLES + asserting(`${read} == "mocked"`), {
      'data.tf': `data "azurerm_user_assigned_identity" "given" {\n  name = "a"\n  resource_group_name = "b"\n}\noutput "principal" {\n  value = ${read}\n}\n`,
    })
    const [, address, path] = /condition = (data\.azapi_resource\.\w+)\.(output\.\S+) == "mocked"/.exec(text) ?? []
    expect(text).to.include(`target = ${address} values = { ${path.replaceAll('.', ' = { ')} = "mocked"`)
    expect(warnings).to.deep.equal([])
  })

  it("keeps the group's name for a setup that still takes it", async () => {
    const {text} = await rewriting(
      MOCK + VARIABLES + run('module {\nsource = "./tests/setup"\n}') + run().replace('one', 'two'),
      {
        'tests/setup/main.tf': 'variable "resource_group_name" {}\n',
      },
    )
    expect(text).to.match(
      /variables \{ resource_group_name = "rg" parent_id = "\/subscriptions\/[0-]+\/resourceGroups\/rg" \}/,
    )
  })

  it('keeps comments once, and line ends', async () => {
    const path = 'tests/unit/apply.tftest.hcl'
    const {files} = await converting({...REPOSITORY, [path]: REPOSITORY[path].replaceAll('\n', '\r\n')})
    expect(files[path].match(/# The lock needs/g)).to.have.length(1)
    expect(files[path]).not.to.match(/(?<!\r)\n/)
  })
})
