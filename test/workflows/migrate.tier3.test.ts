import {expect} from 'chai'

import {migrateText} from '../../src/report/migrate.js'
import {PLAIN} from '../../src/report/terminal.js'
import {AzshiftError} from '../../src/model/diagnostic.js'
import {migrate, type MigrateOptions} from '../../src/workflows/migrate.js'
import {describeTier, fixture, type Sandbox, withSandbox} from '../support/index.js'

const from = fixture('migrate/registry-module')

async function run(box: Sandbox, options: Partial<MigrateOptions> = {}) {
  const steps: string[] = []
  const progress = {step: (title: string) => steps.push(title), update() {}}
  const result = await box.inside(() => migrate({dir: box.root, progress, ...options}))
  return {...result, plans: steps.filter((title) => title.startsWith('Planning')).length}
}

describeTier(3, 'migrate', () => {
  it('reaches zero diff in two plans, and a second run changes no file', () =>
    withSandbox({from}, async (box) => {
      const first = await run(box)
      expect(first).to.include({outcome: 'done', delivery: 'written', plans: 2})
      expect(first.verify.counts).to.deep.equal({add: 0, change: 0, destroy: 0, move: 5, import: 2, forget: 0})
      const after = box.files()
      expect(await run(box)).to.include({outcome: 'done', delivery: 'unchanged'})
      expect(box.files()).to.deep.equal(after)
    }))

  it('writes nothing when the plan does not pass', () =>
    withSandbox({from}, async (box) => {
      box.arm.refuseApiVersions((_version, path) => path.endsWith('/acrimagesdev'))
      const before = box.files()
      const result = await run(box)
      expect(result).to.include({outcome: 'unsafe', delivery: 'withheld'})
      expect(migrateText(result, PLAIN)).to.include('Nothing was written')
      expect(box.files()).to.deep.equal(before)
    }))

  it('writes nothing when there is nothing to plan against, and names the way on', () =>
    withSandbox({from}, async (box) => {
      const before = box.files()
      const error: unknown = await run(box, {workspace: 'none'}).catch((thrown) => thrown)
      const codes = error instanceof AzshiftError ? error.diagnostics.map(({code}) => code) : error
      expect(codes).to.deep.equal(['no-state', 'not-proved'])
      expect(box.files()).to.deep.equal(before)
    }))
})
