import {expect} from 'chai'

import {converting, squeezed} from '../convert/snippets.js'
import {CALL, moduleWith, problemsOf, PROVIDER, REPOSITORY} from './sample.js'

const AVM = {style: 'avm'} as const
const outputs = (values: readonly string[]) =>
  values.map((value, at) => `output "o${at}" {\n  value = ${value}\n}\n`).join('\n')
const repeated = (name: string, how: string) => CALL.replace('"gateway" {', `"${name}" {\n  ${how}`)
const CALLS = PROVIDER + CALL + repeated('mapped', 'for_each = toset(["a"])') + repeated('counted', 'count = 1')

const RECORDS = `
variable "records" {
  type    = map(object({ resource_group_name = string, zone_name = string, ttl = number }))
  default = {}
}

resource "azurerm_private_dns_a_record" "this" {
  for_each = var.records

  name                = each.key
  resource_group_name = each.value.resource_group_name
  zone_name           = each.value.zone_name
  ttl                 = each.value.ttl
  records             = ["192.0.2.1"]
}
`
const record = (group = '"rg"') => `{\nresource_group_name = ${group}\nzone_name = "a.test"\nttl = 1 # Short.\n}`
const passing = (name: string, records: string) => repeated(name, `records = ${records}`)
const ZONE = '/providers/Microsoft.Network/privateDnsZones/'

