import {expect} from 'chai'

import {at} from '../../src/emulator/document.js'
import {converted} from './converted.js'

const ACCOUNTS = 'Microsoft.Storage/storageAccounts'

const account = (rest = '') => `resource "azurerm_storage_account" "this" {
  name                     = "stdata"
  resource_group_name      = azurerm_resource_group.this.name
  location                 = "westeurope"
  account_tier             = "Standard"
  account_replication_type = "LRS"
${rest}
}
`

const ignoring = (argument: string) => `lifecycle {\n  ignore_changes = [${argument}]\n}`

const OPTIONAL_KEY = `variable "encrypted" {
  type = bool
}

resource "azurerm_storage_account_customer_managed_key" "this" {
  count              = var.encrypted ? 1 : 0
  storage_account_id = azurerm_storage_account.this.id
  key_vault_key_id   = "https://keys.vault.azure.net/keys/storage"

  user_assigned_identity_id = "/identity"
}
`

describe('a storage account', () => {
  it('follows a key that is added later, though the inline block was ignored', async () => {
    const {files, resourcesOf} = await converted(account(ignoring('customer_managed_key')) + OPTIONAL_KEY)
    const encryption = (encrypted: boolean) => at(resourcesOf(ACCOUNTS, {encrypted})[0], 'body.properties.encryption')
    expect(files['main.tf']).not.to.contain('ignore_changes')
    expect(encryption(false)).to.include({keySource: 'Microsoft.Storage'})
    expect(encryption(true)).to.deep.include({
      keySource: 'Microsoft.Keyvault',
      keyvaultproperties: {keyvaulturi: 'https://keys.vault.azure.net', keyname: 'storage'},
    })
  })

  it('leaves a key that is managed elsewhere alone', async () => {
    const {files} = await converted(account(ignoring('customer_managed_key')))
    const ignored = /ignore_changes = \[([^\]]*)\]/.exec(files['main.tf'] ?? '')?.[1]
    for (const key of ['keySource', 'identity', 'keyvaultproperties']) expect(ignored).to.contain(`encryption.${key}`)
  })

  it('sends back the live firewall when the code has none', async () => {
    const {files} = await converted(account())
    expect(files['main.tf']).to.match(
      /networkAcls += try\(data\.azapi_resource\.\w+_current\.output\.networkAcls, null\)/,
    )
  })

  it("keeps a container that has only an account's name to go by", async () => {
    const container = 'resource "azurerm_storage_container" "logs" {'
    const {files} = await converted(`${container}\n  name = "logs"\n  storage_account_name = "elsewhere"\n}`)
    expect(files['main.tf']).to.contain(container)
  })
})

describe('a SQL database', () => {
  const database = (server: string) =>
    `resource "azurerm_mssql_database" "this" {\n  name = "orders"\n  server_id = ${server}\n}\n`

  it('takes its location from the block of its server', async () => {
    const {files, resourcesOf} = await converted(`${database('azurerm_mssql_server.this.id')}
resource "azurerm_mssql_server" "this" {
  name                = "sql"
  resource_group_name = azurerm_resource_group.this.name
  location            = "northeurope"
  version             = "12.0"
}`)
    expect(resourcesOf('Microsoft.Sql/servers/databases')[0]).to.include({location: 'northeurope'})
    expect(files['main.tf']).not.to.contain('output.location')
  })

  it('cannot be replaced for a location that it looks up', async () => {
    const {files} = await converted(`${database('var.server_id')}\nvariable "server_id" {}`)
    expect(files['main.tf'])
      .to.contain('data "azapi_resource"')
      .and.to.match(/ignore_changes = \[\s*location\b/)
  })
})
