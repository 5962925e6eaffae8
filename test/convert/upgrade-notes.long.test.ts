import {expect} from 'chai'

import {describeTier, fixture, succeeded, withSandbox} from '../support/index.js'

const SHOWN_AS = {create: 'created', forget: 'no longer managed', update: 'updated in place'}

/** Each line of a plan, in the words of UPGRADE.md. */
function linesOf(json: string): string[] {
  return JSON.parse(json).resource_changes.flatMap(({address, previous_address: from, change}) => {
    const action = change.actions.join()
    const shown = [from && 'moved', change.importing && 'imported', action !== 'no-op' && (SHOWN_AS[action] ?? action)]
    return shown.filter(Boolean).map((how) => `${address.replace(/^module\.it\.|\[.*\]$/g, '')} ${how}`)
  })
}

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

      const listed = [...notes.matchAll(/^\| `(.+?)` +\| (.+?) +\|/gm)].map(([, address, how]) => `${address} ${how}`)
      const planned = linesOf((await box.plan()).json)
      expect(listed.map((line) => line.replace('perhaps ', ''))).to.include.members(planned)
      expect(planned).to.include.members(listed.filter((line) => !line.includes('perhaps')))

      const [, advised = ''] = /run `azshift (verify.*?)`/.exec(notes.split('### Your first plan')[1] ?? '') ?? []
      succeeded(await box.azshift(advised.split(' ')))
      await box.apply()
      expect((await box.plan()).counts).to.equal('0/0/0')
    }))
})
