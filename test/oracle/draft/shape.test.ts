import {expect} from 'chai'

import {fieldsOf} from '../schema.js'
import {valuesOf} from './samples.js'
import {treeFor} from './shape.js'
import {mappingOf, walk} from './tree.js'

const optional = (type, more = {}) => ({type, optional: true, ...more})
const RULE = {attributes: {address: optional('string'), port: optional('number')}}
const FIELDS = fieldsOf({
  attributes: {
    admin_enabled: optional('bool'),
    balancer_id: optional('string'),
    frontend_name: optional('string'),
    labels: optional(['map', 'string']),
    listen: optional('bool'),
    local_auth_enabled: optional('bool'),
    minutes: optional('number'),
    os_type: optional('string'),
    ranges: optional(['set', 'string']),
    send: optional('bool'),
    sku: optional('string'),
    subnet_id: optional('string'),
    trust_enabled: optional('bool'),
  },
  block_types: {
    proxy: {nesting_mode: 'list', max_items: 1, block: RULE},
    rule: {nesting_mode: 'set', block: RULE},
  },
})

/** Each row is what was written and what was sent. An update also has what was there before, and the argument edited. */
function drafted(rows) {
  const context = {fields: FIELDS, defaults: new Map(), hidden: new Set<string>()}
  const samples = rows.map(([written, sent, before, alone]) => ({
    values: new Map(valuesOf(written, FIELDS)),
    sent,
    edit: before && {before, alone},
  }))
  const tree = treeFor(samples, '', context)
  return {
    mapping: mappingOf(tree).replaceAll('\n', ' '),
    defaults: Object.fromEntries(context.defaults),
    doubts: walk(tree).flatMap(([, {doubts = []}]) => doubts),
  }
}

describe('drafting a mapping', () => {
  const OFF = {admin_enabled: false, trust_enabled: false}
  const ON = {admin_enabled: true, trust_enabled: true}
  // prettier-ignore
  const cases = {
    'a value, under any name': ['{ tier = sku }', [{sku: 'Basic'}, {tier: 'Basic'}], [{sku: 'Gold'}, {tier: 'Gold'}]],
    'a reference': ['{ subnet = ref(subnet_id) }', [{subnet_id: '/s'}, {subnet: {id: '/s'}}], [{}, {}]],
    'a negation': [
      '{ disableLocalAuth = !local_auth_enabled }',
      [{local_auth_enabled: true}, {disableLocalAuth: false}],
      [{local_auth_enabled: false}, {disableLocalAuth: true}],
    ],
    'the switch whose name fits': ['{ trust = trust_enabled ? "On" : "Off" }', [ON, {trust: 'On'}], [OFF, {trust: 'Off'}]],
    'no switch that agrees by chance': [
      '{ # TODO: azurerm sent "On" or "Off" zone = null }', [ON, {zone: 'On'}], [OFF, {zone: 'Off'}],
    ],
    'the switch whose edit moves the value': [
      '{ zone = admin_enabled ? "On" : "Off" }',
      [ON, {zone: 'On'}], [OFF, {zone: 'Off'}],
      [{...OFF, admin_enabled: true}, {zone: 'On'}, {zone: 'Off'}, 'admin_enabled'],
    ],
    'a test for a word': [
      '{ reserved = os_type == "Linux" }',
      [{os_type: 'Linux'}, {reserved: true}], [{os_type: 'Windows'}, {reserved: false}], [{os_type: 'Other'}, {reserved: false}],
      [{os_type: 'Linux'}, {reserved: true}, {reserved: false}, 'os_type'],
    ],
    'a text around arguments': [
      '{ frontend = "${balancer_id}/frontends/${frontend_name}" }',
      [{balancer_id: '/lb', frontend_name: 'one'}, {frontend: '/lb/frontends/one'}],
    ],
    'a guard for what null would break': [
      '{ minutes = minutes == null ? null : "PT${minutes}M" }', [{minutes: 15}, {minutes: 'PT15M'}], [{}, {}],
    ],
    'a loop over a set that is sent in another order': [
      '{ rules = [for entry in rule : { value = entry.address, to = entry.port }] }',
      [{rule: [{address: 'near', port: 80}, {address: 'far', port: 443}]}, {rules: [{value: 'far', to: 443}, {value: 'near', to: 80}]}],
    ],
    'a loop over texts': [
      '{ ipRules = [for range in ranges : { value = range }] }', [{ranges: ['10.0.0.0', '10.1.0.0']}, {ipRules: [{value: '10.0.0.0'}, {value: '10.1.0.0'}]}],
    ],
    'a loop over a map': [
      '{ pairs = [for key, label in labels : { k = key, v = label }] }', [{labels: {first: 'red', second: 'blue'}}, {pairs: [{k: 'first', v: 'red'}, {k: 'second', v: 'blue'}]}],
    ],
    'an object that stands for a block': [
      '{ relay = one([for entry in proxy : { host = entry.address, kind = "Http" }]) }',
      [{proxy: [{address: 'inner'}]}, {relay: {host: 'inner', kind: 'Http'}}], [{}, {}],
    ],
    'words that switches put in a list': [
      '{ rights = concat(listen ? ["Listen"] : [], send ? ["Send"] : []) }',
      [{listen: true, send: false}, {rights: ['Listen']}], [{listen: true, send: true}, {rights: ['Listen', 'Send']}],
      [{listen: false, send: true}, {rights: ['Send']}],
    ],
    'a value that null leaves alone': [
      '{ tier = live(sku) }', [{sku: 'Gold'}, {tier: 'Gold'}], [{}, {}], [{}, {tier: 'Gold'}, {tier: 'Gold'}],
    ],
    'a value that null clears': ['{ tier = sku }', [{sku: 'Gold'}, {tier: 'Gold'}], [{}, {}], [{}, {}, {tier: 'Gold'}]],
    'a constant': ['{ kind = "V2" }', [{sku: 'Basic'}, {kind: 'V2'}], [{sku: 'Gold'}, {kind: 'V2'}]],
  }
  for (const [name, [mapping, ...rows]] of Object.entries(cases)) {
    it(`finds ${name}`, () => expect(drafted(rows).mapping).to.equal(mapping))
  }

  it('takes for the default what is sent once the argument is unset', () => {
    const {defaults} = drafted([
      [{sku: 'Gold'}, {tier: 'Gold'}],
      [{}, {tier: 'Free'}, {tier: 'Gold'}],
    ])
    expect(defaults).to.deep.equal({sku: 'Free'})
  })

  it('marks a value that two arguments give, and asks for an edit of each', () => {
    const {mapping, doubts} = drafted([[{sku: 'Gold', os_type: 'Gold'}, {tier: 'Gold'}]])
    expect(mapping).to.equal('{ # TODO: or sku tier = os_type }')
    expect(doubts).to.have.members(['os_type', 'sku'])
  })
})
