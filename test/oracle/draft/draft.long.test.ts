import {expect} from 'chai'

import {entryOf} from '../../../src/catalog/entries.js'
import {loadParser} from '../../../src/hcl/parse.js'
import {describeTier} from '../../support/index.js'
import {readFixture} from '../fixture.js'
import {draftAll} from './run.js'
import {compared, isRight, SCORED} from './score.js'

describeTier(2, 'npm run draft', () => {
  it('finds all of a regular entry from what real azurerm does with each edit', async function () {
    this.timeout('20m')
    await loadParser()
    const [result] = await draftAll([readFixture('public_ip')], {edits: 'all', stale: true, log: () => {}})
    expect(result.reason).to.equal(undefined)
    const {entry, replacements} = result.value.draft
    const facts = compared({...entry, ...replacements}, entryOf('azurerm_public_ip'))
    const scored = facts.filter(({kind}) => SCORED.includes(kind) && kind !== 'retries')
    expect(scored).to.have.length.above(25)
    expect(scored.filter((fact) => !isRight(fact))).to.deep.equal([])
  })
})
