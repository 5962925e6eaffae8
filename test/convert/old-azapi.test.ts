import {expect} from 'chai'

import {convert} from '../../src/workflows/convert/convert.js'
import {type Files, readFiles} from '../support/folder.js'
import {PAID} from '../support/paid.js'
import {withFolder} from '../support/scratch.js'
import {UNPINNED_ROOT} from './snippets.js'

const pin = (version = '~> 1.13'): string => `terraform {
  required_providers {
    azapi   = { source = "Azure/azapi", version = "${version}" }
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.0" }
  }
}
`

const own = (lines: string): string => `resource "azapi_resource" "own" {
  type = "Microsoft.Logic/workflows@2019-05-01"
  ${lines}
}
`

const TEXT = own('body = jsonencode({\n    # Kept.\n    properties = {}\n  })')
const LIST = 'data "azapi_resource_list" "all" {}\n'
const CALL = 'module "inner" {\n  source = "./inner"\n}\n'
const output = (value: string): string => `output "read" {\n  value = ${value}\n}\n`
const beside = (code: string, version?: string): Files => ({'main.tf': pin(version) + UNPINNED_ROOT, 'own.tf': code})

function converting(files: Files, skip?: string[]) {
  return withFolder(files, async (dir) => {
    const result = await convert({dir, ...PAID, skip})
    const after = readFiles(dir)
    expect((await convert({dir, ...PAID, skip})).edits).to.deep.equal([])
    return {...result, files: after}
  })
}

describe('code for azapi 1', () => {
  const rewritten: Record<string, [code: string, expected: string, version?: string]> = {
    'an encoded body': [TEXT, 'body = {\n    # Kept.\n    properties = {}\n  }\n'],
    'the same under an open constraint': [TEXT, 'body = {\n', '>= 1.0'],
    'a body from a file': [own('body = file("body.json")'), 'body = jsondecode(file("body.json"))'],
    'a body from a local': [
      `${own('body = local.body')}locals {\n  body = jsonencode({})\n}\n`,
      'body = jsondecode(local.body)',
    ],
    'a choice of bodies': [own('body = true ? "{}" : jsonencode({})'), 'jsondecode(true ? "{}" : jsonencode({}))'],
    'a decoded output': [TEXT + output('jsondecode(azapi_resource.own.output).id'), '= azapi_resource.own.output.id\n'],
    "an instance's output": [
      own('count = 1') + output('try(jsondecode(azapi_resource.own[0].output).id, null)'),
      '= try(azapi_resource.own[0].output.id, null)',
    ],
    "a data source's output": [
      LIST + output('jsondecode(data.azapi_resource_list.all.output).value'),
      '= data.azapi_resource_list.all.output.value',
    ],
    'an output that is passed on as text': [
      TEXT + output('azapi_resource.own.output'),
      '= jsonencode(azapi_resource.own.output)',
    ],
    'an output that was an object already': [
      own('body = {}') + output('azapi_resource.own.output'),
      '= azapi_resource.own.output\n',
    ],
    'its own output': [
      own('provisioner "local-exec" {\n    command = jsondecode(self.output).id\n  }'),
      'command = self.output.id',
    ],
    'an idle argument': [own('removing_special_chars = false'), '2019-05-01"\n}'],
    'a setting that is gone': [
      'provider "azapi" {\n  enable_hcl_output_for_data_source = true\n}\n',
      'provider "azapi" {\n}',
    ],
  }
  for (const [name, [code, expected, version]] of Object.entries(rewritten)) {
    it(`is brought to azapi 2: ${name}`, async () => {
      const {stayed, files} = await converting(beside(code, version))
      expect(stayed).to.deep.equal([])
      expect(files['own.tf']).to.include(expected)
      expect(files['main.tf']).to.match(/"(~>|>=) 2\.12"/)
    })
  }

  it('is followed into a converted block, with a warning', async () => {
    const group =
      'resource "azurerm_resource_group" "named" {\n  name = jsondecode(azapi_resource.own.output).name\n  location = "westeurope"\n}\n'
    const {files, diagnostics} = await converting(beside(TEXT + group))
    expect(files['own.tf']).to.match(/name += azapi_resource\.own\.output\.name/)
    expect(diagnostics.map(({code}) => code)).to.include('azapi-upgraded')
  })

  for (const version of ['~> 1.13, != 1.13.0', '= 2.3.0']) {
    it(`has "${version}" raised in a module that converts nothing`, async () => {
      const {files} = await converting({...beside(CALL, '>= 1.0'), 'inner/main.tf': pin(version)})
      expect(files['inner/main.tf']).to.include('"~> 2.12"')
    })
  }

  it('is left alone where nothing converts', async () => {
    const {edits} = await converting(beside(TEXT), ['azurerm_resource_group.this'])
    expect(edits).to.deep.equal([])
  })

  it('is not suspected where it serves both versions', async () => {
    const code =
      LIST + output('try(jsondecode(data.azapi_resource_list.all.output), data.azapi_resource_list.all.output)')
    const {stayed, files} = await converting(beside(code, '>= 1.13, < 3'))
    expect(stayed).to.deep.equal([])
    expect(files['own.tf']).to.equal(code)
  })

  const held: Record<string, [Files, string]> = {
    'ignored paths': [
      beside(own('ignore_body_changes = ["tags"]')),
      'own.tf:1 is written for azapi 1. For 2.12, move ignore_body_changes',
    ],
    'a prefix of names': [
      beside('provider "azapi" {\n  default_naming_prefix = "a"\n}\n'),
      'put default_naming_prefix into each name',
    ],
    'a body of unknown form': [
      beside(`${own('body = var.body')}variable "body" {}\n`),
      'make sure that body is an object',
    ],
    "a data source's whole output": [
      beside(LIST + output('data.azapi_resource_list.all.output')),
      'read data.azapi_resource_list.all.output as an object',
    ],
    'a list of outputs': [
      beside(own('count = 1') + output('azapi_resource.own[*].output')),
      'read azapi_resource.own[*].output',
    ],
    'an output that is read in a loop': [
      beside(own('count = 1') + output('[for one in azapi_resource.own : jsondecode(one.output)]')),
      'wherever it is passed whole',
    ],
    'an override file': [{...beside(own('')), 'override.tf': TEXT}, 'override.tf:1 is written for azapi 1'],
    'a constraint in a provider block': [
      beside('provider "azapi" {\n  version = "1.5.0"\n}\n'),
      'holds azapi to "1.5.0"',
    ],
  }
  for (const [name, [files, reason]] of Object.entries(held)) {
    it(`keeps every block, and says what must change: ${name}`, async () => {
      const {stayed, edits} = await converting(files)
      expect(stayed.map(({code}) => code)).to.deep.equal(['provider'])
      expect(stayed[0]?.reason).to.include(reason)
      expect(edits).to.deep.equal([])
    })
  }
})
