import {expect} from 'chai'

import {loadModuleTree} from '../../src/config/load.js'
import {Estate} from '../../src/convert/analysis/estate.js'
import {objectionsTo} from '../../src/convert/check.js'
import {newArgument, newBlock} from '../../src/convert/draft/block.js'
import {moduleDraft} from '../../src/convert/draft/draft.js'
import {parseExpression} from '../../src/hcl/parse.js'
import {withFolder} from '../support/scratch.js'
import {block, converting, ROOT} from './snippets.js'

const address = (lines) => block('public_ip', 'web', `allocation_method = "Static"\n${lines}`)
const output = (value) => `\noutput "o" {\n  value = ${value}\n}\n`

describe('a block that reads itself', () => {
  const STAYS = {
    provisioner: 'provisioner "local-exec" {\ncommand = self.ip_address\n}',
    connection: 'connection {\nhost = self.ip_address\n}',
    postcondition: 'lifecycle {\npostcondition {\ncondition = self.ip_address != ""\nerror_message = "No."\n}\n}',
  }
  for (const [where, lines] of Object.entries(STAYS)) {
    it(`stays if its ${where} needs a lookup of it`, async () => {
      expect((await converting(address(lines))).stayed).to.deep.equal({'azurerm_public_ip.web': 'cycle'})
    })
  }

  it('converts if the new block holds the value', async () => {
    const {stayed, text} = await converting(address('provisioner "local-exec" {\ncommand = self.allocation_method\n}'))
    expect(stayed).to.deep.equal({})
    expect(text).to.include('command = self.body.properties.publicIPAllocationMethod')
  })

  it("stays if a destroy provisioner's connection would read another block", async () => {
    const lines = 'connection {\nhost = self.resource_group_name\n}\nprovisioner "remote-exec" {\nwhen = destroy\n}'
    expect((await converting(address(lines))).stayed).to.deep.equal({'azurerm_public_ip.web': 'attribute'})
  })
})

describe('old spellings', () => {
  const waiting = (entry) => `\nresource "terraform_data" "b" {\n  depends_on = [${entry}]\n}\n`
  const many = block('user_assigned_identity', 'many', 'count = 2')
  const CASES = {
    'a quoted dependency': [waiting('"azurerm_resource_group.this"'), 'depends_on = [azapi_resource.this]'],
    'a quoted instance': [
      many + waiting('"azurerm_user_assigned_identity.many[0]"'),
      '[azapi_resource.identity_many[0]]',
    ],
    'a quoted dependency on a block that is left alone': [
      waiting('"terraform_data.a"') + 'resource "terraform_data" "a" {}\n',
      'depends_on = ["terraform_data.a"]',
    ],
    'a quoted ignore_changes': [
      address('lifecycle {\nignore_changes = ["tags", "sku"]\n}'),
      'ignore_changes = [tags, body.sku.name]',
    ],
    'a quoted provider': [
      'provider "azurerm" {\nalias = "hub"\nfeatures {}\n}\n' + address('provider = "azurerm.hub"'),
      'provider = azapi.hub',
    ],
    'a wrapped reference': [output('"${azurerm_resource_group.this.id}"'), 'value = "${azapi_resource.this.id}"'],
    'an index after an old splat': [
      many + output('azurerm_user_assigned_identity.many.*.id[1]'),
      '(azapi_resource.identity_many[*].id)[1]',
    ],
  }
  for (const [name, [code, says]] of Object.entries(CASES)) {
    it(`takes ${name}`, async () => {
      const {stayed, text} = await converting(code)
      expect(stayed).to.deep.equal({})
      expect(text).to.include(says)
    })
  }
})

describe('a loop variable', () => {
  const CASES = {
    '[for azurerm_resource_group in [{ this = 1 }] : azurerm_resource_group.this]': undefined,
    '"%{for azurerm_resource_group in [{ this = 1 }]}${azurerm_resource_group.this}%{endfor}"': undefined,
    '[for azapi_resource in [1] : azurerm_resource_group.this.id]':
      '[for this_azapi_resource in [1] : azapi_resource.this.id]',
    '[for data in [1] : [data, azurerm_public_ip.web.fqdn]]':
      '[for this_data in [1] : [this_data, data.azapi_resource.',
  }
  for (const [before, after] of Object.entries(CASES)) {
    it(`hides nothing, and is no resource, in ${before}`, async () => {
      const {stayed, text} = await converting(address('') + output(before))
      expect(stayed).to.deep.equal({})
      expect(text).to.include(after ?? before)
    })
  }
})

describe('the check of a draft', () => {
  /** The codes of the objections, if the group became a block with this name. */
  const objections = (name, extra = '') =>
    withFolder({'main.tf': ROOT + extra}, async (dir) => {
      const estate = Estate.of([await loadModuleTree(dir)])
      const module = estate.modules[0]!
      const resource = module.resources.get('azurerm_resource_group.this')!
      const blocks = [newBlock(['resource', 'azapi_resource', 'this'], [newArgument('name', parseExpression(name))])]
      const replacement = {file: resource.file, written: resource.block, blocks, conversion: {candidate: {resource}}}
      return objectionsTo([moduleDraft(module, [replacement as never])], estate).map(({code}) => code)
    })

  it('passes a sound block', async () => expect(await objections('"rg"')).to.deep.equal([]))

  for (const name of ['var.none', 'local.none', 'data.azapi_resource.none.id', 'each.key', 'stray.name']) {
    it(`refuses a block that reads ${name}`, async () => expect(await objections(name)).to.deep.equal(['attribute']))
  }

  it('refuses a block whose old name is still read', async () => {
    expect(await objections('"rg"', output('azurerm_resource_group.this.id'))).to.deep.equal(['attribute'])
  })

  it('refuses a block on a cycle', async () => {
    expect(await objections('local.name', 'locals {\nname = azapi_resource.this.id\n}\n')).to.deep.equal(['cycle'])
  })
})
