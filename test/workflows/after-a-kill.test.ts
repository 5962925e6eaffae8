import {renameSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'

import {journalFor, saveJournal, saveLink, sidePath} from '../../src/edits/journal.js'
import {targetsOf} from '../../src/edits/target.js'
import {batch} from '../../src/workflows/batch/batch.js'
import {convert} from '../../src/workflows/convert/convert.js'
import {snapshot, useFolders} from '../edits/tree.js'

const CALLER = 'provider "azurerm" {\n  features {}\n}\nmodule "shared" {\n  source = "../shared"\n}\n'

describe('after a run was killed while it edited a shared module', () => {
  const folder = useFolders()

  function halfEdited() {
    const dir = folder({
      'a/main.tf': CALLER,
      'b/main.tf': CALLER,
      'shared/main.tf': '# old\n',
      'azshift.yaml': 'version: 1\nroots: [a, b]\n',
    })
    const path = join(dir, 'shared/main.tf')
    const journal = journalFor(join(dir, 'a'), targetsOf([{path, before: '# old\n', after: '# new\n'}]))
    saveJournal(journal)
    saveLink(journal, join(dir, 'shared'))
    renameSync(path, sidePath(journal, path, 'old'))
    writeFileSync(path, '# new\n')
    return {dir, before: snapshot(dir), config: join(dir, 'azshift.yaml')}
  }

  it('another root that calls it refuses, and names the root to go back to', async () => {
    const {dir, before} = halfEdited()
    const {diagnostics} = await convert({dir: join(dir, 'b')}).catch((error) => error)
    expect(diagnostics[0]).to.deep.include({code: 'edits-unfinished', place: {file: join(dir, 'a')}})
    expect(snapshot(dir)).to.deep.equal(before)
  })

  for (const options of [{step: 'convert', dryRun: true}, {step: 'verify'}] as const) {
    it(`a batch with ${JSON.stringify(options)} refuses, and changes nothing`, async () => {
      const {dir, before, config} = halfEdited()
      const {roots} = await batch({config, ...options})
      expect(roots.map(({diagnostics}) => diagnostics[0]?.code)).to.deep.equal(['edits-unfinished', 'edits-unfinished'])
      expect(snapshot(dir)).to.deep.equal(before)
    })
  }

  it('a batch that writes restores it', async () => {
    const {dir, config} = halfEdited()
    expect((await batch({config, step: 'convert'})).outcome).to.equal('done')
    expect(snapshot(dir)['shared/main.tf']).to.include('# old')
  })
})
