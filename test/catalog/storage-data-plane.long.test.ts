import {expect} from 'chai'

import {failure} from '../../src/emulator/service.js'
import {describeTier, fixture, PAID_FLAGS, Sandbox} from '../support/index.js'
import {succeeded} from '../support/sandbox.js'

const CHILDREN = [
  'blobServices/default/containers/inbox',
  'blobServices/default/containers/outbox',
  'blobServices/default/containers/reports',
  'fileServices/default/shares/profiles',
  'fileServices/default/shares/tools',
  'queueServices/default/queues/events',
  'queueServices/default/queues/orders',
  'tableServices/default/tables/customers',
]

describeTier(3, 'storage behind a private endpoint', () => {
  let box: Sandbox

  function idsInState(): string[] {
    const state: {resources: {mode: string; instances: {attributes: {id: string}}[]}[]} = JSON.parse(
      box.read('terraform.tfstate'),
    )
    const managed = state.resources.filter(({mode}) => mode === 'managed')
    return managed.flatMap(({instances}) => instances.map(({attributes}) => attributes.id))
  }

  before(async () => {
    box = await Sandbox.open({from: fixture('storage-data-plane')})
    await box.init()
    await box.apply()
    expect(idsInState().filter((id) => id.startsWith('https://'))).to.have.length(5)

    const answer = () => failure(403, 'AuthorizationFailure', 'This request is not authorized.')
    box.arm.intercept({host: /\.core\.localhost$/, path: /^/, answer})
    succeeded(await box.azshift(['convert', ...PAID_FLAGS]))
    await box.init()
  })

  after(() => box.close())

  it('moves from URL ids and ARM ids alike, with no change and no write', async () => {
    const plan = await box.plan()
    expect(plan.counts, plan.text).to.equal('0/0/0')
    expect(plan.text).not.to.contain('Changes to Outputs')

    const writes = box.arm.writes.length
    await box.apply()
    expect(box.arm.writes.slice(writes)).to.deep.equal([])
    const children = idsInState().flatMap((id) => id.split('/storageAccounts/stdata/').slice(1))
    expect(children).to.have.members(CHILDREN)
  })

  it('touches only the account when its tags change', async () => {
    box.write({'main.tf': box.read('main.tf').replace('"first"', '"second"')})
    const plan = await box.plan()
    expect(plan.counts, plan.text).to.equal('0/1/0')
  })
})
