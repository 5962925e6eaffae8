import {expect} from 'chai'

import type {InputChange} from '../../src/config/evaluate/steer.js'
import type {Verdict} from '../../src/verify/verdict.js'
import {harmBetween, type Standing, verdictLeads} from '../../src/workflows/advice/standing.js'
import {AdviceTrials} from '../../src/workflows/advice/trials.js'

const input = (name: string): InputChange => ({module: 'module.m', path: [name], value: true, adds: false})

/** A resource whose writes are at these paths, each with the input of the same name. */
function resource(address: string, paths: string[], more = {}) {
  const writes = paths.map((path) => ({path, kind: 'changed', input: input(path)}))
  return {address, action: 'update', grade: paths.length > 0 ? 'change' : 'clean', writes, causes: [], ...more}
}

const standing = (resources: object[], findings: object[] = []): Standing => {
  return {verdict: {resources, findings} as unknown as Verdict, decisions: []}
}

const FAILED = [{code: 'incomplete-plan', address: ''}]
const REPLACED = {action: 'replace', grade: 'destructive'}

describe('testing advice', () => {
  /** Each input ends its own write, but `idle` does nothing, and `harmful` also replaces another resource. */
  async function tried(paths: string[]) {
    let attempts = 0
    const planWith = (names: string[]) =>
      standing([
        resource(
          'a',
          paths.filter((path) => path === 'idle' || !names.includes(path)),
        ),
        resource('b', [], names.includes('harmful') ? REPLACED : {}),
      ])
    const trials = new AdviceTrials(planWith([]), async (changes) => {
      attempts++
      return planWith(changes.map(({path}) => path[0]))
    })
    await trials.run(verdictLeads(trials.current))
    return {attempts, marks: paths.map((path) => trials.reviewed(input(path))?.tested), notes: trials.notes}
  }

  it('takes one attempt when all of it is good', async () => {
    expect(await tried(['x', 'y', 'z'])).to.deep.equal({attempts: 1, marks: [true, true, true], notes: []})
  })

  it('withdraws what does harm or no good, and keeps the rest', async () => {
    const {marks, notes} = await tried(['x', 'harmful', 'y', 'idle'])
    expect(marks).to.deep.equal([true, undefined, true, undefined])
    expect(notes.map(({message}) => message.split('with it, ')[1])).to.deep.equal([
      'b is graded destructive.',
      'nothing is better.',
    ])
  })

  it('calls nothing tested while the plan still fails', async () => {
    const trials = new AdviceTrials(standing([resource('a', ['x'])], FAILED), async () => standing([], FAILED))
    await trials.run(verdictLeads(trials.current))
    expect(trials.reviewed(input('x')).tested).to.equal(false)
  })

  it('counts a new write, a new finding, a new resource and a failed plan as harm', () => {
    const before = standing([resource('a', ['x'])])
    const afters = [
      standing([resource('a', ['y'])]),
      standing([resource('a', [])], [{code: 'latent-loss', address: 'a', writes: [{path: 'y'}]}]),
      standing([resource('a', [])], [{code: 'output-changed', address: 'output.id'}]),
      standing([resource('a', []), resource('b', [], {action: 'create', grade: 'change'})]),
      standing([], FAILED),
    ]
    for (const after of afters) expect(harmBetween(before, after)).to.be.a('string')
  })

  it('does not count what a replacement or a failure only hid', () => {
    const after = standing([resource('a', ['y'])])
    expect(harmBetween(standing([resource('a', ['name'], REPLACED)]), after)).to.equal(undefined)
    expect(harmBetween(standing([], FAILED), after)).to.equal(undefined)
  })
})
