import {join} from 'node:path'

import {expect} from 'chai'

import {convert} from '../../src/workflows/convert/convert.js'
import {converted} from '../catalog/converted.js'
import {readFiles} from '../support/folder.js'
import {PAID} from '../support/paid.js'
import {withFolder} from '../support/scratch.js'
import {bare, block, converting, ROOT, squeezed} from './snippets.js'

const input = (name, lines = '') => `\nvariable "${name}" {\n${lines}\n}\n`
const output = (value) => `\noutput "o" {\nvalue = ${value}\n}\n`
const address = (lines, label = 'edge') => block('public_ip', label, `allocation_method = "Static"\n${lines}`)
const assignment = (lines) =>
  bare('role_assignment', 'r', `scope = azurerm_resource_group.this.id\nprincipal_id = "p"\n${lines}`)
const network = (lines = '') => block('virtual_network', 'v', `address_space = ["10.0.0.0/16"]\n${lines}`)
const checked = (condition) => `validation {\ncondition = ${condition}\nerror_message = "No."\n}`

/** Each case is code, text that its conversion has, and perhaps text that it lacks. */
function expectEach(cases: Record<string, string[]>) {
  for (const [name, [code, wanted, unwanted]] of Object.entries(cases)) {
    it(name, async () => {
      const {text, stayed} = await converting(code, {secrets: true})
      expect(stayed).to.deep.equal({})
      expect(text).to.contain(squeezed(wanted))
      if (unwanted) expect(text).not.to.contain(unwanted)
    })
  }
}

describe('null in converted code', () => {
  expectEach({
    'is not the value of the only one written of two arguments': [
      input('id', 'type = string') + assignment('role_definition_id = var.id'),
      'roleDefinitionId = var.id ',
      'azapi_resource_list',
    ],
    'nor of the other, where the first is null': [
      input('id', 'type = string') +
        input('name', 'type = string') +
        assignment('role_definition_id = var.id\nrole_definition_name = var.name'),
      '${var.id != null ? var.id : var.name}',
    ],
    'is not guarded against where a validation refuses it': [
      input('t', `type = number\n${checked('var.t >= 4')}`) + address('idle_timeout_in_minutes = var.t'),
      'idleTimeoutInMinutes = var.t ',
    ],
    "also in an object's attribute": [
      input(
        'o',
        `type = object({ sku = string })\n${checked('var.o == null ? true : contains(["Basic"], var.o.sku)')}`,
      ) + address('sku = var.o.sku'),
      'name = var.o.sku',
    ],
    'but is where the validation takes it': [
      input('t', `type = number\n${checked('var.t == null ? true : var.t >= 4')}`) +
        address('idle_timeout_in_minutes = var.t'),
      'coalesce(var.t, 4)',
    ],
    'is not guarded against where the count has tested for it': [
      input('t', 'type = number') + address('count = var.t != null ? 1 : 0\nidle_timeout_in_minutes = var.t'),
      'idleTimeoutInMinutes = var.t ',
    ],
    "is not read by a lookup's count where the block has no instance": [
      input('o', 'type = object({ id = string, name = string })') +
        assignment('count = var.o != null ? 1 : 0\nrole_definition_id = var.o.id\nrole_definition_name = var.o.name'),
      'count = (var.o != null ? var.o.id == null : false) ? 1 : 0',
    ],
    'is tested for branch by branch': [
      input('c', 'type = bool') + assignment('role_definition_id = "r"\nprincipal_type = var.c ? null : "User"'),
      'var.c ? {} : { principalType =',
    ],
    'and never past the test that makes a branch safe': [
      input('o', 'type = object({ kind = string })') +
        assignment('role_definition_id = "r"\nprincipal_type = var.o == null ? null : var.o.kind'),
      '(var.o == null ? true : var.o.kind == null) ? {} : { principalType = var.o.kind }',
    ],
    'leaves one optional key out with no loop': [
      input('g', 'type = map(object({ kind = string, is_new = optional(bool, false) }))') +
        assignment(
          'for_each = var.g\nrole_definition_id = "r"\nprincipal_type = each.value.kind\nskip_service_principal_aad_check = each.value.is_new',
        ),
      `each.value.kind == null && !each.value.is_new ? {} : { principalType = coalesce(each.value.kind, "ServicePrincipal") }`,
      'for key, value',
    ],
  })
})

describe('a value of another type than its argument', () => {
  expectEach({
    'becomes text': [input('l') + address('domain_name_label = var.l'), 'domainNameLabel = tostring(var.l)'],
    'becomes a bool': [
      input('on') + block('container_registry', 'r', 'sku = "Basic"\nadmin_enabled = var.on'),
      'adminUserEnabled = coalesce(tobool(var.on), false)',
    ],
    'is converted in a map': [input('t') + address('ip_tags = var.t'), 'tag = tostring(tag)'],
    'and where it is read back': [
      input('l') + address('domain_name_label = var.l') + output('azurerm_public_ip.edge.domain_name_label'),
      'value = tostring(var.l)',
    ],
    'is left to Terraform where that converts it too': [
      input('n') + input('t') + bare('resource_group', 'g', 'name = var.n\nlocation = var.n\ntags = var.t'),
      'name = var.n location = var.n',
      'tostring',
    ],
    'cannot be an id': [input('id') + address('public_ip_prefix_id = var.id'), '{ id = var.id }', 'tostring'],
  })
})

