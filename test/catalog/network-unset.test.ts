import {expect} from 'chai'

import {bare, block, converting} from '../convert/snippets.js'

describe('a network argument that is not set', () => {
  it("leaves a network's encryption alone only while that is off, and shows a plan that someone attached", async () => {
    const {text} = await converting(block('virtual_network', 'hub', 'address_space = ["10.0.0.0/16"]'))
    expect(text).to.match(/encryption = try\(data\.\S+_current\.output\.encryption, null\)/)
    expect(text).to.contain(
      'encryption = "properties.encryption | [@][?!enabled].{enabled: `false`, enforcement: enforcement} | [0]"',
    )
    expect(text).to.contain('ddosProtectionPlan = null')
  })

  it("empties a NAT gateway's zones, so that the edit shows in a plan", async () => {
    const {text} = await converting(
      `variable "zones" {\n  type = list(string)\n}\n${block('nat_gateway', 'out', 'zones = var.zones')}`,
    )
    expect(text).to.contain('zones = var.zones == null ? [] :')
  })

  it("says that an interface's other configurations are not primary", async () => {
    const configuration = (name: string, line = '') =>
      `ip_configuration {\nname = "${name}"\nprivate_ip_address_allocation = "Dynamic"\n${line}\n}\n`
    const both = configuration('main', 'primary = true') + configuration('extra')
    const {text} = await converting(block('network_interface', 'nic', both))
    expect(text).to.match(/name = "extra" properties = \{ primary = false/)
  })

  it('asks all of its configurations whether one is primary, when an input gives them', async () => {
    const input = 'variable "configs" {\n  type = list(object({ name = string, primary = optional(bool) }))\n}\n'
    const dynamic = `dynamic "ip_configuration" {
      for_each = var.configs
      content {
        name = ip_configuration.value.name
        primary = ip_configuration.value.primary
        private_ip_address_allocation = "Dynamic"
      }
    }`
    const {text} = await converting(input + block('network_interface', 'nic', dynamic))
    expect(text).to.match(/anytrue\(\[ ?for \w+ in [^:]+ : \w+\.primary == true|if \w+\.primary == true/)
    expect(text).to.contain('publicIPAddress = null')
  })

  it("is false for a peering's IPv6 switch, so that stating false replaces nothing", async () => {
    const lines = `name = "out"
      resource_group_name = azurerm_resource_group.this.name
      virtual_network_name = "hub"
      remote_virtual_network_id = var.remote
      only_ipv6_peering_enabled = var.only`
    const inputs = 'variable "remote" {}\nvariable "only" {\n  type = bool\n}\n'
    const {text} = await converting(inputs + bare('virtual_network_peering', 'out', lines), {guards: true})
    expect(text).to.contain('enableOnlyIPv6Peering = coalesce(var.only, false)')
  })

  it('is stated for the links and lists of an inline subnet, so that drift shows', async () => {
    const inline = 'address_space = ["10.0.0.0/16"]\nsubnet {\nname = "one"\naddress_prefixes = ["10.0.1.0/24"]\n}'
    const {text} = await converting(block('virtual_network', 'hub', inline))
    expect(text).to.contain('networkSecurityGroup = null routeTable = null')
    expect(text).to.contain('serviceEndpoints = [] serviceEndpointPolicies = [] delegations = []')
  })

  it('is an empty list for an IP group, so that drift shows', async () => {
    expect((await converting(block('ip_group', 'office'))).text).to.contain('ipAddresses = []')
  })
})

describe("a record set's blocks", () => {
  const record = (blocks: string) =>
    bare(
      'dns_txt_record',
      'www',
      `name = "www"\nzone_name = "example.org"\nresource_group_name = azurerm_resource_group.this.name\nttl = 60\n${blocks}`,
    )

  it('are sent once each, though an input repeats one', async () => {
    const input = 'variable "texts" {\n  type = list(string)\n}\n'
    const dynamic = 'dynamic "record" {\nfor_each = var.texts\ncontent {\nvalue = record.value\n}\n}'
    expect((await converting(input + record(dynamic))).text).to.contain('TXTRecords = distinct(')
  })

  it('stay a plain list while they are constants', async () => {
    const {text} = await converting(record('record {\nvalue = "a"\n}\nrecord {\nvalue = "b"\n}'))
    expect(text).to.match(/TXTRecords = \[ ?\{ value = \["[ab]"\] \}, \{ value/)
  })
})
