import {expect} from 'chai'

import {loadModuleTree} from '../../src/config/load.js'
import {reviewRules} from '../../src/convert/review/index.js'
import {withFolder} from '../support/scratch.js'

const input = (name, type, more = '') =>
  `variable "${name}" {\n  type = ${type}\n  description = "Described."\n${more}\n}\n`
const parsed = (value) =>
  `validation {\n  condition = can(provider::azapi::parse_resource_id("A.B/c", ${value}))\n  error_message = "No."\n}`

/** A module that meets every rule. */
const MODULE = {
  'terraform.tf':
    'terraform {\n  required_providers {\n    azapi = { source = "Azure/azapi", version = "~> 2.12" }\n  }\n}\n',
  'outputs.tf': 'output "resource_id" {\n  value = azapi_resource.this.id\n}\n',
  'variables.tf': [
    input('parent_id', 'string', parsed('var.parent_id')),
    input(
      'resource_types',
      'object({ network_nat_gateways = optional(string, "Microsoft.Network/natGateways@2024-05-01") })',
    ),
    ...['retry', 'timeouts', 'ignore_body_changes', 'tags'].map((name) => input(name, 'any')),
  ].join(''),
  'main.tf': `resource "azapi_resource" "this" {
  type                   = var.resource_types.network_nat_gateways
  parent_id              = var.parent_id
  location               = "westeurope"
  tags                   = var.tags
  retry                  = var.retry
  ignore_body_changes    = var.ignore_body_changes.network_nat_gateways
  replace_triggers_refs  = ["zones"]
  response_export_values = []
  dynamic "timeouts" {
    for_each = var.timeouts == null ? [] : [var.timeouts]
    content {}
  }
}
`,
}

/** The places that break each rule which is not met. */
function breachesOf(files, known = []) {
  return withFolder(files, async (dir) => {
    const modules = [await loadModuleTree(dir)]
    const examples = files['examples/a/main.tf'] ? [await loadModuleTree(`${dir}/examples/a`)] : []
    const verdicts = reviewRules({modules, examples, known: known.map((one) => ({dir, ...one}))})
    return Object.fromEntries(
      verdicts.filter(({breaches}) => breaches.length > 0).map(({id, breaches}) => [id, breaches]),
    )
  })
}

const edited = (file, from, to) => ({...MODULE, [file]: MODULE[file].replace(from, to)})
const extended = (file, text) => ({...MODULE, [file]: (MODULE[file] ?? '') + text})

describe('the rules of the AVM specification', () => {
  it('finds none broken in a module that follows them', async () => {
    expect(await breachesOf(MODULE)).to.deep.equal({})
  })

  const child = MODULE['main.tf']
    .replace('"this"', '"child"')
    .replace('var.resource_types.network_nat_gateways', 'var.resource_types.network_nat_gateways_parts')
  const cases = {
    'a whole resource as an output': [edited('outputs.tf', '.id', ''), 'TFFR2', 'output.resource_id'],
    'whole resources by way of a local and a loop': [
      {
        ...edited('outputs.tf', 'azapi_resource.this.id', '{ for key, one in local.all : key => one }'),
        'locals.tf': 'locals {\n  all = { main = azapi_resource.this }\n}\n',
      },
      'TFFR2',
      'output.resource_id',
    ],
    'azurerm in an example': [
      extended('examples/a/main.tf', 'resource "azurerm_resource_group" "a" {}\n'),
      'TFFR3',
      'azurerm_resource_group.a',
    ],
    'an azapi that may be older': [edited('terraform.tf', '2.12', '2.4'), 'TFFR3', 'required_providers'],
    'no stated exports': [edited('main.tf', 'response_export_values = []', ''), 'TFFR4', 'azapi_resource.this'],
    'a watched name': [edited('main.tf', '"zones"', '"name"'), 'TFFR5', 'azapi_resource.this'],
    'a fixed type': [
      edited('main.tf', 'var.resource_types.network_nat_gateways', '"A.B/c@2024-01-01"'),
      'TFFR6',
      'azapi_resource.this',
    ],
    'a fixed retry': [edited('main.tf', 'var.retry', '{}'), 'TFFR7', 'azapi_resource.this'],
    'no way to ignore a path': [edited('main.tf', /ignore_body_changes.*/, ''), 'TFFR8', 'azapi_resource.this'],
    'merged tags': [edited('main.tf', 'var.tags', 'merge(var.tags, {})'), 'TFFR9', 'azapi_resource.this'],
    'the name of a group in a nested input': [
      extended('variables.tf', input('ips', 'map(object({ resource_group_name = optional(string) }))')),
      'TFRMFR1',
      'var.ips.*.resource_group_name',
    ],
    'an id that nothing validates': [
      extended('variables.tf', input('subnet_resource_id', 'string')),
      'TFNFR38',
      'var.subnet_resource_id',
    ],
    'another name for the primary resource': [edited('main.tf', '"this"', '"main"'), 'TFRMNFR2', 'azapi_resource.this'],
    'a child beside its parent': [
      {
        ...edited(
          'variables.tf',
          '01") })',
          '01"), network_nat_gateways_parts = optional(string, "Microsoft.Network/natGateways/parts@2024-05-01") })',
        ),
        'main.parts.tf': child,
      },
      'TFRMNFR1',
      'azapi_resource.child',
    ],
    'a local among the resources': [extended('main.tf', 'locals {}\n'), 'TFNFR39', 'main.tf'],
  }
  for (const [title, [files, rule, address]] of Object.entries(cases)) {
    it(`names ${rule} alone for ${title}`, async () => {
      const found = await breachesOf(files)
      expect(Object.keys(found)).to.deep.equal([rule])
      expect(found[rule].map((breach) => breach.address)).to.deep.equal([address])
    })
  }

  it('lets a secret stay on azurerm', async () => {
    expect(await breachesOf(extended('main.tf', 'resource "azurerm_key_vault_secret" "a" {}\n'))).to.deep.equal({})
  })

  it("gives the conversion's own reason, where it has one", async () => {
    const known = [{rule: 'TFFR9', address: 'azapi_resource.this', reason: 'Live tags would go.'}]
    const {TFFR9} = await breachesOf(edited('main.tf', 'var.tags', '{}'), known)
    expect(TFFR9.map(({reason}) => reason)).to.deep.equal(['Live tags would go.'])
  })
})
