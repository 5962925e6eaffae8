import {expect} from 'chai'

import {verify} from '../../src/workflows/verify/verify.js'
import {entry} from '../verify/plan-builder.js'
import {call, removed, subnet, subnetId, withEstate} from './estate.js'

const forget = (...addresses) => ({map: {entries: addresses.map((from) => ({from, to: 'forget'}))}})

/** What verify makes of a plan that forgets these, each as [address, previous address]. */
async function verdictOn(estate, ...forgotten) {
  const changes = forgotten.map(([address, previous_address], at) =>
    entry(address, 'forget', {before: {id: subnetId(`s${at}`)}, previous_address}),
  )
  estate.set({'plan.json': JSON.stringify({format_version: '1.2', resource_changes: changes})})
  const {accepted, findings} = await verify({dir: estate.dir, plan: `${estate.dir}/plan.json`})
  return [accepted, findings].map((items) => items.map(({address}) => address))
}

describe('a forget that a map chose', () => {
  const ONE = {'azurerm_subnet.a': subnetId('a')}

  it('needs no acceptance, and no map on later runs', () =>
    withEstate({}, ONE, async (estate) => {
      await estate.generate(forget('azurerm_subnet.a'))
      expect((await estate.generate()).edits).to.deep.equal([])
      expect(await verdictOn(estate, ['azurerm_subnet.a'], ['azurerm_subnet.b'])).to.deep.equal([
        ['azurerm_subnet.a'],
        ['azurerm_subnet.b'],
      ])
    }))

  it('is recorded under a template that has no comment', () =>
    withEstate({'own/removed.hbs': `# Ours\n${removed('{{from}}')}`}, ONE, async (estate) => {
      await estate.generate({...forget('azurerm_subnet.a'), templates: `${estate.dir}/own`})
      expect(await verdictOn(estate, ['azurerm_subnet.a'])).to.deep.equal([['azurerm_subnet.a'], []])
    }))

  it('is recorded on a block that an earlier run wrote for another reason', () =>
    withEstate({'main.tf': subnet('a', '"a"')}, ONE, async (estate) => {
      await estate.generate({strategy: 'import'})
      expect(await verdictOn(estate, ['azurerm_subnet.a'])).to.deep.equal([[], ['azurerm_subnet.a']])
      await estate.set({'main.tf': ''}).generate(forget('azurerm_subnet.a'))
      expect(await verdictOn(estate, ['azurerm_subnet.a'])).to.deep.equal([['azurerm_subnet.a'], []])
    }))

  it("is recorded where the module's own block forgets the instance", () =>
    withEstate(
      {'main.tf': call('m'), 'm/main.tf': removed('azurerm_subnet.a')},
      {'module.m.azurerm_subnet.a': subnetId('a')},
      async (estate) => {
        await estate.generate(forget('module.m.azurerm_subnet.a'))
        expect(await estate.generate()).to.deep.include({outcome: 'done', edits: []})
        const parked = 'module.m.azurerm_subnet.a_azshift_forgotten[0]'
        expect(await verdictOn(estate, [parked, 'module.m.azurerm_subnet.a'])).to.deep.equal([[parked], []])
      },
    ))

  it('does not cover a sibling that is forgotten to be imported', () =>
    withEstate(
      {'main.tf': subnet('b', '"b"')},
      {'azurerm_subnet.a[0]': subnetId('a'), 'azurerm_subnet.a[1]': subnetId('b')},
      async (estate) => {
        await estate.generate({...forget('azurerm_subnet.a[0]'), strategy: 'import'})
        expect((await estate.generate()).edits).to.deep.equal([])
        const both = [0, 1].map((key) => [`azurerm_subnet.a_azshift_forgotten[${key}]`, `azurerm_subnet.a[${key}]`])
        expect(await verdictOn(estate, ...both)).to.deep.equal(both.map(([parked]) => [parked]))
      },
    ))
})
