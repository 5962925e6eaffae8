import {expect} from 'chai'

import type {JsonObject} from '../../src/model/json/json.js'
import {converted} from './converted.js'

const PLACE = 'name = "main"\nresource_group_name = azurerm_resource_group.this.name\nlocation = "westeurope"'

async function propertiesOf(type: string, armType: string, lines: string, live?: JsonObject, before = '') {
  const {resourcesOf} = await converted(
    `${before}resource "azurerm_${type}" "main" {\n${PLACE}\n${lines}\n}`,
    undefined,
    live,
  )
  return (resourcesOf(armType)[0].body as {properties: JsonObject}).properties
}

describe('a Redis cache', () => {
  const redisConfiguration = {
    databases: '32',
    maxclients: '7500',
    'rdb-backup-enabled': 'true',
    'rdb-storage-connection-string': 'AccountKey=[key hidden]',
  }
  const settings = async (lines: string) => {
    const live = {properties: {redisConfiguration}}
    return (await propertiesOf('redis_cache', 'Microsoft.Cache/redis', `capacity = 1\n${lines}`, live))
      .redisConfiguration
  }

  it("sends back Azure's settings, but no hidden key and nothing read-only", async () => {
    expect(await settings('sku_name = "Premium"\nfamily = "P"')).to.deep.equal({
      databases: '32',
      'rdb-backup-enabled': 'true',
    })
  })

  it('takes no backup over into a lower tier', async () => {
    expect(await settings('sku_name = "Standard"\nfamily = "C"')).to.deep.equal({databases: '32'})
  })
})

describe('an earlier release of azurerm', () => {
  const pinned = (version: string) =>
    `terraform {\nrequired_providers {\nazurerm = { source = "hashicorp/azurerm", version = "${version}" }\n}\n}\n`

  it("leaves a cache's shards alone under 3, while the code names none", async () => {
    const lines = 'capacity = 1\nsku_name = "Premium"\nfamily = "P"'
    const live = {properties: {shardCount: 3}}
    const {shardCount} = await propertiesOf('redis_cache', 'Microsoft.Cache/redis', lines, live, pinned('3.117.1'))
    expect(shardCount).to.equal(3)
  })

  it('leaves alone a storage switch of MySQL that it lacks', async () => {
    const lines = 'sku_name = "B_Standard_B1ms"\nstorage {\nsize_gb = 32\n}'
    const live = {properties: {storage: {logOnDisk: 'Enabled'}}}
    const storageUnder = async (version: string) =>
      (
        await propertiesOf(
          'mysql_flexible_server',
          'Microsoft.DBforMySQL/flexibleServers',
          lines,
          live,
          pinned(version),
        )
      ).storage
    expect(await storageUnder('4.26.0')).to.include({logOnDisk: 'Enabled'})
    expect(await storageUnder('4.27.0')).to.include({logOnDisk: 'Disabled'})
  })
})
