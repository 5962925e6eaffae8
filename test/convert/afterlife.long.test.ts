import {describeTier, fixture} from '../support/index.js'
import {expectWholeAfterlife} from './afterlife.js'

describeTier(3, 'a migrated estate', () => {
  for (const estate of ['convert/engine', 'demo']) {
    it(`${estate} moves with no write, survives edits, deploys from scratch, and can be finished`, () =>
      expectWholeAfterlife(fixture(estate)))
  }
})
