import {expect} from 'chai'

import {describeTier, fixture, succeeded, withSandbox} from '../support/index.js'
import {advisedCheck, expectAsListed, linesOf} from './first-plan.js'

describeTier(3, "a module's UPGRADE.md", function () {
  this.timeout('20m')

  it("lists each line of a consumer's first plan, and no other", () =>
    withSandbox({from: fixture('convert/consumer')}, async (box) => {
      await box.init()
      await box.apply()
      succeeded(await box.azshift(['convert', 'module']))
      const notes = box.read('module/UPGRADE.md')
      box.write({'main.tf': box.read('main.tf').replace(/resource_group_name = (.*)name/, 'parent_id = $1id')})
      succeeded(await box.azshift(['generate', '--offline']))
      await box.init()

      expectAsListed(notes, linesOf((await box.plan()).json))
      succeeded(await box.azshift(advisedCheck(notes)))
      await box.apply()
      expect((await box.plan()).counts).to.equal('0/0/0')
    }))
})
