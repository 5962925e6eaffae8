import {expect} from 'chai'

import {describeTier} from '../support/index.js'
import {runDemo} from './run-demo.js'

describeTier(3, 'the demo', () => {
  it('rehearses the whole estate, with no diff', async () => {
    const shown = await runDemo()
    expect(shown).to.match(/this root +\d+ +0\/0\/0 +clean +passed/)
    expect(shown).to.include('resource "azapi_resource"')
  })
})
