import {expect} from 'chai'

import {describeTier} from '../support/index.js'
import {DOOMED, itJudgesTheEstate, openEstate} from './later-edits.js'

describeTier(3, 'what a later edit does, with real azapi', () => {
  let box, verdict
  before(async () => {
    box = await openEstate()
    verdict = JSON.parse((await box.azshift(['verify', '--json'])).stdout)
    await box.apply()
  })
  after(() => box.close())

  itJudgesTheEstate(() => verdict)

  it('replaces exactly those at the next edit, and keeps the route table that it should', async () => {
    const changes = JSON.parse((await box.plan(['-var=edition=2'])).json).resource_changes
    const replaced = changes.filter(({change}) => change.actions.includes('delete'))
    expect(replaced.map(({name}) => name)).to.have.members(DOOMED)

    await box.apply(['-var=edition=2', '-target=azapi_resource.left_alone'])
    const routed = box.arm.store
      .ofType('Microsoft.Network/virtualNetworks/subnets')
      .filter((each) => each.properties.routeTable)
    expect(routed.map(({name, properties}) => [name, properties.addressPrefix])).to.deep.equal([
      ['left_alone', '10.2.0.0/24'],
    ])
  })
})
