import {expect} from 'chai'

import {convertText} from '../../src/report/convert.js'
import {bare, block, converting, squeezed} from '../convert/snippets.js'
import {CALL, moduleWith, problemsOf, PROVIDER, REPOSITORY} from './sample.js'

const UNPAID = {allow: undefined, accept: undefined}
const ownFiles = (files) => Object.fromEntries(Object.entries(files).filter(([path]) => !path.includes('/')))
const textOf = (result) => convertText(result, (_style, text) => text)
const stateWith = (resources) =>
  JSON.stringify({version: 4, terraform_version: '1.9.0', serial: 1, lineage: 'a', resources})

describe("a module's repository", () => {
  it('converts every folder with no flag, and counts each', async () => {
    const {result, files} = await converting(REPOSITORY, UNPAID)
    expect(result.outcome).to.equal('done')
    expect(result.repository?.folders).to.deep.equal([
      {path: '.', kind: 'module', converted: 7, stayed: 0},
      {path: 'modules/routes', kind: 'submodule', converted: 1, stayed: 0},
      {path: 'examples/default', kind: 'example', converted: 1, stayed: 0},
      {path: 'tests/setup', kind: 'example', converted: 1, stayed: 0},
    ])
    expect(textOf(result)).to.include('Converted 10 of 10 azurerm blocks.')
    expect(files['examples/default/main.tf']).not.to.include('resource_group_name')
    expect(files['examples/default/main.tf'].match(/parent_id = azapi_resource\.\w+\.id/g)).to.have.length(2)
    expect(Object.keys(files).filter((path) => path.endsWith('UPGRADE.md'))).to.deep.equal([
      'UPGRADE.md',
      'modules/routes/UPGRADE.md',
    ])
  })

  it('gives the module the same code whatever its examples do', async () => {
    const alone = await converting(moduleWith({}))
    const example = `
terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 3.0" }
    azapi   = { source = "Azure/azapi", version = "~> 1.0" }
  }
}
resource "azapi_resource" "old" {}
${PROVIDER}${CALL}
${bare('nat_gateway_public_ip_association', 'more', 'nat_gateway_id = module.gateway.resource_id\npublic_ip_address_id = "x"')}`
    const {files, result} = await converting(moduleWith({'examples/odd/main.tf': example}))
    expect(ownFiles(files)).to.deep.equal(alone.files)
    expect(result.stayed.map(({folder, address}) => `${folder} ${address}`)).to.deep.equal([
      'examples/odd azurerm_nat_gateway_public_ip_association.more',
    ])
  })

  it('takes no resource for a data source because its module is called data', async () => {
    const {result} = await converting(
      moduleWith({
        'live/main.tf': `${PROVIDER}module "data" {\n  source = "./data"\n}\n`,
        'live/data/main.tf': bare('resource_group', 'this', 'name = "rg"\nlocation = "westeurope"'),
      }),
    )
    expect(result.stayed.map(({address}) => address)).to.deep.equal(['module.data.azurerm_resource_group.this'])
    expect(result.dataSources.stayed).to.deep.equal([])
  })

  it('keeps an attribute of a whole output that only an example or a test reads', async () => {
    const endpoint = block(
      'private_endpoint',
      'this',
      `subnet_id = var.subnet_id
       private_service_connection {
         name                           = "link"
         is_manual_connection           = false
         private_connection_resource_id = var.subnet_id
       }`,
    ).replace('azurerm_resource_group.this.name', 'var.resource_group_name')
    const module = {
      'main.tf': `variable "resource_group_name" {}\nvariable "subnet_id" {}\n${endpoint}\noutput "resource" {\n  value = azurerm_private_endpoint.this\n}\n`,
    }
    const read = 'resource.private_service_connection[0].private_ip_address'
    const callers = {
      'examples/a/main.tf': `module "a" {\n  source = "../.."\n}\noutput "ip" {\n  value = module.a.${read}\n}\n`,
      'tests/a.tftest.hcl': `run "a" {\n  assert {\n    condition = output.${read} != ""\n  }\n}\n`,
    }
    const dropped = async (files) =>
      Object.values((await converting(files)).result.interfaces[0].droppedAttributes).flat()
    expect(await dropped(module)).to.include('private_service_connection')
    for (const [path, text] of Object.entries(callers)) {
      expect(await dropped({...module, [path]: text}), path).not.to.include('private_service_connection')
    }
  })

  it('adds no input to an example that configures no provider', async () => {
    const {files} = await converting(moduleWith({'examples/bare/main.tf': CALL}))
    expect(files['examples/bare/main.tf']).to.include(
      '${data.azapi_client_config.current.subscription_id}/resourceGroups/rg"',
    )
    expect(files).not.to.have.property('examples/bare/variables.tf')
  })

  it('passes the default of a group name that is gone', async () => {
    const variables = REPOSITORY['variables.tf'].replace(
      'description = "The name of the resource group."',
      'default = "shared"',
    )
    const {files} = await converting(
      moduleWith({
        'variables.tf': variables,
        'examples/a/main.tf': PROVIDER + CALL.replace(/.*resource_group_name.*\n/, ''),
      }),
    )
    expect(files['examples/a/main.tf']).to.match(/parent_id += ".*\/resourceGroups\/shared"/)
  })

  it('leaves alone what is deployed or is no example, counts it, and exits 4', async () => {
    const group = bare('resource_group', 'this', 'name = "rg"\nlocation = "westeurope"')
    const instance = {
      mode: 'managed',
      type: 'random_id',
      name: 'a',
      provider: 'provider["registry.terraform.io/hashicorp/random"]',
    }
    const given = {
      'deploy/prod/main.tf': `terraform {\n  backend "azurerm" {}\n}\n${PROVIDER}${CALL}${group}`,
      'examples/applied/main.tf': PROVIDER + CALL,
      'examples/applied/terraform.tfstate': stateWith([{...instance, instances: [{attributes: {id: 'a'}}]}]),
      'tools/one/main.tf': `${PROVIDER}data "azurerm_client_config" "this" {}\n`,
    }
    const destroyed = {
      'examples/destroyed/main.tf': PROVIDER + CALL,
      'examples/destroyed/terraform.tfstate': stateWith([]),
    }
    const {files, result} = await converting(moduleWith({...given, ...destroyed}))
    expect(files).to.include(given)
    expect(files['examples/destroyed/main.tf']).to.include('parent_id')
    expect(result.outcome).to.equal('needs-decision')
    expect(problemsOf(result, 'caller-not-updated')).to.have.length(2)
    expect(textOf(result)).to.include('Converted 7 of 9 azurerm blocks.')
  })

  it('converts the rest beside an example that cannot be read, and exits 4', async () => {
    const {result, files} = await converting(
      moduleWith({'examples/a/main.tf': 'module "a" {', 'examples/b/main.tf': CALL}),
    )
    expect(result.outcome).to.equal('needs-decision')
    expect(problemsOf(result, 'folder-unread')[0]).to.include('examples/a could not be read')
    expect(files['examples/b/main.tf']).to.include('parent_id')
  })

  it('updates calls that --only does not name, and takes a pattern that only an example matches', async () => {
    const {files, stayed} = await converting(REPOSITORY, {only: ['azurerm_route_table']})
    expect(stayed).to.include({'azurerm_resource_group.this': 'not-selected'})
    expect(squeezed(files['examples/default/main.tf'])).to.include('routes" parent_id = azurerm_resource_group.this.id')
    expect(files['tests/unit/plan.tftest.hcl']).to.equal(REPOSITORY['tests/unit/plan.tftest.hcl'])
    expect((await converting(REPOSITORY, {only: ['azurerm_resource_group']})).result.converted).to.have.length(2)
  })

  it('names all else that needs azurerm', async () => {
    const {result} = await converting(
      moduleWith({
        'examples/a/main.tf': `
ephemeral "azurerm_key_vault_secret" "this" {}
module "naming" {
  source = "Azure/naming/azurerm"
}
module "regions" {
  source = "Azure/regions/azurerm"
}
output "name" {
  value = provider::azurerm::parse_resource_id("x").resource_name
}`,
      }),
    )
    expect(result.repository?.needsAzurerm.map(({kind, name}) => `${kind} ${name}`)).to.deep.equal([
      'code ephemeral.azurerm_key_vault_secret.this',
      'code provider::azurerm::parse_resource_id',
      'unread-module Azure/regions/azurerm',
    ])
    expect(textOf(result)).to.include('These still need azurerm:')
  })

  it('raises required_version in a caller to what its modules need', async () => {
    const terraform = 'terraform {\n  required_version = ">= 1.3, < 2.0"\n}\n'
    const {files} = await converting({
      'main.tf': `${terraform}variable "resource_group_name" {}\n${CALL.replace('../..', './modules/routes').replace(/ +(name|location) .*\n/g, '')}`,
      'modules/routes/main.tf': REPOSITORY['modules/routes/main.tf'],
    })
    const floor = /required_version = ">= ([\d.]+)"/.exec(files['modules/routes/terraform.tf'])?.[1]
    expect(floor).to.be.oneOf(['1.8', '1.11'])
    expect(files['main.tf']).to.include(`">= ${floor}, < 2.0"`)
  })

  it("mends descriptions, but not where they speak of the caller's code", async () => {
    const nested = `
variable "endpoint" {
  type        = object({ resource_group_name = string })
  description = <<-EOT
    - \`resource_group_name\`: defaults to var.resource_group_name.
      gateway_id = azurerm_nat_gateway.this.id
  EOT
}
`
    const {text, result} = await converting(moduleWith({'more.tf': nested, 'README.md': 'azurerm\\_nat\\_gateway'}))
    for (const description of [
      'An object with the attributes of the Microsoft.Network/natGateways resource.',
      'The id of azapi_resource.this.',
      'It need not be that of `parent_id`.',
      'This module creates a `Microsoft.Network/publicIPAddresses` of each name.',
      'not of an `azurerm_public_ip`.',
      '- `resource_group_name`: defaults to var.parent_id. gateway_id = azurerm_nat_gateway.this.id',
    ]) {
      expect(text).to.include(description)
    }
    expect(problemsOf(result, 'docs-outdated')).to.have.length(1)
  })

  it("leaves a root's other folders as they are", async () => {
    const {files, result} = await converting({...REPOSITORY, 'provider.tf': PROVIDER})
    expect(result.repository).to.equal(undefined)
    for (const path of Object.keys(REPOSITORY).filter((one) => one.includes('/'))) {
      expect(files[path]).to.equal(REPOSITORY[path])
    }
  })
})
