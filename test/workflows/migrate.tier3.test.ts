import {expect} from 'chai'

import {AzshiftError} from '../../src/model/diagnostic.js'
import {migrateText} from '../../src/report/migrate.js'
import {PLAIN} from '../../src/report/terminal.js'
import {migrate, type MigrateOptions} from '../../src/workflows/migrate.js'
import {describeTier, fixture, type Sandbox, withSandbox} from '../support/index.js'

const from = fixture('migrate/registry-module')

const run = (box: Sandbox, options: Partial<MigrateOptions> = {}) =>
  box.inside(() => migrate({dir: box.root, ...options}))

describeTier(3, 'migrate', () => {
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
