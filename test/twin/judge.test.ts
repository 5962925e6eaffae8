import {expect} from 'chai'

import {judge} from './judge.js'
import {lineOf} from './report.js'
import {NOTHING} from './world.js'

const ID = '/subscriptions/s/resourceGroups/g/providers/Microsoft.Network/routeTables/t'
const storeOf = (properties, location = 'westeurope') => [
  [ID.toLowerCase(), {id: ID, name: 't', type: 'Microsoft.Network/routeTables', location, properties}],
]
const worldOf = (store) => ({...NOTHING, store})
const converted = [
  {address: 'azurerm_a.it', route: 'move', to: ['azapi_resource.it', 'azapi_resource.child']},
  {address: 'azurerm_link.it', route: 'fold', to: ['azapi_resource.it']},
]

function differences(azurerm, ours, yardstick = {}): string[] {
  const found = judge({title: 'edit', edits: [], actions: {}, ...azurerm}, {actions: {}, ...ours}, {
    converted,
    isGuarded: true,
    sets: new Set(),
    types: new Map(),
    world: NOTHING,
    restless: [],
    ...yardstick,
  } as never)
  return found.map((mismatch) => lineOf({...mismatch, title: '', edits: [], place: ''}).replace(' => ', ''))
}

const theirs = (action) => ({actions: {'azurerm_a.it': action}})
const ours = (action) => ({actions: {'azapi_resource.it[0]': action}})

describe("the twin test's judge", () => {
  it('holds the kind of action to what azurerm planned', () => {
    expect(differences(theirs('update'), ours('update'))).to.deep.equal([])
    expect(differences(theirs('update'), {})).to.deep.equal(['action on azurerm_a.it: azurerm update, ours nothing'])
    expect(differences(theirs('update'), ours('replace'))).to.deep.equal([
      'action on azurerm_a.it: azurerm update, ours replace',
    ])
  })

  it('takes an edit of an association or a child for one of its owner', () => {
    expect(differences({actions: {'azurerm_link.it': 'delete'}}, ours('update'))).to.deep.equal([])
    expect(differences(theirs('update'), {actions: {'azapi_resource.child["a"]': 'create'}})).to.deep.equal([])
  })

  it('takes an update for a replacement only before the guards', () => {
    expect(differences(theirs('replace'), ours('update'), {isGuarded: false})).to.deep.equal([])
    expect(differences(theirs('replace'), ours('update'))).to.have.length(1)
    expect(differences(theirs('replace'), {}, {isGuarded: false})).to.have.length(1)
  })

  it('lets Azure refuse an unguarded replacement only if nothing is lost', () => {
    const store = storeOf({})
    const [expected, unguarded] = [
      {...theirs('replace'), store},
      {isGuarded: false, world: worldOf(store)},
    ]
    const refused = (left) => ({error: 'RESPONSE 409', world: worldOf(left)})
    expect(differences(expected, refused(store), unguarded)).to.deep.equal([])
    expect(differences(expected, refused([]), unguarded)).to.deep.equal([
      'store routeTables/t: azurerm "exists", ours (nothing)',
    ])
    expect(differences(expected, refused(store))).to.deep.equal(['fails: RESPONSE 409'])
  })

  it('compares what is left in Azure, but not its spelling', () => {
    const left = (...given: [object, string?]) =>
      differences({store: storeOf({days: 1})}, {world: worldOf(storeOf(...given))})
    expect(left({days: 1, routes: [], off: false}, 'West Europe')).to.deep.equal([])
    expect(left({days: 1, open: true})).to.deep.equal([
      'store routeTables/t properties.open: azurerm (nothing), ours true',
    ])
    expect(left({})).to.deep.equal(['store routeTables/t properties.days: azurerm 1, ours (nothing)'])
  })

  it('misses no new secret, though Azure shows none', () => {
    const store = storeOf({})
    const secrets = [{id: ID.toLowerCase(), path: 'properties.password', values: ['new']}]
    const sent = (password) => ({
      world: {...worldOf(store), provenance: {[ID.toLowerCase()]: {sent: {properties: {password}}}}},
    })
    expect(differences({store, secrets}, sent('new'))).to.deep.equal([])
    expect(differences({store, secrets}, sent('old'))).to.deep.equal([
      'store routeTables/t properties.password: azurerm ["new"], ours ["old"]',
    ])
  })

  it('wants an empty second plan', () => {
    expect(differences({}, {again: {'azapi_resource.it': 'update tags'}})).to.deep.equal([
      'second plan: azapi_resource.it update tags',
    ])
  })
})
