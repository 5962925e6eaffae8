import {expect} from 'chai'

import {sendsSecrets} from '../../src/convert/draft/azapi-block.js'
import {parseHcl} from '../../src/hcl/parse.js'
import {attributeOf} from '../../src/hcl/syntax.js'
import {bare, block, converting} from '../convert/snippets.js'
import {converted, GROUP_ID} from './converted.js'

const NAMESPACE = `${GROUP_ID}/providers/Microsoft.ServiceBus/namespaces/bus`
const queue = (lines: string) =>
  bare('servicebus_queue', 'main', `name = "main"\nnamespace_id = "${NAMESPACE}"\n${lines}`)

describe('a partitioned queue', () => {
  async function stays(size: number, messageSize: number): Promise<boolean> {
    const stored = {partitioning_enabled: true, max_size_in_megabytes: size, max_message_size_in_kilobytes: messageSize}
    const {files} = await converted(queue(`partitioning_enabled = true\nmax_size_in_megabytes = ${size}`), {
      'azurerm_resource_group.this': {id: GROUP_ID, name: 'rg', location: 'westeurope'},
      'azurerm_servicebus_queue.main': {id: `${NAMESPACE}/queues/main`, name: 'main', ...stored},
    })
    return String(files['main.tf']).includes('resource "azurerm_servicebus_queue"')
  }

  it('stays only where its size would cost a write', async () => {
    expect([await stays(5120, 256), await stays(1024, 256), await stays(5120, 1024)]).to.deep.equal([
      true,
      false,
      false,
    ])
  })

  it('never sends back the size of all partitions', async () => {
    const {text} = await converting(queue('partitioning_enabled = true'))
    expect(text).to.contain('total_size, null), 16384) / 16')
    expect(text).not.to.match(/ignore_changes = \[[^\]]*maxSizeInMegabytes/)
  })

  it('has its size in one place, and sends it where azapi does not compare it, at no price', async () => {
    const code = queue('partitioning_enabled = true\nmax_size_in_megabytes = 2048')
    const {text, stayed} = await converting(code, {secrets: false, allow: undefined})
    expect(stayed).to.deep.equal({})
    expect(text.match(/2048/g)).to.have.length(1)
    expect(text).to.match(
      /sensitive_body = element\(.*?maxSizeInMegabytes = local\.\w+_size.*?null,? ?\],.*?_size != 1024/,
    )
  })

  it('is still known to send no secret once its comments are deleted', async () => {
    const {files} = await converting(queue('partitioning_enabled = true\nmax_size_in_megabytes = 2048'))
    const {blocks} = parseHcl('main.tf', String(files['main.tf']).replaceAll(/^ *#.*\n/gm, ''))
    expect(blocks.filter((one) => attributeOf(one, 'sensitive_body')).map(sendsSecrets)).to.deep.equal([false])
  })

  it('needs none of that on Premium, or with one partition', async () => {
    for (const lines of ['', 'partitioning_enabled = true\nmax_message_size_in_kilobytes = 1024']) {
      expect((await converting(queue(`max_size_in_megabytes = 2048\n${lines}`))).text).not.to.contain('sensitive_body')
    }
  })
})

describe('an Event Hubs namespace', () => {
  const namespace = async (sku: string) =>
    (await converting(block('eventhub_namespace', 'main', `sku = "${sku}"`))).text

  it("sends back a customer's key, where its tier can have one", async () => {
    expect(await namespace('Premium')).to.contain('encryption = "properties.encryption"')
    expect(await namespace('Standard')).not.to.contain('encryption')
  })

  it('has its throughput limit reset when the code has none', async () => {
    expect(await namespace('Standard')).to.contain('maximumThroughputUnits = 0')
  })
})

describe('an event hub', () => {
  it('sends only the form of retention that the code has, and sees a capture that it lacks', async () => {
    const retention = 'retention_description {\ncleanup_policy = "Compact"\ntombstone_retention_time_in_hours = 6\n}'
    const {text} = await converting(bare('eventhub', 'main', `name = "main"\nnamespace_id = var.id\n${retention}`))
    expect(text).to.contain('captureDescription = null').and.not.contain('messageRetentionInDays')
  })
})

describe('a subscription', () => {
  it('stays if it may become client-scoped, which would rename it', async () => {
    const lines = 'name = "main"\ntopic_id = var.id\nmax_delivery_count = 1\nclient_scoped_subscription_enabled = '
    const stayed = async (value: string) =>
      (await converting(bare('servicebus_subscription', 'main', lines + value))).stayed
    expect(await stayed('var.scoped')).to.deep.equal({'azurerm_servicebus_subscription.main': 'unsupported'})
    expect(await stayed('true')).to.deep.equal({})
  })
})
