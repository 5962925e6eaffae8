import {expect} from 'chai'

import {AZURERM_ONLY} from '../oracle/schema.js'
import {BINARY_NAMES, describeTier, withSandbox} from './index.js'

describeTier(2, 'a sandbox', () => {
  for (const binary of BINARY_NAMES) {
    it(`lets ${binary} look for a provider in its mirror only`, () =>
      withSandbox({binary, files: {'main.tf': AZURERM_ONLY}, providers: []}, async (sandbox) => {
        const {exitCode, stderr} = await sandbox.terraform(['init', '-no-color'])
        expect(exitCode).to.equal(1)
        expect(stderr).to.include(`${sandbox.dir}/mirror`)
        expect(sandbox.arm.refusedHosts).to.deep.equal([])
      }))
  }

  it("passes on none of the developer's credentials", async () => {
    process.env.ARM_OIDC_TOKEN = 'mine'
    try {
      const seen = await withSandbox({}, (sandbox) => sandbox.inside(async () => process.env.ARM_OIDC_TOKEN))
      expect([seen, process.env.ARM_OIDC_TOKEN]).to.deep.equal([undefined, 'mine'])
    } finally {
      delete process.env.ARM_OIDC_TOKEN
    }
  })
})
