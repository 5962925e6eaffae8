import {expect} from 'chai'

import {loadParser} from '../../src/hcl/parse.js'
import {describeTier} from '../support/index.js'
import {describeFindings} from './finding.js'
import {fixtureNames, readFixture} from './fixture.js'
import {runOracle, withPlans} from './oracle.js'
import {AZSHIFT} from './product.js'

let tried

async function tryAll() {
  await loadParser()
  return runOracle(
    fixtureNames().map((name) => readFixture(name)),
    {converter: AZSHIFT, log: console.error},
  )
}

function eachType(claim, trialsOf) {
  let trials
  before(async function () {
    this.timeout('60m')
    trials = await trialsOf()
  })

  for (const name of fixtureNames()) {
    it(`${name} ${claim}`, () => {
      const own = trials.filter(({fixture}) => fixture.name === name)
      const faults = own.flatMap(({form, findings}) =>
        findings.length > 0 ? `In the ${form} form:\n${describeFindings(findings)}` : [],
      )
      expect(faults.length, `\n${faults.join('\n')}\n`).to.equal(0)
      expect(own.map(({form}) => form)).to.deep.equal(['literal', 'lifted'])
    })
  }
}

describeTier(2, 'the catalogue, by the oracle', () => {
  eachType('converts to what azurerm sends', () => (tried ??= tryAll()))
})

describeTier(3, 'the catalogue, planned with azapi', () => {
  eachType('moves with no diff', async () => withPlans(await (tried ??= tryAll())))
})
