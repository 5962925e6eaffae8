import {expect} from 'chai'

import {describeTier, fixture, PAID_FLAGS, type Sandbox, succeeded, withSandbox} from '../support/index.js'

const idsIn = ({arm}: Sandbox, pattern: RegExp): string[] =>
  arm.store.snapshot().flatMap(([, {id}]) => (pattern.test(id) ? [id] : []))

const SOFT_DELETED = /\/deleted(Vaults|Accounts)\//i

describeTier(3, "what azurerm's features did on destroy", function () {
  this.timeout('20m')

  it('is done after the move: a purge frees a name, and an OS disk goes with its machine', () =>
    withSandbox({from: fixture('destroy')}, async (box) => {
      await box.init()
      await box.apply()
      const {verify} = JSON.parse(succeeded(await box.azshift(['migrate', '--json', ...PAID_FLAGS])).stdout)
      expect(verify).to.include({grade: 'state-only', remaining: 0})
      const written = box.arm.writes.length
      await box.init()
      await box.apply()
      expect(box.arm.writes.slice(written), 'the move').to.deep.equal([])

      succeeded(await box.azshift(['finish']))
      await box.init()
      await box.apply()
      const edits = ['-var=home=b', '-var=kind=TextAnalytics']
      await box.apply(edits)
      expect(idsIn(box, /\/vaults\/kv-destroy$/)[0]).to.include('/rg-b/')
      expect(box.arm.store.get(idsIn(box, /\/accounts\/cog-destroy$/)[0] ?? '')?.kind).to.equal('TextAnalytics')

      const [disk] = idsIn(box, /\/disks\//)
      expect(disk).to.be.a('string')
      await box.apply([...edits, '-destroy', '-target=azapi_resource.linux_virtual_machine'])
      expect(idsIn(box, /\/disks\//)).to.deep.equal([])
      await box.apply([...edits, '-destroy'])
      expect(idsIn(box, SOFT_DELETED)).to.deep.equal([])
    }))

  it('keeps a group on azurerm, which refuses to delete what it does not manage', () =>
    withSandbox({from: fixture('verify/group-safeguard')}, async (box) => {
      const {convert} = JSON.parse(succeeded(await box.azshift(['migrate', '--json'])).stdout)
      expect(convert.stayed[0]).to.deep.include({address: 'azurerm_resource_group.rg', prices: ['safeguard-lost']})

      succeeded(await box.azshift(['convert', '--accept', 'safeguard-lost']))
      const refused = await box.azshift(['verify', '--json'])
      expect(refused.exitCode).to.equal(3)
      expect(JSON.parse(refused.stdout).findings.map(({code}) => code)).to.deep.equal(['safeguard-lost'])
      succeeded(await box.azshift(['verify', '--accept', 'safeguard-lost']))
    }))
})
