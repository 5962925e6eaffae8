import {expect} from 'chai'

import {generate} from '../../src/workflows/generate/generate.js'
import {verify} from '../../src/workflows/verify/verify.js'
import {describeTier, fixture, Sandbox} from '../support/index.js'
import {KEYS, Terminal, withTerminal} from '../ui/terminal.js'

const DATA = 'module.network.module.subnet["data"].azapi_resource.this'

describeTier(3, 'a module upgrade with real azapi', () => {
  let box: Sandbox
  let bumped: string
  before(async () => {
    box = await Sandbox.open({from: fixture('advice')})
    await box.init()
    await box.apply()
    bumped = box.read('main.tf').replace('./old', './new')
  })
  after(() => box.close())

  it('names the instance, the block and the cure when a move in two hops fails the plan', async () => {
    box.write({'main.tf': bumped.replace(/resource_group_name.*/, 'parent_id = azapi_resource.group.id')})
    const {diagnostics, findings} = await box.inside(() => verify({dir: box.root}))
    expect(diagnostics[0]).to.include({code: 'move-unplannable', address: 'module.network.azurerm_subnet.this["app"]'})
    expect(diagnostics[0].place.file).to.equal(box.path('new/main.tf'))
    expect(findings[0].remedy).to.include('Run azshift generate')
  })

  it('offers the inputs in the wizard, before it writes anything', () => {
    box.write({'main.tf': bumped})
    return withTerminal(new Terminal(box, [], {NO_COLOR: '1'}), async (terminal) => {
      await terminal.sees('set lock = { name = "lock-vnet-prod" } on module.network (tested)')
      await terminal.answer('Put them in the module calls?', KEYS.enter)
      await terminal.sees('0 to add, 1 to change, 0 to destroy')
      await terminal.answer('in a pager)?', KEYS.ctrlC)
      expect(await terminal.exitCode).to.equal(130)
      expect(box.read('main.tf')).to.equal(bumped)
    })
  })

  it('writes the inputs that a plan bears out, and withdraws the one that harms another subnet', async () => {
    box.write({'main.tf': bumped})
    const result = await box.inside(() => generate({dir: box.root, fixInputs: true}))
    expect(result).to.deep.include({outcome: 'done', plan: {add: 0, change: 1, destroy: 0}})
    expect(result.inputs.set.map(({path, tested}) => `${path.join('.')} ${tested}`)).to.have.members([
      'lock.name true',
      'subnets.app.outbound true',
      'subnets.data.outbound true',
    ])
    expect(box.read('main.tf'))
      .to.include('parent_id = azapi_resource.group.id')
      .and.include('name = "lock-vnet-${var.env}"')
      .and.not.match(/^ {2}link_policies/m)

    const verdict = await box.inside(() => verify({dir: box.root}))
    expect(verdict.resources.find(({address}) => address === DATA).writes).to.deep.equal([
      {path: 'body.properties.privateLinkServiceNetworkPolicies', kind: 'changed', live: 'Disabled', new: 'Enabled'},
    ])
    expect(verdict.diagnostics.find(({code}) => code === 'advice-withdrawn').message).to.include('subnet["app"]')
    const accept = verdict.toAccept.map((item) => ({...item, reason: 'The module has no input for it.'}))
    expect(accept).to.have.length(1)
    expect((await box.inside(() => verify({dir: box.root, accept}))).outcome).to.equal('done')
  })
})
