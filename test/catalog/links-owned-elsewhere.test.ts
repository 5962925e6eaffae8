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
    expect(text).to.contain('routeTable = null natGateway = null')
    expect(text).to.match(/ignore_changes = \[ ?body.properties.routeTable, body.properties.natGateway,? ?\]/)
  })

  it('is an empty list where there may be several', async () => {
    const {text} = await converting(block('nat_gateway', 'out'))
    expect(text).to.contain('publicIpAddresses = []').and.to.contain('body.properties.publicIpAddresses')
  })
})
