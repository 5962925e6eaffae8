import {expect} from 'chai'

import {convert} from '../../src/workflows/convert/convert.js'
import {verify} from '../../src/workflows/verify/verify.js'
import {fixture, withSandbox} from '../support/index.js'
import {refusalOf} from '../support/scratch.js'

const FILE = 'azshift.accept.yaml'
const PLANS = {plan: 'plans/plan.json', unsuppressedPlan: 'plans/unsuppressed.json'}
const VERIFY = ['verify', '--plan', PLANS.plan, '--unsuppressed-plan', PLANS.unsuppressedPlan]
const STALE = '  - {code: rewrite, address: azapi_resource.gone, reason: Old}\n'

const offerIn = (text) => `${/^(version: 1\naccept:\n)?( {2}- code: .*\n( {4}\S.*\n)+)+/m.exec(text)[0]}`
const inTraps = (work) => withSandbox({from: fixture('verify/traps')}, work)

describe('acceptances on the command line', () => {
  it('pass once the printed entries are pasted, and show in the text and the report', () =>
    inTraps(async (box) => {
      const failing = await box.azshift([...VERIFY, '--accept', 'orphaned', '--report', 'pr.md'])
      expect(failing.exitCode).to.equal(3)
      const offer = offerIn(failing.stdout)
      expect(offer).to.contain('code: destructive').and.contain('code: latent-loss').and.not.contain('orphaned')
      expect(box.read('pr.md')).to.contain(offer)

      box.write({[FILE]: offer.replace('Reviewed. Say why here.', 'It is <b>empty</b>') + STALE})
      const passing = await box.azshift([...VERIFY, '--accept', 'orphaned,type-casing', '--report', 'pr.md'])
      expect(passing.exitCode, passing.stdout).to.equal(0)
      for (const words of [
        'It is <b>empty</b>',
        'By --accept orphaned',
        '--accept type-casing',
        'azapi_resource.gone',
      ]) {
        expect(passing.stdout).to.contain(words)
      }
      expect(box.read('pr.md')).to.contain('It is \\<b\\>empty').and.contain('match nothing (2)')
    }))

  it('never take an incomplete plan or a destruction by its code', () =>
    inTraps(async (box) => {
      expect((await box.azshift([...VERIFY, '--accept', 'incomplete-plan'])).exitCode).to.equal(2)
      for (const accept of ['incomplete-plan', 'destructive', {code: 'destructive', address: '*', reason: 'All'}]) {
        const [{code}] = await refusalOf(verify({dir: box.root, plan: box.path(PLANS.plan), accept: [accept]}))
        expect(code).to.equal('acceptance-invalid')
      }
    }))

  it('stop convert before it writes, if their file is faulty', () =>
    withSandbox({from: fixture('estate'), files: {[FILE]: 'version: 2\n'}}, async (box) => {
      const before = box.files()
      expect((await refusalOf(convert({dir: box.root})))[0].code).to.equal('acceptance-version')
      expect(box.files()).to.deep.equal(before)
    }))

  it('reach every report of a batch, whose records notice a changed file', () =>
    inTraps(async (box) => {
      // The second root fails, so that the first one's record outlasts the run.
      const roots = [
        {dir: '.', ...PLANS, accept: ['orphaned']},
        {dir: 'other', plan: 'none.json'},
      ]
      box.write({'c.json': JSON.stringify({version: 1, roots}), 'other/main.tf': 'provider "azurerm" {}\n'})
      const reports = ['--report', 'r.md', '--junit', 'r.xml', '--json-report', 'r.json']
      const run = async () => {
        const {stdout} = await box.azshift(['batch', '--config', 'c.json', '--step', 'verify', ...reports])
        return {stdout, root: JSON.parse(box.read('r.json')).roots[0]}
      }

      const offer = offerIn((await run()).stdout)
      expect(box.read('r.md')).to.contain(offer)
      box.write({[FILE]: offer + STALE})
      const {stdout, root} = await run()
      expect(root).to.include({outcome: 'done', resumed: false})
      const merged = await box.azshift(['batch', '--merge', 'r.json'])
      for (const text of [stdout, merged.stdout, ...['r.md', 'r.xml', 'r.json'].map((name) => box.read(name))]) {
        expect(text).to.contain('Say why here').and.contain('By --accept orphaned').and.contain('azapi_resource.gone')
      }

      expect((await run()).root.resumed).to.equal(true)
      box.write({[FILE]: 'version: 1\n'})
      expect((await run()).root).to.include({outcome: 'unsafe', resumed: false})
    }))
})
