import {rmSync} from 'node:fs'

import {expect} from 'chai'

import {batchText} from '../../src/report/batch/text.js'
import {PLAIN} from '../../src/report/terminal.js'
import {batch, type BatchOptions} from '../../src/workflows/batch/batch.js'
import type {BatchResult} from '../../src/workflows/batch/result.js'
import {commitAll, git, useBareGitConfig} from '../edits/git.js'
import {type Files, fixture, PAID, type Sandbox, withSandbox} from '../support/index.js'
import {estateOf, filesUnder} from './estate.js'

const SHARED = estateOf({a: ['dev', 'prod'], b: ['default']}).files
const CONFIG = {'azshift.yaml': 'version: 1\nroots: [envs]\n'}

/** The convert step needs no Terraform, and shares all but the plans with migrate. */
const run = (box: Sandbox, options: BatchOptions = {}) =>
  batch({config: box.path('azshift.yaml'), step: 'convert', settings: PAID, ...options})
const inEstate = (files: Files, work: (box: Sandbox) => Promise<void>) =>
  withSandbox({files: {...SHARED, ...CONFIG, ...files}}, work)
const codesOf = ({roots}: BatchResult, at: number) => roots.at(at)?.diagnostics.map(({code}) => code)
const redone = ({roots}: BatchResult) => roots.flatMap(({root, resumed}) => (resumed ? [] : root))

