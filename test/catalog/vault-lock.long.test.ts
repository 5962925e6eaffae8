import {expect} from 'chai'

import {textAt} from '../../src/emulator/document.js'
import {convert} from '../../src/workflows/convert/convert.js'
import {block, ROOT} from '../convert/snippets.js'
import {describeTier, withSandbox} from '../support/index.js'
import {PAID} from '../support/paid.js'

const CODE = `${ROOT}
variable "immutability" {
  type = string
}
${block('recovery_services_vault', 'main', 'sku = "Standard"\nimmutability = var.immutability')}`

describeTier(3, 'a recovery vault that an input locks', () => {
  it('is locked by one apply from nothing, and is replaced only when it is unlocked', () =>
    withSandbox({files: {'main.tf': CODE}}, async (box) => {
      const ask = (immutability: null | string) => box.write({'terraform.tfvars.json': JSON.stringify({immutability})})
      const state = () =>
        textAt(
          box.arm.store.ofType('Microsoft.RecoveryServices/vaults')[0],
          'properties.securitySettings.immutabilitySettings.state',
        )
      await convert({dir: box.root, env: box.env, guards: true, ...PAID})
      ask('Locked')
      await box.init()
      await box.apply()
      expect(state()).to.equal('Locked')
      const again = await box.plan()
      expect(again.counts, again.text).to.equal('0/0/0')

      const replaced = /azapi_resource\.\w*vault\w* will be replaced/
      ask(null)
      expect((await box.plan()).text).not.to.match(replaced)
      ask('Unlocked')
      expect((await box.plan()).text).to.match(replaced)
    }))
})
