import {expect} from 'chai'

import {bare, block, converting, NETWORK, ROOT, squeezed, subnet} from './snippets.js'

const rule = (group: string) =>
  bare(
    'network_security_rule',
    'ssh',
    `name                        = "ssh"
  resource_group_name         = azurerm_resource_group.this.name
  network_security_group_name = ${group}
  priority                    = 100
  direction                   = "Inbound"
  access                      = "Allow"
  protocol                    = "Tcp"`,
  )

/** The text of one top-level block. */
function blockIn(files: Record<string, string>, type: string, label: string): string {
  const found = new RegExp(`^resource "${type}" "${label}" \\{\n.*?^\\}`, 'ms').exec(Object.values(files).join('\n'))
  if (!found) throw new Error(`There is no ${type}.${label}.`)
  return squeezed(found[0])
}

describe("a parent's children", () => {
  const REREAD = 'ignore_body_changes = ["properties.securityRules"]'
  const GROUPS = block('network_security_group', 'web') + block('network_security_group', 'data')
  const group = (files, label) => blockIn(files, 'azapi_resource', `network_security_group_${label}`)

  it('are read again before a write, by the parent that they belong to', async () => {
    const {files, text} = await converting(GROUPS + rule('azurerm_network_security_group.web.name'))
    expect(group(files, 'web')).to.contain(REREAD).and.to.contain('ignore_changes = [body.properties.securityRules]')
    expect(group(files, 'data')).not.to.contain(REREAD)
    expect(text).to.contain('required_version = ">= 1.11"')
  })

  it('may belong to any parent, where they give only its name', async () => {
    const {files} = await converting(GROUPS + rule('"web"'))
    for (const label of ['web', 'data']) expect(group(files, label)).to.contain(REREAD)
  })

  it('count when they stay on azurerm', async () => {
    const code = GROUPS + rule('azurerm_network_security_group.web.name')
    const {files} = await converting(code, {skip: ['azurerm_network_security_rule']})
    expect(group(files, 'web')).to.contain(REREAD)
  })

  const DYNAMIC = `dynamic "security_rule" {
  for_each = var.priorities
  content {
    name      = security_rule.key
    priority  = security_rule.value
    direction = "Inbound"
    access    = "Allow"
    protocol  = "Tcp"
  }
}`

  it('are left alone while a dynamic block has none, but not by an empty list', async () => {
    const {files} = await converting(
      block('network_security_group', 'web', DYNAMIC) + block('network_security_group', 'data', 'security_rule = []'),
    )
    expect(group(files, 'web'))
      .to.contain('web_current.output.securityRules')
      .and.to.contain('length(var.priorities) > 0 ?')
    expect(group(files, 'data')).to.contain('securityRules = []').and.not.to.contain('ignore_changes')
  })

  it('keep a parent on azurerm that may also hold some inline', async () => {
    const {stayed} = await converting(block('network_security_group', 'web', DYNAMIC) + rule('"web"'))
    expect(stayed).to.deep.equal({'azurerm_network_security_group.web': 'unsupported'})
  })

  it("may be a caller's, in a module with no root", async () => {
    const table = bare('route_table', 'this', 'name = "rt"\nlocation = "westeurope"\nresource_group_name = var.group')
    const {text} = await converting({'main.tf': `variable "group" {\n  type = string\n}\n${table}`})
    expect(text).to.contain('ignore_body_changes = ["properties.routes"]')
  })
})

