import {join} from 'node:path'

import {expect} from 'chai'

import {Evaluation} from '../../src/config/evaluate/evaluation.js'
import {toJson} from '../../src/config/evaluate/value.js'
import {loadModuleTree} from '../../src/config/load.js'
import {hazardsIn, mendTrees} from '../../src/convert/finish/mends/index.js'
import {formatHcl} from '../../src/hcl/format.js'
import {finish} from '../../src/workflows/finish/finish.js'
import {verify} from '../../src/workflows/verify/verify.js'
import {readFiles, writeFiles} from '../support/folder.js'
import {fixture} from '../support/paths.js'
import {withFolder} from '../support/scratch.js'
import {azapi, entry, GROUP} from '../verify/plan-builder.js'
import {squeezed} from './snippets.js'

const released = (name) => readFiles(fixture(`day-two/released/${name}`))

function mending(files) {
  return withFolder(files, async (dir) => {
    const {mended, edits} = mendTrees([await loadModuleTree(dir)], () => true)
    writeFiles(dir, Object.fromEntries(edits.map(({path, after}) => [path.slice(dir.length + 1), after])))
    const tree = await loadModuleTree(dir)
    return {
      found: mended.map(({address, path}) => `${address} ${path}`),
      files: readFiles(dir),
      tree,
      left: hazardsIn(tree),
    }
  })
}

const registry = (properties, {version = '2025-11-01', lifecycle = '', moved = true} = {}) => ({
  'main.tf': `resource "azapi_resource" "this" {
  type      = "Microsoft.ContainerRegistry/registries@${version}"
  name      = "acr"
  parent_id = "/subscriptions/s/resourceGroups/rg"
  body      = { properties = ${properties} }
  ${lifecycle}
}
${moved ? 'moved {\nfrom = azurerm_container_registry.this\nto = azapi_resource.this\n}' : ''}
`,
})

describe('mending code that release 0.1.0 converted', () => {
  it('finds each kind of hazard in an estate, and none once it is mended', async () => {
    const {found, files, left} = await mending(released('estate'))
    expect(found).to.include.members([
      'module.network.azapi_resource.this body.properties.securityRules',
      'module.network.azapi_resource.route_table body.properties.routes',
      'module.network.azapi_resource.route_table lifecycle',
      'module.network.azapi_resource.load_balancer body.properties.backendAddressPools',
      'module.network.azapi_resource.virtual_network body.properties.dhcpOptions.dnsServers',
      'azapi_resource.token_ci body.properties.credentials',
      'azapi_resource.container body.properties.metadata',
      'azapi_resource.registry body.properties.adminUserEnabled',
      'azapi_resource.diagnostic_setting_kv body.properties.logs',
    ])
    expect(squeezed(files['main.tf'])).to.contain('idle_logs = "properties.logs[?!enabled] || `[]`"')
    expect(left).to.deep.equal([])
    expect(files['modules/network/main.tf']).to.contain('required_version = ">= 1.11"')
    for (const text of Object.values(files)) expect(formatHcl(text)).to.equal(text)
  })

  it('gives the readers of a pool the same id, and has those that waited for it wait for its balancer', async () => {
    const files = released('estate')
    files['modules/network/readers.tf'] = `resource "terraform_data" "pools" {
  input      = { for name, pool in azapi_resource.backend_pool : name => pool.name }
  depends_on = [azapi_resource.backend_pool]
}

output "web" { value = azapi_resource.backend_pool["web"].id }
`
    const mended = await mending(files)
    expect(squeezed(mended.files['modules/network/readers.tf']))
      .to.contain('depends_on = [azapi_resource.load_balancer]')
      .and.contain('value = local.backend_pool["web"].id')
    expect(mended.files['modules/network/main.tf']).to.contain(
      '"${azapi_resource.load_balancer.id}/backendAddressPools/${key}"',
    )
    const [reader] = new Evaluation(mended.tree, {variables: new Map(), workspace: 'default'}).list(
      ({type, name}) => type === 'terraform_data' && name === 'pools',
    ).instances
    expect(toJson(reader.argument('input'))).to.deep.equal({web: 'web'})
  })

  it('leaves a pool its own block when more than its id and name is read', async () => {
    const files = released('estate')
    files['modules/network/readers.tf'] = 'output "web" { value = azapi_resource.backend_pool["web"].output }\n'
    const text = squeezed((await mending(files)).files['modules/network/main.tf'])
    expect(text).to.contain('resource "azapi_resource" "backend_pool"')
    expect(text).to.contain('ignore_body_changes = ["properties.backendAddressPools"]')
  })

  it('states a default, and keeps a value that the code sets', async () => {
    const text = squeezed((await mending(registry('{ anonymousPullEnabled = true }'))).files['main.tf'])
    expect(text).to.contain('adminUserEnabled = false').and.contain('anonymousPullEnabled = true')
    expect(text).not.to.contain('anonymousPullEnabled = false')
  })

  const untouched = {
    'a body that it cannot read': registry('merge({}, var.properties)'),
    'a block of another API version': registry('{}', {version: '2023-07-01'}),
    'a block that did not come from azurerm': registry('{}', {moved: false}),
    'a body that is ignored': registry('{}', {lifecycle: 'lifecycle {\nignore_changes = [body]\n}'}),
  }
  for (const [title, files] of Object.entries(untouched)) {
    it(`leaves alone ${title}`, async () => {
      expect(await mending(files)).to.deep.include({found: [], files})
    })
  }
})

describe('the finding unsafe-edit', () => {
  const held = azapi(
    'Microsoft.ContainerRegistry/registries',
    `${GROUP}/providers/Microsoft.ContainerRegistry/registries/acr`,
  )
  const plan = {
    format_version: '1.2',
    resource_changes: [entry('azapi_resource.this', 'no-op', {before: held, after: held})],
  }
  const resource = {mode: 'managed', type: 'azapi_resource', name: 'this', instances: [{attributes: held}]}
  const provider = 'provider["example.test/azure/azapi"]'
  const state = {version: 4, serial: 1, lineage: 'test', resources: [{...resource, provider}]}

  it('fails a plan that changes nothing, until finish has mended the code', () =>
    withFolder(
      {...registry('{}'), 'plan.json': JSON.stringify(plan), 'terraform.tfstate': JSON.stringify(state)},
      async (dir) => {
        const verdict = () => verify({dir, plan: join(dir, 'plan.json')})
        const before = await verdict()
        expect(before).to.include({grade: 'clean', outcome: 'unsafe'})
        expect(before.findings.map(({code, address}) => `${code} ${address}`)).to.include(
          'unsafe-edit azapi_resource.this',
        )
        expect((await finish({dir})).mended).to.have.length.above(0)
        expect((await verdict()).findings).to.deep.equal([])
      },
    ))
})
