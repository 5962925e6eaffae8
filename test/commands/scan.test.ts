import {writeFileSync} from 'node:fs'

import {expect} from 'chai'

import {GROUP, inGroup} from '../route/instances.js'
import {expectGolden, fixture, Sandbox, succeeded} from '../support/index.js'

const SUBNET = inGroup('Network/virtualNetworks/v/subnets/s')
const resource = (type: string, attributes: object, instance = {}, more = {}) => ({
  mode: 'managed',
  type,
  name: 'this',
  provider: `provider["registry.terraform.io/hashicorp/${type.split('_')[0]}"]`,
  instances: [{attributes: {password: 'MARKER', ...attributes}, ...instance}],
  ...more,
})
const STATE = JSON.stringify({
  version: 4,
  serial: 3,
  lineage: 'scan',
  resources: [
    resource('azurerm_resource_group', {id: GROUP}, {}, {mode: 'data'}),
    resource('azurerm_api_management_policy', {id: inGroup('ApiManagement/service/apim')}),
    resource('azurerm_container_registry', {
      id: inGroup('ContainerRegistry/registries/r'),
      georeplications: [{location: 'East US'}],
    }),
    resource('azurerm_key_vault_secret', {
      id: 'https://kv.vault.azure.net/secrets/s/1',
      resource_versionless_id: inGroup('KeyVault/vaults/kv/secrets/s'),
    }),
    resource('azurerm_public_ip', {id: inGroup('Network/publicIPAddresses/ip')}, {status: 'tainted'}),
    resource('azurerm_service_plan', {id: inGroup('Web/serverFarms/plan')}),
    resource('azurerm_storage_blob', {id: 'https://acc.blob.core.windows.net/c/b?sig=MARKER'}),
    resource('azurerm_subnet', {id: SUBNET}, {index_key: '\u001B[2J"'}, {module: 'module.net[0]'}),
    resource('azurerm_subnet', {id: SUBNET}),
    resource('azurerm_subnet_route_table_association', {id: SUBNET, route_table_id: inGroup('Network/routeTables/rt')}),
    resource('google_storage_bucket', {id: 'bucket'}),
  ],
})

const script = (code: string) => `data:text/javascript,${encodeURIComponent(code)}`
const REFUSE_HEAVY = script(`export const resolve = (name, context, next) => {
  if (/^(execa|zod|inquirer|handlebars|web-tree-sitter|diff|axios|openpgp|@hashicorp)/.test(name)) throw new Error(name)
  return next(name, context)
}`)
/** No binary can be found, and no heavy library loaded. */
const BARE = {
  PATH: '',
  NODE_OPTIONS: `--import=${script(`import {register} from "node:module"; register("${REFUSE_HEAVY}")`)}`,
}

describe('azshift scan', () => {
  let box: Sandbox
  before(async () => (box = await Sandbox.open({files: {'terraform.tfstate.d/prod/terraform.tfstate': STATE}})))
  after(() => box.close())

  it("lists a workspace's local state with no Terraform, and writes nothing", async () => {
    const before = box.files()
    const {stdout} = succeeded(await box.azshift(['scan', '--workspace', 'prod'], {env: {PATH: ''}}))
    expectGolden(stdout, fixture('scan', 'report.txt'))
    expect(stdout).not.to.include('MARKER').and.not.to.include('\u001B')
    expect(box.files()).to.deep.equal(before)
  })

  it('prints JSON for a state on standard input, and loads no heavy library', async () => {
    const {stdout} = succeeded(await box.azshift(['scan', '--state', '-', '--json'], {input: STATE, env: BARE}))
    expectGolden(stdout, fixture('scan', 'report.json'))
    expect(stdout).not.to.include('MARKER')
  })

  it('takes a state that PowerShell saved, and the options that change routes', async () => {
    writeFileSync(box.path('my state.json'), `\uFEFFInitialising...\r\n${STATE}\r\n`, 'utf16le')
    const args = ['scan', '--state', 'my state.json', '--json', '--secrets', '--strategy', 'import']
    const {counts} = JSON.parse(succeeded(await box.azshift(args)).stdout)
    expect(counts).to.deep.equal({move: 0, import: 6, split: 0, fold: 1, keep: 2})
  })

  it('exits 1 on a state that is cut off, with the place and the cure', async () => {
    box.write({'cut.tfstate': STATE.slice(0, STATE.indexOf('MARKER') + 6)})
    const {exitCode, stdout, stderr} = await box.azshift(['scan', '--state', 'cut.tfstate'])
    expect({exitCode, stdout}).to.deep.equal({exitCode: 1, stdout: ''})
    expect(stderr)
      .to.match(/cut off[^]*cut\.tfstate:1:\d+[^]*state pull/)
      .and.not.to.include('MARKER')
  })
})
