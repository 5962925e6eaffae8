import {expect} from 'chai'

import {bare, block, converting} from './snippets.js'

const input = (name, type) => `\nvariable "${name}" {\n  type    = ${type}\n  default = null\n}\n`

describe('a value that azurerm leaves alone', () => {
  it('is read from Azure while its input is null', async () => {
    const code = block('log_analytics_workspace', 'logs', 'retention_in_days = var.days') + input('days', 'number')
    const {text} = await converting(code)
    expect(text)
      .to.match(/data "azapi_resource" "\w+_current" \{[^}]+ignore_not_found = true/)
      .and.to.contain('retentionInDays = "properties.retentionInDays"')
      .and.to.match(
        /retentionInDays = \(? ?var\.days == null \? try\(data\.[\w.]+\.retentionInDays, null\) : var\.days/,
      )
  })

  it('needs no lookup where the code never sets it', async () => {
    const {text} = await converting(block('log_analytics_workspace', 'logs'))
    expect(text).to.contain('retentionInDays = null').and.not.to.contain('data "')
    expect(text).to.match(/ignore_changes = \[[^\]]*body\.properties\.retentionInDays/)
  })

  it('is always read from Azure where others own it', async () => {
    const lines =
      'name = "ci"\nresource_group_name = "rg"\ncontainer_registry_name = azurerm_container_registry.main.name'
    const {text} = await converting(
      block('container_registry', 'main', 'sku = "Premium"') +
        bare('container_registry_token', 'ci', `${lines}\nscope_map_id = "/scope"`),
    )
    expect(text).to.match(/credentials = try\(data\.[\w.]+\.credentials, null\)/)
  })
})

describe('a free-form map', () => {
  it('is written while Azure holds a key that the code lacks', async () => {
    const lines = 'name = "data"\nstorage_account_id = var.account\nmetadata = var.metadata'
    const {text} = await converting(
      bare('storage_container', 'data', lines) + input('account', 'string') + input('metadata', 'map(string)'),
    )
    expect(text).to.match(/length\(data\.[\w.]+\.metadata\) > length\(var\.metadata\)/)
    expect(text).to.contain('? { name = null } : {}')
  })
})

describe('an argument that azurerm enforces, and the code leaves out', () => {
  const account = (lines) =>
    converting(
      block('storage_account', 'store', `account_tier = "Standard"\naccount_replication_type = "LRS"\n${lines}`),
    )

  it('is stated as empty, so that drift shows', async () => {
    const {text} = await converting(block('virtual_network', 'hub', 'address_space = ["10.0.0.0/16"]'))
    expect(text)
      .to.contain('flowTimeoutInMinutes = null')
      .and.not.to.match(/ignore_changes = [^\]]*flowTimeout/)
    expect((await account('network_rules {\ndefault_action = "Deny"\n}')).text).to.contain('resourceAccessRules = []')
  })

  it('is not stated for a block, which Azure may return as turned off', async () => {
    expect((await account('')).text)
      .to.contain('allowedCopyScope = null')
      .and.not.to.contain('customDomain')
  })
})