describe("the AVM style's interface, in a repository", () => {
  it('has an example read the outputs that take the place of `resource`', async () => {
    const reads = {
      'module.gateway.resource.id': 'module.gateway.resource_id',
      'module.gateway.resource["sku_name"]': 'module.gateway.sku_name',
      'module.mapped["a"].resource.name': 'module.mapped["a"].name',
      'module.counted[*].resource.id': 'module.counted[*].resource_id',
      'one(module.counted).resource.id': 'one(module.counted).resource_id',
      '[for one in module.mapped : one.resource.name]': '[for one in module.mapped : one.name]',
      'length(module.counted)': 'length(module.counted)',
      'module.gateway.resource': '{ id = module.gateway.resource_id',
    }
    const each = `resource "terraform_data" "a" {\n  for_each = module.mapped\n  input = each.value.resource.id\n  depends_on = [module.gateway.resource]\n}\n`
    const {files} = await converting(
      moduleWith({'examples/a/main.tf': CALLS + each + outputs(Object.keys(reads))}),
      AVM,
    )
    const text = squeezed(files['examples/a/main.tf'])
    for (const [at, read] of Object.values(reads).entries()) expect(text).to.include(`"o${at}" { value = ${read}`)
    expect(text).to.include('input = each.value.resource_id depends_on = [module.gateway]')
    expect(files['outputs.tf']).to.include('output "sku_name"').and.not.include('output "resource"')
  })

  it('puts `resource` back where all outputs are handed on', async () => {
    const handed = 'locals {\n  one = module.gateway\n  all = module.mapped\n}\n'
    const example = CALLS + handed + outputs(['local.one.resource.id', 'local.all["a"].resource.id'])
    const text = squeezed(
      (await converting(moduleWith({'examples/a/main.tf': example}), AVM)).files['examples/a/main.tf'],
    )
    expect(text).to.match(/one = merge\( ?module\.gateway, \{ resource = \{ id = module\.gateway\.resource_id/)
    expect(text).to.match(
      /for key, outputs in module\.mapped : key => merge\( ?outputs, \{ resource = \{ id = outputs\.resource_id/,
    )
  })

  it('has a test read them, also from an earlier run', async () => {
    const test = `mock_provider "azurerm" {}
variables {
  resource_group_name = "rg"
}
run "first" {}
run "second" {
  variables {
    name = run.first.resource.sku_name
  }
  assert {
    condition = output.resource.id == run.first.resource.id
  }
}
`
    const {files, result} = await converting(moduleWith({'tests/a.tftest.hcl': test}), AVM)
    expect(files['tests/a.tftest.hcl']).to.include('name = run.first.sku_name')
    expect(files['tests/a.tftest.hcl']).to.include('output.resource_id == run.first.resource_id')
    // The types are now inputs, and a made-up id still has its block's.
    expect(files['tests/a.tftest.hcl']).not.to.include('Microsoft.Resources/mocks')
    expect(problemsOf(result, 'test-file')).to.deep.equal([])
  })

  it("passes each element its parent's id", async () => {
    const example = `${PROVIDER}
resource "azurerm_resource_group" "this" {
  name     = "rg"
  location = "westeurope"
}
locals {
  own    = { a = ${record('azurerm_resource_group.this.name')}, b = ${record('azurerm_resource_group.this.name')} }
  shared = { a = ${record()} }
}
${passing('own', 'local.own')}
${passing('shared', 'local.shared')}
${passing('looped', `{ for group in ["a"] : group => ${record('group')} }`)}
${outputs(['local.shared.a.zone_name'])}`
    const test = `mock_provider "azurerm" {}\nvariables {\nresource_group_name = "rg"\nrecords = { a = ${record()} }\n}\nrun "a" {}\n`
    const given = {'records.tf': RECORDS, 'examples/a/main.tf': example, 'tests/a.tftest.hcl': test}
    const {files} = await converting(moduleWith(given), AVM)
    const text = squeezed(files['examples/a/main.tf'])
    expect(text.match(/\{ parent_id = local\.private_dns_zone_id ttl = 1 # Short\./g)).to.have.length(2)
    expect(text).to.include(`private_dns_zone_id = "\${azapi_resource.this.id}${ZONE}a.test"`)
    expect(text).to.include('shared = { a = { resource_group_name = "rg" zone_name = "a.test"')
    expect(text).to.match(
      /for key, element in local\.shared : key => merge\( ?element, \{ parent_id = .*element\.zone_name/,
    )
    expect(text).to.match(/group => \{ parent_id = ".*\/\$\{group\}\/providers/)
    expect(files['tests/a.tftest.hcl'])
      .to.match(/parent_id = [^=]*\/resourceGroups\/rg\/[^=]*privateDnsZones\/a\.test"/)
      .and.not.include('zone_name')
  })

  it('names azurerm only where something may still need it', async () => {
    const calling = (source: string) => `${PROVIDER}${CALL}module "other" {\n  source = "${source}"\n}\n`
    const examples = {
      'examples/named/main.tf': calling('Azure/naming/azurerm'),
      'examples/unread/main.tf': calling('Azure/regions/azurerm'),
    }
    const {files} = await converting({...REPOSITORY, ...examples}, AVM)
    const naming = Object.keys(files).filter(
      (path) => /hashicorp\/azurerm|provider "azurerm"/.test(files[path]) && !path.endsWith('.md'),
    )
    expect(naming).to.deep.equal(['examples/unread/main.tf'])
    expect(files['main.tf']).to.include('removed {')
    expect((await converting(files, AVM)).result.edits).to.deep.equal([])

    const partly = await converting(REPOSITORY, {...AVM, skip: ['azurerm_management_lock']})
    expect(partly.files['terraform.tf']).to.include('hashicorp/azurerm')
    expect(partly.files['examples/default/main.tf']).to.include('provider "azurerm"')
    expect(partly.files['tests/unit/plan.tftest.hcl']).to.include('mock_provider "azurerm"')
  })

  it("keeps the type of the subscription's lookup a literal, without which it is not valid", async () => {
    const data = `data "azurerm_subscription" "current" {}\n${outputs(['data.azurerm_subscription.current.display_name'])}`
    const {text} = await converting(moduleWith({'data.tf': data}), AVM)
    expect(text).to.match(/data "azapi_resource" "subscription" \{ type = "Microsoft\.Resources\/subscriptions@/)
  })

  it('raises no required_version for body paths that no one has set', async () => {
    const address = REPOSITORY['main.tf'].match(/^resource "azurerm_public_ip"[^]*?^\}/m)?.[0] ?? ''
    const {files} = await converting(
      {
        'main.tf': address,
        'variables.tf': REPOSITORY['variables.tf'],
        'terraform.tf': 'terraform {\n  required_version = ">= 1.9"\n}\n',
      },
      AVM,
    )
    expect(files['main.tf']).to.include('var.ignore_body_changes')
    expect(files['terraform.tf']).to.include('required_version = ">= 1.9"')
  })
})
