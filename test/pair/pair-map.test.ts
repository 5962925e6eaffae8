import {expect} from 'chai'
import fc from 'fast-check'

import {formatAddress} from '../../src/model/address.js'
import {parsePairMap, printPairMap} from '../../src/pair/answers/pair-map.js'
import {call, type Instances, subnet, subnetId, withEstate} from './estate.js'

const pairsIn = (text: string) => parsePairMap(text, 'map').entries.map(({from, to}) => [from, to])
const mapOf = (...lines: string[]) => ({map: parsePairMap(lines.join('\n'), 'map')})

describe('the map format', () => {
  const SPELLINGS = {
    'an arrow': 'a.b["k"] -> c.d[0]',
    'no spaces': 'a.b["k"]->c.d[0]',
    'an equals sign, a comma and a comment': '  a.b["k"] = c.d[0], # why',
    'a fat arrow and CRLF': '// why\r\nversion: 1\r\n\r\na.b["k"] => c.d[0]\r\n',
    'a tab': 'a.b["k"]\tc.d[0]',
    'spaces inside brackets': 'a.b[ "k" ] -> c.d[ 0 ]',
    'quotes as for a shell': `'a.b["k"]' 'c.d[0]'`,
    'quotes as in JSON': '"a.b[\\"k\\"]": "c.d[0]"',
    'a key in single quotes': "a.b['k'] -> c.d[0]",
    'a bare key': 'a.b[k] -> c.d[0]',
    'a JSON object': JSON.stringify({version: 1, 'a.b["k"]': 'c.d[0]'}),
  }
  for (const [title, text] of Object.entries(SPELLINGS)) {
    it(`reads ${title}`, () => expect(pairsIn(text)).to.deep.equal([['a.b["k"]', 'c.d[0]']]))
  }

  it('reads back any key that it prints', () => {
    const roundTrips = (key: string) => {
      const from = formatAddress({module: [{name: 'm-1', key}], mode: 'managed', type: 'a', name: 'b', key})
      expect(pairsIn(printPairMap({entries: [{from, to: 'forget'}]}))).to.deep.equal([[from, 'forget']])
    }
    fc.assert(fc.property(fc.string({unit: fc.constantFrom(...'a #/\'"\\->=,[]${%\né')}), roundTrips), {
      seed: 1,
      numRuns: 2000,
    })
  })

  it('refuses a later version, and lines that are not pairs', () => {
    expect(() => pairsIn('version 2')).to.throw('version 2')
    expect(() => pairsIn('a.b\na.b -> drop')).to.throw(/not a pair.\ndrop is not the address/)
  })
})

describe('generate with a map', () => {
  const CODE = {
    'main.tf': `variable "n" {}\n${subnet('y', 'var.n')}${subnet('z', 'var.n')}${call('m')}`,
    'm/main.tf': '',
  }
  const STATE: Instances = {
    'azurerm_subnet.p': subnetId('a'),
    'azurerm_subnet.q': subnetId('b'),
  }

  it('pairs as told, finds the rest by elimination, and holds with no map and after the apply', () =>
    withEstate(CODE, STATE, async (estate) => {
      const options = mapOf('azurerm_subnet.p -> azapi_resource.z')
      expect((await estate.generate(options)).outcome).to.equal('done')
      expect(estate.blocks()).to.deep.equal([
        'azurerm_subnet.p -> azapi_resource.z',
        'azurerm_subnet.q -> azapi_resource.y',
      ])
      expect(await estate.generate()).to.deep.include({edits: [], outcome: 'done'})
      estate.set({}, {'azapi_resource.z': subnetId('a'), 'azapi_resource.y': subnetId('b')})
      expect(await estate.generate(options)).to.deep.include({edits: [], outcome: 'done'})
    }))

  it('keeps, forgets and lets go', () => {
    const named = (name: string) => ({id: subnetId(name), name})
    const state = Object.fromEntries(
      ['a', 'b', 'c'].map((name) => [`module.m.azurerm_subnet.x["${name}"]`, named(name)]),
    )
    return withEstate({'main.tf': call('m'), 'm/main.tf': ''}, state, async (estate) => {
      const options = mapOf(
        ...Object.keys(state).map((address, at) => `${address} -> ${['keep', 'forget', 'DESTROY'][at]}`),
      )
      const result = await estate.generate(options)
      expect(result).to.deep.include({outcome: 'done', letGo: ['module.m.azurerm_subnet.x["c"]']})
      expect(estate.file('azshift.kept.tf')).to.include('resource "azurerm_subnet" "m_x_a"').and.include('x["a"]')
      expect(estate.blocks().join())
        .to.include('x["b"] -> module.m.azurerm_subnet.x_azshift_forgotten')
        .and.not.include('x["c"]')
      expect((await estate.generate(options)).edits).to.deep.equal([])
      expect((await estate.generate()).dropped.map(({address}) => address)).to.deep.equal(result.letGo)
      estate.set({}, {'azurerm_subnet.m_x_a': named('a')})
      expect(await estate.generate(options)).to.deep.include({edits: [], outcome: 'done'})
    })
  })

  const REFUSED = {
    'an address that the state lacks': ['map-address-missing', 'azurerm_subnet.typo -> azapi_resource.y'],
    'a choice for an address that the state lacks': ['map-address-missing', 'azurerm_subnet.typo -> forget'],
    'an address that the code lacks': ['map-address-missing', 'azurerm_subnet.p -> azapi_resource.y[0]'],
    'one target twice': [
      'map-target-twice',
      'azurerm_subnet.p -> azapi_resource.y',
      'azurerm_subnet.q -> azapi_resource.y',
    ],
    'two answers for one instance': [
      'map-source-twice',
      'azurerm_subnet.p -> azapi_resource.y',
      'azurerm_subnet.p -> forget',
    ],
    'another ARM type': ['map-wrong-type', 'azurerm_resource_group.g -> azapi_resource.y'],
  }
  for (const [title, [code, ...lines]] of Object.entries(REFUSED)) {
    it(`refuses ${title}`, () =>
      withEstate(CODE, {...STATE, 'azurerm_resource_group.g': '/subscriptions/s/resourceGroups/g'}, async (estate) => {
        const errors = await estate.refusal(mapOf(...lines))
        expect(errors.map((error) => [error.code, error.place?.line])).to.deep.equal([[code, lines.length]])
      }))
  }
})
