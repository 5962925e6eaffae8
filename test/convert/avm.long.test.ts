import {expect} from 'chai'

import {describeTier, fixture, type Sandbox, succeeded, withSandbox} from '../support/index.js'
import {advisedCheck, expectAsListed, linesOf, rowsOf} from './first-plan.js'

/** The steps of UPGRADE.md, each with the edit that it asks for. */
const STEPS: readonly (readonly [string, RegExp, string])[] = [
  ['Set the new input `parent_id`', /resource_group_name( += \S+)name\n {2}lock/, 'parent_id$1id\n  lock'],
  ['In each element of `records`', /resource_group_name = \S+, zone_name = (\S+)name/, 'parent_id = $1id'],
  ['`resource_guid` for `resource.resource_guid`', /\.resource\.resource_guid/, '.resource_guid'],
]

async function upgrade(box: Sandbox): Promise<string> {
  succeeded(await box.azshift(['convert', 'module', '--style', 'avm']))
  const notes = box.read('module/UPGRADE.md')
  for (const [step, from, to] of STEPS) {
    expect(notes).to.include(step)
    box.write({'main.tf': box.read('main.tf').replace(from, to)})
  }
  await box.init()
  return notes
}

const withInput = (box: Sandbox, line: string): void =>
  box.write({'main.tf': box.read('main.tf').replace('source = "./module"', `$&\n  ${line}`)})

describeTier(3, 'a module in the AVM style', function () {
  this.timeout('40m')

  it('upgrades as its UPGRADE.md says, and then takes edits as it did under azurerm', () =>
    withSandbox({from: fixture('convert/avm')}, async (box) => {
      await box.init()
      await box.apply()
      const deployed = box.arm.writes.length
      const notes = await upgrade(box)

      const first = await box.plan()
      expectAsListed(notes, linesOf(first.json))
      expect(JSON.parse(first.json).output_changes.guid.actions).to.deep.equal(['no-op'])
      succeeded(await box.azshift(advisedCheck(notes)))
      await box.apply()
      const sent = box.arm.writes.slice(deployed)
      const writers = new Set(rowsOf(notes).flatMap(({address, writes}) => (writes ? address : [])))
      expect(sent.map(({method}) => method)).to.deep.equal([...writers].map(() => 'PUT'))
      expect((await box.plan()).counts).to.equal('0/0/0')

      const planned = async (...values: string[]): Promise<string[]> =>
        linesOf((await box.plan(values.map((value) => `-var=${value}`))).json).filter((line) => !line.endsWith(' read'))
      expect(await planned('zones=["1","2","3"]', 'tags={team="a"}')).to.have.members(
        ['this', 'public_ip', 'public_ip_prefix_spare'].map((label) => `azapi_resource.${label} updated in place`),
      )
      for (const edit of ['zones=["1"]', 'zones=[]', 'prefix_length=29']) {
        expect(await planned(edit), edit).to.deep.equal(['azapi_resource.public_ip_prefix_spare delete,create'])
      }

      withInput(box, 'retry = { error_message_regex = ["Busy"] }\n  timeouts = { create = "2h" }')
      const written = box.arm.writes.length
      await box.apply()
      expect(box.arm.writes).to.have.length(written)

      withInput(
        box,
        'resource_types = { network_public_ip_prefixes = "Microsoft.Network/publicIPPrefixes@2024-05-01" }',
      )
      withInput(box, 'ignore_body_changes = { network_public_ip_prefixes = ["tags"] }')
      await box.apply()
      expect(box.arm.writes.slice(written).map(({apiVersion}) => apiVersion)).to.deep.equal(['2024-05-01'])
      expect((await box.plan()).counts).to.equal('0/0/0')
    }))

  it('deploys from nothing, while its parents have no ids yet, and refuses an id of another type', () =>
    withSandbox({from: fixture('convert/avm')}, async (box) => {
      await upgrade(box)
      await box.apply()
      expect((await box.plan()).counts).to.equal('0/0/0')

      box.write({
        'main.tf': box.read('main.tf').replace('azurerm_private_dns_zone.this.id', 'azurerm_resource_group.this.id'),
      })
      const refused = await box.terraform(['plan', '-no-color'])
      expect(refused.stderr).to.include('must be a resource id of the type privateDnsZones')
    }))
})
