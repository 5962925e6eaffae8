import {expect} from 'chai'

import {at} from '../../src/emulator/document.js'
import {converted} from './converted.js'

const resource = (type: string, rest: string) => `resource "azurerm_${type}" "this" {
  name                = "office"
  resource_group_name = azurerm_resource_group.this.name
  location            = "westeurope"
${rest}
}`

describe('a host pool', () => {
  it('is deleted with its session hosts', async () => {
    const {files} = await converted(
      resource('virtual_desktop_host_pool', 'type = "Pooled"\nload_balancer_type = "DepthFirst"'),
    )
    expect(files['main.tf']).to.contain('delete_query_parameters = { force = ["true"] }')
  })
})

describe('a workspace with no association', () => {
  it('sends back the groups that others have attached', async () => {
    const live = {properties: {applicationGroupReferences: ['theirs']}}
    const {resourcesOf} = await converted(resource('virtual_desktop_workspace', ''), undefined, live)
    const [workspace] = resourcesOf('Microsoft.DesktopVirtualization/workspaces')
    expect(at(workspace?.body, 'properties.applicationGroupReferences')).to.deep.equal(['theirs'])
  })
})

describe("an automation account's key", () => {
  it('takes off an identity that the code no longer names', async () => {
    const key = 'encryption {\nkey_vault_key_id = "https://kv.vault.azure.net/keys/automation"\n}'
    const live = {properties: {encryption: {identity: {userAssignedIdentity: 'earlier'}}}}
    const {resourcesOf} = await converted(resource('automation_account', `sku_name = "Basic"\n${key}`), undefined, live)
    const [account] = resourcesOf('Microsoft.Automation/automationAccounts')
    expect(at(account?.body, 'properties.encryption.identity')).to.deep.equal({userAssignedIdentity: null})
  })
})
