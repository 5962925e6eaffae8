import {expect} from 'chai'

import {behavioursIn} from '../../scripts/recordings/behaviour.js'
import {emulatorFacts} from '../../scripts/recordings/emulator-facts.js'
import {exchangesIn} from '../../scripts/recordings/exchanges.js'
import {productFacts} from '../../scripts/recordings/product-facts.js'
import {Store} from '../../src/emulator/store.js'
import type {JsonObject} from '../../src/model/json/json.js'

const TYPE = 'Microsoft.Network/publicIPAddresses'
const idOf = (name: string) => `/subscriptions/s/resourceGroups/g/providers/${TYPE}/${name}`

type Write = [sent: JsonObject, returned: JsonObject, sku?: string]

/** Each argument is a made-up recording: the writes of one address. */
function derived(...recordings: Write[][]) {
  const exchanges = recordings.flatMap((writes, at) => {
    const path = `${idOf(`address${at}`)}?api-version=2024-05-01`
    const calls = writes.flatMap(([sent, returned, name]) => {
      const sku = name ? {name} : undefined
      return [
        {method: 'PUT', path, status: 201, sent: {sku, properties: sent}},
        {method: 'GET', path, status: 200, returned: {properties: {provisioningState: 'Updating'}}},
        {method: 'GET', path, status: 200, returned: {sku, properties: returned}},
      ]
    })
    return exchangesIn(`recording ${at}`, calls)
  })
  const [type] = behavioursIn(exchanges)
  if (!type) throw new Error('No write was found.')
  return {product: productFacts(type), emulator: emulatorFacts(type)}
}

const idle = (minutes: number) => ({idleTimeoutInMinutes: minutes})
const IDLE = 'properties.idleTimeoutInMinutes'

describe('deriving facts from recordings', () => {
  it('takes a value that is always filled in for a default', () => {
    expect(derived([[{}, idle(4)]], [[{}, idle(4)]]).product).to.deep.equal({[IDLE]: {fills: [{value: 4}]}})
  })

  it('says nothing of a value that varies for no reason that shows', () => {
    expect(derived([[{}, idle(4)]], [[{}, idle(5)]]).product).to.deep.equal({})
    expect(derived([[{}, idle(4)]], [[{}, {}]]).product).to.deep.equal({})
  })

  it('ties a default to the SKUs that show it', () => {
    expect(derived([[{}, idle(4), 'Basic']], [[{}, idle(5), 'Standard']]).product[IDLE]?.fills).to.deep.equal([
      {value: 4, when: {sku: ['basic']}, only: true},
      {value: 5, when: {sku: ['standard']}, only: true},
    ])
    expect(derived([[{}, idle(4), 'Basic']]).product[IDLE]?.fills).to.deep.equal([{value: 4, when: {sku: ['basic']}}])
  })

  it("calls a value kept only if a client's own choice outlived a PUT without it", () => {
    const after = (set: number, left: number) =>
      derived(
        [[{}, idle(4)]],
        [
          [idle(set), idle(set)],
          [{}, idle(left)],
        ],
      ).product[IDLE]
    expect(after(9, 9)).to.include({kept: true})
    expect(after(9, 4)).to.include({reset: true})
    expect(after(4, 4)).to.have.keys('fills')
  })

  it('lets no name or address out', () => {
    const returned = {ipAddress: '203.0.113.7', dnsSettings: {domainNameLabel: 'address0'}}
    expect(derived([[{}, returned]])).to.deep.equal({product: {}, emulator: {}})
  })

  it('makes the emulator answer in the same way', () => {
    const {emulator: recorded} = derived(
      [[{}, idle(4)]],
      [
        [idle(9), idle(9)],
        [{publicIPAllocationMethod: 'static'}, {...idle(9), publicIPAllocationMethod: 'Static'}],
      ],
    )
    const store = new Store(new Map([[TYPE.toLowerCase(), {recorded}]]))
    const put = (properties: JsonObject) => store.put(idOf('mine'), {properties}).properties
    expect(put({publicIPAllocationMethod: 'static'})).to.include({...idle(4), publicIPAllocationMethod: 'Static'})
    put(idle(7))
    expect(put({})).to.include(idle(7))
  })
})
