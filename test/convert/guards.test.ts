import {expect} from 'chai'

import {catalogTypes, entryOf} from '../../src/catalog/entries.js'
import type {ResourceEntry} from '../../src/catalog/entry.js'
import {fixedPathsOf} from '../../src/catalog/replacement.js'
import {loadModuleTree} from '../../src/config/load.js'
import {guardTrees} from '../../src/convert/finish/guards.js'
import {keyOf} from '../../src/convert/passes/guards/guard-inputs.js'
import {withFolder} from '../support/scratch.js'
import {bare, block, converting, HELD_BACK, ROOT, squeezed} from './snippets.js'

const guarded = (code) => converting(code, {guards: true, secrets: true})

const account = (lines) => block('storage_account', 'data', `account_tier = "Standard"\n${lines}`)
const assignment = (principal) =>
  bare('role_assignment', 'reader', `scope = "/subscriptions/s"\nrole_definition_id = "r"\nprincipal_id = ${principal}`)
const machine = (lines) =>
  block(
    'linux_virtual_machine',
    'web',
    `size = "Standard_B1s"\nadmin_username = "admin"\nnetwork_interface_ids = []\ncustom_data = var.script
    os_disk {\ncaching = "None"\nstorage_account_type = "Standard_LRS"\n}\n${lines}`,
  )

describe('the guard of a forced replacement', () => {
  it('has a key of its own for each path of a type', () => {
    for (const type of catalogTypes()) {
      const keys = fixedPathsOf(entryOf(type) as ResourceEntry).map(keyOf)
      expect(keys, type).to.deep.equal([...new Set(keys)])
    }
  })

  it('holds only the part of a value that Azure cannot change', async () => {
    const {text} = await guarded(account('account_replication_type = var.replication'))
    expect(text).to.match(/zonal = endswith\([^)]+, "ZRS"\)/)
  })

  it('shares a constant with the body, so that one edit reaches both', async () => {
    const {text} = await guarded(account('account_replication_type = "LRS"'))
    expect(text)
      .to.contain('sku = { name = local.storage_account_data_sku_name }')
      .and.contain('storage_account_data_sku_name = "Standard_LRS"')
      .and.contain('zonal = endswith(local.storage_account_data_sku_name, "ZRS")')
  })

  it('watches a value that Azure fills in apart, so that unsetting it replaces nothing', async () => {
    const {text} = await guarded(
      bare('storage_container', 'app', 'name = "a"\nstorage_account_id = var.id\ndefault_encryption_scope = var.scope'),
    )
    expect(text).to.contain('_app_once_set" { for_each = { defaultEncryptionScope = var.scope')
  })

  it('holds a digest of a secret', async () => {
    expect((await guarded(machine(''))).text).to.contain('customData_digest = sha256(jsonencode(tostring(var.script)))')
  })

  it('holds nothing that the code ignores', async () => {
    const ignoring = 'zone = var.zone\nlifecycle {\nignore_changes = [zone, custom_data]\n}'
    const {text} = await guarded(machine(ignoring))
    expect(text).not.to.match(/customData_digest|input\.zones/)
  })

  it('holds the location where the body can be unknown, since azapi then overlooks it', async () => {
    const nic = block(
      'network_interface',
      'web',
      'ip_configuration {\nname = "a"\nsubnet_id = azurerm_unheard_of.x.id\nprivate_ip_address_allocation = "Dynamic"\n}',
    ).replace('"westeurope"', 'var.location')
    const {text} = await guarded(block('unheard_of', 'x') + nic)
    expect(text).to.contain('location = lower(replace(var.location, " ", ""))')
  })

  it('is left out, with a word, for a value from a lookup that can be put off', async () => {
    const registry = block('container_registry', 'images', 'sku = "Basic"').replace(
      'azurerm_resource_group.this.name',
      '"rg"',
    )
    const lock = bare(
      'management_lock',
      'l',
      'name = "l"\nscope = "/subscriptions/s"\nlock_level = "ReadOnly"\nnotes = azurerm_container_registry.images.login_server',
    )
    const {result} = await guarded({'main.tf': registry + lock})
    expect(result.guards.map(({message}) => message).join()).to.contain('properties.notes')
  })

  it('holds a principal from a module whose lookups can be put off', async () => {
    const {text, result} = await guarded({
      'main.tf': ROOT + HELD_BACK.call + assignment('module.app.client_id'),
      'app/main.tf': HELD_BACK.module,
    })
    expect(result.guards).to.deep.equal([])
    expect(text)
      .to.contain('principalId = module.app.client_id')
      .and.contain('value = terraform_data.identity_app.input.properties.clientId')
      .and.contain('triggers_replace = azapi_resource.identity_app.id')
      .and.not.contain('data "azapi_resource"')
  })

  it('is never changed once it may have been applied: what it lacks goes in another', () => {
    const code = `
resource "azapi_resource" "reader" {
  type = "Microsoft.Authorization/roleAssignments@2022-04-01"
  body = { properties = { principalId = var.principal, roleDefinitionId = terraform_data.reader_replacement.input.roleDefinitionId } }
  lifecycle {
    replace_triggered_by = [terraform_data.reader_replacement]
  }
}
resource "terraform_data" "reader_replacement" {
  input = { roleDefinitionId = "r" }
}
moved {
  from = azurerm_role_assignment.reader
  to   = azapi_resource.reader
}
`
    return withFolder({'main.tf': code}, async (dir) => {
      const [{after}] = guardTrees([await loadModuleTree(dir)], () => true).edits
      expect(squeezed(after))
        .to.contain('"reader_replacement" { input = { roleDefinitionId = "r" } }')
        .and.contain('"reader_replacement_2" { input = { principalId = var.principal } }')
        .and.contain('[terraform_data.reader_replacement, terraform_data.reader_replacement_2]')
    })
  })
})
