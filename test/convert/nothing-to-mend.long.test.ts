import {expect} from 'chai'

import {loadModuleTree} from '../../src/config/load.js'
import {hazardsIn} from '../../src/convert/finish/mends/index.js'
import {loadParser} from '../../src/hcl/parse.js'
import {convert} from '../../src/workflows/convert/convert.js'
import {fixtureNames, moduleOf, readFixture} from '../oracle/fixture.js'
import {liftedModuleOf} from '../oracle/lift.js'
import {azurermSchema} from '../oracle/schema.js'
import {PAID} from '../support/paid.js'
import {withFolder} from '../support/scratch.js'
import {describeTier} from '../support/tiers.js'

function hazardsAfterConverting(files) {
  return withFolder(files, async (dir) => {
    await convert({dir, secrets: true, ...PAID})
    return hazardsIn(await loadModuleTree(dir)).map(({block, message}) => `${block}: ${message}`)
  })
}

describeTier(2, 'what convert writes has nothing to mend', () => {
  before(loadParser)

  for (const name of fixtureNames()) {
    it(name, async () => {
      const fixture = readFixture(name)
      const lifted = liftedModuleOf(fixture, (await azurermSchema()).get(fixture.type) ?? new Map())
      expect(await hazardsAfterConverting(moduleOf(fixture))).to.deep.equal([])
      expect(await hazardsAfterConverting(lifted)).to.deep.equal([])
    })
  }
})