describe('what a folded association attaches', () => {
  const FIRST = 'create_before_destroy = true'
  const attaching = (id: string) =>
    subnet('one') +
    bare(
      'subnet_network_security_group_association',
      'a',
      `subnet_id = azurerm_subnet.one.id\nnetwork_security_group_id = ${id}`,
    )
  const OWN = NETWORK + block('network_security_group', 'idle') + attaching('azurerm_network_security_group.web.id')

  it('is detached before it is deleted, and nothing else is reordered', async () => {
    const {files, text} = await converting(OWN)
    expect(blockIn(files, 'azapi_resource', 'network_security_group_web')).to.contain(FIRST)
    expect(text.split(FIRST)).to.have.length(2)
  })

  it('is so too when it stays on azurerm', async () => {
    const {files} = await converting(OWN, {skip: ['azurerm_network_security_group']})
    expect(blockIn(files, 'azurerm_network_security_group', 'web')).to.contain(FIRST)
  })

  it('is left alone while the association stays', async () => {
    const {text} = await converting(OWN, {skip: ['azurerm_subnet']})
    expect(text).not.to.contain(FIRST)
  })

  it('is not the group in which its id is built', async () => {
    const id = '"${azurerm_resource_group.this.id}/providers/Microsoft.Network/networkSecurityGroups/x"'
    const {text} = await converting(NETWORK + attaching(id))
    expect(text).not.to.contain(FIRST)
  })

  const inModule = (lines = '') => ({
    'main.tf': `${ROOT + NETWORK}module "guard" {\n  source = "./guard"\n}\n${attaching('module.guard.id')}`,
    'guard/main.tf':
      bare(
        'network_security_group',
        'this',
        `name = "g"\nlocation = "westeurope"\nresource_group_name = "rg"\n${lines}`,
      ) + 'output "id" {\n  value = azurerm_network_security_group.this.id\n}\n',
  })

  it('is found in another module', async () => {
    const {files} = await converting(inModule())
    expect(files['guard/main.tf']).to.contain(FIRST)
  })

  it('keeps the owner on azurerm if it cannot be reordered', async () => {
    const {stayed} = await converting(inModule('lifecycle {\ncreate_before_destroy = false\n}'))
    expect(stayed).to.deep.equal({
      'azurerm_subnet.one': 'association',
      'azurerm_subnet_network_security_group_association.a': 'association',
    })
  })
})

describe("a balancer's pools", () => {
  const BALANCER = block('lb', 'main')
  const pool = (label: string, lines = '') =>
    bare('lb_backend_address_pool', label, `name = "${label}"\nloadbalancer_id = azurerm_lb.main.id\n${lines}`)
  const RULE = bare(
    'lb_rule',
    'https',
    `name                           = "https"
  loadbalancer_id                = azurerm_lb.main.id
  frontend_ip_configuration_name = "public"
  protocol                       = "Tcp"
  frontend_port                  = 443
  backend_port                   = 443
  backend_address_pool_ids       = [azurerm_lb_backend_address_pool.web.id]`,
  )
  const ADDRESS = bare(
    'lb_backend_address_pool_address',
    'one',
    'name = "one"\nbackend_address_pool_id = azurerm_lb_backend_address_pool.web.id\nip_address = "10.0.0.4"',
  )

  it('are all written with it once a rule names one, which costs no write', async () => {
    const output = 'output "pool" {\n  value = azurerm_lb_backend_address_pool.spare.id\n}\n'
    const code = BALANCER + pool('web') + pool('spare') + RULE + output
    const {text, stayed} = await converting(code, {allow: undefined})
    expect(stayed).to.deep.equal({})
    expect(text).to.match(/backendAddressPools = \[ ?\{ name = "web" \}, \{ name = "spare" \},? ?\]/)
    expect(text).to.contain('value = "${azapi_resource.this.id}/backendAddressPools/spare"')
    expect(text).to.contain('removed { from = azurerm_lb_backend_address_pool.web')
  })

  it('stay resources of their own while no rule names one', async () => {
    const {text} = await converting(BALANCER + pool('web'))
    expect(text).to.contain('loadBalancers/backendAddressPools@')
    expect(text).to.contain('ignore_body_changes = ["properties.backendAddressPools"]')
  })

  it('lose their last address when its block has no instance', async () => {
    const counted = ADDRESS.replace('name = "one"', 'count = var.wanted ? 1 : 0\nname = "one"')
    const {text} = await converting(`variable "wanted" {\n  type = bool\n}\n${BALANCER}${pool('web')}${counted}`)
    expect(text).to.match(
      /(\w+_condition) \? \{\}.* \1 = \( !var\.wanted && try\(data\.\S+\.loadBalancerBackendAddresses, null\) == null/,
    )
    expect(text).to.match(/\(var\.wanted \? \[.*\] : \[\]\)/)
  })

  for (const [what, code] of Object.entries({
    addresses: pool('web') + ADDRESS,
    'a network': pool('web', 'virtual_network_id = var.network'),
  })) {
    it(`keep a balancer with rules on azurerm if one has ${what}`, async () => {
      const {text, stayed} = await converting(BALANCER + code + RULE)
      expect(stayed).to.deep.equal({'azurerm_lb.main': 'association', 'azurerm_lb_rule.https': 'association'})
      expect(text).to.contain('loadBalancers/backendAddressPools@')
    })
  }
})
