import {join} from 'node:path'

import {expect} from 'chai'

import {checkReportPath} from '../../src/commands/base/report-file.js'
import {refusalOf, withFolder} from '../support/scratch.js'

describe('the path of a report', () => {
  const files = {'main.tf': '', 'old.md': '', 'docs/a.md': ''}

  for (const name of ['docs', 'missing/pr.md', 'old.md/pr.md', 'main.tf', 'prod.tfvars', 'terraform.tfstate']) {
    it(`cannot be ${name}`, () =>
      withFolder(files, async (dir) => {
        const [problem] = await refusalOf(checkReportPath(join(dir, name)))
        expect(problem).to.deep.include({code: 'file-access', place: {file: join(dir, name)}})
      }))
  }

  it('can be a new file, or an earlier report', () =>
    withFolder(files, async (dir) => {
      const checks = ['pr.md', 'old.md'].map((name) => checkReportPath(join(dir, name)))
      expect((await Promise.allSettled(checks)).map(({status}) => status)).to.deep.equal(['fulfilled', 'fulfilled'])
    }))
})
