import {expect} from 'chai'

import type {BatchResult} from '../../src/workflows/batch/result.js'
import {describeTier, withSandbox} from '../support/index.js'
import {deploy, estateOf, filesUnder} from './estate.js'
import {migratesAllButTheCorrupt} from './recovery.js'

describeTier(3, 'batch, at length', function () {
  this.timeout('40m')

  it('migrates 19 of 20 roots, names the one, and then redoes only that', () => migratesAllButTheCorrupt(20))

  it('leaves a root unedited when one of its workspaces is unsafe', () =>
    withSandbox({}, async (box) => {
      deploy(box, estateOf({a: ['default'], b: ['dev', 'prod']}))
      box.arm.refuseApiVersions((_version, path) => path.endsWith('/acrbproddev'))
      const before = filesUnder(box, 'envs/b/')

      const {exitCode, stdout} = await box.azshift(['batch', '--json'])
      const [a, b] = (JSON.parse(stdout) as BatchResult).roots
      expect(exitCode, stdout).to.equal(3)
      expect(a?.outcome).to.equal('done')
      expect(b?.workspaces.map(({outcome}) => outcome)).to.deep.equal(['done', 'unsafe'])
      expect(b?.diagnostics.map(({code}) => code)).to.include('shared-module-converted')
      expect(filesUnder(box, 'envs/b/')).to.deep.equal(before)
    }))
})
