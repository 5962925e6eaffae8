import {expect} from 'chai'

import {inventoryText} from '../../src/report/inventory.js'
import {paintedPatch} from '../../src/report/patch.js'
import {PLAIN} from '../../src/report/terminal.js'
import {repeatCommand} from '../../src/report/wizard.js'
import {chooseConversion} from '../../src/ui/wizard/choose-conversion.js'
import {convertIn} from '../../src/workflows/convert/convert.js'
import {withRoot} from '../../src/workflows/root/root.js'
import type {ScannedResource} from '../../src/workflows/scan.js'
import {HELD_BACK, ROOT} from '../convert/snippets.js'
import {withSandbox} from '../support/index.js'
import {withFolder} from '../support/scratch.js'

describe('azshift with no command that it knows', () => {
  const cases = {
    'names the flags, when there is no terminal for the wizard': [[], /no terminal[^]*azshift migrate[^]*--map FILE/],
    'offers the nearest command': [['migarte', 'infra'], /"migarte" is not a command\.\n {2}Did you mean migrate\?/],
    'offers it whatever the letter case': [['VERIFY'], /Did you mean verify\?/],
  } as const
  for (const [name, [args, message]] of Object.entries(cases)) {
    it(name, () =>
      withSandbox({}, async (box) => {
        const {exitCode, stdout, stderr} = await box.azshift(args)
        expect({exitCode, stdout}).to.deep.equal({exitCode: 2, stdout: ''})
        expect(stderr).to.match(message)
      }),
    )
  }
})

describe("the wizard's conversion", () => {
  it('keeps the chosen style once a price is paid', () =>
    withFolder({'main.tf': ROOT + HELD_BACK.call, 'app/main.tf': HELD_BACK.module}, (dir) =>
      withRoot({dir}, async (root) => {
        const {convert, settings} = await chooseConversion(root, {
          style: async () => ({style: 'avm'}),
          prices: async () => ({accept: ['safeguard-lost']}),
          blocks: async () => ({}),
        })
        expect(convert.stayed).to.deep.equal([])
        expect(convert.edits.map(({after}) => after).join()).to.include('variable "resource_types"')
        expect(convert.edits).to.deep.equal((await convertIn(root, settings)).edits)
      }),
    ))
})

describe("the wizard's screens", () => {
  it('fit 2,000 instances in 200 modules on one screen', () => {
    const resources = Array.from({length: 2000}, (_, at): ScannedResource => {
      const address = `module.landing_zone["a"].module.a_rather_long_name_${at % 200}.azurerm_subnet.this[${at}]`
      return {address, route: 'move', code: 'movable' as never, reason: '', armId: null, armType: null}
    })
    const counts = {move: 2000, import: 0, split: 0, fold: 0, keep: 0}
    const others = {azapi: 0, dataSources: 0, otherProviders: 0}
    const lines = inventoryText(
      {outcome: 'done', state: {} as never, counts, others, resources, diagnostics: []},
      PLAIN,
    ).split('\n')
    expect(lines).to.have.length.at.most(24)
    expect(lines.filter((line) => line.length > 80)).to.deep.equal([])
    expect(lines.find((line) => line.startsWith('185 more'))).to.match(/ 1,850$/)
  })

  it('head each file of a diff with its name, and let no escape code through', () => {
    const patch =
      'diff --git "a/x b/y.tf" "b/x b/y.tf"\nnew file mode 100644\n--- /dev/null\n+++ "b/x b/y.tf"\n@@ -0,0 +1,1 @@\n+# \u001B[2J\n'
    expect(paintedPatch(patch, PLAIN)).to.equal('x b/y.tf (new)\n@@ -0,0 +1,1 @@\n+# \\u001b[2J')
  })

  it('give a command that a shell reads back, with no value of a variable in it', () => {
    const command = repeatCommand({
      dir: "it's here",
      vars: ['password=hunter2'],
      skip: ['module.a.*'],
      map: 'azshift.map',
      force: true,
    })
    expect(command).to.equal(
      `  azshift migrate 'it'\\''s here' --var password=... --skip 'module.a.*' \\\n    --map azshift.map --force`,
    )
  })
})
