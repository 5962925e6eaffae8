import {expect} from 'chai'

import {bare, block, converting} from '../convert/snippets.js'

const VAULT = 'resource_group_name = azurerm_resource_group.this.name\nrecovery_vault_name = "vault"'

describe('a recovery vault', () => {
  const stayed = async (immutability: string) =>
    (await converting(block('recovery_services_vault', 'main', `sku = "Standard"\nimmutability = "${immutability}"`)))
      .stayed

  it('stays if it is locked, since no single write makes such a vault', async () => {
    expect(await stayed('Locked')).to.deep.equal({'azurerm_recovery_services_vault.main': 'unsupported'})
    expect(await stayed('Unlocked')).to.deep.equal({})
  })

  it('states its soft delete and keeps its alerts where the code is silent', async () => {
    const {text} = await converting(block('recovery_services_vault', 'main', 'sku = "Standard"'))
    expect(text).to.contain('softDeleteFeatureState = ').and.contain('"properties.monitoringSettings"')
  })
})

describe('a protected item', () => {
  it('is replaced when it names another share', async () => {
    const share = 'source_storage_account_id = var.account\nsource_file_share_name = var.share'
    const code = bare('backup_protected_file_share', 'main', `${VAULT}\n${share}\nbackup_policy_id = var.policy`)
    expect((await converting(code, {guards: true})).text).to.match(
      /"terraform_data"[^}]*friendlyName = [^}]*var\.share/,
    )
  })

  it("backs up all of a machine's disks again when the code names none", async () => {
    const code = bare(
      'backup_protected_vm',
      'main',
      `${VAULT}\nsource_vm_id = var.machine\nbackup_policy_id = var.policy`,
    )
    expect((await converting(code)).text).to.contain('diskLunList[0] && {diskExclusionProperties: `null`}')
  })
})
