import {expect} from 'chai'

import {block, converting} from '../convert/snippets.js'

describe('a network argument that is not set', () => {
  it("leaves a network's encryption alone only while that is off, and shows a plan that someone attached", async () => {
    const {text} = await converting(block('virtual_network', 'hub', 'address_space = ["10.0.0.0/16"]'))
    expect(text).to.match(/encryption = try\(data\.\S+_current\.output\.encryption, null\)/)
    expect(text).to.contain('encryption = "properties.encryption | [@][?!enabled] | [0]"')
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
})
