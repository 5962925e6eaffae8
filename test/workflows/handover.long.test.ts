import {rmSync} from 'node:fs'

import {expect} from 'chai'

import {entriesText} from '../../src/verify/accept/print.js'
import {generate} from '../../src/workflows/generate/generate.js'
import {verify} from '../../src/workflows/verify/verify.js'
import {removed} from '../pair/estate.js'
import {describeTier, fixture, succeeded, withSandbox} from '../support/index.js'

const run = (box, workflow, options = {}) => box.inside(() => workflow({dir: box.root, ...options}))
const codes = (items) => items.map(({code}) => code)

describeTier(3, 'awkward handovers, with real azapi', () => {
  const ASSOCIATION = 'azurerm_management_group_subscription_association.this'
  for (const [name, shipped] of [
    ['the root', ''],
    ['its module', removed(ASSOCIATION)],
  ]) {
    it(`takes a forget that a map chose as accepted, where ${name} has the block`, () =>
      withSandbox(
        {from: fixture('generate/subscription-vending'), files: {'vend/removed.tf': shipped}},
        async (box) => {
          await run(box, generate, {
            offline: true,
            map: {entries: [{from: `module.vend.${ASSOCIATION}[0]`, to: 'forget'}]},
          })
          const verdict = await run(box, verify)
          // The root's features forbid a cancellation, and the new module cancels on destroy.
          expect(codes(verdict.findings)).to.deep.equal(['safeguard-lost'])
          expect(verdict.accepted[0]).to.include({code: 'orphaned', by: 'map'})
          if (shipped) return

          // The new code makes two writes of its own, which are no part of the handover.
          expect(codes(verdict.toAccept)).to.have.members(['rewrite', 'change', 'safeguard-lost'])
          box.write({'azshift.accept.yaml': entriesText(verdict.toAccept, true)})
          expect(await run(box, verify)).to.deep.include({outcome: 'done', unmatched: []})
        },
      ))
  }

  it('imports a role definition under the scope that the code gives it', () =>
    withSandbox({from: fixture('generate/role-scope')}, async (box) => {
      expect(await run(box, generate)).to.deep.include({outcome: 'done', plan: {add: 0, change: 0, destroy: 0}})
      expect(await run(box, verify)).to.deep.include({outcome: 'done', grade: 'clean', accepted: []})
    }))

  it('gives the replace() without which an azurerm block refuses a respelled id', () =>
    withSandbox({from: fixture('generate/plan-reader')}, async (box) => {
      const {diagnostics} = await run(box, generate)
      expect(codes(diagnostics)).to.include.members(['id-respelled', 'id-refused'])
      const [cure] = /replace\(.*\)/.exec(diagnostics.find(({code}) => code === 'id-respelled').remedy)
      box.write({'main.tf': box.read('main.tf').replace('azapi_resource.plan.id', cure)})
      // The emulator serves no site configuration, so the app plans that in any case.
      const {grade, resources} = await run(box, verify)
      expect(grade).not.to.equal(null)
      const of = (wanted) => resources.find(({address}) => address === wanted)
      expect(of('azapi_resource.plan')).to.include({grade: 'clean', imported: true})
      expect(of('azurerm_linux_web_app.farm').writes.map(({path}) => path)).not.to.include('service_plan_id')
    }))

  it('names an import in another case, in a root that has no state yet', () =>
    withSandbox({from: fixture('verify/import-casing')}, async (box) => {
      rmSync(box.path('terraform.tfstate'))
      box.write({'main.tf': box.read('before.tf.txt')})
      const [{code, remedy}] = (await run(box, verify)).findings
      expect(code).to.equal('type-casing')
      expect(remedy).to.contain('import block at main.tf:20')
      box.write({'main.tf': box.read('main.tf').replace(/"\S+RoleDefinitions\S+"/, /".*"/.exec(remedy)[0])})
      expect((await run(box, verify)).findings).to.deep.equal([])
    }))

  it('gives the steps that mend the state after the write that failed', () =>
    withSandbox({from: fixture('verify/import-casing')}, async (box) => {
      const {address, remedy} = (await run(box, verify)).findings.find(({code}) => code === 'type-casing')
      await box.init()
      succeeded(await box.terraform(['state', 'rm', address]))
      box.write({'import.tf': `${/import \{[^}]*\}/.exec(remedy)[0]}\n`})
      expect(await run(box, verify)).to.deep.include({outcome: 'done', grade: 'clean'})
    }))
})
