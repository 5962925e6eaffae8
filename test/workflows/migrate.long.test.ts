import {expect} from 'chai'

import type {MigrateResult} from '../../src/workflows/migrate.js'
import {deploy, estateOf} from '../batch/estate.js'
import {commitAll, git, useBareGitConfig} from '../edits/git.js'
import {describeTier, fixture, PAID_FLAGS, type Sandbox, withSandbox} from '../support/index.js'

async function run(box: Sandbox, ...args: string[]): Promise<MigrateResult & {plans: number | undefined}> {
  const {stdout, stderr} = await box.azshift(['migrate', '--json', ...PAID_FLAGS, ...args])
  return {...JSON.parse(stdout), plans: stderr.match(/^Planning/gm)?.length}
}

describeTier(3, 'migrate, at length', () => {
  useBareGitConfig()

  it('commits a zero diff in two plans, and a second run changes no file', () =>
    withSandbox({from: fixture('migrate/registry-module')}, async (box) => {
      commitAll(box.root)
      const first = await run(box, '--branch', 'azapi', '--report', '../pr.md')
      expect(first).to.include({outcome: 'done', delivery: 'committed', plans: 2})
      expect(first.verify.counts).to.deep.equal({add: 0, change: 0, destroy: 0, move: 5, import: 2, forget: 0})
      expect(box.read('../pr.md')).to.include('Zero diff').and.include('What the new blocks lack for now')

      expect(await run(box)).to.include({outcome: 'done', delivery: 'unchanged'})
      expect(git(box.root, ['status', '--porcelain', '--branch'])).to.equal('## azapi')
    }))

  it('moves a whole estate, with its replicas and associations, for one write of its balancer', () =>
    withSandbox({from: fixture('migrate/estate')}, async (box) => {
      const result = await run(box)
      expect(result.verify.findings).to.deep.equal([])
      expect(result).to.include({outcome: 'done', delivery: 'written', plans: 2})
      expect(result.verify.counts).to.deep.equal({add: 0, change: 1, destroy: 0, move: 14, import: 2, forget: 2})
      const written = result.verify.resources.filter(({grade}) => grade !== 'clean')
      expect(written.map(({grade, address}) => `${grade} ${address}`)).to.deep.equal([
        'rewrite azapi_resource.load_balancer',
      ])
      expect(box.read('main.tf')).to.not.match(/^resource "azurerm_|\/subscriptions\/\d/m)
    }))

  it('sets drift apart with a third plan, and names what it has not checked', () =>
    withSandbox({}, async (box) => {
      deploy(box, estateOf({a: ['dev', 'prod']}))
      box.write({'envs/a/main.tf': box.read('envs/a/main.tf').replace('"gold"', '"silver"')})
      const before = box.files()
      const result = await run(box, 'envs/a', '--workspace', 'dev', '--dry-run')
      expect(result).to.include({outcome: 'done', delivery: 'patch', plans: 3})
      expect(result.verify.drift).to.not.deep.equal([])
      expect(result.diagnostics.map(({code}) => code)).to.include.members([
        'module-outside-root',
        'workspaces-not-checked',
      ])
      expect(box.files()).to.deep.equal(before)
    }))
})
