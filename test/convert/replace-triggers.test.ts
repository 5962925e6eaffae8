import {expect} from 'chai'

import {block, converting} from './snippets.js'

const reader = (entry, lines = '') =>
  `resource "terraform_data" "t" {\n${lines}\n  lifecycle {\n    replace_triggered_by = [${entry}]\n  }\n}\n`
const network = (lines = '') => block('virtual_network', 'hub', `address_space = ["10.0.0.0/16"]\n${lines}`)
const address = (lines = '') => block('public_ip', 'web', `allocation_method = var.method\n${lines}`)

describe('replace_triggered_by', () => {
  it("names a terraform_data that holds an argument, under the resource's key", async () => {
    const each = 'for_each = var.all'
    const {stayed, text} = await converting(
      address(each) + reader('azurerm_public_ip.web[each.key].allocation_method', each),
    )
    expect(stayed).to.deep.equal({})
    expect(text)
      .to.contain('replace_triggered_by = [terraform_data.public_ip_web_allocation_method[each.key]]')
      .and.contain('"public_ip_web_allocation_method" { for_each = var.all triggers_replace = tostring(var.method) }')
  })

  it('names the id for what Azure gives a resource for life', async () => {
    const {text} = await converting(
      block('user_assigned_identity', 'app') + reader('azurerm_user_assigned_identity.app.principal_id'),
    )
    expect(text).to.contain('replace_triggered_by = [azapi_resource.identity_app.id]')
  })

  it('does not name a whole resource that a guard will update', async () => {
    const {text} = await converting(network() + reader('azurerm_virtual_network.hub'))
    expect(text)
      .to.contain('replace_triggered_by = [terraform_data.virtual_network_hub_settings]')
      .and.match(/triggers_replace = \{ id = azapi_resource.virtual_network_hub.id,? address_space = /)
  })

  const staying = {
    'an edit can change': [address(), 'fqdn'],
    'is ignored': [address('lifecycle {\nignore_changes = [allocation_method]\n}'), 'allocation_method'],
  }
  for (const [name, [code, attribute]] of Object.entries(staying)) {
    it(`keeps a resource for an attribute that ${name}`, async () => {
      const {stayed} = await converting(code + reader(`azurerm_public_ip.web.${attribute}`))
      expect(stayed).to.deep.equal({'azurerm_public_ip.web': 'attribute'})
    })
  }
})
