import {expect} from 'chai'

import {Judgement} from '../../src/verify/judge.js'
import {azapi, entry, GROUP, planOf} from './plan-builder.js'

function movedFrom(type: string, value: object, address = 'module.m.azapi_resource.this') {
  return entry(address, 'no-op', {before: value, after: value, previous_address: `module.m.azurerm_${type}.this`})
}

const onDestroy = (after: object, address = 'module.m.azapi_resource_action.it') =>
  entry(address, 'create', {after: {when: 'destroy', ...after}})

/** The addresses that lose a safeguard, under a provider block that sets one feature, or none. */
function losing(entries: readonly object[], feature?: string, expression?: object): string[] {
  const [block = '', name = ''] = feature?.split('.') ?? []
  const features = [feature ? {[block]: [{[name]: expression}]} : {}]
  const configuration = {provider_config: {azurerm: {expressions: {features}}}}
  const {findings} = new Judgement({plan: planOf(entries, {configuration})}).verdict()
  return findings.flatMap(({code, address}) => (code === 'safeguard-lost' ? [address] : []))
}

const LOST = ['module.m.azapi_resource.this']
const [ON, OFF] = [{constant_value: true}, {constant_value: false}]

describe('a lost safeguard', () => {
  const group = azapi('Microsoft.Resources/resourceGroups', GROUP)

  it('is found for a group that is moved, unless features had it off for certain', () => {
    const moved = [movedFrom('resource_group', group)]
    const feature = 'resource_group.prevent_deletion_if_contains_resources'
    expect(losing(moved)).to.deep.equal(LOST)
    expect(losing(moved, feature, {references: ['var.on']})).to.deep.equal(LOST)
    expect(losing(moved, feature, OFF)).to.deep.equal([])
  })

  it('is found for a group that is forgotten and imported, and not once azapi has it', () => {
    const held = {before: group, after: group}
    const forgotten = entry('azurerm_resource_group.this', 'forget', {before: {id: GROUP}})
    const imported = entry(LOST[0] ?? '', 'no-op', {...held, change: {importing: {id: GROUP}}})
    expect(losing([forgotten, imported])).to.deep.equal(LOST)
    expect(losing([entry(LOST[0] ?? '', 'no-op', held)])).to.deep.equal([])
  })

  it('is found for a subscription only if the new code cancels what features spared', () => {
    const moved = movedFrom(
      'subscription',
      azapi('Microsoft.Subscription/aliases', '/providers/Microsoft.Subscription/aliases/a'),
    )
    const cancel = onDestroy({
      type: 'Microsoft.Resources/subscriptions@1',
      action: 'providers/Microsoft.Subscription/cancel',
    })
    const feature = 'subscription.prevent_cancellation_on_destroy'
    expect(losing([moved, cancel], feature, ON)).to.deep.equal(LOST)
    expect(losing([moved], feature, ON)).to.deep.equal([])
    expect(losing([moved, cancel])).to.deep.equal([])
  })

  it("is found for a purge that features had turned off, but not for another vault's", () => {
    const moved = movedFrom(
      'key_vault',
      azapi('Microsoft.KeyVault/vaults', `${GROUP}/providers/Microsoft.KeyVault/vaults/kv`),
    )
    const purge = (name: string) =>
      onDestroy(
        {type: 'Microsoft.KeyVault/locations/deletedVaults@1', resource_id: `/deletedVaults/${name}`},
        'azapi_resource_action.it',
      )
    const feature = 'key_vault.purge_soft_delete_on_destroy'
    expect(losing([moved, purge('kv')], feature, OFF)).to.deep.equal(LOST)
    expect(losing([moved, purge('other')], feature, OFF)).to.deep.equal([])
    expect(losing([moved, purge('kv')])).to.deep.equal([])
  })

  it('is found for an OS disk that features kept', () => {
    const machine = azapi('Microsoft.Compute/virtualMachines', `${GROUP}/providers/Microsoft.Compute/virtualMachines/m`)
    const patch = (deleteOption: string) => onDestroy({body: {properties: {storageProfile: {osDisk: {deleteOption}}}}})
    const feature = 'virtual_machine.delete_os_disk_on_deletion'
    expect(losing([movedFrom('linux_virtual_machine', machine), patch('Delete')], feature, OFF)).to.deep.equal(LOST)
    expect(losing([movedFrom('linux_virtual_machine', machine), patch('Detach')], feature, OFF)).to.deep.equal([])
  })
})
