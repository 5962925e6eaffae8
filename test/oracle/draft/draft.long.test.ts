import {expect} from 'chai'

import {loadParser} from '../../../src/hcl/parse.js'
import {describeTier, expectGolden, fixture} from '../../support/index.js'
import {deploy} from '../deploy.js'
import {registryFixture} from '../known-conversion.js'
import {azurermSchema} from '../schema.js'
import {draftEntry} from './draft.js'

describeTier(2, 'npm run draft', () => {
  it("drafts an entry from real azurerm's requests, and names what it could not match", async () => {
    await loadParser()
    const registry = registryFixture()
    const deployment = (await deploy([registry], () => {})).get(registry)
    expect(deployment).to.not.be.an('error')
    const fields = (await azurermSchema()).get(registry.type)
    expectGolden(draftEntry(registry, deployment, fields), fixture('oracle', 'draft.txt'))
  })
})
