import {expect} from 'chai'

import {bare, block, converting, NETWORK, ROOT, subnet} from './snippets.js'

const TYPE = 'subnet_network_security_group_association'
const guard = (lines) => bare(TYPE, 'a', `${lines}\nnetwork_security_group_id = azurerm_network_security_group.web.id`)
const GROUP = '{ id = azapi_resource.network_security_group_web.id }'
const INPUT = 'variable "subnets" {\n  type = map(object({ guarded = bool }))\n}\n'
const many = INPUT + subnet('many', 'for_each = var.subnets')

describe('folding associations', () => {
  const cases = {
    'into a sole owner': [subnet('one') + guard('subnet_id = azurerm_subnet.one.id'), `= ${GROUP}`],
    'under a switch': [
      subnet('one') + guard('count = var.on ? 1 : 0\nsubnet_id = azurerm_subnet.one.id'),
      `= var.on ? ${GROUP} : null`,
    ],
    'into one instance': [
      many + guard('subnet_id = azurerm_subnet.many["a"].id'),
      `= each.key == "a" ? ${GROUP} : null`,
    ],
    'that repeat over the owner': [
      many + guard('for_each = azurerm_subnet.many\nsubnet_id = each.value.id'),
      `= ${GROUP}`,
    ],
    "that filter the owner's collection": [
      many +
        guard(
          'for_each = { for k, v in var.subnets : k => v if v.guarded }\nsubnet_id = azurerm_subnet.many[each.key].id',
        ),
      `= each.value.guarded ? ${GROUP} : null`,
    ],
    'that repeat over something else': [
      many + guard('for_each = var.links\nsubnet_id = azurerm_subnet.many[each.value.subnet].id'),
      '= local.subnet_many_network_security_group[each.key]',
      `key => one([ for association in var.links : ${GROUP} if key == association.subnet ])`,
    ],
    'that list their owners': [
      subnet('one') +
        subnet('two') +
        guard('for_each = { one = azurerm_subnet.one.id, two = azurerm_subnet.two.id }\nsubnet_id = each.value'),
      `= ${GROUP}`,
    ],
    'that find the owner in a map of ids': [
      `${many}locals {\n  ids = { for s in azurerm_subnet.many : s.name => s.id }\n}\n${guard('subnet_id = local.ids[var.name]')}`,
      `= "many" == var.name ? ${GROUP} : null`,
    ],
    'that take their owner with element()': [
      subnet('row', 'count = var.n') +
        guard('count = var.n\nsubnet_id = element(azurerm_subnet.row.*.id, count.index)'),
      `= ${GROUP}`,
    ],
    'whose element() wraps around': [
      subnet('row', 'count = 2') + guard('subnet_id = element(azurerm_subnet.row[*].id, 3)'),
      `= count.index == 1 ? ${GROUP} : null`,
    ],
    'into the first owner that exists': [
      subnet('one', 'count = var.a ? 1 : 0') +
        subnet('two', 'count = var.b ? 1 : 0') +
        guard('subnet_id = try(azurerm_subnet.one[0].id, azurerm_subnet.two[0].id)'),
      `= var.a ? null : ${GROUP}`,
    ],
    'that pick from a local of whole resources': [
      `${subnet('one')}${subnet('two')}locals {\n  all = { a = azurerm_subnet.one, b = azurerm_subnet.two }\n}\n${guard('subnet_id = local.all[var.name].id')}`,
      `= var.name == "b" ? ${GROUP} : null`,
    ],
    'whose for_each carries the id through nested loops': [
      `${many}locals {
  pairs = flatten([for name, s in var.subnets : [for g in var.groups : { name = "\${name}-\${g}", id = azurerm_subnet.many[name].id }]])
}\n${guard('for_each = { for pair in local.pairs : pair.name => pair }\nsubnet_id = each.value.id')}`,
      '= local.subnet_many_network_security_group',
      `one([for g in var.groups : ${GROUP}])`,
    ],
  }
  for (const [name, [code, wanted, inLocal = '']] of Object.entries(cases)) {
    it(`folds ${name}`, async () => {
      const {text, stayed} = await converting(NETWORK + code)
      expect(stayed).to.deep.equal({})
      expect(text).to.contain(`networkSecurityGroup ${wanted}`).and.to.contain(inLocal)
      expect(text).to.contain(`removed { from = azurerm_${TYPE}.a lifecycle { destroy = false } }`)
    })
  }

  it("has the owner check an association's precondition", async () => {
    const checked =
      'count = var.on ? 1 : 0\nsubnet_id = azurerm_subnet.one.id\nlifecycle {\nprecondition {\ncondition = var.ok\nerror_message = "No."\n}\n}'
    const {text} = await converting(NETWORK + subnet('one') + guard(checked))
    expect(text).to.contain('precondition { condition = var.on ? var.ok : true error_message = "No." }')
  })

  it("builds the id of a balancer's own pool, which a reference would make a cycle", async () => {
    const lb = block('lb', 'front', 'frontend_ip_configuration {\nname = "in"\n}')
    const pool = bare('lb_backend_address_pool', 'web', 'name = "web"\nloadbalancer_id = azurerm_lb.front.id')
    const rule = bare(
      'lb_rule',
      'http',
      `name = "http"\nloadbalancer_id = azurerm_lb.front.id\nprotocol = "Tcp"\nfrontend_port = 80\nbackend_port = 80
      frontend_ip_configuration_name = azurerm_lb.front.frontend_ip_configuration[0].name
      backend_address_pool_ids = [azurerm_lb_backend_address_pool.web.id]`,
    )
    const {text, stayed} = await converting(lb + pool + rule)
    expect(stayed).to.deep.equal({})
    expect(text).to.contain(
      '"${azapi_resource.this.id}/providers/Microsoft.Network/loadBalancers/front/backendAddressPools/web"',
    )
  })

  const both = (code) => ({'azurerm_subnet.one': code, [`azurerm_${TYPE}.a`]: 'association'})

  it('keeps both where the association depends on what comes after its owner', async () => {
    const later = 'resource "terraform_data" "later" {\n  input = azurerm_subnet.one.id\n}\n'
    const code = bare(
      TYPE,
      'a',
      'subnet_id = azurerm_subnet.one.id\nnetwork_security_group_id = terraform_data.later.output',
    )
    expect((await converting(NETWORK + subnet('one') + later + code)).stayed).to.deep.equal(both('cycle'))
  })

  it('keeps the association with an owner that is skipped, and the owner with an association that is', async () => {
    const code = NETWORK + subnet('one') + guard('subnet_id = azurerm_subnet.one.id')
    expect((await converting(code, {skip: ['azurerm_subnet']})).stayed).to.deep.equal(both('not-selected'))
    expect((await converting(code, {skip: [TYPE]})).stayed).to.include({'azurerm_subnet.one': 'association'})
  })

  for (const id of ['try(azurerm_subnet.one.id, var.id)', 'var.own ? azurerm_subnet.one.id : var.id']) {
    it(`keeps both where the owner may be out of sight, as in ${id}`, async () => {
      const {stayed} = await converting(NETWORK + subnet('one') + guard(`subnet_id = ${id}`))
      expect(stayed).to.deep.equal(both('association'))
    })
  }

  it('keeps only the owner that another module attaches to', async () => {
    const call =
      'module "m" {\n  source = "./m"\n  ids = { wanted = azurerm_subnet.one.id, other = azurerm_subnet.two.id }\n}\n'
    const inner = `variable "ids" {}\n${bare(TYPE, 'a', 'subnet_id = var.ids.wanted\nnetwork_security_group_id = "x"')}output "id" {\n  value = var.ids.wanted\n}\n`
    const {stayed} = await converting({
      'main.tf': ROOT + NETWORK + subnet('one') + subnet('two') + call,
      'm/main.tf': inner,
    })
    expect(stayed).to.deep.equal({'azurerm_subnet.one': 'association', [`module.m.azurerm_${TYPE}.a`]: 'association'})
  })
})
