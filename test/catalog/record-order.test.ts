import {expect} from 'chai'

import {objectsAt} from '../../src/emulator/document.js'
import {converted} from './converted.js'

async function addressesSentFor(addresses: readonly string[]) {
  const {resourcesOf} = await converted(`resource "azurerm_dns_aaaa_record" "web" {
  name                = "web"
  resource_group_name = azurerm_resource_group.this.name
  zone_name           = "example.com"
  ttl                 = 60
  records             = ${JSON.stringify(addresses)}
}`)
  const [record] = resourcesOf('Microsoft.Network/dnsZones/AAAA')
  return objectsAt(record?.body, 'properties.AAAARecords').map(({ipv6Address}) => ipv6Address)
}

describe('IPv6 records', () => {
  it('are sent alike, in whatever order and spelling they are written', async () => {
    const short = ['2001:db8::2', '2001:db8::3', '2001:db8::a']
    const sent = await addressesSentFor(short)
    expect(sent).to.have.members(short)
    expect(await addressesSentFor(['2001:DB8::A', '2001:db8:0:0:0:0:0:3', '2001:0db8::2'])).to.deep.equal(sent)
  })
})
