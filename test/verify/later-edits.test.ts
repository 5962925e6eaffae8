import {FOLDER, itJudgesTheEstate} from './later-edits.js'
import {verdictOn} from './recorded-plans.js'

describe('what a later edit does, on plans recorded from real azapi', () => {
  let verdict
  before(async () => (verdict = await verdictOn(FOLDER)))
  itJudgesTheEstate(() => verdict)
})
