import {expect} from 'chai'

import {describeTier, fixture, PAID_FLAGS, succeeded, withSandbox} from '../support/index.js'
import {expectWholeAfterlife} from './afterlife.js'
import {RECORD_OF_ADDRESS, ROOT} from './snippets.js'

describeTier(3, 'a migrated estate', () => {
  for (const estate of ['convert/engine', 'demo']) {
    it(`${estate} moves with no change, survives edits, deploys from scratch, and can be finished`, () =>
      expectWholeAfterlife(fixture(estate)))
  }

  it('applies an edit of a resource whose attribute another body reads', () =>
    withSandbox({files: {'main.tf': ROOT + RECORD_OF_ADDRESS}}, async (box) => {
      await box.init()
      await box.apply()
      succeeded(await box.azshift(['migrate', ...PAID_FLAGS]))
      await box.init()
      await box.apply()
      box.write({'tags_override.tf': 'resource "azapi_resource" "public_ip_web" {\n  tags = { edited = "yes" }\n}\n'})
      await box.apply()
      expect((await box.plan()).counts).to.equal('0/0/0')
    }))
})
