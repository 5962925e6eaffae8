import {expect} from 'chai'

import {fieldsOf} from '../schema.js'
import {replacementsOf, watchedIn} from './rules.js'
import {hole} from './tree.js'

const optional = (type, more = {}) => ({type, optional: true, ...more})
const KNOWN = {
  fields: fieldsOf({
    attributes: {
      label: optional('string'),
      locked: optional('bool'),
      mode: optional('string'),
      sku: {type: 'string', required: true},
      subnet_id: optional('string'),
      zone: optional('string', {computed: true}),
    },
  }),
  defaults: new Map<string, boolean | string>([
    ['locked', false],
    ['mode', 'Auto'],
  ]),
}
const leaf = (text) => ({kind: 'leaf', text})
const object = (members) => ({kind: 'object', members: Object.entries(members)})
const BODY = object({
  properties: object({
    ...Object.fromEntries(['label', 'locked', 'mode', 'sku', 'zone'].map((name) => [name, leaf(hole(name))])),
    subnet: leaf(`ref(${hole('subnet_id')})`),
  }),
})

function replacementsFor(plans, source?) {
  const evidence = {plans: plans.map(([kind, path, from, to, action]) => ({kind, path, from, to, action}))}
  const {rules, marks} = replacementsOf({body: BODY, placing: []}, evidence, KNOWN, source)
  return JSON.parse(JSON.stringify({...rules, marks}))
}

describe('drafting forced replacements', () => {
  it('names the path of an argument whose every edit replaces, and none that updates', () => {
    const plans = [
      ['change', 'sku', 'A', 'B', 'replace'],
      ['change', 'mode', 'Auto', 'Manual', 'update'],
    ]
    expect(replacementsFor(plans)).to.deep.equal({replacedBy: ['properties.sku'], marks: []})
  })

  it('keeps apart what Azure fills in', () => {
    const plans = [
      ['change', 'zone', '1', '2', 'replace'],
      ['unset', 'zone', '1', null, undefined],
    ]
    expect(replacementsFor(plans)).to.deep.equal({replacedOnceSet: ['properties.zone'], marks: []})
  })

  it('finds a switch that turns only one way in place', () => {
    const plans = [
      ['set', 'locked', undefined, true, 'update'],
      ['change', 'locked', true, false, 'replace'],
    ]
    const locked = {of: 'properties.locked', is: 'value == true', isOneWay: true}
    expect(replacementsFor(plans)).to.deep.equal({replacedWhen: {locked}, marks: []})
  })

  it('marks a rule that it has no form for', () => {
    const plans = [
      ['change', 'mode', 'Auto', 'Manual', 'update'],
      ['change', 'mode', 'Auto', 'Off', 'replace'],
    ]
    expect(replacementsFor(plans)).to.deep.equal({marks: ['azurerm replaces when mode goes "Auto" -> "Off"']})
  })

  it("takes the manual's word only for what no edit tried", () => {
    const said = (name) => `* \`${name}\` - (Optional) Changing this forces a new resource to be created.\n`
    const source = {page: `## Arguments Reference\n${said('subnet_id')}${said('sku')}`, code: ''}
    const plans = [['change', 'sku', 'A', 'B', 'update']]
    expect(replacementsFor(plans, source)).to.deep.equal({replacedBy: ['properties.subnet'], marks: []})
  })
})

describe('drafting watched paths', () => {
  it('watches the optional texts that have no default', () => {
    expect(watchedIn(BODY, {}, {drifts: []}, KNOWN)).to.deep.equal(['properties.label', 'properties.subnet.id'])
  })

  it('leaves out what is fixed, and what azurerm does not correct', () => {
    const drifts = [{place: 'properties.label', clears: true, isCorrected: false}]
    expect(watchedIn(BODY, {replacedBy: ['properties.subnet']}, {drifts}, KNOWN)).to.deep.equal([])
  })
})
