import {expect} from 'chai'

import {converted, GROUP_ID} from './converted.js'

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

/** `properties` are those that Azure has. With none, the resource does not exist. */
async function forcesWrite(code, armType, properties) {
  const [resource] = (await converted(code, undefined, properties && {properties})).resourcesOf(armType)
  expect(resource.body).to.have.property('properties')
  return 'name' in resource.body
}

/** Whether each of the states makes the block write. */
async function writesAmong(code, armType, ...states) {
  const writes = []
  for (const properties of states) writes.push(await forcesWrite(code, armType, properties))
  return writes
}

describe('a value that is cleared in Azure, which azapi takes for a secret', () => {
  for (const [form, code] of Object.entries({single: rule('ssh'), repeated: rule('ssh', 'count = 1')})) {
    it(`makes a ${form} security rule write only while it is opened`, async () => {
      const drifts = [{}, {sourceAddressPrefix: '*'}, {destinationPortRange: undefined}]
      const states = [undefined, ...drifts.map((drift) => ({...AS_STATED, ...drift}))]
      expect(await writesAmong(code, RULES, ...states)).to.deep.equal([false, false, true, true])
    })
  }

  it('makes a group write while one of its inline rules is opened', async () => {
    const inline = (name) => `security_rule {\nname = "${name}"\n${SETTINGS}\n}`
    const code = `resource "azurerm_network_security_group" "nsg" {
      name = "nsg"
      location = "westeurope"
      ${IN_GROUP}
      ${inline('ssh')}
      ${inline('same')}
    }`
    const states = [{}, {protocol: '*'}].map((drift) => ({
      securityRules: [
        {name: 'ssh', properties: AS_STATED},
        {name: 'same', properties: {...AS_STATED, ...drift}},
      ],
    }))
    expect(await writesAmong(code, 'Microsoft.Network/networkSecurityGroups', ...states)).to.deep.equal([false, true])
  })

  it('makes a subnet write while it has lost its security group', async () => {
    const id = `${GROUP_ID}/providers/Microsoft.Network/networkSecurityGroups/nsg`
    const code = `resource "azurerm_subnet" "app" {
      name = "app"
      ${IN_GROUP}
      virtual_network_name = "vnet"
      address_prefixes = ["10.0.0.0/24"]
    }
    resource "azurerm_subnet_network_security_group_association" "app" {
      subnet_id = azurerm_subnet.app.id
      network_security_group_id = "${id}"
    }`
    const writes = await writesAmong(
      code,
      'Microsoft.Network/virtualNetworks/subnets',
      {networkSecurityGroup: {id}},
      {},
    )
    expect(writes).to.deep.equal([false, true])
  })

  it('makes a network write while it has lost a number', async () => {
    const code = `resource "azurerm_virtual_network" "hub" {
      name = "hub"
      location = "westeurope"
      ${IN_GROUP}
      address_space = ["10.0.0.0/16"]
      flow_timeout_in_minutes = 10
    }`
    const writes = await writesAmong(code, 'Microsoft.Network/virtualNetworks', {flowTimeoutInMinutes: 10}, {})
    expect(writes).to.deep.equal([false, true])
  })

  it('makes a record write while its tags have lost, gained or swapped a key', async () => {
    const code = `resource "azurerm_dns_a_record" "www" {
      name = "www"
      ${IN_GROUP}
      zone_name = "example.org"
      ttl = 300
      records = ["10.0.0.1"]
      tags = { owner = "web", tier = "1" }
    }`
    const maps = [{tier: '1', owner: 'web'}, undefined, {owner: 'web'}, {owner: 'web', team: '1'}]
    const writes = await writesAmong(code, 'Microsoft.Network/dnsZones/A', ...maps.map((metadata) => ({metadata})))
    expect(writes).to.deep.equal([false, true, true, true])
  })

  describe('in a container app', () => {
    const APPS = 'Microsoft.App/containerApps'
    const app = (more = '') => `resource "azurerm_container_app" "web" {
      name = "web"
      ${IN_GROUP}
      container_app_environment_id = "${GROUP_ID}/providers/Microsoft.App/managedEnvironments/apps"
      revision_mode = "Single"
      template {
        container {
          name = "web"
          image = "nginx"
          cpu = 0.25
          memory = "0.5Gi"
          args = ["--allow", "10.0.0.1"]
          env {
            name = "MODE"
            value = "strict"
          }
        }
      }
      ${more}
    }`
    const holding = (drift) => ({
      template: {containers: [{image: 'nginx', args: ['--allow', '10.0.0.1'], env: [{value: 'strict'}], ...drift}]},
    })

    it('sees a list that is gone, and an item of one that is "*"', async () => {
      const drifts = [{}, {env: null}, {args: ['--allow', '*']}]
      expect(await writesAmong(app(), APPS, ...drifts.map(holding))).to.deep.equal([false, true, true])
    })

    it('leaves alone what ignore_changes covers, and still watches the rest', async () => {
      const code = app('lifecycle {\nignore_changes = [template[0].container[0].env]\n}')
      expect(await writesAmong(code, APPS, holding({env: null}), holding({args: null}))).to.deep.equal([false, true])
    })
  })

  it('makes a role write while it allows every action', async () => {
    const code = `resource "azurerm_role_definition" "reader" {
      name = "reader"
      scope = "${GROUP_ID}"
      assignable_scopes = ["${GROUP_ID}"]
      permissions {
        actions = ["*/read"]
      }
    }`
    const writes = []
    for (const actions of [['*/read'], ['*']]) {
      const inAzure = {value: [{properties: {permissions: [{actions}]}}]}
      const [role] = (await converted(code, undefined, inAzure)).resourcesOf('Microsoft.Authorization/roleDefinitions')
      writes.push('name' in role.body)
    }
    expect(writes).to.deep.equal([false, true])
  })

  it('gives two rules with the same settings a local each', async () => {
    const {files} = await converted(rule('one') + rule('two'))
    expect(Object.values(files).join('')).to.match(/rule_one_properties = \{[^]*rule_two_properties = \{/)
  })
})
