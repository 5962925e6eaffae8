import {expect} from 'chai'

import {bare, block, converting, NETWORK, ROOT, subnet} from './snippets.js'

const data = (type, label, lines = '') => `\ndata "azurerm_${type}" "${label}" {\n${lines}\n}\n`
const named = (type, label, lines = '') =>
  data(type, label, `name = "${label}"\nresource_group_name = "shared"\n${lines}`)
const output = (value, name = 'value') => `\noutput "${name}" {\n  value = ${value}\n}\n`
const staysOf = ({dataSources}) => dataSources.stayed.map(({address, code}) => `${address} ${code}`)

const GROUP = data('resource_group', 'shared', 'name = "shared"')
const READER = data('role_definition', 'reader', 'name = "Reader"')

describe('converting data blocks that read Azure', () => {
  describe('attributes', () => {
    it('exports those that are read, and no others', async () => {
      const {text} = await converting(named('key_vault', 'ops') + output('data.azurerm_key_vault.ops.vault_uri'))
      expect(text).to.include(`response_export_values = { vault_uri = "properties.vaultUri || ''" }`)
      expect(text).to.match(/value = data\.azapi_resource\.\w*ops\.output\.vault_uri/)
      expect(text).not.to.include('azurerm_key_vault')
    })

    it('exports nothing for an id', async () => {
      const {text} = await converting(named('key_vault', 'ops') + output('data.azurerm_key_vault.ops.id'))
      expect(text).to.include('response_export_values = []')
    })

    it('keeps only the block of which one is not proved', async () => {
      const reads = output(
        '[data.azurerm_key_vault.a.vault_uri, data.azurerm_key_vault.a.access_policy, data.azurerm_key_vault.b.id]',
      )
      const {result, text} = await converting(named('key_vault', 'a') + named('key_vault', 'b') + reads)
      expect(staysOf(result)).to.deep.equal(['data.azurerm_key_vault.a attribute'])
      expect(result.dataSources.stayed[0].reason).to.include('access_policy is read')
      expect(text).to.include('data.azurerm_key_vault.a.vault_uri').and.not.include('data.azurerm_key_vault.b')
    })

    it('gives out a whole object only if it has them all', async () => {
      const reads = output('[data.azurerm_key_vault.ops, data.azurerm_resource_group.shared]')
      const {result, text} = await converting(named('key_vault', 'ops') + GROUP + reads)
      expect(staysOf(result)).to.deep.equal(['data.azurerm_key_vault.ops attribute'])
      expect(text).to.include('managed_by = data.azapi_resource.resource_group_shared.output.managed_by')
    })

    it('keeps null apart from an empty list', async () => {
      const {text} = await converting(
        named('virtual_network', 'hub') + output('data.azurerm_virtual_network.hub.dns_servers'),
      )
      expect(text).to.include('.output.dns_servers == null ? null').and.not.include('coalesce')
    })

    it('lists a secret only with --secrets', async () => {
      const code =
        named('storage_account', 'logs') +
        '\nlocals {\n  key = data.azurerm_storage_account.logs.primary_access_key\n}\n'
      expect(staysOf((await converting(code)).result)).to.deep.equal(['data.azurerm_storage_account.logs secret'])
      const {text} = await converting(code, {secrets: true})
      expect(text).to.include('action = "listKeys"').and.include('.sensitive_output.keys[0].value')
    })

    it('keeps one that the major in use gives otherwise', async () => {
      const code = READER + output('data.azurerm_role_definition.reader.role_definition_id')
      expect(staysOf((await converting(code)).result)).to.deep.equal([])
      const {result} = await converting({'main.tf': ROOT.replace('~> 4.0', '~> 5.0') + code})
      expect(staysOf(result)).to.deep.equal(['data.azurerm_role_definition.reader attribute'])
    })
  })

  describe('where it asks', () => {
    it('reads the subscription of the provider, or the one that is given', async () => {
      const {text} = await converting(
        data('subscription', 'own') + data('subscription', 'hub', 'subscription_id = "abc"'),
      )
      expect(text.match(/resource_id = \S+/g)).to.deep.equal(['resource_id = "/subscriptions/abc"'])
      expect(text.match(/Microsoft\.Resources\/subscriptions@/g)).to.have.length(2)
    })

    it("finds a role by its name, and gives Azure's id", async () => {
      const {text} = await converting(READER + output('data.azurerm_role_definition.reader.id'))
      expect(text).to.include(`"$filter" = ["roleName eq 'Reader'"]`)
      expect(text).to.include('name = basename(data.azapi_resource_list.roles.output.ids[0])')
      expect(text).to.include('value = data.azapi_resource.role_definition_reader.output.id')
    })

    it('reads a role by its GUID with no search', async () => {
      const {text} = await converting(
        'variable "guid" {}\n' + data('role_definition', 'given', 'role_definition_id = var.guid'),
      )
      expect(text).to.include('name = var.guid').and.not.include('azapi_resource_list')
    })

    it('searches for no empty name where a role may be given either way', async () => {
      const either = data('role_definition', 'given', 'name = var.role.name\nrole_definition_id = var.role.id')
      const {text} = await converting('variable "role" { type = object({ name = string, id = string }) }\n' + either)
      expect(text).to.include(`format("roleName eq '%s'", var.role.id == null ? var.role.name : var.role.id)`)
      expect(text).to.include(
        'var.role.id == null ? basename(data.azapi_resource_list.roles.output.ids[0]) : var.role.id',
      )
    })

    it('names a long repeat, unless a resource would then not be waited for', async () => {
      const of = (id) => {
        const parts = `split("/", trimspace(lower(coalesce(${id}, "/a/b/c/d/e/f/g/h/i/j/k/l"))))`
        return converting(
          'variable "id" { type = string }\n' +
            data('key_vault', 'ops', `name = ${parts}[8]\nresource_group_name = ${parts}[4]`),
        )
      }
      expect((await of('var.id')).text.match(/trimspace/g)).to.have.length(1)
      expect((await of('azurerm_resource_group.this.id')).text.match(/trimspace/g)).to.have.length(2)
    })

    it("takes a parent's id as it is given", async () => {
      const queue = data('servicebus_queue', 'jobs', 'name = "jobs"\nnamespace_id = var.bus')
      const {text} = await converting('variable "bus" { type = string }\n' + queue)
      expect(text).to.include('parent_id = var.bus response_export_values')
    })

    it("is a resource's parent", async () => {
      const identity = block('user_assigned_identity', 'app').replace(
        'azurerm_resource_group.this',
        'data.azurerm_resource_group.shared',
      )
      const {text} = await converting(GROUP + identity)
      expect(text).to.include('parent_id = data.azapi_resource.resource_group_shared.id')
    })

    for (const [what, type, lines] of [
      ['a zone with no group', 'dns_zone', 'name = "example.org"'],
      ["a container by its account's name", 'storage_container', 'name = "a"\nstorage_account_name = "b"'],
      ["a vault's secret", 'key_vault_secret', 'name = "a"\nkey_vault_id = var.given'],
      ['an argument that is not known', 'resource_group', 'name = "a"\nnovel = true'],
    ]) {
      it(`leaves ${what}`, async () => {
        const {result} = await converting('variable "given" {}\n' + data(type, 'x', lines))
        expect(staysOf(result)).to.deep.equal([`data.azurerm_${type}.x unsupported`])
      })
    }
  })

  describe('when it is read', () => {
    it('does not come to name a resource that a local stood between', async () => {
      const local = '\nlocals {\n  group = azurerm_resource_group.this.name\n}\n'
      const {text} = await converting(
        local + data('key_vault', 'ops', 'name = "ops"\nresource_group_name = local.group'),
      )
      expect(text).to.include('${local.group}').and.not.include('azapi_resource.this.id')
    })

    it('still knows its arguments where it is put off', async () => {
      const later = data('role_definition', 'later', 'name = "Reader"\ndepends_on = [azurerm_resource_group.this]')
      const {text} = await converting(later + output('data.azurerm_role_definition.later.name'))
      expect(text).to.include('value = "Reader"')
      expect(text.match(/depends_on = \[azapi_resource\.\w+\]/g), 'the search waits too').to.have.length(2)
    })

    it('makes the reader of its group wait for its depends_on', async () => {
      const later = named('key_vault', 'ops', 'depends_on = [azurerm_resource_group.this]')
      const {text} = await converting(later + output('data.azurerm_key_vault.ops.resource_group_name'))
      expect(text).to.match(/value = split\("\/", data\.azapi_resource\.\w*ops\.parent_id\)\[4\]/)
    })

    for (const skip of [[], ['data']]) {
      it(`waits for a resource that it no longer names, ${skip.length > 0 ? 'on azurerm' : 'converted'}`, async () => {
        const lines =
          'name = "web"\nresource_group_name = "rg"\nvirtual_network_name = azurerm_subnet.web.virtual_network_name'
        const {files} = await converting(NETWORK + subnet('web') + data('subnet', 'web', lines), {skip})
        const [read] = /^data "(azapi_resource" "subnet_|azurerm_subnet" ")web" \{$.*?^\}/ms.exec(files['main.tf'])
        expect(read).to.match(/depends_on += \[azapi_resource\.subnet_web\]/)
      })
    }

    it('adds no depends_on while it names the resource', async () => {
      const lines =
        'name = azurerm_virtual_network.hub.name\nresource_group_name = azurerm_virtual_network.hub.resource_group_name'
      expect((await converting(NETWORK + data('virtual_network', 'hub', lines))).text).not.to.include('depends_on')
    })

    it('stays where it seeks a role that the same apply makes', async () => {
      const role = bare('role_definition', 'own', 'name = "Own"\nscope = azurerm_resource_group.this.id')
      const {result, text} = await converting(
        role + data('role_definition', 'own', 'name = azurerm_role_definition.own.name'),
      )
      expect(staysOf(result)).to.deep.equal(['data.azurerm_role_definition.own unsupported'])
      expect(text).to.include('depends_on = [azapi_resource.role_definition_own]')
    })
  })
})
