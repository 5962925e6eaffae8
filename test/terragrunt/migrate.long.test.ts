import {expect} from 'chai'

import {describeTier, succeeded, withSandbox} from '../support/index.js'
import {CASE, planOf, terragrunt, UNITS} from './units.js'

const [DEV = '', PROD = '', APP = ''] = UNITS

describeTier(3, 'a tree of Terragrunt units', () => {
  it("is migrated by one batch run, after which Terragrunt's own plans are empty, and is then finished", () =>
    withSandbox({from: CASE}, async (box) => {
      const batch = async (...args: string[]) =>
        JSON.parse(succeeded(await box.azshift(['batch', '--json', ...args], {cwd: 'repo'})).stdout)
      await terragrunt(box, APP, 'apply', '-auto-approve')
      const states = () =>
        ['dev-registry', 'prod-registry', 'dev-app'].map((name) => box.read(`states/tg-${name}.tfstate`))
      const before = states()

      const {roots} = await batch()
      expect(roots.map(({root, workspaces}: never) => [root, workspaces[0]['grade']])).to.deep.equal([
        ['live/dev/app', 'clean'],
        ['live/dev/registry', 'clean'],
        ['live/prod/registry', 'clean'],
      ])
      expect(states()).to.deep.equal(before)
      expect(box.read('repo/modules/registry/main.tf')).to.include('resource "azapi_resource"')
      expect(await planOf(box, DEV)).to.equal('0/0/0, 2 imported')
      expect(await planOf(box, PROD)).to.equal('0/0/0, 2 imported')
      expect(await planOf(box, APP)).to.equal('0/0/0, 0 imported')

      for (const unit of [DEV, PROD]) await terragrunt(box, unit, 'apply', '-auto-approve')
      const finished = await batch('--step', 'finish', '--shared-modules')
      expect(finished.roots[1].edited).to.include('live/dev/registry/azshift.imports.tf')
      await terragrunt(box, PROD, 'apply', '-auto-approve')
      expect(await planOf(box, PROD)).to.equal('0/0/0, 0 imported')
    }))
})
