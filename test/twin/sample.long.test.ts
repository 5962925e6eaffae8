import {expect} from 'chai'

import {loadParser} from '../../src/hcl/parse.js'
import {fixtureNames, readFixture} from '../oracle/fixture.js'
import {describeTier} from '../support/index.js'
import {allowancesByType} from './allowed.js'
import {sampleOf} from './sample.js'
import {Tally} from './tally.js'
import {runTwins} from './twin.js'

const SEEDS = process.env.AZSHIFT_SEEDS?.split(',').map(Number) ?? [1]

describeTier(3, 'a sample of the catalogue', () => {
  before(loadParser)

  for (const seed of SEEDS) {
    it(`does after the move what it did under azurerm, with seed ${seed}`, async () => {
      const sample = sampleOf(
        fixtureNames().map((name) => readFixture(name)),
        seed,
      )
      const verdicts = await runTwins(sample, {seed})
      const tally = new Tally(await allowancesByType())
      const failed = verdicts.filter((verdict) => tally.add(verdict).length > 0)
      const command = `npm run twin -- ${tally.failed.join(' ')} --seed ${seed}`
      expect(failed.length, [command, ...failed.map((verdict) => tally.describe(verdict))].join('\n')).to.equal(0)
      expect(verdicts.flatMap(({compared}) => compared)).to.have.length.above(0)
    })
  }
})
