import {expect} from 'chai'

import type {Plan} from '../../src/plan/plan.js'
import {parsePlan} from '../../src/plan/read.js'
import {describeTier, type PlanKeeper, recordedPlan} from '../support/index.js'
import {freshPlan} from '../support/recording.js'
import {ESTATE_PLANS} from './estates.js'
import {FOLDER, openEstate} from './later-edits.js'
import {keepPlans} from './recorded-plans.js'
import {keepRoutePlans} from './routes.js'

/** All that azshift reads of a plan, but for what describes the binary or the code. */
const providersPart = ({status, changes, drift, outputs, prior}: Plan) => ({status, changes, drift, outputs, prior})

const expectAsRecorded: PlanKeeper = async (box, file, options) => {
  const fresh = parsePlan(Buffer.from(await freshPlan(box, options)), 'the new plan')
  const cure = `${file} is out of date; if the new plan is right, record it again with \`npm run record\``
  expect(providersPart(fresh), cure).to.deep.equal(providersPart(recordedPlan(file)))
}

describeTier(3, 'real azapi still gives the recorded plans', () => {
  for (const [name, plan] of Object.entries(ESTATE_PLANS)) it(`of ${name}`, () => plan(expectAsRecorded))

  it('of later edits', async () => {
    const box = await openEstate()
    await keepPlans(box, FOLDER, expectAsRecorded).finally(() => box.close())
  })

  it('of the routes', () => keepRoutePlans(expectAsRecorded))
})
