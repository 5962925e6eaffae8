import {expect} from 'chai'

import {bare, block, converting} from '../convert/snippets.js'

/** A key that reads what Azure has for the item `name`. */
const held = (key: string, name: string) => new RegExp(String.raw`${key} = try\( ?local\.\w+\["${name}"\]\.${key}`)

const configuration = (name: string, allocation: string, lines = '') =>
  `ip_configuration {\nname = "${name}"\nprivate_ip_address_allocation = "${allocation}"\n${lines}\n}\n`

describe('what an interface does not set', () => {
  const textOf = async (lines: string) => (await converting(block('network_interface', 'nic', lines))).text

  it('keeps a chained gateway, and an address that was made static', async () => {
    const text = await textOf(configuration('main', 'Static'))
    expect(text).to.match(held('gatewayLoadBalancer', 'main')).and.to.match(held('privateIPAddress', 'main'))
    expect(await textOf(configuration('main', 'Dynamic'))).not.to.contain('privateIPAddress =')
  })

  it('keeps the primary configuration only while the code names none', async () => {
    const second = configuration('extra', 'Dynamic')
    expect(await textOf(configuration('main', 'Dynamic') + second)).to.match(/\["main"\]\.primary/)
    expect(await textOf(configuration('main', 'Dynamic', 'primary = true') + second)).not.to.match(/\]\.primary/)
  })

  it('is read with no coalesce, which fails on configurations that have different keys', async () => {
    expect(await textOf(configuration('main', 'Dynamic'))).to.match(
      /for live in try\(\S+\.ipConfigurations\[\*\], \[\]\)/,
    )
  })

  it('turns off DNS settings and the auxiliary mode', async () => {
    const text = await textOf(configuration('main', 'Dynamic'))
    expect(text).to.contain(`"properties.auxiliaryMode && 'None'"`).and.to.contain('properties.dnsSettings && {')
  })
})

describe('what a balancer does not set', () => {
  const balancer = (lines: string) => block('lb', 'main', `frontend_ip_configuration {\nname = "front"\n${lines}\n}`)
  const rule = (lines: string) =>
    bare(
      'lb_rule',
      'web',
      'name = "web"\nloadbalancer_id = azurerm_lb.main.id\nfrontend_ip_configuration_name = "front"\n' +
        `protocol = "Tcp"\nfrontend_port = 80\nbackend_port = 80\n${lines}`,
    )

  it("keeps a private frontend's address, and a public one's chained gateway", async () => {
    const {text} = await converting(balancer('subnet_id = "/subnet"'))
    expect(text).to.match(held('privateIPAddress', 'front')).and.to.match(held('privateIPAllocationMethod', 'front'))
    const {text: open} = await converting(balancer('public_ip_address_id = "/address"'))
    expect(open).to.match(held('gatewayLoadBalancer', 'front')).and.not.to.contain('privateIPAddress =')
  })

  it("keeps a rule's switch, unless either of its names is set", async () => {
    const {text} = await converting(balancer('subnet_id = "/subnet"') + rule('enable_tcp_reset = false'))
    expect(text).to.match(held('enableFloatingIP', 'web')).and.to.contain('enableTcpReset = false')
  })
})
