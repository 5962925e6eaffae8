import {expect} from 'chai'

import {describeTier} from '../support/index.js'
import {runDemo} from './run-demo.js'

describeTier(3, 'the demo', () => {
  it('migrates the whole estate with no diff, and writes nothing to Azure', async () => {
    const shown = await runDemo()
    expect(shown).to.include('0 to add, 0 to change, 0 to destroy').and.include('Zero diff')
    expect(shown).to.include('of which 0 were writes').and.not.include('resource "azurerm_')
  })
})
