import {expect} from 'chai'

import {bare, block, converting} from '../convert/snippets.js'
import {converted, GROUP_ID} from './converted.js'

const VAULT = 'resource_group_name = azurerm_resource_group.this.name\nrecovery_vault_name = "vault"'

describe('a recovery vault', () => {
  const vault = (lines: string) =>
    converting(block('recovery_services_vault', 'main', `sku = "Standard"\n${lines}`), {guards: true})

  it('is locked in a second write, since Azure makes none that is', async () => {
    const {text} = await vault('immutability = "Locked"')
    expect(text).to.match(/!= "Locked" \? "Unlocked" : "Locked"/)
    expect(text).to.match(/"azapi_update_resource" "immutability_lock" \{.*?state = "Locked"/)
    expect((await vault('immutability = "Unlocked"')).text).not.to.contain('immutability_lock')
  })

  it('is replaced when an input unlocks it, or changes its kind of replication', async () => {
    const {text} = await vault('immutability = var.state\nclassic_vmware_replication_enabled = var.classic')
    expect(text).to.match(/"terraform_data" "\w+_replacement" \{ input = \{ classic_vmware = [^#]*var\.classic/)
    expect(text).to.match(/locked = one\(.*?: \(?var\.state == "Locked"/)
  })

  it('has that guard from the move on, since Azure would not refuse the edit', async () => {
    const code = block(
      'recovery_services_vault',
      'main',
      'sku = "Standard"\nclassic_vmware_replication_enabled = var.classic',
    )
    const {text} = await converting(code, {guards: false})
    expect(text).to.contain('classic_vmware = ').and.not.contain('one_way')
  })

  it('stays if it ignores an input that would lock it', async () => {
    const {stayed} = await vault('immutability = var.state\nlifecycle {\nignore_changes = [immutability]\n}')
    expect(stayed).to.deep.equal({'azurerm_recovery_services_vault.main': 'ignore-changes'})
  })

  it('states its soft delete and keeps its alerts where the code is silent', async () => {
    const {text} = await converting(block('recovery_services_vault', 'main', 'sku = "Standard"'))
    expect(text).to.contain('softDeleteFeatureState = ').and.contain('"properties.monitoringSettings"')
  })
})

describe('a backup vault', () => {
  it('gets its key in a second write, when it has an identity', async () => {
    const key =
      'data_protection_backup_vault_id = azurerm_data_protection_backup_vault.main.id\nkey_vault_key_id = var.key'
    const {text} = await converting(
      block('data_protection_backup_vault', 'main', 'datastore_type = "VaultStore"\nredundancy = "GeoRedundant"') +
        bare('data_protection_backup_vault_customer_managed_key', 'main', key),
    )
    expect(text).to.contain('encryptionSettings = try(data.')
    expect(text).to.match(/"azapi_update_resource" "customer_managed_key" \{.*?keyUri = var\.key/)
  })
})

describe('a protected item', () => {
  const machine = (isNullable: boolean) =>
    converting(
      `variable "machine" {\ntype = string\nnullable = ${isNullable}\n}\n` +
        bare('backup_protected_vm', 'main', `${VAULT}\nsource_vm_id = var.machine\nbackup_policy_id = var.policy`),
    )

  it('is replaced when it names another share', async () => {
    const share = 'source_storage_account_id = var.account\nsource_file_share_name = var.share'
    const code = bare('backup_protected_file_share', 'main', `${VAULT}\n${share}\nbackup_policy_id = var.policy`)
    expect((await converting(code, {guards: true})).text).to.match(
      /"terraform_data"[^}]*friendlyName = [^}]*var\.share/,
    )
  })

  it('is told from another share of its account, though Azure made up both names', async () => {
    const account = `${GROUP_ID}/providers/Microsoft.Storage/storageAccounts/files`
    const fabric = `${GROUP_ID}/providers/Microsoft.RecoveryServices/vaults/vault/backupFabrics/Azure`
    const items = `${fabric}/protectionContainers/StorageContainer;storage;rg;files/protectedItems`
    const share = (name: string) =>
      bare(
        'backup_protected_file_share',
        name,
        `${VAULT}\nsource_storage_account_id = azurerm_storage_account.files.id\nsource_file_share_name = "${name}"\nbackup_policy_id = "policy"`,
      )
    const storage = block('storage_account', 'files', 'account_tier = "Standard"\naccount_replication_type = "LRS"')
    const {files} = await converted(storage + share('docs') + share('logs'), {
      'azurerm_resource_group.this': {id: GROUP_ID, name: 'rg', location: 'westeurope'},
      'azurerm_storage_account.files': {id: account, name: 'files'},
      'azurerm_backup_protected_file_share.docs': {id: `${items}/AzureFileShare;a1`, source_file_share_name: 'docs'},
      'azurerm_backup_protected_file_share.logs': {id: `${items}/AzureFileShare;b2`, source_file_share_name: 'logs'},
    })
    expect(files['azshift.imports.tf'])
      .to.match(/protected_share_docs\s+id = .*AzureFileShare;a1/)
      .and.match(/protected_share_logs\s+id = .*AzureFileShare;b2/)
  })

  it("backs up all of a machine's disks again when the code names none", async () => {
    expect((await machine(false)).text).to.contain('diskLunList[0] && {diskExclusionProperties: `null`}')
  })

  it("stays if its machine's id may be null, which azurerm takes", async () => {
    expect((await machine(true)).stayed).to.deep.equal({'azurerm_backup_protected_vm.main': 'unsupported'})
  })
})

describe('a backup policy', () => {
  const policy = async (type: string, lines: string) =>
    (await converting(bare(type, 'main', `name = "main"\n${VAULT}\n${lines}`))).text
  const DAILY = 'backup {\nfrequency = "Daily"\ntime = "23:00"\n}\nretention_daily {\ncount = 10\n}'

  it('states the schedules that it lacks, and takes away a snapshot group', async () => {
    expect(await policy('backup_policy_vm', DAILY))
      .to.contain('weeklySchedule = null monthlySchedule = null yearlySchedule = null')
      .and.contain('azureBackupRGNamePrefix: `null`')
  })

  it('keeps the date that Azure gave to its times', async () => {
    expect(await policy('backup_policy_vm', DAILY)).to.match(
      /output\.time, null\), "2018-07-30"\), 0, 10\)\}T23:00:00Z/,
    )
  })

  it('states the schedules that a workload lacks, with no key of another kind of retention', async () => {
    const lines = `workload_type = "SQLDataBase"\nsettings {\ntime_zone = "UTC"\n}\nprotection_policy {\npolicy_type = "Full"\n${DAILY}\n}`
    expect(await policy('backup_policy_vm_workload', lines))
      .to.contain('weeklySchedule = null')
      .and.not.contain('SimpleRetentionPolicy')
  })
})
