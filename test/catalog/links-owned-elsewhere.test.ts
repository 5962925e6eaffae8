import {expect} from 'chai'

import {bare, block, converting, NETWORK, subnet} from '../convert/snippets.js'

describe('a link that only an association sets', () => {
  it('is left to whoever owns it when the code has no such association', async () => {
    const guard = bare(
      'subnet_network_security_group_association',
      'a',
      'subnet_id = azurerm_subnet.one.id\nnetwork_security_group_id = azurerm_network_security_group.web.id',
    )
    const {text} = await converting(NETWORK + subnet('one') + guard)
    expect(text).to.contain('networkSecurityGroup = { id = azapi_resource.network_security_group_web.id }')
    for (const link of ['routeTable', 'natGateway']) {
      expect(text).to.contain(`${link} = try(data.azapi_resource.subnet_one_current.output.${link}, null)`)
      expect(text).to.contain(`${link} = "properties.${link}.{id: id}"`)
    }
  })

  it('is read as a list where there may be several', async () => {
    const {text} = await converting(block('nat_gateway', 'out'))
    expect(text).to.contain('publicIpAddresses = "properties.publicIpAddresses[].{id: id}"')
  })

  it("is found by the name of an interface's configuration", async () => {
    const configuration = 'ip_configuration {\nname = "main"\nprivate_ip_address_allocation = "Dynamic"\n}'
    const {text} = await converting(block('network_interface', 'nic', configuration))
    expect(text).to.match(
      /loadBalancerBackendAddressPools = try\( ?local\.\w+\["main"\]\.loadBalancerBackendAddressPools/,
    )
  })
})

describe("a network's DNS servers", () => {
  const network = (lines) => block('virtual_network', 'hub', `address_space = ["10.0.0.0/16"]\n${lines}`)
  const LIVE = /try\(data\.azapi_resource\.\w+_current\.output\.dnsServers, null\)/

  it('are left alone while the code gives none', async () => {
    const input = 'variable "servers" {\n  type = list(string)\n}\n'
    expect((await converting(network(''))).text).to.match(LIVE)
    expect((await converting(input + network('dns_servers = var.servers'))).text).to.match(LIVE)
  })

  it('are cleared by an empty list', async () => {
    const {text} = await converting(network('dns_servers = []'))
    expect(text).to.contain('dnsServers = []').and.not.to.match(LIVE)
  })
})

describe("a balancer's items of a kind that the code has no block for", () => {
  it('are sent back as they are', async () => {
    const probe = bare('lb_probe', 'tcp', 'name = "tcp"\nloadbalancer_id = azurerm_lb.main.id\nport = 443')
    const {text} = await converting(block('lb', 'main') + probe)
    expect(text).to.contain('body.properties.loadBalancingRules').and.not.to.contain('body.properties.probes')
  })
})
