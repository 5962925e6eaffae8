import {expect} from 'chai'

import {bare, block, converting, ROOT} from './snippets.js'

const SERVER = 'azurerm_postgresql_flexible_server.db'
const server = (lines) =>
  block('postgresql_flexible_server', 'db', `version = "16"\nsku_name = "B_Standard_B1ms"\n${lines}`)
const input = (name, lines = 'type = string\ndefault = null') => `variable "${name}" {\n${lines}\n}\n`
const inModule = (code) =>
  input('resource_group_name', '') + code.replace('azurerm_resource_group.this.name', 'var.resource_group_name')
const call = (name, lines = '') => `module "${name}" {\nsource = "./m"\nresource_group_name = "rg"\n${lines}\n}\n`
const PASSING = input('source_id') + server('source_server_id = var.source_id')

describe('an argument that azapi cannot carry', () => {
  it('becomes a precondition where no caller sets it', async () => {
    const {stayed, text, result} = await converting({'main.tf': ROOT + call('a'), 'm/main.tf': inModule(PASSING)})
    expect(stayed).to.deep.equal({})
    expect(text)
      .to.contain('precondition { condition = var.source_id == null')
      .and.contain('cannot take source_server_id')
    expect(result.diagnostics.map(({code}) => code)).to.include('input-refused')
  })

  for (const value of ['"x"', 'azurerm_resource_group.this.id', 'var.unknown']) {
    it(`keeps the block where one of its callers passes ${value}`, async () => {
      const root = ROOT + input('unknown', '') + call('a') + call('b', `source_id = ${value}`)
      const {stayed} = await converting({'main.tf': root, 'm/main.tf': inModule(PASSING)})
      expect(stayed).to.deep.equal({[`module.a.${SERVER}`]: 'unsupported'})
    })
  }

  it("goes by a root's variable files", async () => {
    const {stayed} = await converting({'main.tf': ROOT + PASSING, 'terraform.tfvars': 'source_id = "x"\n'})
    expect(stayed).to.deep.equal({[SERVER]: 'unsupported'})
  })

  it('tests a dynamic block for having no instance', async () => {
    const contact = 'dynamic "contact" {\nfor_each = var.contacts\ncontent {\nemail = contact.value\n}\n}'
    const vault = block('key_vault', 'main', `tenant_id = "t"\nsku_name = "standard"\n${contact}`)
    const {stayed, text} = await converting(input('contacts', 'type = list(string)\ndefault = []') + vault)
    expect(stayed).to.deep.equal({})
    expect(text).to.contain('condition = length(var.contacts) == 0')
  })

  describe('that must not come or go', () => {
    const administrator =
      'dynamic "azuread_administrator" {\nfor_each = var.admin[*]\ncontent {\nlogin_username = "dba"\nobject_id = var.admin\n}\n}'
    const files = (...calls) => ({
      'main.tf': ROOT + calls.join(''),
      'm/main.tf': inModule(input('admin') + block('mssql_server', 'db', `version = "12.0"\n${administrator}`)),
    })

    it('is held where every caller has it', async () => {
      const {stayed, text} = await converting(files(call('a', 'admin = "x"')))
      expect(stayed).to.deep.equal({})
      expect(text).to.contain('precondition { condition = length(var.admin[*]) > 0')
    })

    it('keeps the block where callers differ', async () => {
      const {stayed} = await converting(files(call('a', 'admin = "x"'), call('b')))
      expect(stayed).to.deep.equal({'module.a.azurerm_mssql_server.db': 'unsupported'})
    })
  })

  describe('in a module whose callers are out of sight', () => {
    it('tells consumers in UPGRADE.md', async () => {
      const {stayed, files} = await converting({'main.tf': inModule(PASSING)})
      expect(stayed).to.deep.equal({})
      expect(files['UPGRADE.md']).to.contain('no longer takes').and.contain('cannot take source_server_id')
    })

    const databases = (mode) =>
      input('all', `type = map(object({ mode = ${mode} }))\ndefault = {}`) +
      bare(
        'mssql_database',
        'db',
        'for_each = var.all\nname = each.key\nserver_id = "s"\nsample_name = each.value.mode',
      )
    for (const [mode, stays] of [
      ['optional(string)', false],
      ['optional(string, "x")', true],
      ['string', true],
    ]) {
      it(`${stays ? 'keeps' : 'converts'} a block whose every item has it as ${mode}`, async () => {
        const {stayed} = await converting({'main.tf': databases(mode)})
        expect(stayed).to.deep.equal(stays ? {'azurerm_mssql_database.db': 'unsupported'} : {})
      })
    }

    it('keeps the block where an example sets it', async () => {
      const example = ROOT + call('a', 'source_id = "x"').replace('./m', '../..')
      const {result} = await converting({'main.tf': inModule(PASSING), 'examples/replica/main.tf': example})
      expect(result.stayed.find(({address}) => address === SERVER)?.reason).to.contain('The folder replica')
    })
  })
})