describe('a reference to a collection', () => {
  expectEach({
    'is a set where it was one': [
      network() + output('azurerm_virtual_network.v.address_space'),
      'value = toset(["10.0.0.0/16"])',
    ],
    'a list where it was one': [
      network('dns_servers = ["10.0.0.4"]') + output('azurerm_virtual_network.v.dns_servers'),
      'value = tolist(["10.0.0.4"])',
    ],
    'a map where it was one': [
      address('ip_tags = { a = "b" }') + output('azurerm_public_ip.edge.ip_tags'),
      'value = tomap({ a = "b" })',
    ],
    'also when it is absent': [address('') + output('azurerm_public_ip.edge.zones'), 'value = toset([])'],
    'and needs none of that for one element': [
      network('dns_servers = ["10.0.0.4"]') + output('azurerm_virtual_network.v.dns_servers[0]'),
      'value = "10.0.0.4"',
    ],
  })
})

describe('what Terraform or azapi would refuse', () => {
  const site = (lines) => block('linux_web_app', 'w', `service_plan_id = "/plan"\nsite_config {}\n${lines}`)
  expectEach({
    'ids beside an identity type that is not known yet': [
      input('kind') +
        block('container_registry', 'r', 'sku = "Basic"\nidentity {\ntype = var.kind\nidentity_ids = ["/a"]\n}'),
      'identity_ids = var.kind == "None" ? [] : ["/a"]',
    ],
    'a merge of nothing but a null object': [
      input('c', 'type = bool') + site('app_settings = var.c ? { A = "b" } : null'),
      'var.c ? { A = "b" } : {}',
    ],
    'an empty object in the place of one that holds several types': [
      input('c', 'type = bool') +
        site(`auth_settings_v2 {
          login {}
          dynamic "facebook_v2" {
            for_each = var.c ? [1] : []
            content {
              app_id = "a"
              app_secret_setting_name = "S"
              graph_api_version = "v19"
            }
          }
        }`),
      'var.c ? { graphApiVersion = "v19" } : {}',
    ],
  })
})

describe('tags that may be empty', () => {
  const TAGS = input('tags', 'type = map(string)')
  expectEach({
    'are tested once in a module': [
      TAGS + address('tags = var.tags') + address('tags = var.tags', 'other'),
      'tags_or_null = length(coalesce(var.tags, {})) > 0 ? var.tags : null',
      'tags = length',
    ],
    'are tested only in the branch that may be': [
      TAGS + input('c', 'type = bool') + address('tags = var.c ? { a = "b" } : {}'),
      'tags = var.c ? { a = "b" } : null',
    ],
  })
})

describe('the order of a set from an input', () => {
  const ZONAL = input('zones', 'default = [1, 2, 3]') + address('zones = var.zones')
  const STATE = {
    'azurerm_public_ip.edge': {
      id: '/subscriptions/1/resourceGroups/rg/providers/Microsoft.Network/publicIPAddresses/edge',
    },
  }

  it('is one commented local for a closed set, with a state or without', async () => {
    const [stateless, deployed] = await Promise.all([converted(ZONAL), converted(ZONAL, STATE)])
    expect(deployed.files['main.tf']).to.equal(stateless.files['main.tf'])
    expect(stateless.files['main.tf']).to.match(/# .*order.*\n *zone_order = \["2", "3", "1"\]/)
  })

  it('drops no element that the local lacks', async () => {
    const {resourcesOf} = await converted(input('zones', 'type = list(string)') + address('zones = var.zones'))
    const [sent] = resourcesOf('Microsoft.Network/publicIPAddresses', {zones: ['4', '1', '2', '1']})
    expect(sent?.body).to.deep.include({zones: ['2', '1', '4']})
  })

  it("follows a root's state only in that root's own folder", async () => {
    const module =
      input('ranges', 'type = list(string)') +
      input('group') +
      bare(
        'virtual_network',
        'v',
        'name = "v"\nlocation = "x"\nresource_group_name = var.group\naddress_space = var.ranges',
      )
    const call = (name, source) =>
      `module "${name}" {\nsource = "${source}"\ngroup = "rg"\nranges = ["10.1.0.0/16", "10.2.0.0/16", "10.3.0.0/16"]\n}\n`
    const resources = ['own', 'shared'].map((name) => ({
      module: `module.${name}`,
      mode: 'managed',
      type: 'azurerm_virtual_network',
      name: 'v',
      provider: 'provider["registry.terraform.io/hashicorp/azurerm"]',
      instances: [
        {attributes: {id: `/subscriptions/1/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/${name}`}},
      ],
    }))
    const files = {
      'root/main.tf': ROOT + call('own', './own') + call('shared', '../shared'),
      'root/terraform.tfstate': JSON.stringify({
        version: 4,
        terraform_version: '1.11.4',
        serial: 1,
        lineage: 'l',
        resources,
      }),
      'root/own/main.tf': module,
      'shared/main.tf': module,
    }
    await withFolder(files, async (dir) => {
      await convert({dir: join(dir, 'root'), ...PAID})
      const after = readFiles(dir)
      expect(after['root/own/main.tf']).to.contain(
        'address_space_order = ["10.1.0.0/16", "10.3.0.0/16", "10.2.0.0/16"]',
      )
      expect(after['shared/main.tf']).to.contain('azapi_resource').and.not.to.contain('10.1.0.0')
    })
  })
})
