import {mkdtempSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'

import {expect} from 'chai'

import {runDemo} from './run-demo.js'

describe('the demo, with no binary and no provider', () => {
  let empty
  before(() => (empty = mkdtempSync(join(tmpdir(), 'azshift-empty-'))))
  after(() => rmSync(empty, {recursive: true}))

  it('shows the blocks, and says that the rehearsal was not run and why', async () => {
    const shown = await runDemo({PATH: empty, AZSHIFT_TEST_CACHE: empty, AZSHIFT_TEST_MIRROR: empty})
    expect(shown).to.include('to = module.registry["prod"].azapi_resource.replication["eastus"]')
    expect(shown)
      .to.include('The rehearsal was NOT run')
      .and.match(/Error: There is no terraform/)
    expect(shown).to.not.match(/passed/i)
  })
})
