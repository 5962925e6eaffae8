import {expect} from 'chai'

import {convert} from '../../src/workflows/convert/convert.js'
import {describeTier, fixture, PAID, succeeded, withSandbox} from '../support/index.js'

describeTier(3, 'code that leans on what azurerm did for it', () => {
  it('plans once converted, with the same outputs, and is laid out as terraform fmt has it', () =>
    withSandbox({from: fixture('convert/same-meaning')}, async (sandbox) => {
      expect((await convert({dir: sandbox.root, env: sandbox.env, ...PAID})).stayed).to.deep.equal([])
      succeeded(await sandbox.terraform(['fmt', '-check', '-diff']))
      await sandbox.init()
      const plan = await sandbox.plan([], {env: {TF_VAR_timeout: '7', TF_VAR_admin: 'true'}})
      const outputs = JSON.parse(plan.json).planned_values.outputs

      expect(plan.counts).to.equal('7/0/0')
      expect(outputs.by_key.value).to.deep.equal({'10.0.0.0/16': '10.0.0.0/16', '10.1.0.0/16': '10.1.0.0/16'})
      expect(outputs.read_back.value).to.deep.equal([['1', '2', '3'], 7])
      expect(outputs.labels.value).to.match(/edge-a 7\s+edge-b 7/)
    }))
})
