import {expect} from 'chai'

import {entryOf} from '../../src/catalog/entries.js'
import {isFold} from '../../src/catalog/entry.js'
import {loadParser} from '../../src/hcl/parse.js'
import {describeTier} from '../support/index.js'
import {deploy} from './deploy.js'
import {fixtureNames, readFixture} from './fixture.js'
import {longerThanAzapi} from './timeouts.js'

describeTier(2, "the catalogue's timeouts", () => {
  it('are those that real azurerm stores, wherever they are longer than those of azapi', async function () {
    this.timeout('60m')
    await loadParser()
    const fixtures = fixtureNames().map((name) => readFixture(name))
    const [stated, stored] = [{}, {}]
    for (const [{name}, deployment] of await deploy(fixtures, console.error)) {
      if (deployment instanceof Error) throw deployment
      const entry = entryOf(`azurerm_${name}`)
      if (!entry || isFold(entry)) continue
      const subject = deployment.resources.find(({mode, type}) => mode === 'managed' && type === `azurerm_${name}`)
      stated[name] = entry.timeouts ?? {}
      stored[name] = longerThanAzapi(subject?.instances[0]?.private)
    }
    expect(stated).to.deep.equal(stored)
  })
})
