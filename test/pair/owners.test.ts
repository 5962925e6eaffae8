import {expect} from 'chai'
import fc from 'fast-check'

import {formatAddress, parseAddress} from '../../src/model/address.js'
import {NSG, subnet, subnetId, withEstate} from './estate.js'

const LINK = 'azurerm_subnet_network_security_group_association'
const names = fc.constantFrom('a', 'A', 'b', 'c')
const keys = fc.constantFrom('', '["a"]', '["b"]')

const address = fc
  .tuple(
    fc.constantFrom('azurerm_subnet.x', 'azurerm_subnet.w', 'azapi_resource.old', 'azapi_resource.y', `${LINK}.x`),
    keys,
  )
  .map(([resource, key]) => resource + key)

const estates = fc.record({
  state: fc.dictionary(address, names, {maxKeys: 6, noNullPrototype: true}),
  // A subnet that is given no name here gets an unknown one.
  targets: fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.option(names), {noNullPrototype: true}),
  keepsAzurerm: fc.boolean(),
  strategy: fc.constantFrom('auto' as const, 'import' as const),
})

/** The address that the blocks leave an instance at; undefined if they forget it. */
function addressAfter(blocks: readonly string[], start: string): string | undefined {
  const moves = new Map(blocks.map((line) => line.split(' -> ') as [string, string]))
  const [, resource = '', key = ''] = /^([^[]*)(.*)$/.exec(start) ?? []
  const isWhole = moves.get(resource)?.includes('[') === false
  const next = moves.get(start) ?? (isWhole ? `${moves.get(resource)}${key}` : start)
  const end = moves.get(next) ?? next
  return blocks.includes(`forget ${end.split('[')[0]}`) ? undefined : end
}

describe('any generated set of blocks', () => {
  it('gives no ARM id a second owner, and leaves no loss unmentioned', async () => {
    const holds = fc.asyncProperty(estates, ({state, targets, keepsAzurerm, strategy}) => {
      const each = Object.entries(targets).map(([key, name]) => `${key} = ${name === null ? 'var.n' : `"${name}"`}`)
      const old = keepsAzurerm ? 'resource "azurerm_subnet" "x" {\nfor_each = toset(["a"])\n}' : ''
      const code = `variable "n" {}\n${subnet('y', 'each.value', `for_each = {${each.join(', ')}}`)}${old}`
      const declared = new Set(Object.keys(targets).map((key) => `azapi_resource.y["${key}"]`))
      if (keepsAzurerm) declared.add('azurerm_subnet.x["a"]')
      const instances = Object.entries(state).map(([at, name]) => [
        at,
        {id: subnetId(name), network_security_group_id: NSG},
      ])

      return withEstate({'main.tf': code}, Object.fromEntries(instances), async (estate) => {
        const result = await estate.generate({strategy})
        const blocks = estate.blocks()
        const mentioned = [...result.doubtful, ...result.dropped].map((decision) => decision.address)
        const imported = result.pairs.filter(({to}) => blocks.includes(`import ${to}`))
        const added = imported.map(({to, armId = ''}) => ({to, id: armId.toLowerCase()}))
        const [stayed, destroyed] = [new Set<string>(), new Set<string>()]

        for (const [start, name] of Object.entries(state)) {
          const [end, id] = [addressAfter(blocks, start), subnetId(name).toLowerCase()]
          if (end === undefined) continue
          if (!declared.has(end)) expect(mentioned).to.include(formatAddress(parseAddress(start)!))
          if (start.startsWith(LINK)) expect(declared.has(end), 'an association is never moved').to.equal(false)
          else if (!declared.has(end)) destroyed.add(id)
          else if (end === start) stayed.add(id)
          else added.push({to: end, id})
        }
        expect(new Set(added.map(({id}) => id)).size, 'one new owner for an id').to.equal(added.length)
        expect(new Set(added.map(({to}) => to)).size, 'one id for an address').to.equal(added.length)
        expect(added.filter(({id, to}) => stayed.has(id) || to in state)).to.deep.equal([])
        expect([...destroyed].filter((id) => stayed.has(id) || added.some((one) => one.id === id))).to.deep.equal([])
        expect((await estate.generate({strategy})).edits).to.deep.equal([])
      })
    })
    await fc.assert(holds, {seed: 7, numRuns: 300})
  })
})
