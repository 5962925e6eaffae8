import {expect} from 'chai'

import {block, converting, RECORD_OF_ADDRESS, ROOT} from './snippets.js'

const one = block('user_assigned_identity', 'one')
const counted = block('user_assigned_identity', 'many', 'count = 2')
const keyed = block('user_assigned_identity', 'each', 'for_each = toset(["a"])')
const SPELLED = {
  ONE: 'azurerm_user_assigned_identity.one',
  MANY: 'azurerm_user_assigned_identity.many',
  EACH: 'azurerm_user_assigned_identity.each',
}
const spelled = (text) => text.replaceAll(/ONE|MANY|EACH/g, (name) => SPELLED[name])

describe('rewriting references', () => {
  const cases = {
    'ONE.id': 'azapi_resource.identity_one.id',
    'ONE["principal_id"]': 'data.azapi_resource.identity_one.output.properties.principalId',
    'resource.ONE.id': 'value = azapi_resource.identity_one.id',
    'ONE.location': 'azapi_resource.identity_one.location',
    '"a-${ONE.name}"': '"a-${azapi_resource.identity_one.name}"',
    'MANY[*].client_id': 'data.azapi_resource.identity_many[index].output.properties.clientId',
    'MANY.*.id[0]': 'azapi_resource.identity_many[*].id',
    'MANY.0.id': 'azapi_resource.identity_many[0].id',
    'one(MANY).id': 'one(azapi_resource.identity_many[*].id)',
    'length(MANY)': 'length(azapi_resource.identity_many)',
    'values(EACH)[*].name': '[for instance in azapi_resource.identity_each : instance.name]',
    '{ for k, v in EACH : k => v.client_id }':
      '{ for k, v in azapi_resource.identity_each : k => data.azapi_resource.identity_each[k].output.properties.clientId }',
    '[for v in EACH : [for v in [1] : v]]': '[for v in azapi_resource.identity_each : [for v in [1] : v]]',
    '"%{for v in EACH}${v.name}%{endfor}"': '"%{for v in azapi_resource.identity_each}${v.name}%{endfor}"',
    'try(MANY[5].resource_group_name, null)':
      'try([for identity in azapi_resource.identity_many : azapi_resource.this.name][5], null)',
  }
  for (const [before, after] of Object.entries(cases)) {
    it(`rewrites ${before}`, async () => {
      const {text, stayed} = await converting(
        `${one}${counted}${keyed}\noutput "o" {\n  value = ${spelled(before)}\n}\n`,
      )
      expect(stayed).to.deep.equal({})
      expect(text).to.contain(after)
    })
  }

  it('respells a location that may not be as Azure spells it', async () => {
    const identity = one.replace('"westeurope"', '"West Europe"')
    const {text} = await converting(`${identity}\noutput "o" {\n  value = ${SPELLED.ONE}.location\n}\n`)
    expect(text).to.contain('value = lower(replace(azapi_resource.identity_one.location, " ", ""))')
  })

  const registry = block('container_registry', 'images', 'sku = "Basic"')
  const whole = 'azurerm_container_registry.images'

  it('rebuilds a whole object under the old names, and lists what it lacks', async () => {
    const {text, result} = await converting(`${registry}\noutput "o" {\n  value = ${whole}\n}\n`)
    expect(text).to.match(/login_server = try\(data\.azapi_resource\.\w+\.output\.properties\.loginServer/)
    expect(result.interfaces[0].droppedAttributes[whole]).to.include('admin_password')
  })

  it('gives an object that stays inside the module only what is read from it', async () => {
    const {text} = await converting(
      `${registry}\nlocals {\n  all = { a = ${whole} }\n}\noutput "o" {\n  value = local.all.a.sku\n}\n`,
    )
    expect(text).to.match(/all = \{ a = \{ id = \S+,? sku = \S+ \} \}/)
  })

  it('keeps a resource whose secret is read through a module, unless secrets are allowed', async () => {
    const inner =
      registry.replace('azurerm_resource_group.this.name', '"rg"') + `output "resource" {\n  value = ${whole}\n}\n`
    const files = {
      'main.tf': 'module "m" {\n  source = "./m"\n}\nlocals {\n  p = module.m.resource.admin_password\n}\n',
      'm/main.tf': inner,
    }
    expect((await converting(files)).stayed).to.deep.equal({[`module.m.${whole}`]: 'secret'})
    expect((await converting(files, {secrets: true})).text).to.contain('admin_password =')
  })

  it('marks an output whose value is a secret', async () => {
    const component = block('application_insights', 'app', 'application_type = "web"')
    const output = 'output "key" {\n  value = azurerm_application_insights.app.instrumentation_key\n}\n'
    expect((await converting(component + output, {secrets: true})).text).to.match(
      /value = sensitive\(\S+\) sensitive = true/,
    )
  })

  it('keeps a resource that is passed whole to a template file', async () => {
    const {stayed} = await converting(`${registry}\nlocals {\n  t = templatefile("t", { r = ${whole} })\n}\n`)
    expect(stayed).to.deep.equal({[whole]: 'attribute'})
  })

  it('follows depends_on to the children, and replace_triggered_by to the block', async () => {
    const replicated = block(
      'container_registry',
      'images',
      'sku = "Premium"\ngeoreplications {\nlocation = "eastus"\n}',
    )
    const reader = `resource "terraform_data" "t" {\n  depends_on = [${whole}]\n  lifecycle {\n    replace_triggered_by = [${whole}.id]\n  }\n}\n`
    const {text} = await converting(replicated + reader)
    expect(text).to.contain('depends_on = [azapi_resource.registry_images, azapi_resource.replication]')
    expect(text).to.contain('replace_triggered_by = [azapi_resource.registry_images.id]')
  })

  it('chains on to a move into a block, and renames a move within one', async () => {
    const moves = spelled(
      'moved {\n  from = azurerm_user_assigned_identity.old\n  to = ONE\n}\nmoved {\n  from = MANY\n  to = MANY[0]\n}\n',
    )
    const {text} = await converting(one + counted + moves)
    expect(text).to.contain(`from = azurerm_user_assigned_identity.old to = ${SPELLED.ONE}`)
    expect(text).to.contain('from = azapi_resource.identity_many to = azapi_resource.identity_many[0]')
  })
})

describe('a body that can be unknown in a plan', () => {
  it('is moved, and keeps the stored API version, when there is no state to import from', async () => {
    const {result, text} = await converting(RECORD_OF_ADDRESS)
    expect(result.diagnostics).to.deep.equal([])
    expect(text).to.contain('from = azurerm_dns_a_record.www to =').and.contain('ignore_changes = [type]')
  })

  for (const [strategy, route] of Object.entries({auto: 'import', moved: 'move'})) {
    it(`takes the route ${route} from a root's state, under the strategy ${strategy}`, async () => {
      const id = '/subscriptions/s/resourceGroups/rg/providers/Microsoft.Network/dnsZones/example.org/A/www'
      const provider = 'provider["example.test/hashicorp/azurerm"]'
      const record = {
        mode: 'managed',
        type: 'azurerm_dns_a_record',
        name: 'www',
        provider,
        instances: [{attributes: {id}}],
      }
      const state = JSON.stringify({version: 4, serial: 1, lineage: 'test', resources: [record]})
      const {result} = await converting({'main.tf': ROOT + RECORD_OF_ADDRESS, 'terraform.tfstate': state}, {strategy})
      expect(result.converted.find(({address}) => address === 'azurerm_dns_a_record.www').route).to.equal(route)
    })
  }
})
