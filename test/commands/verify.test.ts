import {expect} from 'chai'

import {fixture, withSandbox} from '../support/index.js'

const PLAN = fixture('verify/traps/plans/plan.json')

describe('azshift verify', () => {
  it('exits 3 on an unsafe saved plan, prints JSON and writes the report, with no Terraform', () =>
    withSandbox({}, async (box) => {
      const run = await box.azshift(['verify', '--plan', PLAN, '--json', '--report', 'pr.md'], {env: {PATH: ''}})
      expect(run.exitCode).to.equal(3)
      const {grade, resources, findings} = JSON.parse(run.stdout)
      expect(grade).to.equal('destructive')
      expect(resources[0]).to.include.keys('address', 'grade')
      expect(findings[0]).to.include.keys('code', 'address', 'message')
      expect(box.read('pr.md')).to.contain('azapi_resource.law')
    }))

  const failures = [
    ['a second plan with no first', ['--unsuppressed-plan', PLAN], 2, '--plan'],
    ['a report in a folder that is not there', ['--plan', PLAN, '--report', 'none/pr.md'], 1, 'write the report'],
  ]
  for (const [name, args, exitCode, words] of failures) {
    it(`exits ${exitCode} for ${name}`, () =>
      withSandbox({}, async (box) => {
        const run = await box.azshift(['verify', ...args])
        expect(run).to.include({exitCode, stdout: ''})
        expect(run.stderr).to.contain(words)
      }))
  }
})
