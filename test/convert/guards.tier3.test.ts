import {expect} from 'chai'

import {describeTier, withSandbox} from '../support/index.js'
import {bare, converting} from './snippets.js'

const IN_GROUP = 'resource_group_name = azurerm_resource_group.this.name\nlocation = "westeurope"'

const CODE = `
variable "accounts" {
  type = map(object({ replication = optional(string, "LRS"), kind = optional(string, "StorageV2") }))
}
variable "servers" {
  type = map(object({ storage = optional(number), login = optional(string) }))
}
variable "addresses" {
  type = map(object({ zones = optional(list(string)), scope = optional(string) }))
}
variable "identities" {
  type = map(object({ name = string, tags = optional(map(string)) }))
}
${bare(
  'storage_account',
  'all',
  `for_each = var.accounts\nname = each.key\n${IN_GROUP}\naccount_tier = "Standard"
  account_replication_type = each.value.replication\naccount_kind = each.value.kind`,
)}${bare(
  'postgresql_flexible_server',
  'all',
  `for_each = var.servers\nname = each.key\n${IN_GROUP}\nversion = "16"\nsku_name = "B_Standard_B1ms"
  storage_mb = each.value.storage\nadministrator_login = each.value.login`,
)}${bare(
  'public_ip',
  'all',
  `for_each = var.addresses\nname = each.key\n${IN_GROUP}\nallocation_method = "Static"\nzones = each.value.zones
  domain_name_label = each.key\ndomain_name_label_scope = each.value.scope`,
)}${bare(
  'user_assigned_identity',
  'all',
  `for_each = var.identities\nname = each.value.name\n${IN_GROUP}\ntags = each.value.tags`,
)}${bare(
  'role_assignment',
  'all',
  `for_each = var.identities\nscope = azurerm_resource_group.this.id\nrole_definition_name = "Reader"
  principal_id = azurerm_user_assigned_identity.all[each.key].principal_id`,
)}`

/** By instance: its input before and after the edit, and whether azurerm's source replaces it for that. */
const EDITS: Record<string, Record<string, [object, object, boolean]>> = {
  accounts: {
    tozones: [{}, {replication: 'ZRS'}, true],
    togeo: [{}, {replication: 'GRS'}, false],
    upgraded: [{kind: 'Storage'}, {}, false],
    downgraded: [{}, {kind: 'BlobStorage'}, true],
  },
  servers: {
    shrunk: [{storage: 131_072}, {storage: 65_536}, true],
    grown: [{storage: 32_768}, {storage: 65_536}, false],
    unset: [{storage: 65_536, login: 'one'}, {}, false],
    stated: [{}, {storage: 32_768, login: 'one'}, false],
    renamed: [{login: 'one'}, {login: 'two'}, true],
  },
  addresses: {
    emptied: [{}, {zones: []}, false],
    reordered: [{zones: ['1', '2']}, {zones: ['2', '1']}, false],
    zoned: [{zones: ['1']}, {zones: ['1', '2']}, true],
    scoped: [{}, {scope: 'NoReuse'}, false],
    rescoped: [{scope: 'NoReuse'}, {scope: 'TenantReuse'}, true],
    unscoped: [{scope: 'NoReuse'}, {}, true],
  },
  identities: {
    tagged: [{name: 'tagged'}, {name: 'tagged', tags: {a: 'b'}}, false],
    other: [{name: 'first'}, {name: 'second'}, true],
  },
}

const mapValues = (table, change) => Object.fromEntries(Object.entries(table).map(([key, one]) => [key, change(one)]))
const inputs = (at: number) => ({
  'terraform.tfvars.json': JSON.stringify(mapValues(EDITS, (edits) => mapValues(edits, (edit) => edit[at]))),
})

describeTier(3, 'guards, in a real plan', () => {
  it('replace a resource for the edits that azurerm did, and for no other', async () => {
    const {files, stayed} = await converting(CODE, {guards: true})
    expect(stayed).to.deep.equal({})
    const code = files['main.tf'].replace(/^ *azurerm = .*\n/m, '').replace(/^provider "azurerm" \{[^]*?^\}/m, '')
    const unmoved = code.replaceAll(/^(moved|removed) \{[^]*?^\}/gm, '')
    await withSandbox({files: {'main.tf': unmoved, ...inputs(0)}}, async (box) => {
      await box.init()
      await box.apply()
      box.write(inputs(1))
      const replaced = JSON.parse((await box.plan()).json)
        .resource_changes.filter(({type, change}) => type === 'azapi_resource' && change.actions.includes('delete'))
        .map(({index}) => index)
      const wanted = Object.values(EDITS).flatMap((edits) => Object.keys(edits).filter((key) => edits[key][2]))
      // The other identity's role assignment goes with it.
      expect(replaced).to.have.members([...wanted, 'other'])
      await box.apply(['../saved.tfplan'])
      expect((await box.plan()).counts).to.equal('0/0/0')
    })
  }).timeout(600_000)
})
