import {expect} from 'chai'

import {bare, block, converting} from '../convert/snippets.js'

const ON = '\nvariable "on" {\n  type = bool\n}\n'
const account = (lines = '') =>
  block('storage_account', 'store', `${lines}\naccount_tier = "Standard"\naccount_replication_type = "LRS"`)
const IN_ACCOUNT = 'storage_account_id = azurerm_storage_account.store.id'

describe("a storage account's network rules", () => {
  const rules = (lines) => bare('storage_account_network_rules', 'closed', `${lines}\ndefault_action = "Deny"`)

  it('keep it on azurerm if they can go while it is there', async () => {
    const {stayed} = await converting(account() + rules(`count = var.on ? 1 : 0\n${IN_ACCOUNT}`) + ON)
    expect(stayed).to.include({'azurerm_storage_account.store': 'unsupported'})
  })

  it('do so though they are there today', async () => {
    const on = ON.replace('bool', 'bool\n  default = true')
    const {stayed} = await converting(account() + rules(`count = var.on ? 1 : 0\n${IN_ACCOUNT}`) + on)
    expect(stayed).to.include({'azurerm_storage_account.store': 'unsupported'})
  })

  const inStep = {
    'it has no count': ['', IN_ACCOUNT],
    'both have one count': ['count = var.on ? 1 : 0', IN_ACCOUNT.replace('.id', '[0].id')],
    'both have one for_each': ['for_each = toset(["a", "b"])', IN_ACCOUNT.replace('.id', '[each.key].id')],
  }
  for (const [title, [repetition, owner]] of Object.entries(inStep)) {
    it(`fold into it if ${title}`, async () => {
      const {stayed} = await converting(account(repetition) + rules(`${repetition}\n${owner}`) + ON)
      expect(stayed).to.deep.equal({})
    })
  }
})

describe("a customer's key", () => {
  const key = (lines = '') =>
    bare(
      'storage_account_customer_managed_key',
      'key',
      `${IN_ACCOUNT}\nkey_vault_key_id = "https://kv.vault.azure.net/keys/data"\n${lines}`,
    )

  it('stays if only a system-assigned identity can use it', async () => {
    expect((await converting(account() + key())).stayed).to.have.keys(
      'azurerm_storage_account.store',
      'azurerm_storage_account_customer_managed_key.key',
    )
  })

  it('converts with a user-assigned identity', async () => {
    expect((await converting(account() + key('user_assigned_identity_id = "/identity"'))).stayed).to.deep.equal({})
  })
})

describe('a local user', () => {
  it('stays if it may have a password', async () => {
    const user = bare('storage_account_local_user', 'ftp', `name = "ftp"\n${IN_ACCOUNT}\nssh_password_enabled = var.on`)
    const {stayed} = await converting(account() + user + ON)
    expect(stayed).to.deep.equal({'azurerm_storage_account_local_user.ftp': 'unsupported'})
  })
})

describe('what azurerm did while the code is silent', () => {
  it("states a component's daily cap", async () => {
    const {text} = await converting(block('application_insights', 'app', 'application_type = "web"'))
    expect(text).to.contain('cap = 100 stopSendNotificationWhenHitCap = false')
  })

  it("sends back a diagnostic setting's metrics", async () => {
    const lines = `name = "audit"\ntarget_resource_id = "/target"\nlog_analytics_workspace_id = "/workspace"
      enabled_log {\ncategory_group = "audit"\n}`
    const {text} = await converting(bare('monitor_diagnostic_setting', 'audit', lines))
    expect(text).to.contain('metrics = "properties.metrics || `[]`"')
  })
})

describe("a workspace's SKU", () => {
  it('is left alone while it is null, and its guard then sees null', async () => {
    const code = `${block('log_analytics_workspace', 'logs', 'sku = var.sku')}variable "sku" {\ntype = string\n}\n`
    const {text} = await converting(code, {guards: true})
    expect(text).to.contain('"properties.sku.name"').and.to.contain('for value in var.sku[*]')
  })
})
