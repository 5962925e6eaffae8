import {expect} from 'chai'

import {DIAGNOSTIC_CODES} from '../../src/model/diagnostic-codes.js'
import {GRADES, type Verdict} from '../../src/verify/verdict.js'
import {planFile, verifySaved} from './estates.js'
import {FOLDER} from './later-edits.js'
import {verdictOn} from './recorded-plans.js'

// CI has no azapi, so these plans are all that it knows of the provider. routes.test.ts does the same for the routes.
describe('the plans recorded from real azapi', () => {
  let verdicts: Verdict[]
  before(async () => {
    verdicts = await Promise.all([
      ...['replacements', 'traps', 'writes'].map((estate) => verifySaved(estate)),
      verifySaved('traps', {plan: planFile('traps', 'failed')}),
      verdictOn(FOLDER),
    ])
  })

  for (const grade of GRADES) {
    it(`show the grade ${grade}`, () => {
      expect(verdicts.flatMap(({resources}) => resources.map((each) => each.grade))).to.include(grade)
    })
  }

  for (const code of Object.keys(DIAGNOSTIC_CODES.Findings)) {
    it(`show the finding ${code}`, () => {
      expect(verdicts.flatMap(({findings}) => findings.map((each) => each.code))).to.include(code)
    })
  }
})
