import {expect} from 'chai'

import {objectsAt} from '../../src/emulator/document.js'
import {bare, block} from '../convert/snippets.js'
import {converted, evaluated, GROUP_ID} from './converted.js'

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
    const {files} = await converted(gateway + address('a', 'IPv4') + address('b', 'IPv6') + address('c', 'IPv6'))
    // An id is not known before the apply, so a name stands in for it.
    const code = files['main.tf'].replaceAll(/azapi_resource\.public_ip_(\w)\.id/g, '"$1"')
    const [resource] = (await evaluated(code))('Microsoft.Network/natGateways')
    expect(objectsAt(resource, 'body.properties.publicIpAddresses')).to.deep.equal([{id: 'a'}])
    expect(objectsAt(resource, 'body.properties.publicIpAddressesV6')).to.deep.equal([{id: 'b'}, {id: 'c'}])
  })
})

describe('a NAT gateway with several associations', () => {
  const link = (name: string) => ({id: `${GROUP_ID}/providers/Microsoft.Network/publicIPAddresses/${name}`})
  const association = (name: string) =>
    bare(
      'nat_gateway_public_ip_association',
      name,
      `nat_gateway_id = azurerm_nat_gateway.out.id\npublic_ip_address_id = "${link(name).id}"`,
    )

  it("keeps Azure's order, drops what the code lacks, and puts a new one last", async () => {
    const code = block('nat_gateway', 'out') + ['a', 'b', 'c'].map(association).join('')
    const live = {properties: {publicIpAddresses: ['c', 'gone', 'a'].map(link)}}
    const [resource] = (await converted(code, undefined, live)).resourcesOf('Microsoft.Network/natGateways')
    expect(objectsAt(resource, 'body.properties.publicIpAddresses')).to.deep.equal(['c', 'a', 'b'].map(link))
  })
})
