import {expect} from 'chai'

import {describeTier, withSandbox} from '../../support/index.js'
import {KNOWN_VALUES} from './known-values.js'

describeTier(2, "the evaluator's expected values", () => {
  it("are Terraform's", () => {
    const outputs = Object.keys(KNOWN_VALUES).map((text, at) => `output "o${at}" {\n  value = ${text}\n}\n`)
    return withSandbox({files: {'main.tf': outputs.join('')}}, async (sandbox) => {
      const {output_changes: changes} = JSON.parse((await sandbox.plan()).json)
      for (const [at, [text, value]] of Object.entries(KNOWN_VALUES).entries()) {
        expect(changes[`o${at}`].after, text).to.deep.equal(value)
      }
    })
  })
})
