import {expect} from 'chai'

import {withEdits} from '../../src/catalog/mapping-edits.js'
import {loadParser} from '../../src/hcl/parse.js'

describe('edits to a mapping', () => {
  before(loadParser)

  const MAPPING = '{ sku = tier, properties = { rules = [for rule in rules : { name = rule.name }] } }'

  it('replaces a value, and empties one for null', () => {
    expect(withEdits(MAPPING, {sku: 'scale.type', 'properties.rules': null})).to.equal(
      '{ sku = scale.type, properties = { rules = null } }',
    )
  })

  it('adds a key inside a loop', () => {
    expect(withEdits(MAPPING, {'properties.rules.on': 'rule.enabled'})).to.equal(
      '{ sku = tier, properties = { rules = [for rule in rules : { name = rule.name, on = rule.enabled }] } }',
    )
  })
})
