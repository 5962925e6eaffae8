import {expect} from 'chai'

import {allowancesByType} from './allowed.js'
import {comparedIn} from './compared.js'
import {dealt, thinned} from './deal.js'
import {mayHaveFailed} from './hidden-failures.js'
import {Tally} from './tally.js'

const caseOf = (title, more = {}) => ({title, edits: [title], subject: 'full', actions: {a: 'update'}, ...more})
const finding = (title, more = {}) => ({
  title,
  edits: [],
  place: 'lifted, moved',
  aspect: 'action',
  at: 'a',
  azurerm: 'update',
  ours: 'nothing',
  ...more,
})
const verdictOf = (name, more = {}) =>
  ({fixture: {name}, findings: [], stayed: new Set(), compared: [], refused: [], gaps: [], trials: 1, ...more}) as never

describe("the twin test's tally", () => {
  it('fails a type for a difference that no allowance of its own covers', () => {
    const allowances = [{types: ['subnet'], matches: /^set full.a =>/, reason: 'Harmless.'}]
    const tally = new Tally(new Map(['subnet', 'route'].map((name) => [name, allowances])))
    for (const name of ['subnet', 'route']) tally.add(verdictOf(name, {findings: [finding('set full.a')]}))
    expect(tally.failed).to.deep.equal(['route'])
    expect(tally.summary()).to.include('allowed 1 times: Harmless.').and.include('1 failed: route')
  })

  it('allows a lone update only where Azure was seen to end the same', async () => {
    const doubts = [
      finding('set full.a', {endsAlike: true}),
      finding('set full.b', {endsAlike: false}),
      finding('set full.c'),
    ]
    const faults = new Tally(await allowancesByType()).add(verdictOf('subnet', {findings: doubts}))
    expect(faults.map(({title}) => title)).to.deep.equal(['set full.b', 'set full.c'])
  })

  it('calls an allowance idle only once all of its types have run', () => {
    const allowances = [{matches: /never/, reason: 'Old.'}]
    const tally = new Tally(new Map(['subnet', 'route'].map((name) => [name, allowances])))
    tally.add(verdictOf('subnet'))
    expect(tally.idle()).to.deep.equal([])
    tally.add(verdictOf('route'))
    expect(tally.idle()).to.deep.equal(allowances)
  })

  it('counts an edit once, and says what could not be made', () => {
    const compared = [
      ...comparedIn(caseOf('set full.a'), 'moved'),
      ...comparedIn(caseOf('both', {edits: ['set full.a', 'unset full.b'], applies: true}), 'module'),
      ...comparedIn(caseOf('change full.name', {actions: {a: 'replace'}}), 'finished'),
    ]
    const tally = new Tally(new Map())
    tally.add(
      verdictOf('subnet', {compared, trials: 3, refused: ['set full.c: no'], gaps: ['azurerm took no edit of c']}),
    )
    expect(tally.summary())
      .to.include('3 edits compared in 3 trials; 2 of them were applied.\n1 more could not be made')
      .and.include('gap in subnet: azurerm took no edit of c')
      .and.match(/^set an argument +1 +0 +1$/m)
      .and.match(/^force a replacement +0 +1 +0$/m)
  })
})

describe('a plan beside one that failed', () => {
  it('is not trusted if it shares the code, and plans nothing for the block that failed', () => {
    const outcomes = new Map(
      [
        ['shared', {actions: {}, error: 'a_b.full: It cannot be removed.'}],
        ['shared', {actions: {}}],
        ['shared', {actions: {'terraform_data.guard': 'update'}}],
        ['shared', {actions: {'a_b.full[0]': 'update'}}],
        ['other', {actions: {}}],
      ].map(([code, outcome], index) => [{code, mode: 'plan', suffix: `${index}`}, outcome]),
    )
    expect([...mayHaveFailed(outcomes as never)].map(({suffix}) => suffix)).to.deep.equal(['1', '2'])
  })
})

describe('the deal of a case', () => {
  const places = (['lifted', 'literal'] as const).flatMap((form) =>
    (['moved', 'finished', 'module'] as const).map((stage) => ({form, stage})),
  )
  const stagesOf = (one, deal = {}) => dealt(one, places, {name: 'subnet', ...deal}).map(({stage}) => stage)
  const overSeeds = (one) => new Set(Array.from({length: 30}, (_, seed) => stagesOf(one, {seed}).join()))
  const edit = caseOf('set full.a', {form: 'lifted'})

  it('gives an edit to one stage, which the seed chooses', () => {
    expect(overSeeds(edit)).to.have.keys('moved', 'finished', 'module')
    expect(stagesOf(edit, {everywhere: true})).to.deep.equal(['moved', 'finished', 'module'])
  })

  it('plans a replacement where there are guards, and also applies it where there are none', () => {
    const replacing = {...edit, actions: {a: 'replace'}}
    expect(overSeeds(replacing)).to.have.keys('finished', 'module')
    expect(overSeeds({...replacing, applies: true})).to.have.keys('finished,moved', 'module,moved')
  })

  it('thins out only the lone plans of edits in place, and keeps first what takes something away', () => {
    const cases = [
      edit,
      caseOf('unset full.a'),
      caseOf('change full.name', {actions: {a: 'replace'}}),
      caseOf('set 2 arguments of full', {applies: true}),
    ]
    expect(thinned(cases, {name: 'subnet'})).to.deep.equal(cases)
    expect(thinned(cases, {name: 'subnet', most: 1})).to.deep.equal(cases.slice(1))
  })

  it('edits what is upstream both with and without guards', () => {
    const upstream = caseOf('edit the tags upstream', {form: 'literal', subject: undefined, applies: true})
    expect(overSeeds(upstream)).to.have.keys('finished,moved', 'module,moved')
  })
})
