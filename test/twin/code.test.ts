import {expect} from 'chai'

import {loadParser} from '../../src/hcl/parse.js'
import {fixtureNames, readFixture} from '../oracle/fixture.js'
import {addressesIn, sliceOf} from './code.js'
import {sampleOf} from './sample.js'
import {waits} from './waits.js'

const block = (label, body) => `resource "a" "${label}" {\n  ${body}\n}\n`
const CODE = [
  block('group', 'name = "rg-x1"'),
  block('parent', 'group = a.group.name'),
  block('subject', 'parent = a.parent.id\n  size = var.size'),
  block('sibling', 'parent = a.parent.id'),
  block('reader', 'target = a.subject.id'),
  'variable "size" {}\nvariable "other" {}\n',
].join('')

describe("a trial's slice of the code", () => {
  before(loadParser)

  it('has the subject, its readers and what they need, with the group as a constant', () => {
    const kept = addressesIn(sliceOf(CODE, ['a.subject'], 'x1'))
    expect(kept).to.have.keys('local.fixed_group', 'a.parent', 'a.subject', 'a.reader', 'var.size')
  })

  it('keeps the group where a block is ordered after it', () => {
    const code = CODE + block('late', 'depends_on = [a.group, a.subject]')
    expect(addressesIn(sliceOf(code, ['a.subject'], 'x1'))).to.include('a.group')
  })
})

describe("the long suite's sample", () => {
  before(loadParser)

  it('goes by its seed, and has no type for which azurerm waits', () => {
    const fixtures = fixtureNames().map((name) => readFixture(name))
    const [first, again, second] = [1, 1, 2].map((seed) => sampleOf(fixtures, seed))
    expect(first).to.have.length.above(3).and.to.have.ordered.members(again).and.not.to.have.members(second)
    expect(fixtures.filter(({file}) => waits(file.text)).map(({name}) => name)).to.include('key_vault')
    expect([...first, ...second].filter(({file}) => waits(file.text))).to.deep.equal([])
  })
})
