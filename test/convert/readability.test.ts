import {expect} from 'chai'

import {longLines, repeats} from '../corpus/readability.js'
import {bare, block, converting, ROOT, squeezed} from './snippets.js'

const LONG = 'lower("${var.settings.environment}-${var.settings.workload}-${var.settings.region}")'
const SETTINGS =
  '\nvariable "settings" {\n  type = object({ environment = string, workload = string, region = string })\n}\n'
const labelled = (label, lines = '') =>
  block('public_ip', 'web', `allocation_method = "Static"\ndomain_name_label = ${label}\n${lines}`)

async function readable(code, options = {}) {
  const converted = await converting(code, options)
  expect(converted.stayed).to.deep.equal({})
  expect([...longLines(converted.result.edits, '/'), ...repeats(converted.result.edits, '/').written]).to.deep.equal([])
  return converted
}

describe('a long expression that a body needs twice', () => {
  const planned = (id, lines = '') =>
    block('public_ip', 'web', `allocation_method = "Static"\npublic_ip_prefix_id = ${id}\n${lines}`)
  const ID = 'lookup(var.prefixes, "${var.settings.environment}-${var.settings.workload}", null)'
  const code = (id, lines?) => `${SETTINGS}variable "prefixes" {}\nvariable "on" {}\n${planned(id, lines)}`

  it('is named once', async () => {
    const {text} = await readable(code(ID))
    expect(text).to.include(`locals { public_ip_web_id = ${ID} }`).and.include('{ id = local.public_ip_web_id }')
  })

  it('is named once where the body waits for it in the identity', async () => {
    const ids = 'length(var.identity_ids) > 0 ? var.identity_ids : azurerm_user_assigned_identity.app[*].id'
    const identity = `sku = "Basic"\nidentity {\ntype = "UserAssigned"\nidentity_ids = ${ids}\n}`
    const own = block('user_assigned_identity', 'app', 'count = 1')
    const {text} = await readable(
      `variable "identity_ids" {}\n${own}${block('container_registry', 'images', identity)}`,
    )
    expect(text).to.include('identity_ids = local.')
  })

  it('is not evaluated where the block has no instance', async () => {
    expect((await readable(code(ID, 'count = var.on ? 1 : 0'))).text).to.include(`= var.on ? ${ID} : null }`)
    expect((await readable(code(ID, 'for_each = var.on'))).text).to.include(`= length(var.on) > 0 ? ${ID} : null }`)
  })

  it('has a value for each instance if it reads each', async () => {
    const {text} = await readable(code(ID.replace('var.prefixes', 'each.value.prefixes'), 'for_each = var.on'))
    expect(text).to.include('for key, value in var.on : key => lookup(value.prefixes,')
    expect(text).to.include('{ id = local.public_ip_web_id[each.key] }')
  })

  it('has a value for each instance if it reads count', async () => {
    const {text} = await readable(code(ID.replace('var.prefixes', 'var.prefixes[count.index]'), 'count = var.on'))
    expect(text).to.include('in range(var.on) : key => lookup(var.prefixes[value],')
    expect(text).to.include('{ id = local.public_ip_web_id[count.index] }')
  })

  it('is named if it stands in a try and cannot fail', async () => {
    const key = 'try(var.prefixes[each.key].the_key_of_the_prefix_that_this_takes, null)'
    const minutes = `try(var.on[${key}].minutes, var.prefixes[${key}].minutes)`
    const {text} = await readable(code('null', `for_each = var.on\nidle_timeout_in_minutes = ${minutes}`))
    expect(text.split('the_key_of_the_prefix_that_this_takes, null)')).to.have.length(2)
  })

  it('still fails only where it is read, if its conditions are too long to state', async () => {
    const test = (name) => `var.on.${name}_${'is_wanted_'.repeat(10)}now`
    const lines = `domain_name_label_scope = ${test('name')} ? ${ID} : null\nddos_protection_mode = ${test('mode')} ? ${ID} : null`
    const {text} = await readable(code('null', lines))
    expect(text.split('lookup(var.prefixes')).to.have.length(2)
    expect(squeezed(text)).to.match(/= try\(\[ ?lookup\(.*\], \[\]\)/)
    expect(text).to.match(/\? local\.\w+\[0\]/)
  })

  it('is shared with a for_each that evaluates it for every element', async () => {
    const test = 'var.prefixes.all_children_are_static || var.prefixes.addresses_are_static'
    const lines = `for_each = { for k, v in var.on : k => v if ${test} }\nidle_timeout_in_minutes = ${test} ? 4 : 5`
    const {text} = await readable(code('null', lines))
    expect(text).to.include(`length(var.on) > 0 ? ${test} : null`)
  })

  const NAME = 'the_prefix_from_which_this_address_is_taken_if_there_is_one'
  const checked = (test) =>
    `lifecycle {\n${`precondition {\ncondition = ${test}\nerror_message = "No."\n}\n`.repeat(2)}}`

  it('is shared by preconditions only if it cannot fail', async () => {
    const input = `variable "${NAME}" {}\n`
    expect((await readable(input + code('null', checked(`var.${NAME} != null`)))).text).to.include('condition = local.')
    const failing = input + code('null', `count = var.on\n${checked(`var.${NAME}.id != null`)}`)
    expect((await converting(failing)).text).not.to.include('condition = local.')
  })

  it('needs no condition if the old block always read into the same input', async () => {
    const input = 'variable "o" {\ntype = object({ ip = object({ minutes = number, prefix = string }) })\n}\n'
    const id = 'var.o["ip"].prefix == null ? "the-prefix-that-all-share" : lower(var.o["ip"].prefix)'
    const lines = `ddos_protection_plan_id = var.on ? upper(${id}) : null\nidle_timeout_in_minutes = var.o["ip"].minutes`
    expect((await readable(input + code(`var.prefixes ? (${id}) : null`, lines))).text).to.match(
      /\w = (\( )?var.o\["ip"\].prefix == null/,
    )
  })

  it('is read once by a splat if it is a plain reference into an element', async () => {
    const input = `variable "all" {\ntype = map(object({ ${NAME} = string }))\n}\n`
    const {text} = await readable(input + planned(`each.value.${NAME}`, 'for_each = var.all'))
    expect(text).to.include(`for id in each.value.${NAME}[*] : { id = id }`).and.include('one([')
  })

  it('is not named if each call gives another value', async () => {
    expect((await converting(code(ID.replace('null', 'uuid()')))).text).not.to.include('locals')
  })
})

describe('a line that would be too long', () => {
  it('is broken, and keeps its meaning', async () => {
    const {files} = await readable(SETTINGS + labelled(`var.settings.region == "westeurope" ? ${LONG} : null`))
    expect(squeezed(files['main.tf'])).to.include('domainNameLabel =')
  })
})

describe('a string that is too long only beside its name', () => {
  it('gets a line of its own', async () => {
    const name = 'x'.repeat(50)
    const uri = '"${azurerm_storage_account.account.primary_blob_endpoint}${var.container_name}"'
    const account = block('storage_account', 'account', 'account_tier = "Standard"\naccount_replication_type = "LRS"')
    const {text} = await readable(`variable "container_name" {}\n${account}locals {\n${name} = ${uri}\n}\n`)
    expect(text).to.include(`${name} = ( "`)
  })
})

describe('an id that is too long for a line', () => {
  it('is broken at its slashes', async () => {
    const zone = `var.${'z'.repeat(70)}`
    const lines = `name = "a"\nresource_group_name = "dns"\nzone_name = ${zone}\nttl = 1\nrecords = ["10.0.0.1"]`
    const {text} = await readable(`variable "${zone.slice(4)}" {}\n${bare('private_dns_a_record', 'a', lines)}`)
    expect(text)
      .to.include('parent_id = join("/", [')
      .and.include(`providers/Microsoft.Network/privateDnsZones", ${zone}, ])`)
  })
})

describe('what a person wrote over several lines', () => {
  it('keeps the parentheses that let it', async () => {
    const long = `var.settings.region == "${'x'.repeat(90)}"`
    const scope = `(\n${long} ? azurerm_resource_group.this.id :\n"/"\n)`
    const {files} = await converting(
      SETTINGS + bare('management_lock', 'a', `name = "a"\nlock_level = "ReadOnly"\nscope = ${scope}`),
    )
    expect(files['main.tf']).to.match(/parent_id = \(\n/)
  })

  it('gets no parentheses in a long depends_on', async () => {
    const label = 'x'.repeat(130)
    const code = `resource "terraform_data" "${label}" {}\nresource "terraform_data" "b" {\n  depends_on = [terraform_data.${label}, azurerm_resource_group.this]\n}\n`
    expect((await converting(code)).text).to.include(`depends_on = [ terraform_data.${label}, azapi_resource.this, ]`)
  })
})

describe('a reference with no room on its line', () => {
  it('stays in one piece', async () => {
    const name = 'x'.repeat(70)
    const {text} = await converting(`variable "${name}" {}\n${labelled(`var.${name}["a"].${name}`)}`)
    expect(text)
      .to.include(`var.${name}["a"].${name}`)
      .and.not.match(/\( ?var(\.\w+)? ?\)[.[]/)
  })
})

describe('the lookup of a role', () => {
  const assignment = (label, lines) =>
    bare('role_assignment', label, `scope = azurerm_resource_group.this.id\nprincipal_id = "${label}"\n${lines}`)
  const lookups = (text) => text.match(/data "azapi_resource_list"/g)?.length ?? 0
  const READER = 'role_definition_name = "Reader"'

  it('is not written for a role id', async () => {
    expect(
      lookups((await readable('variable "id" {}' + assignment('a', 'role_definition_id = var.id'))).text),
    ).to.equal(0)
  })

  it('serves every block that assigns that role', async () => {
    const code =
      assignment('a', READER) +
      assignment('b', `count = 3\n${READER}`) +
      assignment('c', 'role_definition_name = "Owner"')
    expect(lookups((await readable(code)).text)).to.equal(2)
  })

  const BY_EITHER = `variable "roles" {\ntype = map(object({ role = string }))\n}${assignment(
    'a',
    `for_each = var.roles
    role_definition_id = startswith(each.value.role, "/") ? each.value.role : null
    role_definition_name = startswith(each.value.role, "/") ? null : each.value.role`,
  )}`

  it('has one instance for each role', async () => {
    const {text} = await readable(BY_EITHER)
    expect(text).to.include('for_each = toset([for value in var.roles : value.role if !startswith(value.role, "/")])')
    expect(text).to.include('data.azapi_resource_list.role[each.value.role].output.id')
  })

  it("leaves the guard the role's name", async () => {
    const {text} = await converting(BY_EITHER, {guards: true})
    expect(text).to.include(
      `roleDefinitionId = startswith(each.value.role, "/") ? each.value.role : "roleName eq '\${each.value.role}'"`,
    )
  })
})

describe('a module', () => {
  const INPUTS = 'variable "resource_group_name" {}\nvariable "other" {}\n'
  const placed = (type, label, group, lines = '') =>
    bare(type, label, `name = "${label}"\nlocation = "westeurope"\nresource_group_name = ${group}\n${lines}`)
  const group = (label, name = 'var.resource_group_name') => placed('network_security_group', label, name)
  const module = (code) => readable({'main.tf': INPUTS + code})

  it("builds the front of other groups' ids once", async () => {
    const {text} = await module(group('a') + group('b', 'var.other') + group('c', '"shared"'))
    expect(text.match(/subscriptions/g)).to.have.length(1)
    expect(text).to.include('parent_id = "${local.resource_groups}/shared"')
  })

  it('gives this to what its resource_id output names', async () => {
    const {text} = await module(
      `${group('nsg')}${placed('route_table', 'this', 'var.resource_group_name')}output "resource_id" {\nvalue = azurerm_network_security_group.nsg.id\n}\n`,
    )
    expect(text).to.include('from = azurerm_network_security_group.nsg to = azapi_resource.this')
  })

  it('gives this to none of several peers', async () => {
    const {text} = await module(group('this') + placed('route_table', 'this', 'var.resource_group_name'))
    expect(text).not.to.include('"azapi_resource" "this"')
  })

  const ENDPOINT = `${placed(
    'private_endpoint',
    'this',
    'var.resource_group_name',
    'subnet_id = var.other\nprivate_service_connection {\nname = "c"\nis_manual_connection = false\nprivate_connection_resource_id = var.other\n}',
  )}\noutput "endpoint" {\n  value = azurerm_private_endpoint.this\n}\n`

  it('keeps an output of a whole object on one line, and looks up only the resource itself for it', async () => {
    const {text, files} = await module(ENDPOINT)
    expect(text).to.include('output "endpoint" { value = local.endpoint_output }')
    expect(text.match(/(?<=data "azapi_resource" ")\w+/g)).to.have.members(['this', 'this_current'])
    expect(files['UPGRADE.md']).to.include('`private_service_connection`')
  })

  it('keeps every attribute of an object that a root may hold', async () => {
    const {text} = await readable({'main.tf': ROOT + INPUTS + ENDPOINT})
    expect(text).to.include('private_ip_address')
  })
})

describe('what no single local can stand for', () => {
  const app = (loop) => `
    variable "app" {}
    resource "azurerm_container_app" "web" {
      name                         = "web"
      resource_group_name          = "rg"
      container_app_environment_id = var.app.environment_id
      revision_mode                = "Single"
      template {
        ${['container', 'init_container'].map(loop).join('\n')}
      }
    }`
  const container = (kind) => `dynamic "${kind}" {
    for_each = var.app.${kind}s
    content {
      name   = ${kind}.value.name
      image  = "nginx"
      cpu    = 1
      memory = "2Gi"
      dynamic "env" {
        for_each = ${kind}.value.env
        content {
          name        = env.value.name
          secret_name = env.value.secret_name
        }
      }
    }
  }`

  it('reads differently in loops over different things', async () => {
    const {text} = await readable(app(container))
    expect(text).to.include('for init_env in init_container.env : { name = tostring(init_env.name)')
    expect(text).to.include('for env in container.env : { name = tostring(env.name)')
  })

  const DAYS = ['modification', 'creation'].map((since) => `tier_to_archive_after_days_since_${since}_greater_than`)
  const QUALIFIER = 'tier_to_archive_after_days_since_last_tier_change_greater_than'
  const lifecycle = (names, type = `object({ ${names.map((name) => `${name} = number`).join(', ')} })`) => `
    variable "account_id" {}
    variable "rules" {
      type = list(object({ name = string, base_blob = ${type} }))
    }
    resource "azurerm_storage_management_policy" "this" {
      storage_account_id = var.account_id
      dynamic "rule" {
        for_each = var.rules
        content {
          name    = rule.value.name
          enabled = true
          filters { blob_types = ["blockBlob"] }
          actions {
            base_blob {
              ${names.map((name) => `${name} = rule.value.base_blob.${name}`).join('\n')}
            }
          }
        }
      }
    }`

  it('is read once into an object that is kept if any of it is set', async () => {
    const {text} = await readable(lifecycle(DAYS))
    expect(text).to.include('}] : given if anytrue([for value in given : value != null]) ])')
  })

  it('does not keep that object for a key that was not tested', async () => {
    const {text} = await readable(lifecycle([...DAYS, QUALIFIER]))
    expect(text).to.include(
      'if given.daysAfterModificationGreaterThan != null || given.daysAfterCreationGreaterThan != null ])',
    )
    const single = await readable(lifecycle([DAYS[1], QUALIFIER]))
    expect(single.text).to.include(
      `${DAYS[1]}[*] : { daysAfterCreationGreaterThan = value daysAfterLastTierChangeGreaterThan =`,
    )
  })

  it('is not read early where its type is not declared', async () => {
    expect((await converting(lifecycle([...DAYS, QUALIFIER], 'any'))).text)
      .to.include('tierToArchive')
      .and.not.include('given')
  })

  it('is named once, where any of its conditions holds', async () => {
    const text = 'lower(trimspace(var.policy.settings_of_the_account.text_that_two_blocks_share))'
    const wanted = (name, line) => `dynamic "${name}" {
      for_each = var.policy.has_${name} ? [1] : []
      content {
        ${line} = ${text}
      }
    }`
    const converted = await readable(`
      variable "policy" {}
      resource "azurerm_storage_account" "this" {
        name                     = "logs"
        resource_group_name      = "rg"
        location                 = "westeurope"
        account_tier             = "Standard"
        account_replication_type = "LRS"
        ${wanted('custom_domain', 'name')}
        ${wanted('sas_policy', 'expiration_period')}
      }`)
    expect(converted.text.split('text_that_two_blocks_share')).to.have.length(2)
    expect(converted.text).to.match(
      /locals \{ \w+ = \(? ?var\.policy\.has_sas_policy \|\| var\.policy\.has_custom_domain/,
    )
  })
})
