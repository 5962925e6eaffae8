import {expect} from 'chai'

import {loadParser} from '../../../src/hcl/parse.js'
import {compared, isRight, median, SCORED, shareOf} from './score.js'

const type = 'Microsoft.Example/things@2025-01-01'
const missed = (draft, finished) =>
  compared({type, ...draft}, {type, ...finished})
    .filter((fact) => !isRight(fact))
    .map(({kind, about}) => `${kind} ${about}`)

describe("a draft's score", () => {
  before(loadParser)

  it('does not hang on the names of loops, on locals, or on how a reference is spelled', () => {
    const draft = {body: '{ rules = [for one in rule : { subnet = ref(one.subnet_id) }], on = !off }'}
    const finished = {
      body: '{ on = live(is_on), rules = [for other in rule : { subnet = { id = other.subnet_id } }] }',
      locals: {is_on: '!off'},
    }
    expect(missed(draft, finished)).to.deep.equal([])
  })

  it('counts what is wrong, what is missing and what is too much', () => {
    const draft = {body: '{ a = x, b = y, c = null }', defaults: {x: 1, y: 2}, replacedBy: ['a']}
    const finished = {body: '{ a = x, b = !y, c = z }', defaults: {x: 1}, replacedOnceSet: ['a'], retryOn: ['Busy']}
    expect(missed(draft, finished)).to.deep.equal([
      'body b',
      'body c',
      'defaults y',
      'replacements a',
      'retries retries',
    ])
    expect(shareOf(compared({type, ...draft}, {type, ...finished}), SCORED)).to.equal(2 / 7)
  })

  it('has a median between the two in the middle', () => {
    expect([median([1, 0, 0.5]), median([1, 0, 0.5, 0.25])]).to.deep.equal([0.5, 0.375])
  })
})
