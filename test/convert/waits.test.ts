import {expect} from 'chai'

import {bare, block, converting, squeezed} from './snippets.js'

const gateway = (lines = '') => block('nat_gateway', 'out', lines)
const guarded = async (code) => (await converting(code, {guards: true})).text
const dynamic = (collection, iterator = 'timeouts') => `dynamic "timeouts" {
  for_each = ${collection}
  iterator = ${iterator}
  content {
    create = ${iterator}.value.create
    read   = ${iterator}.value.read
  }
}`

describe('retries and timeouts', () => {
  const timeouts = {
    "are azurerm's where the code has none": ['', 'create = "60m" update = "60m" delete = "60m"'],
    "keep the user's own": ['timeouts {\nupdate = "2h"\n}', 'update = "2h" create = "60m" delete = "60m"'],
    'fall back on a null': [
      'timeouts {\ncreate = var.t\ndelete = null\n}',
      'create = coalesce(var.t, "60m") delete = "60m"',
    ],
    'hold when a dynamic block gives none': [
      dynamic('var.t == null ? [] : [var.t]'),
      `create = var.t == null ? "60m" : coalesce(var.t.create, "60m")
       read = var.t == null ? null : var.t.read update = "60m"`,
    ],
    'hold for any collection': [
      dynamic('var.t[*]', 'limit'),
      'create = coalesce(one([for limit in var.t[*] : limit.create]), "60m")',
    ],
  }
  for (const [name, [lines, wanted]] of Object.entries(timeouts)) {
    it(name, async () => {
      expect(await guarded(gateway(lines))).to.contain(squeezed(`timeouts { ${wanted}`))
    })
  }

  it('are not in the first plan of a root', async () => {
    const {text, result} = await converting(gateway('timeouts {\nupdate = "2h"\n}'))
    expect(text).to.match(/timeouts \{ update = "2h" \} lifecycle \{ ignore_changes = \[[^\]]*timeouts\]/)
    expect(text).not.to.match(/retry|60m/)
    expect(JSON.stringify(result)).to.contain('Its timeouts are in ignore_changes')
  })

  it("reach a cluster's default node pool", async () => {
    const pool = 'default_node_pool {\nname = "one"\nvm_size = "Standard_D2_v2"\nnode_count = 1\n}'
    const lines = `dns_prefix = "k"\n${pool}\nidentity {\ntype = "SystemAssigned"\n}\ntimeouts {\nupdate = "4h"\n}`
    const [, child] = (await guarded(block('kubernetes_cluster', 'k', lines))).split('resource "azapi_update_resource"')
    expect(child).to.contain('SetVNetOwnershipFailed').and.contain('timeouts { update = "4h" create = "90m"')
  })
})

describe("a value that azapi's schema refuses", () => {
  const namespace = (name) =>
    bare(
      'eventhub_namespace',
      'n',
      `name = ${name}\nlocation = "westeurope"\nresource_group_name = azurerm_resource_group.this.name\nsku = "Basic"`,
    )
  const database = (lines) => bare('postgresql_flexible_server_database', 'd', `server_id = var.id\n${lines}`)
  const subscription = (lines) =>
    bare('servicebus_subscription', 's', `name = var.name\ntopic_id = var.id\nmax_delivery_count = 1\n${lines}`)
  const cases = {
    'a short namespace': [namespace('"events"'), 'false'],
    'a long enough one': [namespace('"events-1"'), undefined],
    'a name from an input': [namespace('var.name'), 'length(var.name) >= 8'],
    'a collation with a dash': [database('name = "app"\ncollation = "en_US.UTF-8"'), 'false'],
    'the default collation': [database('name = "app"'), undefined],
    'a plain subscription': [subscription(''), undefined],
    'a client-scoped one': [
      subscription('client_scoped_subscription_enabled = true\nclient_scoped_subscription {\nclient_id = "c"\n}'),
      'length(format("%s$%s$D", var.name, "c")) <= 50',
    ],
  }
  for (const [name, [code, setting]] of Object.entries(cases)) {
    it(`${setting ? 'turns the schema off for' : 'is not'} ${name}`, async () => {
      const {text, stayed} = await converting(`${code}variable "name" {\ntype = string\n}\n`)
      expect(stayed).to.deep.equal({})
      if (!setting) return expect(text).not.to.contain('schema_validation_enabled')
      expect(text).to.contain(`schema_validation_enabled = ${setting}`)
      return expect(text).to.match(/ignore_changes = \[[^\]]*schema_validation_enabled/)
    })
  }
})
