import {expect} from 'chai'

import {at} from '../../src/emulator/document.js'
import {describeTier, fixture, type PlanRun, type Sandbox, succeeded, withSandbox} from '../support/index.js'

/** By subnet, the names of its security group and its route table. */
const linksIn = ({arm}: Sandbox) =>
  Object.fromEntries(
    arm.store
      .ofType('Microsoft.Network/virtualNetworks/subnets')
      .map((subnet) => [
        subnet.name,
        ['networkSecurityGroup', 'routeTable'].flatMap(
          (link) => String(at(subnet, `properties.${link}.id`) ?? '').match(/\w+$/) ?? [],
        ),
      ]),
  )

const changesIn = ({json}: PlanRun): string[] =>
  JSON.parse(json)
    .resource_changes.filter(({change}) => change.actions.some((action) => /create|update|delete/.test(action)))
    .map(({address, change}) => `${change.actions.join(' ')} ${address}`)

describeTier(3, 'associations across modules, a trigger on an attribute and an input that azapi cannot carry', () => {
  it('move with no write, and then do what they did under azurerm', function () {
    this.timeout('10m')
    return withSandbox({from: fixture('lifts')}, async (box) => {
      await box.init()
      await box.apply()
      const deployed = box.arm.writes.length
      succeeded(await box.azshift(['migrate', '--secrets', '--allow', 'rewrite']))
      const code = Object.entries(box.files()).flatMap(([name, text]) => (name.endsWith('.tf') ? text : []))
      expect(code.join('\n')).not.to.contain('resource "azurerm_')
      await box.init()
      // The SQL server's password and settings are its own price.
      expect(
        changesIn(await box.plan()).filter((line) => !/^create azapi_update_resource|^update .*sql_server/.test(line)),
      ).to.deep.equal(['create terraform_data.virtual_network_spoke_address_space'])
      await box.apply()
      expect(box.arm.writes.slice(deployed).filter(({path}) => !/\/servers\/sql-orders/.test(path))).to.deep.equal([])
      expect(linksIn(box)).to.deep.equal({web: ['nsg'], app: ['rt']})

      const edits = ['-var=routed_subnet=web', '-var=address_space=["10.1.0.0/16","10.2.0.0/16"]']
      expect(changesIn(await box.plan(edits))).to.include('delete create terraform_data.routes')
      // Until it has its guards, Azure may refuse a write that meets another.
      await box.apply([...edits, '-parallelism=1'])
      expect(linksIn(box)).to.deep.equal({web: ['nsg', 'rt'], app: []})

      const refused = await box.terraform([
        'plan',
        '-no-color',
        ...edits,
        '-var=sync_on={a="b"}',
        '-var=administrator=null',
      ])
      expect(refused.stderr).to.contain('cannot take triggers').and.contain('azuread_administrator')
      expect(refused.exitCode).to.equal(1)
    })
  })
})
