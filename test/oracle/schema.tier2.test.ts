import {readFileSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'

import {packFields} from '../../scripts/schema.js'
import {catalogTypes} from '../../src/catalog/entries.js'
import {describeTier, PROJECT} from '../support/index.js'
import {reportedSchema} from './schema.js'

// The coverage of each entry is checked against the recorded schema, so that must be the provider's own.
describeTier(2, 'the recorded azurerm schema', () => {
  it('has every catalogued type, as `terraform providers schema` reports it', async () => {
    const recorded = JSON.parse(readFileSync(join(PROJECT, 'src/catalog/azurerm-schema.json'), 'utf8'))
    const reported = await reportedSchema()
    expect(recorded).to.include.keys(catalogTypes())
    for (const [type, fields] of Object.entries(recorded)) {
      expect(fields, type).to.deep.equal(packFields(reported.get(type)))
    }
  })
})
