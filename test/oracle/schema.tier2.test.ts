import {readFileSync} from 'node:fs'

import {expect} from 'chai'

import {recordOf, schemaFile} from '../../scripts/schema.js'
import {catalogTypes} from '../../src/catalog/entries.js'
import {describeTier} from '../support/index.js'
import {RELEASE} from './release.js'
import {reportedSchema} from './schema.js'

// The coverage of each entry is checked against the recorded schema, so that must be the provider's own.
describeTier(2, 'the recorded azurerm schema', () => {
  it('has every catalogued type, as `terraform providers schema` reports it', async () => {
    const [name, reported] = recordOf(RELEASE, await reportedSchema(), catalogTypes())
    const recorded = JSON.parse(readFileSync(schemaFile(name), 'utf8'))
    if (RELEASE.isPinned) expect(recorded).to.include.keys(catalogTypes())
    for (const type of new Set([...Object.keys(recorded), ...catalogTypes()])) {
      expect(recorded[type], type).to.deep.equal(reported[type])
    }
  })
})
