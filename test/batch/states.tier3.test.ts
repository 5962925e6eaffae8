import {rmSync} from 'node:fs'

import {expect} from 'chai'

import {findBinary} from '../../scripts/tools/find.js'
import {LOCK_FILE, lockedVersions} from '../../src/terraform/lock-file.js'
import {batch} from '../../src/workflows/batch/batch.js'
import {migrate} from '../../src/workflows/migrate.js'
import {type HttpBackend, withHttpBackend} from '../support/http-backend.js'
import {describeTier, fixture, PAID, type Sandbox, succeeded, withSandbox} from '../support/index.js'
import type {BinaryName} from '../support/tiers.js'

const CONFIG = `version: 1
roots:
  - dir: .
    states: [dev, prod]
    backendConfig: ['{state}.hcl']
    varFiles: ['{state}.tfvars']
`

/** One root with a lock file, whose states lie in a remote backend. `test` is a copy of `dev` that azshift never sees. */
function withTeam(binary: BinaryName, work: (box: Sandbox, backend: HttpBackend) => Promise<void>): Promise<void> {
  return withHttpBackend((backend) =>
    withSandbox({from: fixture('migrate/backend-config'), binary}, async (box) => {
      const asTest = (text: string) => text.replaceAll('rg-dev', 'rg-test').replaceAll('acrdev', 'acrtest')
      box.arm.store.load(JSON.parse(asTest(box.read('store.json'))))
      box.write({'azshift.yaml': CONFIG, 'test.tfstate': asTest(box.read('dev.tfstate'))})
      for (const name of ['dev', 'prod', 'test']) {
        const host = binary === 'tofu' ? 'registry.opentofu.org' : 'registry.terraform.io'
        backend.states.set(name, box.read(`${name}.tfstate`).replaceAll('registry.terraform.io', host))
        rmSync(box.path(`${name}.tfstate`))
      }
      for (const name of ['dev', 'prod', 'test', 'new']) {
        box.write({[`${name}.hcl`]: backend.configFor(name), [`${name}.tfvars`]: `env = "${name}"\n`})
      }
      succeeded(await box.terraform(['init', '-backend=false']))
      await work(box, backend)
    }),
  )
}

/** As a pipeline plans: it may not change the lock file. */
async function planOf(box: Sandbox, name: string): Promise<string> {
  succeeded(await box.terraform(['init', '-reconfigure', '-lockfile=readonly', `-backend-config=${name}.hcl`]))
  const {counts, imports} = await box.plan([`-var-file=${name}.tfvars`])
  return `${counts}, ${imports} imports`
}

const applyPlan = async (box: Sandbox) => succeeded(await box.terraform(['apply', box.path('../saved.tfplan')]))

const writesTo = ({requests}: HttpBackend): string[] => requests.filter((request) => !request.startsWith('GET'))

describeTier(3, 'states that differ by backend configuration', () => {
  it('are migrated by one batch and one commit, and finished together', () =>
    withTeam('terraform', async (box, backend) => {
      const run = (step: 'finish' | 'migrate') =>
        box.inside(() => batch({config: box.path('azshift.yaml'), step, settings: {accept: PAID.accept}}))
      const migrated = await run('migrate')
      expect(
        migrated.roots[0]?.workspaces.map(({grade}) => grade),
        JSON.stringify(migrated),
      ).to.eql(['clean', 'clean'])
      expect(writesTo(backend)).to.deep.equal([])
      expect((await run('migrate')).roots[0]).to.deep.include({resumed: true, edited: []})

      expect(await planOf(box, 'test'), 'a state that was never seen').to.equal('2/0/0, 0 imports')
      expect(await planOf(box, 'new'), 'a state that is empty').to.equal('4/0/0, 0 imports')
      expect(await planOf(box, 'dev')).to.equal('0/0/0, 2 imports')
      await applyPlan(box)
      expect((await run('finish')).roots[0]?.diagnostics[0]?.message).to.include('State "prod" has not applied')
      expect(await planOf(box, 'prod')).to.equal('0/0/0, 2 imports')
      await applyPlan(box)
      expect(writesTo(backend)).to.include.members(['LOCK prod', 'POST prod', 'UNLOCK prod'])
      expect(box.arm.writes).to.deep.equal([])

      expect((await run('finish')).outcome).to.equal('done')
      expect(lockedVersions(box.root)).to.have.all.keys('azapi')
      succeeded(await box.terraform(['init', '-lockfile=readonly', '-backend-config=prod.hcl']))
    }))

  it('are migrated one at a time with OpenTofu, and a lock that someone holds is left alone', () =>
    withTeam('tofu', async (box, backend) => {
      const lock = JSON.stringify({ID: 'theirs'})
      backend.locks.set('prod', lock)
      for (const name of ['dev', 'prod']) {
        const inputs = {backendConfig: [box.path(`${name}.hcl`)], varFiles: [box.path(`${name}.tfvars`)]}
        const options = {dir: box.root, terraform: findBinary('tofu'), ...inputs}
        const {verify, diagnostics} = await box.inside(() => migrate(options))
        expect(verify.grade, JSON.stringify(diagnostics)).to.equal('clean')
      }
      expect([writesTo(backend), backend.locks.get('prod')]).to.deep.equal([[], lock])
      expect(box.read(LOCK_FILE)).to.include('provider "registry.opentofu.org/azure/azapi"')
      expect(await planOf(box, 'dev')).to.equal('0/0/0, 2 imports')
      expect(await planOf(box, 'new')).to.equal('4/0/0, 0 imports')
    }))
})
