import {expect} from 'chai'

import {jsonPieces} from '../../src/commands/base/json-pieces.js'

const listOf = (length: number) => Array.from({length}, (_, at) => ({at, 'a "key"': [at, {}], none: undefined}))

describe('JSON in pieces', () => {
  const results = {
    'a short result': {outcome: 'done', resources: listOf(2)},
    'a list alone': listOf(1001),
    'a list that ends with its batch': {resources: listOf(2000)},
    'long lists among other members': {diff: undefined, 'a\n': listOf(1001), b: {c: []}, d: listOf(2500), e: null},
  }
  for (const [name, result] of Object.entries(results)) {
    it(`is the text that JSON.stringify gives, for ${name}`, () => {
      expect([...jsonPieces(result)].join('')).to.equal(JSON.stringify(result, undefined, 2))
    })
  }

  it('holds no long list in one piece', () => {
    const lengths = [...jsonPieces({resources: listOf(5000)})].map(({length}) => length)
    expect(Math.max(...lengths)).to.be.below(lengths.reduce((sum, length) => sum + length) / 4)
  })
})
