import {expect} from 'chai'

import {bare, block, converting} from '../convert/snippets.js'

const TENANT = 'tenant_id = "11111111-1111-1111-1111-111111111111"'
const GRANT = `${TENANT}\nobject_id = "22222222-2222-2222-2222-222222222222"\nsecret_permissions = ["Get"]`
const IN_VAULT = 'key_vault_id = azurerm_key_vault.main.id'
const REREAD = 'ignore_body_changes = ["properties.accessPolicies"]'

const vault = (lines = '') => block('key_vault', 'main', `sku_name = "standard"\n${TENANT}\n${lines}`)
const POLICY = bare('key_vault_access_policy', 'app', `${IN_VAULT}\n${GRANT}`)

describe("a key vault's access policies", () => {
  it('stay on azurerm, and each write of the vault reads them first', async () => {
    const {stayed, text} = await converting(vault() + POLICY)
    expect(stayed).to.deep.equal({'azurerm_key_vault_access_policy.app': 'unsupported'})
    expect(text).to.contain(REREAD).and.to.contain('key_vault_id = azapi_resource.')
  })

  it('cost no write where the tree declares none', async () => {
    expect((await converting(vault())).text).not.to.contain(REREAD)
  })

  it('keep a vault on azurerm that has inline ones too', async () => {
    const {stayed} = await converting(vault(`access_policy {\n${GRANT}\n}`) + POLICY)
    expect(stayed).to.include({'azurerm_key_vault.main': 'association'})
  })

  it('are all revoked by an empty list', async () => {
    expect((await converting(vault('access_policy = []'))).text)
      .to.contain('accessPolicies = []')
      .and.not.to.contain('body.properties.accessPolicies')
  })
})

describe("a key vault's keys and secrets", () => {
  it('stay on azurerm, also under --secrets', async () => {
    const key = bare('key_vault_key', 'data', `name = "data"\n${IN_VAULT}\nkey_type = "RSA"\nkey_opts = ["sign"]`)
    const secret = bare('key_vault_secret', 'token', `name = "token"\n${IN_VAULT}\nvalue = "example"`)
    const {stayed} = await converting(vault() + key + secret, {secrets: true})
    expect(stayed).to.deep.equal({
      'azurerm_key_vault_key.data': 'unsupported',
      'azurerm_key_vault_secret.token': 'unsupported',
    })
  })
})
