import {expect} from 'chai'

import {objectsAt} from '../../src/emulator/document.js'
import {bare, block} from '../convert/snippets.js'
import {converted} from './converted.js'

const address = (label: string, version: string) =>
  block('public_ip', label, `allocation_method = "Static"\nip_version = "${version}"`) +
  bare(
    'nat_gateway_public_ip_association',
    label,
    `nat_gateway_id = azurerm_nat_gateway.out.id\npublic_ip_address_id = azurerm_public_ip.${label}.id`,
  )

describe('a StandardV2 NAT gateway', () => {
  it('lists its IPv6 addresses apart', async () => {
    const gateway = block('nat_gateway', 'out', 'sku_name = "StandardV2"')
    const {resourcesOf} = await converted(gateway + address('a', 'IPv4') + address('b', 'IPv6') + address('c', 'IPv6'))
    const [resource] = resourcesOf('Microsoft.Network/natGateways')
    expect(objectsAt(resource, 'body.properties.publicIpAddresses')).to.have.length(1)
    expect(objectsAt(resource, 'body.properties.publicIpAddressesV6')).to.have.length(2)
  })
})
