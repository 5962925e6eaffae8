import {expect} from 'chai'

import {entryOf} from '../../src/catalog/entries.js'
import {isFold} from '../../src/catalog/entry.js'
import {loadParser} from '../../src/hcl/parse.js'
import {describeTier} from '../support/index.js'
import {deploy} from './deploy.js'
import {fixtureNames, readFixture} from './fixture.js'

/** Where the plugin SDK keeps a resource's timeouts, in nanoseconds, within an instance's private state. */
const TIMEOUTS_KEY = 'e2bfb730-ecaa-11e6-8f88-34363bc7c4c0'

function longerThanAzapi(instance) {
  const stored: Record<string, number> = JSON.parse(atob(instance.private))[TIMEOUTS_KEY]
  const minutes = Object.entries(stored).map(([name, time]) => [name, time / 6e10] as const)
  return Object.fromEntries(minutes.filter(([name, limit]) => limit > (name === 'read' ? 5 : 30)))
}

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
      stored[name] = longerThanAzapi(subject?.instances[0])
    }
    expect(stated).to.deep.equal(stored)
  })
})
