import {expect} from 'chai'

import {writeEdits} from '../../src/edits/write.js'
import {generateIn} from '../../src/workflows/generate/generate.js'
import type {GenerateInOptions} from '../../src/workflows/generate/settings.js'
import {withRoot} from '../../src/workflows/root/root.js'
import {BINARY_NAMES, describeTier, fixture, type Sandbox, withSandbox} from '../support/index.js'

const ZERO = {add: 0, change: 0, destroy: 0}

function run(sandbox: Sandbox, options: GenerateInOptions = {}, terraform = 'terraform') {
  return sandbox.inside(() =>
    withRoot({dir: sandbox.root, terraform}, async (root) => {
      const result = await generateIn(root, options)
      await writeEdits(root.dir, result.edits)
      return {...result, plans: root.usage.plans}
    }),
  )
}

describeTier(3, 'generate with real azapi', () => {
  for (const [at, binary] of BINARY_NAMES.entries()) {
    const strategy = at === 0 ? 'auto' : 'import'
    it(`reaches zero diff in one plan on ${binary}, with strategy ${strategy}`, () =>
      withSandbox({from: fixture('generate', 'handwritten', 'after'), binary}, async (sandbox) => {
        expect(await run(sandbox, {strategy}, binary)).to.deep.include({outcome: 'done', plan: ZERO, plans: 1})
      }))
  }

  it('finishes a module upgrade with no write to Azure, and later finds a child that the state lost', () =>
    withSandbox({from: fixture('generate', 'upgrade', 'after')}, async (sandbox) => {
      const {dropped} = await run(sandbox, {offline: true})
      const map = {entries: dropped.map(({address}) => ({from: address, to: 'keep'}))}
      expect(await run(sandbox, {map})).to.deep.include({outcome: 'done', plan: ZERO, plans: 1})

      await sandbox.init()
      await sandbox.apply()
      expect(sandbox.arm.writes).to.deep.equal([])
      expect((await run(sandbox, {map, offline: true})).edits).to.deep.equal([])

      const lost = 'module.network.module.subnet["db"].azapi_resource.this'
      await sandbox.terraform(['state', 'rm', lost])
      sandbox.write({'main.tf': sandbox.read('main.tf').replace('{ app =', '{ new = "10.0.3.0/24", app =')})
      const result = await run(sandbox)
      expect(result.adopted.map(({address}) => address)).to.deep.equal([lost])
      expect(result).to.deep.include({outcome: 'done', plans: 2})
      expect(result.plan).to.include({add: 1, destroy: 0})
    }))
})
