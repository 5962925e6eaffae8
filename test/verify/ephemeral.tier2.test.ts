import {expect} from 'chai'

import {BINARY_NAMES, describeTier, withSandbox} from '../support/index.js'

const CODE = `ephemeral "random_password" "admin" {
  count  = 2
  length = 20
}
resource "terraform_data" "marker" {}
`

describeTier(2, 'verify, with ephemeral resources', () => {
  for (const binary of BINARY_NAMES) {
    it(`calls an unchanged root zero diff under ${binary}`, () =>
      withSandbox({binary, providers: ['random'], files: {'main.tf': CODE}}, async (box) => {
        await box.init()
        await box.apply()
        const {exitCode, stdout, stderr} = await box.azshift(['verify', '--json', '--terraform', binary])
        expect(exitCode, stderr + stdout).to.equal(0)
        expect(JSON.parse(stdout).resources.map(({address}) => address)).to.deep.equal(['terraform_data.marker'])
      }))
  }
})
