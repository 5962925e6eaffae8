import {expect} from 'chai'

import {headline} from '../../../src/report/verdict-wording.js'
import {parseAcceptFile} from '../../../src/verify/accept/file.js'
import {entriesText} from '../../../src/verify/accept/print.js'
import {Judgement, mayBeDrift} from '../../../src/verify/judge.js'
import {azapi, entry, GROUP, planOf} from '../plan-builder.js'

const TYPE = 'Microsoft.Storage/storageAccounts'
const account = (sku, tags) => azapi(TYPE, `${GROUP}/providers/${TYPE}/a`, {body: {sku: {name: sku}}, tags})
const put = (after, change) => entry('azapi_resource.a', 'update', {before: account('Standard_GRS'), after, change})
const deleted = (address, rest) => entry(address, 'delete', {before: {}, ...rest})
const forgotten = (name) => entry(`azurerm_resource_group.${name}`, 'forget', {before: {id: `${GROUP}-${name}`}})

function verdictOf(changes, acceptances = [], {allow, rest, chosenForgets, ...evidence} = {}) {
  return new Judgement({plan: planOf(changes, rest), ...evidence}, chosenForgets).verdict(allow, undefined, acceptances)
}

/** The entries that a failing verdict prints, as they are read once pasted. */
const pasted = (changes, options) =>
  parseAcceptFile(entriesText(verdictOf(changes, [], options).toAccept, true), 'a.yaml')

describe('accepting', () => {
  const tagged = put(account('Standard_GRS', {owner: 'ops'}))

  it('passes a change by its path and new value, and keeps its grade', () => {
    const verdict = verdictOf([tagged], pasted([tagged]))
    expect(verdict).to.deep.include({passed: true, grade: 'change', toAccept: [], unmatched: []})
    expect(verdict.accepted[0]).to.include({code: 'change', path: 'tags.owner', new: 'ops', by: 'entry'})
    expect(headline(verdict)).to.contain('1 reviewed item is accepted').and.not.contain('Zero diff')
  })

  it('lets no other change of the same resource ride on it', () => {
    const verdict = verdictOf([put(account('Standard_ZRS', {owner: 'ops'}))], pasted([tagged]))
    expect(verdict.passed).to.equal(false)
    expect(verdict.toAccept).to.deep.equal([
      {code: 'change', address: 'azapi_resource.a', path: 'body.sku.name', new: 'Standard_ZRS'},
    ])
  })

  it('stops matching when the new value differs, and says so', () => {
    const verdict = verdictOf([put(account('Standard_ZRS'))], pasted([put(account('Standard_RAGRS'))]))
    expect(verdict.passed).to.equal(false)
    expect(verdict.unmatched[0]).to.deep.include({
      path: 'body.sku.name',
      message: 'The plan has another new value at this path.',
    })
    expect(verdict.unmatched[0].place.line).to.equal(3)
  })

  const loose = {
    'an address alone': {},
    'a path with no value': {path: 'tags.owner'},
    'another grade': {code: 'rewrite'},
  }
  for (const [name, keys] of Object.entries(loose)) {
    it(`takes no changed value for ${name}`, () => {
      const verdict = verdictOf([tagged], [{code: 'change', address: 'azapi_resource.a', reason: 'x', ...keys}])
      expect([verdict.passed, verdict.unmatched.length]).to.deep.equal([false, 1])
    })
  }

  it('counts an entry that stands twice as matched, and names a code that matches nothing', () => {
    const verdict = verdictOf([tagged], [...pasted([tagged]), ...pasted([tagged]), 'orphaned'])
    expect(verdict.accepted).to.have.length(1)
    expect(verdict.unmatched.map(({code, address}) => code + address)).to.deep.equal(['orphaned'])
  })

  it('offers no secret, and takes the entry that it offers', () => {
    const secret = put(account('Standard_GRS', {owner: 'marker-1'}), {after_sensitive: {tags: {owner: true}}})
    const entries = pasted([secret])
    expect(JSON.stringify(entries)).not.to.contain('marker-1')
    expect(verdictOf([secret], entries).passed).to.equal(true)
  })

  it('takes a destruction only at its exact address', () => {
    const entries = pasted([deleted('azurerm_subnet.a["x"]')])
    expect(verdictOf([deleted('azurerm_subnet.a["x"]')], entries)).to.include({passed: true, grade: 'destructive'})
    expect(verdictOf([deleted('azurerm_subnet.a["y"]')], entries).passed).to.equal(false)
    expect(
      verdictOf([deleted('azurerm_subnet.a["x"]')], [{...entries[0], address: 'azurerm_subnet.a'}]).passed,
    ).to.equal(false)
  })

  it('tells a deposed object from the one that shares its address', () => {
    const deposed = deleted('azurerm_subnet.a', {deposed: '01'})
    expect(verdictOf([deposed], pasted([deposed])).passed).to.equal(true)
    expect(verdictOf([deposed, deleted('azurerm_subnet.a')], pasted([deposed])).passed).to.equal(false)
  })

  it("keeps a workspace's entries to that workspace", () => {
    const changes = [deleted('azurerm_subnet.a')]
    const entries = pasted(changes, {workspace: 'dev'})
    expect(verdictOf(changes, entries, {workspace: 'dev'}).passed).to.equal(true)
    expect(verdictOf(changes, entries, {workspace: 'prod'})).to.deep.include({passed: false, unmatched: []})
  })

  it('takes every finding of a code, or one by its entry', () => {
    const changes = [forgotten('a'), forgotten('b')]
    expect(verdictOf(changes, ['orphaned'])).to.deep.include({passed: true, findings: []})
    expect(verdictOf(changes, ['latent-loss']).findings).to.have.length(2)
    const {findings} = verdictOf(changes, pasted([forgotten('a')]))
    expect(findings.map(({address}) => address)).to.deep.equal(['azurerm_resource_group.b'])
  })

  it('takes only the forget that a map chose', () => {
    const verdict = verdictOf([forgotten('a'), forgotten('b')], [], {
      chosenForgets: new Set(['azurerm_resource_group.a']),
    })
    expect(verdict.accepted).to.have.length(1)
    expect(verdict.accepted[0]).to.include({address: 'azurerm_resource_group.a', by: 'map'})
    expect(verdict.findings).to.have.length(1)
  })

  it('never passes an incomplete plan, and offers nothing for it', () => {
    const verdict = verdictOf([tagged], [...pasted([tagged]), 'incomplete-plan'], {
      allow: 'destructive',
      rest: {errored: true},
    })
    expect(verdict).to.deep.include({passed: false, toAccept: [], unmatched: []})
  })

  it('needs no baseline for what is accepted', () => {
    expect(mayBeDrift(verdictOf([tagged, forgotten('a')]))).to.equal(true)
    expect(mayBeDrift(verdictOf([tagged, forgotten('a')], pasted([tagged])))).to.equal(false)
  })
})
