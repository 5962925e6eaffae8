import {expect} from 'chai'

import {BINARY_NAMES, describeTier, fixture, succeeded, withSandbox} from '../support/index.js'

describeTier(3, 'azshift generate with real azapi', () => {
  for (const binary of BINARY_NAMES) {
    for (const strategy of ['auto', 'import']) {
      it(`gives ${binary} an apply that writes nothing, with strategy ${strategy}`, () =>
        withSandbox({from: fixture('generate', 'handwritten', 'after'), binary}, async (sandbox) => {
          const generate = () => sandbox.azshift(['generate', '--strategy', strategy, '--terraform', binary, '--json'])
          await sandbox.init()
          succeeded(await generate())
          expect((await sandbox.plan()).counts).to.equal('0/0/0')
          await sandbox.apply()
          expect(sandbox.arm.writes).to.deep.equal([])
          expect(JSON.parse((await generate()).stdout)).to.deep.include({outcome: 'done', edits: []})
        }))
    }
  }

  for (const binary of BINARY_NAMES) {
    it(`gives ${binary} a plan when one instance of a resource moves and another is forgotten`, () =>
      withSandbox({from: fixture('generate', 'handwritten', 'after'), binary}, async (sandbox) => {
        const code = sandbox.read('main.tf').replace(/("subnet" \{\s+for_each += )toset\(.*/, '$1toset(["hub"])')
        const switchedOff = 'resource "azurerm_resource_group" "this" {\ncount = 0\nname = "x"\nlocation = "x"\n}\n'
        sandbox.write({'main.tf': code + switchedOff, map: 'azurerm_subnet.this["spoke"] -> forget'})
        const {stdout} = await sandbox.azshift(['generate', '--map', 'map', '--terraform', binary, '--json'])
        expect(JSON.parse(stdout)).to.deep.include({outcome: 'done', plan: {add: 0, change: 0, destroy: 0}})
      }))
  }

  it('writes nothing when the credentials are refused', () =>
    withSandbox({from: fixture('generate', 'handwritten', 'after')}, async (sandbox) => {
      sandbox.arm.refuseCredentials()
      const before = sandbox.files()
      const {exitCode, stderr} = await sandbox.azshift(['generate'])
      expect(exitCode).to.equal(1)
      expect(stderr).to.include('--offline')
      expect(sandbox.files()).to.deep.equal(before)
    }))
})
