import {expect} from 'chai'

import {generate} from '../../src/workflows/generate/generate.js'
import {fixture} from '../support/index.js'
import {refusalOf} from '../support/scratch.js'

describe('an instance that its module moves to azapi and then drops', () => {
  const address = 'module.network.azurerm_route_table.this[0]'
  const options = {dir: fixture('generate/upgrade/after'), offline: true, dryRun: true}

  it('is not offered forget', async () => {
    const {dropped} = await generate(options)
    expect(dropped.find((decision) => decision.address === address).choices).to.deep.equal(['keep', 'destroy'])
  })

  it('is refused forget, with the command that does it', async () => {
    const [{remedy}] = await refusalOf(generate({...options, map: {entries: [{from: address, to: 'forget'}]}}))
    expect(remedy).to.contain(`terraform state rm '${address}'`)
  })
})