describe('batch', () => {
  useBareGitConfig()

  it('converts a shared module once, updates each caller, and gives each state its imports', () =>
    inEstate({}, async (box) => {
      expect(await run(box)).to.include({outcome: 'done', delivery: 'written'})
      expect(box.read('modules/registry/variables.tf').match(/variable "parent_id"/g)).to.have.length(1)
      for (const root of ['a', 'b']) expect(box.read(`envs/${root}/main.tf`)).to.match(/parent_id += azapi_resource/)
      expect(box.read('envs/a/azshift.imports.tf'))
        .to.include('rg-adev')
        .and.include('rg-aprod')
        .and.not.include('rg-b')
      expect(box.read('envs/b/azshift.imports.tf')).to.include('rg-bdefault').and.not.include('rg-a')
    }))

  const faults: Record<string, Files> = {
    'a corrupt state': {'envs/a/terraform.tfstate.d/prod/terraform.tfstate': '{"version": 4, "reso'},
    'code that does not parse': {'envs/a/more.tf': 'locals {'},
    'a file in the way of its imports': {'envs/a/azshift.imports.tf': '# Mine.\n'},
    'a variable file that does not parse': {'envs/a/terraform.tfvars': 'x = {'},
  }
  for (const [name, files] of Object.entries(faults)) {
    it(`leaves unedited a root with ${name}, and says what it shares`, () =>
      inEstate(files, async (box) => {
        const before = filesUnder(box, 'envs/a/')
        const result = await run(box)
        expect(result.roots.map(({outcome}) => outcome)).to.deep.equal(['failed', 'done'])
        expect(filesUnder(box, 'envs/a/')).to.deep.equal(before)
        expect(box.read('modules/registry/main.tf')).to.include('azapi_resource')
        expect(codesOf(result, 0)).to.include('shared-module-converted')
        expect(
          batchText(result, PLAIN)
            .split('\n')
            .filter((line) => line.length > 80),
        ).to.deep.equal([])
      }))
  }

  it('says so again on the next run, while the root still fails', () =>
    inEstate({'envs/a/more.tf': 'locals {'}, async (box) => {
      await run(box)
      expect(codesOf(await run(box), 0)).to.include('shared-module-converted')
    }))

  it('leaves a module alone when all of its callers fail', () =>
    inEstate({...faults['a corrupt state'], 'envs/b/terraform.tfstate': ''}, async (box) => {
      const before = box.files()
      expect(await run(box)).to.include({outcome: 'failed', delivery: 'unchanged'})
      expect(box.files()).to.deep.equal(before)
    }))

  it('redoes a root only when its code, state or settings have changed', () =>
    inEstate({}, async (box) => {
      await run(box)
      const after = box.files()
      expect(redone(await run(box))).to.deep.equal([])
      expect(box.files()).to.deep.equal(after)

      box.write({
        'envs/b/terraform.tfstate': box.read('envs/b/terraform.tfstate').replace('"serial": 6', '"serial": 7'),
      })
      expect(redone(await run(box))).to.deep.equal(['envs/b'])
      box.write({'envs/a/terraform.tfvars': '# New.\n'})
      expect(redone(await run(box))).to.deep.equal(['envs/a'])
      box.write({'modules/registry/more.tf': '# New.\n'})
      expect(redone(await run(box))).to.have.length(2)
      expect(redone(await run(box, {settings: {secrets: true}}))).to.have.length(2)
      expect(redone(await run(box, {settings: {secrets: true}, fresh: true}))).to.have.length(2)
    }))

  it('writes the edits in its records, when a run ended before it wrote them', () =>
    inEstate({}, async (box) => {
      commitAll(box.root)
      await run(box)
      const after = filesUnder(box, 'envs/')
      git(box.root, ['stash', '--include-untracked'])
      expect(redone(await run(box))).to.deep.equal([])
      expect(filesUnder(box, 'envs/')).to.deep.equal(after)
    }))

  it('ignores a record that is damaged, or of another version', () =>
    inEstate({}, async (box) => {
      await run(box)
      const [one = '', other = ''] = Object.keys(box.files()).filter((path) => /^\.azshift.*json$/.test(path))
      box.write({[one]: '{', [other]: box.read(other).replace('"version":1', '"version":2')})
      expect(redone(await run(box))).to.have.length(2)
    }))

  it('prints one patch that git takes, and writes nothing', () =>
    inEstate({}, async (box) => {
      commitAll(box.root)
      const {diff} = await run(box, {dryRun: true})
      expect(git(box.root, ['status', '--porcelain', '--ignored'])).to.equal('')
      git(box.root, ['apply'], diff)
      expect(await run(box)).to.include({delivery: 'unchanged'})
    }))

  it('makes one commit', () =>
    inEstate({}, async (box) => {
      commitAll(box.root)
      expect(await run(box, {branch: 'azapi'})).to.include({delivery: 'committed'})
      expect(git(box.root, ['rev-list', '--count', 'main..azapi'])).to.equal('1')
      expect(git(box.root, ['status', '--porcelain'])).to.equal('')
    }))

  it('keeps the callers of a module on one shard', () =>
    inEstate({'envs/c/main.tf': 'provider "azurerm" {}\n'}, async (box) => {
      const rootsOf = async (index: number) =>
        (await run(box, {shard: {index, count: 3}, dryRun: true})).roots.map(({root}) => root)
      expect([await rootsOf(1), await rootsOf(2), await rootsOf(3)]).to.deep.equal([
        ['envs/a', 'envs/b'],
        ['envs/c'],
        [],
      ])
    }))

  it('lets --only match in some roots and not in others', () =>
    inEstate({'envs/c/main.tf': 'provider "azurerm" {}\nresource "azurerm_resource_group" "x" {}\n'}, async (box) => {
      const result = await run(box, {settings: {only: ['module.registry']}})
      expect(result.outcome).to.equal('done')
      expect(result.roots.map(({edited}) => edited.length > 0)).to.deep.equal([true, true, false])
      expect(codesOf(result, 2)).to.include('nothing-selected')
    }))

  it('finishes no root that has not applied the move', () =>
    inEstate({}, async (box) => {
      await run(box)
      const before = filesUnder(box)
      const result = await run(box, {step: 'finish', settings: {sharedModules: true}})
      expect([codesOf(result, 0)?.[0], codesOf(result, 1)?.[0]]).to.deep.equal(['not-applied', 'not-applied'])
      expect(filesUnder(box)).to.deep.equal(before)
    }))

  it('finishes a shared module only once every caller has applied the move', () =>
    inEstate({}, async (box) => {
      await run(box)
      const emptied = (root: string, state: string) => ({
        [`envs/${root}/${state}`]: JSON.stringify({...JSON.parse(box.read(`envs/${root}/${state}`)), resources: []}),
      })
      // With no instances and no imports, a state has nothing left to apply.
      const settle = (root: string, ...states: string[]) => {
        rmSync(box.path(`envs/${root}/azshift.imports.tf`))
        for (const state of states) box.write(emptied(root, state))
      }
      const finish = () => run(box, {step: 'finish', settings: {sharedModules: true}})
      const module = filesUnder(box, 'modules/')

      settle('b', 'terraform.tfstate')
      expect((await finish()).roots.map(({outcome}) => outcome)).to.deep.equal(['failed', 'done'])
      expect(filesUnder(box, 'modules/')).to.deep.equal(module)

      settle('a', ...['dev', 'prod'].map((name) => `terraform.tfstate.d/${name}/terraform.tfstate`))
      expect((await finish()).outcome).to.equal('done')
      expect(filesUnder(box, 'modules/')).to.not.deep.equal(module)
    }))

  describe('with a Terragrunt unit', () => {
    const unit = {'envs/unit/terragrunt.hcl': 'terraform {\n  source = "../../modules//registry"\n}\n'}

    it('names it as not checked where there is no Terragrunt, and says that its module was converted', () =>
      inEstate(unit, async (box) => {
        const result = await run(box, {env: {PATH: ''}})
        expect(result.outcome).to.equal('needs-decision')
        expect(result.roots.at(-1)).to.deep.include({root: 'envs/unit', checked: false, edited: []})
        expect(codesOf(result, -1)).to.deep.equal(['terragrunt-missing', 'shared-module-converted'])
        expect(batchText(result, PLAIN)).to.match(/envs\/unit +not checked/)
      }))

    const saved = {
      scan: ['state', fixture('migrate/registry-module/terraform.tfstate'), /4 move, 1 split/],
      verify: ['plan', fixture('generate/handwritten/plan-without-blocks.json'), /^destructive/],
    } as const
    for (const step of ['scan', 'verify'] as const) {
      const [setting, file, summary] = saved[step]
      const config = JSON.stringify({version: 1, roots: [{dir: 'envs/unit', [setting]: file}]})
      it(`can ${step} it from a saved ${setting}`, () =>
        inEstate({...unit, 'azshift.yaml': config}, async (box) => {
          expect((await run(box, {step, env: {PATH: ''}})).roots[0]?.workspaces[0]?.summary).to.match(summary)
        }))
    }
  })
})
