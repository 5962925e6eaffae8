import {expect} from 'chai'

import type {Argument} from '../oracle/lift.js'
import {argumentEdits, corrected, fartherEdits, wordsIn} from './argument-edits.js'
import {changed, pathOf} from './change.js'
import {drifted, driftsBetween, flipsOf} from './drift.js'
import {NOTHING} from './world.js'

const argument = (name, field = {}, nested?): Argument =>
  ({name, field: {type: 'string', ...field}, nested}) as Argument

const editsOf = (inputs, ...list: Argument[]) =>
  argumentEdits(inputs, list, 'x1').map(
    ({kind, subject, steps, value}) => `${kind} ${subject}.${pathOf(steps)} ${JSON.stringify(value)}`,
  )

describe('the edits of an argument', () => {
  it('set, change and unset it, with the values of the other blocks', () => {
    expect(editsOf({minimal: {}, full: {sku: 'Basic'}, other: {sku: 'Premium'}}, argument('sku'))).to.have.members([
      'set minimal.sku "Basic"',
      'change full.sku "Premium"',
      'change other.sku "Basic"',
      'unset full.sku null',
      'unset other.sku null',
    ])
  })

  it('never unset a required one', () => {
    const edits = editsOf({minimal: {days: 7}, full: {days: 7}}, argument('days', {required: true}))
    expect(edits).to.deep.equal(['change full.days 8', 'change full.days 6'])
  })

  it('set a switch both ways, since either may be its default', () => {
    const edits = editsOf({minimal: {}, full: {}}, argument('on', {type: 'bool'}))
    expect(edits).to.deep.equal(['set full.on true', 'set full.on false'])
  })

  it('add a key to a map, and take one out', () => {
    expect(editsOf({minimal: {}, full: {tags: {a: 'b', c: 'd'}}}, argument('tags'))).to.include.members([
      'add to full.tags {"a":"b","c":"d","added":"b"}',
      'take from full.tags {"c":"d"}',
    ])
  })

  it('add a nested block, take one out, and reach inside', () => {
    const rule = argument('rule', {}, [argument('name', {required: true})])
    expect(editsOf({minimal: {}, full: {rule: [{name: 'a'}, {name: 'b'}]}}, rule)).to.include.members([
      'add to full.rule [{"name":"a"},{"name":"b"},{"name":"bx"}]',
      'take from full.rule [{"name":"a"}]',
      'unset full.rule []',
      'change full.rule[0].name "b"',
    ])
  })

  const refusal = 'expected sku to be one of ["" "Basic" "Standard" "Premium"], got Basicx'
  const edit = {kind: 'change', subject: 'full', steps: ['sku'], from: 'Basic', value: 'Basicx'} as const

  it('take a word that azurerm lists, where it refused a guess', () => {
    expect(corrected(edit, refusal)?.value).to.equal('Standard')
    expect(corrected(edit, 'another error')).to.equal(undefined)
  })

  it('try the other words, and a number in both directions', () => {
    expect(fartherEdits(edit, wordsIn(refusal)).map(({value}) => value)).to.deep.equal(['Standard', 'Premium'])
    expect(fartherEdits({...edit, from: 30}, []).map(({value}) => value)).to.deep.equal([60, 15])
  })

  it('leave the rest of a document alone', () => {
    const before = {rule: [{port: 1}, {port: 2}], name: 'a'}
    expect(changed(before, {steps: ['rule', 1, 'port'], value: 3})).to.deep.equal({
      rule: [{port: 1}, {port: 3}],
      name: 'a',
    })
    expect(changed(before, {steps: ['rule']})).to.deep.equal({name: 'a'})
    expect(before.rule[1]).to.deep.equal({port: 2})
  })
})

describe('drift', () => {
  const worldOf = (sent, derived = {}) =>
    ({
      ...NOTHING,
      store: [['/r', {id: '/r', name: 'r', type: 't', properties: {...sent, ...derived}}]],
      provenance: {'/r': {sent: {properties: sent}}},
    }) as never

  it('is what an edit changed, less what the server derives', () => {
    const [before, after] = [worldOf({days: 1}, {etag: 'a'}), worldOf({days: 2}, {etag: 'b'})]
    const drifts = driftsBetween(before, after)
    expect(drifts).to.deep.equal([{id: '/r', steps: ['properties', 'days'], from: 1, value: 2}])
    expect(drifted(before, drifts).store[0][1].properties).to.deep.equal({days: 2, etag: 'a'})
  })

  it('turns each switch that azurerm sent', () => {
    const world = worldOf({access: 'Enabled', open: false, name: 'a'}, {healthy: true})
    expect(flipsOf(world, () => true).map(({steps, value}) => `${pathOf(steps)} ${value}`)).to.deep.equal([
      'properties.access Disabled',
      'properties.open true',
    ])
  })
})
