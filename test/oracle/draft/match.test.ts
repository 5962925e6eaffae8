import {expect} from 'chai'

import {mappingFor, scopeOf} from './match.js'

describe('matching arguments to a request', () => {
  const cases = {
    'a value, under any name': [
      'tier',
      [
        [{sku: 'A'}, 'A'],
        [{sku: 'B'}, 'B'],
      ],
      'sku',
    ],
    'a reference': [
      'subnet',
      [
        [{subnet_id: '/s'}, {id: '/s'}],
        [{subnet_id: ''}, undefined],
      ],
      'ref(subnet_id)',
    ],
    'a negation': [
      'disableLocalAuth',
      [
        [{local_auth_enabled: true}, false],
        [{local_auth_enabled: false}, true],
      ],
      '!local_auth_enabled',
    ],
    'the flag whose name fits': [
      'trust',
      [
        [{admin: true, trust: true}, 'On'],
        [{admin: false, trust: false}, 'Off'],
      ],
      'trust ? "On" : "Off"',
    ],
    'no flag that agrees by chance': [
      'zone',
      [
        [{admin: true}, 'On'],
        [{admin: false}, 'Off'],
      ],
      'TODO',
      'zone is "On", "Off"',
    ],
    'a loop': [
      'rules',
      [[{rule: [{ip: 'a'}, {ip: 'b'}]}, [{value: 'a'}, {value: 'b'}]]],
      '[ for each_rule in rule : { value = each_rule.ip } ]',
    ],
    'a constant, which is named': [
      'kind',
      [
        [{sku: 'A'}, 'V2'],
        [{sku: 'B'}, 'V2'],
      ],
      '"V2"',
      'kind is always "V2"',
    ],
  }
  for (const [name, [path, pairs, mapping, ...unmatched]] of Object.entries(cases)) {
    it(`finds ${name}`, () => {
      const notes = {used: new Set(), unmatched: []}
      const samples = pairs.map(([written, sent]) => ({scope: scopeOf(written), sent}))
      expect(mappingFor(samples, path, notes).replaceAll('\n', ' ')).to.equal(mapping)
      expect(notes.unmatched).to.deep.equal(unmatched)
    })
  }
})
