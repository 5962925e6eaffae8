import {expect} from 'chai'

import {bare, block, converting, HELD_BACK, NETWORK, ROOT, subnet} from './snippets.js'

const IDENTITY = block('user_assigned_identity', 'app')
const lock = (name) =>
  bare('management_lock', 'l', `name = ${name}\nscope = azurerm_resource_group.this.id\nlock_level = "ReadOnly"`)

describe('what Azure reports of a resource', () => {
  it('is read by a lookup that an edit of the resource does not put off', async () => {
    const {text, result} = await converting(IDENTITY + lock('azurerm_user_assigned_identity.app.client_id'))
    expect(text)
      .to.contain('name = data.azapi_resource.identity_app.output.properties.clientId')
      .and.contain('locals { identity_app_id = azapi_resource.identity_app.id }')
      .and.contain('resource_id = local.identity_app_id')
      .and.not.contain('ignore_changes')
    expect(result.diagnostics).to.deep.equal([])
  })

  it("is read after the edit where the edit can change it, and only the root's outputs take it", async () => {
    const {text} = await converting(
      `${block('public_ip', 'web', 'allocation_method = "Static"')}output "o" {\n  value = azurerm_public_ip.web.fqdn\n}\n`,
    )
    expect(text).to.contain('resource_id = azapi_resource.public_ip_web.id')
  })

  it('is ignored in a name where a depends_on can put the lookup off, with a warning', async () => {
    const {text, result} = await converting({
      'main.tf': ROOT + HELD_BACK.call + lock('module.app.client_id'),
      'app/main.tf': HELD_BACK.module,
    })
    expect(text).to.contain('ignore_changes = [name]')
    expect(result.diagnostics.map(({code}) => code)).to.deep.equal(['argument-ignored'])
  })
})

describe('a body with a part that can be unknown, and then the same', () => {
  const nic = (subnetId) =>
    block(
      'network_interface',
      'web',
      `ip_configuration {\nname = "a"\nsubnet_id = ${subnetId}\nprivate_ip_address_allocation = "Dynamic"\n}`,
    )
  const IN_SUBNET = NETWORK + subnet('one') + nic('azurerm_subnet.one.id')
  const blockOf = ({files}) =>
    /^resource "azapi_resource" "\w+" \{\n[^}]*networkInterfaces@[^]*?^\}/m.exec(files['main.tf'])[0]

  it('is unknown as a whole, and keeps the API version that its move stores', async () => {
    expect(blockOf(await converting(IN_SUBNET)))
      .to.contain('body = try(')
      .and.match(/ignore_changes +=[^}]*\btype\b/)
  })

  it('follows the API version in the code once it is imported', async () => {
    expect(blockOf(await converting(IN_SUBNET, {strategy: 'import'})))
      .to.contain('body = try(')
      .and.not.match(/ignore_changes +=[^}]*\btype\b/)
  })

  it('is written once instead, where the stored API version would drop a part of it', async () => {
    const workspace = block('log_analytics_workspace', 'logs')
    const lines = 'application_type = "web"\nworkspace_id = azurerm_log_analytics_workspace.logs.id'
    const {text} = await converting(workspace + block('application_insights', 'app', lines))
    expect(text).to.contain('response_export_values = ["*"]').and.not.contain('ignore_changes = [type]')
  })

  it("is left plain where a root's input gives the id", async () => {
    expect(blockOf(await converting(nic('var.subnet_id')))).not.to.contain('body = try(')
  })

  it('is any that takes an id from callers that are out of sight', async () => {
    const code = nic('var.subnet').replace('azurerm_resource_group.this.name', '"rg"')
    expect(blockOf(await converting({'main.tf': code}))).to.contain('body = try(')
  })

  it('is unknown while the ids of its identities are', async () => {
    const identity = 'identity {\ntype = "UserAssigned"\nidentity_ids = [azurerm_user_assigned_identity.app.id]\n}'
    const {text} = await converting(IDENTITY + block('container_registry', 'images', `sku = "Basic"\n${identity}`))
    expect(text).to.match(/body = try\(\[ \{.*\}, \[azapi_resource\.identity_app\.id\], \]\)\[0\]/)
  })
})
