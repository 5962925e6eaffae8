import {expect} from 'chai'

import {convert} from '../../src/workflows/convert/convert.js'
import {PAID} from '../support/paid.js'
import {withSandbox} from '../support/sandbox.js'

const MACHINE = `variable "keys_only" {
  type = bool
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
