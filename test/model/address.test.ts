import {expect} from 'chai'
import fc from 'fast-check'

import {formatAddress, parseAddress, parseEndpoint} from '../../src/model/address.js'
import {joinArmId, parseArmId} from '../../src/model/arm-id.js'
import {combineEdits} from '../../src/model/files/file-edit.js'
import {worstOutcome} from '../../src/model/run/outcome.js'

const name = fc.stringMatching(/^[a-z_][a-z0-9_-]{0,8}$/).filter((word) => word !== 'module' && word !== 'data')
const awkward = fc.string({unit: fc.constantFrom(...'$%{}"\\\n\t[].é😀a')})
const key = fc.option(fc.oneof(fc.nat(), awkward, fc.string({unit: 'binary'})), {nil: undefined})
const keyed = (record) =>
  fc.record({...record, key}).map(({key, ...rest}) => (key === undefined ? rest : {...rest, key}))

describe('addresses', () => {
  it('round-trip, whatever their keys', () => {
    const address = keyed({
      module: fc.array(keyed({name}), {maxLength: 3}),
      mode: fc.constantFrom('managed', 'data'),
      type: name,
      name,
    })
    const survives = (given) => void expect(parseAddress(formatAddress(given))).to.deep.equal(given)
    fc.assert(fc.property(address, survives), {seed: 11, numRuns: 2000})
  })

  it('may name a module', () => {
    expect(parseEndpoint('module.a["x"].module.b')).to.deep.equal({
      kind: 'module',
      module: [{name: 'a', key: 'x'}, {name: 'b'}],
    })
  })

  for (const text of ['', 'a', 'a.b.c', 'a[0].b', 'module', 'module.a.b', 'a.b[x]', 'a.b["x]', 'a.b.']) {
    it(`refuses ${JSON.stringify(text)}`, () => expect(parseAddress(text)).to.equal(undefined))
  }
})

describe('ARM ids', () => {
  const GROUP = '/subscriptions/s/resourceGroups/g'
  const NETWORK = `${GROUP}/providers/Microsoft.Network/virtualNetworks/n`
  const cases = [
    [GROUP, 'Microsoft.Resources/resourceGroups', '/subscriptions/s'],
    [NETWORK, 'Microsoft.Network/virtualNetworks', GROUP],
    [`${NETWORK}/subnets/providers`, 'Microsoft.Network/virtualNetworks/subnets', NETWORK],
    [`${NETWORK}/providers/Microsoft.Authorization/locks/l`, 'Microsoft.Authorization/locks', NETWORK],
    ['/providers/Microsoft.Management/managementGroups/m', 'Microsoft.Management/managementGroups', '/'],
  ]
  for (const [text, type, parentId] of cases) {
    it(`reads a ${type}`, () => expect(parseArmId(text)).to.include({type, parentId}))
  }

  for (const text of [
    'https://a.vault.example/keys/k',
    `${NETWORK}|${GROUP}`,
    `${NETWORK}/subnets`,
    `${GROUP}/providers/X`,
  ]) {
    it(`refuses ${text}`, () => expect(parseArmId(text)).to.equal(undefined))
  }

  it('round-trip through parent, type and name', () => {
    const word = fc.stringMatching(/^[A-Za-z][\w.-]{0,6}$/).filter((text) => text.toLowerCase() !== 'providers')
    const resource = fc.tuple(word, fc.array(fc.tuple(word, word), {minLength: 1, maxLength: 3}))
    const ids = fc
      .array(resource, {maxLength: 2})
      .map((parts) => GROUP + parts.map((part) => `/providers/${part.flat(2).join('/')}`).join(''))
    const survives = (text) => {
      const {parentId, type, name} = parseArmId(text)
      expect(joinArmId(parentId, type, name)).to.equal(text)
    }
    fc.assert(fc.property(ids, survives), {seed: 12, numRuns: 1000})
  })
})

describe('a run', () => {
  it('ends on its worst outcome, where unsafe outranks a decision', () => {
    expect(worstOutcome(['done', 'unsafe', 'needs-decision'])).to.equal('unsafe')
    expect(worstOutcome([])).to.equal('done')
  })

  it('has one edit for each file, and none for a file that ends as it began', () => {
    const first = [
      {path: '/a', before: '1', after: '2'},
      {path: '/b', before: undefined, after: 'new'},
    ]
    const second = [
      {path: '/a', before: '2', after: '3'},
      {path: '/b', before: 'new', after: undefined},
    ]
    expect(combineEdits(first, second)).to.deep.equal([{path: '/a', before: '1', after: '3'}])
  })
})
