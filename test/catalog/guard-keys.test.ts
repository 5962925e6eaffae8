import {expect} from 'chai'

import {catalogTypes, entryOf} from '../../src/catalog/entries.js'
import {isFold} from '../../src/catalog/entry.js'
import {fixedPathsOf} from '../../src/catalog/replacement.js'
import {keyOf} from '../../src/convert/passes/guards/guard-inputs.js'

describe("a guard's keys", () => {
  it('name a wrapped value after its wrapper', () => {
    expect(keyOf('properties.parameters.storageAccountName.value')).to.equal('storageAccountName_value')
  })

  // The body reads its values back from the guard, so two paths with one key would both get the last value.
  it('differ for each path of a type', () => {
    const clashes = catalogTypes().flatMap((type) => {
      const entry = entryOf(type)
      const keys = isFold(entry) ? [] : fixedPathsOf(entry).map(keyOf)
      return keys.filter((key, at) => keys.indexOf(key) !== at).map((key) => `${type} ${key}`)
    })
    expect(clashes).to.deep.equal([])
  })
})
