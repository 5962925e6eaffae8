import {expect} from 'chai'

import {describeTier, succeeded, withSandbox} from '../support/index.js'
import {bare, block, ROOT} from './snippets.js'

const CODE = `${ROOT}
variable "hub" {
  default = "events"
}

variable "routes" {
  type    = list(string)
  default = ["a"]
}

variable "timeouts" {
  type    = object({ create = optional(string), update = optional(string) })
  default = { update = "2h" }
}
${block('route_table', 'main')}
${bare(
  'route',
  'all',
  `for_each            = toset(var.routes)
  name                = each.key
  resource_group_name = azurerm_resource_group.this.name
  route_table_name    = azurerm_route_table.main.name
  address_prefix      = "10.\${index(var.routes, each.key)}.0.0/16"
  next_hop_type       = "None"`,
)}
${block('eventhub_namespace', 'short', 'sku = "Basic"').replace('= "short"', '= var.hub')}
${block(
  'nat_gateway',
  'out',
  `dynamic "timeouts" {
    for_each = var.timeouts == null ? [] : [var.timeouts]
    content {
      create = timeouts.value.create
      update = timeouts.value.update
    }
  }`,
)}`

describeTier(3, 'retries, timeouts and a name that the schema refuses', () => {
  it('cost nothing in the move, send nothing in finish, and let siblings be written at once', function () {
    this.timeout('10m')
    return withSandbox({files: {'main.tf': CODE}}, async (box) => {
      await box.init()
      await box.apply()
      const deployed = box.arm.writes.length
      succeeded(await box.azshift(['convert', '--accept', 'safeguard-lost']))
      await box.init()
      expect((await box.plan()).counts).to.equal('0/0/0')
      await box.apply()

      succeeded(await box.azshift(['finish']))
      await box.apply()
      expect(box.arm.writes.slice(deployed)).to.deep.equal([])
      const {resources} = JSON.parse(box.read('terraform.tfstate'))
      const gateway = resources.find(({name}) => name.endsWith('out')).instances[0].attributes
      expect(gateway.timeouts).to.include({create: '60m', update: '2h', delete: '60m'})

      await box.apply(['-var=routes=["a","b","c","d"]', '-var=hub=others'])
      const errors = box.arm.writes.map(({error}) => error)
      expect(errors).to.include('AnotherOperationInProgress')
      expect(box.arm.store.ofType('Microsoft.Network/routeTables/routes')).to.have.length(4)
      expect(box.arm.store.ofType('Microsoft.EventHub/namespaces').map(({name}) => name)).to.deep.equal(['others'])
    })
  })
})
