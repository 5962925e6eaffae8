import {expect} from 'chai'

import {type Counted, countedApart, rankedReasons, shares, whyInexpressible} from './tally.js'

const unknown = (address: string) => ({address, code: 'not-in-catalog' as const, reason: 'Unknown.'})
const ACTION = {address: 'azurerm_web_app_active_slot.this', code: 'unsupported' as const, reason: 'An action.'}
const FOLLOWER = {
  address: 'azurerm_subnet_route_table_association.this',
  code: 'association' as const,
  reason: 'It is a property of azurerm_subnet.web, which stays.',
}
const OWNER = {address: 'azurerm_subnet.web', code: 'cycle' as const, reason: 'azurerm_subnet.web reads itself.'}

const COUNTED: Counted[] = [
  {name: 'empty', converted: 0, stayed: []},
  {name: 'whole', converted: 4, stayed: []},
  {name: 'excused', converted: 2, stayed: [ACTION]},
  {name: 'one', converted: 1, stayed: [unknown('module.a.azurerm_cache.a'), unknown('azurerm_cache.b'), ACTION]},
  {name: 'two', converted: 1, stayed: [unknown('azurerm_cache.a'), unknown('azurerm_hub.a')]},
  {name: 'owner', converted: 0, stayed: [OWNER, FOLLOWER]},
]

const cells = (lines: string[]): string[][] => lines.slice(1).map((line) => line.split(/ {2,}/))

describe("the corpus's table", () => {
  it('gives each share with and without the blocks that azapi cannot express', () => {
    expect(cells(shares(COUNTED))).to.deep.equal([
      ['Blocks converted', '8 of 14 (57.1%)', '8 of 16 (50.0%)'],
      ['Converted wholly', '2 of 5 (40.0%)', '1 of 5 (20.0%)'],
    ])
  })

  it('lists those blocks by type', () => {
    expect(cells(countedApart(COUNTED))).to.deep.equal([
      ['2', '2', 'azurerm_web_app_active_slot: an action, not a resource'],
    ])
  })

  it('does not excuse a type that azapi has a data-plane form for', () => {
    expect(whyInexpressible('azurerm_synapse_linked_service')).to.equal(undefined)
  })

  it('ranks the reasons by what each alone holds back, and blames an owner for its folds', () => {
    expect(cells(rankedReasons(COUNTED))).to.deep.equal([
      ['1', '2', '3', 'not-in-catalog: azurerm_cache (one)'],
      ['1', '1', '1', 'cycle: azurerm_subnet: azurerm_subnet reads itself. (owner)'],
      ['0', '1', '1', 'not-in-catalog: azurerm_hub (two)'],
    ])
  })
})
