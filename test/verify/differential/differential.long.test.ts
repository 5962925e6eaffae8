import {expect} from 'chai'

import {describeTier} from '../../support/index.js'
import {casesOf} from './cases.js'
import {disagreements, tally} from './disagreements.js'
import {tryOut} from './trial.js'

const {DIFFERENTIAL_SEED: seed = '1', DIFFERENTIAL_CASES: count = '500', DIFFERENTIAL_ONLY: only} = process.env

describeTier(3, 'verify, against what random applies do to the store', () => {
  it(`agrees on every case of seed ${seed}`, async function () {
    this.timeout('60m')
    const numbers = only?.split(',').map(Number) ?? [...Array(Number(count)).keys()]
    const {result: verdict, observations} = await tryOut(casesOf(seed, numbers), async (box) => {
      const {stdout, stderr} = await box.azshift(['verify', '--json'])
      const result = JSON.parse(stdout)
      expect(result.grade, `seed ${seed}: ${stderr}${JSON.stringify(result.diagnostics ?? result)}`).to.be.a('string')
      return result
    })
    console.log(`      ${JSON.stringify(tally(observations))}`)
    const found = disagreements(observations, verdict)
    const again = `To run one again, set DIFFERENTIAL_SEED=${seed} and DIFFERENTIAL_ONLY to its number.`
    if (found.length > 0) expect.fail([`${found.length} cases disagree. ${again}`, ...found].join('\n\n'))
  })
})
