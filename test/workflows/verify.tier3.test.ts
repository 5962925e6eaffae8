import {isDeepStrictEqual} from 'node:util'

import {expect} from 'chai'

import {describeTier, fixture, Sandbox} from '../support/index.js'

const WRITES = ['rewrite', 'change']

describeTier(3, 'verify, with real azapi', () => {
  describe('the grades, against what an apply sends', () => {
    let box, result, outputs, ids, wasLive
    const idOf = (address) => ids.get(address)?.toLowerCase()
    const live = (address) => box.arm.store.get(idOf(address))

    before(async () => {
      box = await Sandbox.open({from: fixture('verify/writes')})
      const files = box.files()
      const run = await box.azshift(['verify', '--json', '--report', '../report.md'])
      expect(run.exitCode, run.stderr).to.equal(3)
      expect(box.files()).to.deep.equal(files)
      expect(box.arm.writes).to.deep.equal([])
      result = JSON.parse(run.stdout)
      outputs = [run.stdout, run.stderr, box.read('../report.md')].join()

      box.arm.acceptEveryWrite()
      await box.init()
      const changes = JSON.parse((await box.plan()).json).resource_changes
      ids = new Map(changes.map(({address, change}) => [address, change.before?.id ?? change.after?.resource_id]))
      wasLive = new Map(
        result.resources
          .filter(({address}) => idOf(address))
          .map(({address}) => [address, structuredClone(live(address))]),
      )
      await box.apply()
    })
    after(() => box.close())

    it('sends a request for exactly the resources graded rewrite or change', () => {
      const graded = result.resources.filter(({grade}) => WRITES.includes(grade)).map(({address}) => idOf(address))
      expect([...new Set(box.arm.writes.map(({path}) => path.toLowerCase()))]).to.have.members(graded)
      expect(result.resources.filter(({grade}) => grade === 'state-only')).to.have.length(2)
    })

    it('changes a live value in exactly those graded change', () => {
      // The emulator keeps no defaults, so only the settings that the estate chose are compared.
      const settings = ({
        tags = {},
        sku,
        zones = [],
        properties: {securityRules, flushConnection, networkSecurityGroup, size, colour},
      }) => [tags, sku?.name, zones, securityRules, flushConnection, networkSecurityGroup, size, colour]
      for (const {address, grade} of result.resources.filter((each) => WRITES.includes(each.grade))) {
        expect(isDeepStrictEqual(settings(live(address)), settings(wasLive.get(address))), address).to.equal(
          grade === 'rewrite',
        )
      }
    })

    it('sees the link that a PUT drops from a resource that azapi made', () => {
      const {writes} = result.resources.find(({address}) => address === 'azapi_resource.native')
      expect(writes.map(({kind, path}) => `${kind} ${path}`)).to.deep.equal([
        'dropped body.properties.networkSecurityGroup',
      ])
    })

    it('loses on the next edit what it called latent loss, and nothing else', async () => {
      const lossy = result.findings.filter(({code}) => code === 'latent-loss').map(({address}) => address)
      expect(lossy).to.deep.equal(['azapi_resource.unguarded', 'azapi_resource.widget'])
      const tagged = ['guarded', 'unguarded', 'carried', 'network', 'widget']
      box.write({
        'override.tf': tagged
          .map((name) => `resource "azapi_resource" "${name}" {\n  tags = { a = "b" }\n}\n`)
          .join(''),
      })
      await box.apply()
      const properties = Object.fromEntries(tagged.map((name) => [name, live(`azapi_resource.${name}`).properties]))
      expect(['guarded', 'unguarded', 'carried'].map((name) => properties[name].securityRules.length)).to.deep.equal([
        1, 0, 1,
      ])
      expect(properties.network.subnets).to.have.length(2)
      expect(properties.widget).not.to.have.property('colour')
    })

    it('shows no secret', () => expect(outputs).to.contain('teal').and.not.to.contain('MARKER'))
  })
})
