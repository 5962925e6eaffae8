import {expect} from 'chai'

import {bare, block, converting, ROOT} from './snippets.js'

const input = (name, lines) => `\nvariable "${name}" {\n${lines}\n}\n`
const address = (lines) => block('public_ip', 'edge', `allocation_method = "Static"\n${lines}`)

describe('converting arguments', () => {
  const cases = {
    'gives an absent argument its default': [address(''), 'idleTimeoutInMinutes = 4'],
    'guards an input that may be null': [
      input('t', 'type = number') + address('idle_timeout_in_minutes = var.t'),
      'idleTimeoutInMinutes = coalesce(var.t, 4)',
    ],
    'adds no guard to one that may not': [
      input('t', 'type = number\nnullable = false') + address('idle_timeout_in_minutes = var.t'),
      'idleTimeoutInMinutes = var.t ',
    ],
    'nor to an optional attribute with a default': [
      input('o', 'type = object({ t = optional(number, 5) })') + address('idle_timeout_in_minutes = var.o.t'),
      'idleTimeoutInMinutes = var.o.t ',
    ],
    "puts the default in a conditional's null branch": [
      input('c', '') + address('idle_timeout_in_minutes = var.c ? 9 : null'),
      'idleTimeoutInMinutes = var.c ? 9 : 4',
    ],
    'converts a literal to the declared type': [address('idle_timeout_in_minutes = "7"'), 'idleTimeoutInMinutes = 7'],
    'converts an input of another type': [
      input('t', 'type = string\nnullable = false') + address('idle_timeout_in_minutes = var.t'),
      'idleTimeoutInMinutes = tonumber(var.t)',
    ],
    'keeps every digit of a large integer': [
      address('idle_timeout_in_minutes = 12345678901234567890'),
      '= 12345678901234567890',
    ],
    'lists a set in the order that azurerm sent it': [address('zones = ["1", "2", "3"]'), 'zones = ["2", "3", "1"]'],
    'turns empty tags into null': [
      input('t', 'type = map(string)\nnullable = false') + address('tags = var.t'),
      'tags = length(var.t) > 0 ? var.t : null',
    ],
    'carries comments to their keys': [
      address('# Long uploads.\nidle_timeout_in_minutes = 9 # minutes'),
      '# Long uploads. idleTimeoutInMinutes = 9 # minutes',
    ],
    'keeps a comment that has no key': [address('# sku = "Basic"'), '# sku = "Basic" resource "azapi_resource"'],
    'carries timeouts': [address('timeouts {\ncreate = "5m"\n}'), 'timeouts { create = "5m" }'],
    'translates ignore_changes': [
      address('lifecycle {\nprevent_destroy = true\nignore_changes = [tags["a"], idle_timeout_in_minutes]\n}'),
      'prevent_destroy = true ignore_changes = [tags["a"], body.properties.idleTimeoutInMinutes]',
    ],
    'keeps an ignored key that is not set, so that a write carries the live value': [
      address('lifecycle {\nignore_changes = [public_ip_prefix_id]\n}'),
      'publicIPPrefix = null',
    ],
    'makes a body that reads a lookup wholly unknown with it': [
      bare(
        'role_assignment',
        'r',
        'scope = azurerm_resource_group.this.id\nrole_definition_name = "Reader"\nprincipal_id = "p"',
      ),
      'body = try({ properties = {',
    ],
    'keeps ignore_changes = all': [address('lifecycle {\nignore_changes = all\n}'), 'ignore_changes = all'],
    'turns a dynamic block into a loop': [
      input('l', 'type = list(string)') +
        block(
          'container_registry',
          'images',
          'sku = "Premium"\ndynamic "georeplications" {\nfor_each = var.l\niterator = place\ncontent {\nlocation = place.value\n}\n}',
        ),
      'for_each = toset([for place in var.l : lower(replace(place, " ", ""))])',
    ],
    'gives an identity with no ids an empty list': [
      block('container_registry', 'images', 'sku = "Basic"\nidentity {\ntype = "SystemAssigned"\n}'),
      'identity { type = "SystemAssigned" identity_ids = [] }',
    ],
    "builds a root's parent from the client's subscription": [
      bare('user_assigned_identity', 'app', 'name = "app"\nlocation = "westeurope"\nresource_group_name = "elsewhere"'),
      'parent_id = "/subscriptions/${data.azapi_client_config.current.subscription_id}/resourceGroups/elsewhere"',
    ],
  }
  for (const [name, [code, wanted]] of Object.entries(cases)) {
    it(name, async () => {
      const {text, stayed} = await converting(code)
      expect(stayed).to.deep.equal({})
      expect(text).to.contain(wanted)
    })
  }

  it('labels the primary resource this, and the others by role, with no clash', async () => {
    const taken = 'resource "azapi_resource" "network_security_group" {\n  type = "A/b@1"\n}\n'
    const {result} = await converting(
      taken + block('network_security_group', 'this') + block('network_security_group', 'web'),
    )
    expect(result.converted.flatMap(({to}) => to)).to.have.members(
      ['this', 'network_security_group_2', 'network_security_group_web'].map((label) => `azapi_resource.${label}`),
    )
  })

  it('keeps the bytes that it does not touch, and writes the line ends that it finds', async () => {
    const untouched = '\uFEFF# naïve\r\nlocals   {\r\n\tx=1\r\n}\r\n'
    const output = 'output "o" {\r\n\tvalue=azurerm_resource_group.this.id // kept\r\n}'
    const {files} = await converting({'main.tf': untouched + ROOT.replaceAll('\n', '\r\n'), 'outputs.tf': output})
    expect(files['main.tf'].startsWith(untouched)).to.equal(true)
    expect(files['main.tf']).not.to.match(/[^\r]\n/)
    expect(files['outputs.tf']).to.equal(output.replace('azurerm_resource_group', 'azapi_resource'))
  })
})
