import {expect} from 'chai'

import {differences, present} from '../../src/emulator/compare/difference.js'

describe("the oracle's comparison", () => {
  const cases = {
    'values that mean absent': [{a: null, b: '', c: [], d: {e: {}}}, {}, []],
    'false is a value': [{a: false}, {}, ['a']],
    'a number is not its text': [{a: 1}, {a: '1'}, ['a']],
    'an empty reference is not an empty list': [{a: []}, {a: [{id: ''}]}, ['a']],
    'a list keeps its order': [{a: ['x', 'y']}, {a: ['y', 'x']}, ['a[0]', 'a[1]']],
    "a set's members have none": [{a: ['s', 't']}, {a: ['t', 's']}, []],
    'nor have bare references': [{a: [{id: '1'}, {id: '2'}]}, {a: [{id: '2'}, {id: '1'}]}, []],
    'a member too many': [{a: ['s']}, {a: ['s', 's']}, ['a[1]']],
    'named items meet by name': [
      {a: [{name: 'p', v: 1}, {name: 'q'}]},
      {a: [{name: 'q'}, {name: 'p', v: 2}]},
      ['a[p].v'],
    ],
    'a missing object, by its leaves': [{a: {b: 1, c: 2}}, {}, ['a.b', 'a.c']],
  }
  for (const [name, [expected, actual, paths]] of Object.entries(cases)) {
    it(name, () => {
      const found = differences(present(expected), present(actual), new Set(['s', 't']))
      expect(found.map(({path}) => path)).to.deep.equal(paths)
    })
  }
})
