import {expect} from 'chai'

import {convert} from '../../src/workflows/convert/convert.js'
import {finish} from '../../src/workflows/finish/finish.js'
import {PAID} from '../support/paid.js'
import {withSandbox} from '../support/sandbox.js'

const MACHINE = `variable "keys_only" {
  type = bool
}

variable "disk" {
  type = string
}

variable "password" {
  type = string
}

resource "azurerm_linux_virtual_machine" "this" {
  name                            = "host"
  resource_group_name             = "rg"
  location                        = "westeurope"
  size                            = "Standard_D2s_v5"
  network_interface_ids           = ["/subscriptions/s/resourceGroups/rg/providers/Microsoft.Network/networkInterfaces/host"]
  admin_username                  = "operator"
  admin_password                  = var.password
  disable_password_authentication = var.keys_only
  source_image_id                 = "/communityGalleries/public/images/base"

  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }
}
`

describe('a Linux machine whose password sign-in turns null', () => {
  it('keeps what Azure has, and the password that its guard watches', () =>
    withSandbox({files: {'main.tf': MACHINE}, providers: []}, async (box) => {
      await convert({dir: box.root, env: box.env, secrets: true, ...PAID})
      const code = box.read('main.tf').replaceAll(/\s+/g, ' ')
      expect(code).to.include('output.disablePasswordAuthentication')
      expect(code).to.include('sha256(jsonencode(var.keys_only == true ? null : var.password))')
    }))
})

describe('a machine whose OS profile has moved into a local', () => {
  const root = MACHINE.replace('os_disk {', 'reboot_setting = var.disk\nos_managed_disk_id = var.disk\nos_disk {')
  const files = {
    'main.tf': `${root}provider "azurerm" {\n  features {}\n}\n`,
    'terraform.tfstate': JSON.stringify({version: 4, serial: 1, lineage: 'x', resources: []}),
  }

  it("is replaced, after finish, for a first value that is not Azure's", () =>
    withSandbox({files, providers: []}, async (box) => {
      const options = {dir: box.root, env: box.env, state: box.path('terraform.tfstate')}
      await convert({...options, secrets: true, ...PAID})
      expect(box.read('main.tf')).to.match(/osProfile += local\./)
      await finish(options)
      const guard = /"this_replacement" \{[^]*?\n\}/.exec(box.read('main.tf'))![0].replaceAll(/\s+/g, ' ')
      expect(guard).to.match(/disablePasswordAuthentication = anytrue\(.*output\.disablePasswordAuthentication/)
      expect(guard).not.to.include('patchSettings')
    }))
})

const converted = (code: string) =>
  withSandbox({files: {'main.tf': code}, providers: []}, async (box) => {
    await convert({dir: box.root, env: box.env, secrets: true, ...PAID})
    return box.read('main.tf').replaceAll(/\s+/g, ' ')
  })

const withDisk = (lines: string) => converted(MACHINE.replace('os_disk {', `os_disk {\n${lines}`))

describe("a machine's OS disk", () => {
  it('gets a later size on the disk itself', async () => {
    const code = await withDisk('disk_size_gb = 64')
    expect(code).to.match(/"azapi_update_resource" "\w*os_disk_size" \{ type = "Microsoft.Compute\/disks@/)
    expect(code).to.match(/ignore_changes = \[[^\]]*osDisk\.diskSizeGB/)
  })

  it('is not written if it has no size, or is ephemeral', async () => {
    expect(await withDisk('')).not.to.include('azapi_update_resource')
    const ephemeral = await withDisk('disk_size_gb = 64\ndiff_disk_settings {\noption = "Local"\n}')
    expect(ephemeral).not.to.include('azapi_update_resource')
  })

  it("has a name that may be null compared with Azure's, which the body does not send", async () => {
    const code = await withDisk('name = var.disk')
    expect(code).to.include('os_disk_name = "properties.storageProfile.osDisk.name"')
    expect(code).to.match(/os_disk_name = anytrue\(\[ var\.disk == null, var\.disk == try\(/)
    expect(code.slice(0, code.indexOf('"terraform_data"'))).not.to.include('output.os_disk_name')
  })
})
