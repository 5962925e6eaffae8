import {expect} from 'chai'

import {converted} from './converted.js'

const RULES = 'Microsoft.Network/networkSecurityGroups/securityRules'
const SETTINGS = `priority = 100
  direction = "Inbound"
  access = "Allow"
  protocol = "Tcp"
  source_port_range = "*"
  destination_port_range = "22"
  source_address_prefix = "10.0.0.0/8"
  destination_address_prefix = "*"`
const AS_STATED = {
  priority: 100,
  direction: 'Inbound',
  access: 'Allow',
  protocol: 'Tcp',
  sourcePortRange: '*',
  destinationPortRange: '22',
  sourceAddressPrefix: '10.0.0.0/8',
  destinationAddressPrefix: '*',
}
const IN_GROUP = 'resource_group_name = azurerm_resource_group.this.name'

const rule = (label: string, more = '') => `resource "azurerm_network_security_rule" "${label}" {
  ${more}
  name = "${label}"
  ${IN_GROUP}
  network_security_group_name = "nsg"
  ${SETTINGS}
}
`

async function forcesWrite(code, armType, live) {
  const [resource] = (await converted(code, undefined, live)).resourcesOf(armType)
  expect(resource.body).to.have.property('properties')
  return 'name' in resource.body
}

describe('a text that is cleared in Azure, which azapi takes for a secret', () => {
  for (const [form, code] of Object.entries({single: rule('ssh'), repeated: rule('ssh', 'count = 1')})) {
    it(`makes a ${form} security rule write only while it is opened`, async () => {
      const writesWith = (drift) => forcesWrite(code, RULES, {properties: {...AS_STATED, ...drift}})
      expect(await writesWith({})).to.equal(false)
      expect(await writesWith({sourceAddressPrefix: '*'})).to.equal(true)
      expect(await writesWith({destinationPortRange: undefined})).to.equal(true)
      expect(await forcesWrite(code, RULES, undefined), 'before it exists').to.equal(false)
    })
  }

  it('makes a group write while one of its inline rules is opened', async () => {
    const code = `resource "azurerm_network_security_group" "nsg" {
      name = "nsg"
      location = "westeurope"
      ${IN_GROUP}
      security_rule {
        name = "ssh"
        ${SETTINGS}
      }
    }`
    const writesWith = (drift) =>
      forcesWrite(code, 'Microsoft.Network/networkSecurityGroups', {
        securityRules: [{name: 'ssh', properties: {...AS_STATED, ...drift}}],
      })
    expect([await writesWith({}), await writesWith({protocol: '*'})]).to.deep.equal([false, true])
  })

  it('makes a subnet write while it has lost its security group', async () => {
    const code = `resource "azurerm_subnet" "app" {
      name = "app"
      ${IN_GROUP}
      virtual_network_name = "vnet"
      address_prefixes = ["10.0.0.0/24"]
    }
    resource "azurerm_network_security_group" "nsg" {
      name = "nsg"
      location = "westeurope"
      ${IN_GROUP}
    }
    resource "azurerm_subnet_network_security_group_association" "app" {
      subnet_id = azurerm_subnet.app.id
      network_security_group_id = "/subscriptions/1/resourceGroups/rg/providers/Microsoft.Network/networkSecurityGroups/nsg"
    }`
    const writesWith = (networkSecurityGroupId) =>
      forcesWrite(code, 'Microsoft.Network/virtualNetworks/subnets', {networkSecurityGroupId})
    expect([await writesWith('an id'), await writesWith('')]).to.deep.equal([false, true])
  })

  it('gives two rules with the same settings a local each', async () => {
    const {files} = await converted(rule('one') + rule('two'))
    expect(Object.values(files).join('')).to.match(/rule_one_properties = \{[^]*rule_two_properties = \{/)
  })
})
