import {expect} from 'chai'

import {migrate} from '../../src/workflows/migrate.js'
import {describeTier, fixture, PAID, withSandbox} from '../support/index.js'

describeTier(3, 'migrate --from-live', () => {
  it('moves four types outside the catalogue with zero diff, and writes nothing to Azure', () =>
    withSandbox({from: fixture('from-live')}, async (box) => {
      const result = await box.inside(() => migrate({dir: box.root, fromLive: true, ...PAID}))
      expect(result.convert.stayed).to.deep.equal([])
      expect(result).to.include({outcome: 'done', delivery: 'written'})
      expect(result.verify.counts).to.deep.equal({add: 0, change: 0, destroy: 0, move: 6, import: 0, forget: 0})
      expect(box.arm.writes).to.deep.equal([])
      expect(Object.keys(box.files()).filter((path) => path.endsWith('.tf'))).to.deep.equal(['main.tf'])
      expect(box.read('main.tf')).not.to.include('azshift_live_')
    }))
})
