import {expect} from 'chai'

import {dataSourceOf, dataSourceTypes} from '../../../src/catalog/data-sources/index.js'
import {loadParser} from '../../../src/hcl/parse.js'
import {describeTier} from '../../support/index.js'
import {describeFindings} from '../finding.js'
import {runDataOracle} from './oracle.js'

describeTier(3, 'the data sources, by the oracle', () => {
  let trials
  before(async function () {
    this.timeout('60m')
    await loadParser()
    trials = await runDataOracle(new Map(dataSourceTypes().map((type) => [type, dataSourceOf(type)])), console.error)
  })

  for (const type of dataSourceTypes()) {
    it(`${type} gives each attribute that it carries as azurerm does`, () => {
      const {verdict} = trials.get(type)
      if (verdict instanceof Error) throw verdict
      expect(describeFindings(verdict.differences)).to.equal('')
      expect(verdict.proved).to.deep.equal(dataSourceOf(type).carried)
    })
  }
})
