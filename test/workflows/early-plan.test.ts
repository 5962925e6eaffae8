import {readFileSync, symlinkSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'

import {FAILED_PLAN, type Plan} from '../../src/plan/plan.js'
import {hasProviders} from '../../src/terraform/data-dir.js'
import {PrivateCopy} from '../../src/terraform/private-copy.js'
import {likelyProbeFiles, probeFiles} from '../../src/verify/evidence/probes.js'
import {EarlyPlan, mayOverlap} from '../../src/workflows/root/early-plan.js'
import {withRoot} from '../../src/workflows/root/root.js'
import {fixture, recordedPlan, writeFiles} from '../support/index.js'
import {withFolder} from '../support/scratch.js'

const GIGABYTE = 2 ** 30
const COMPLETE: Plan = {...FAILED_PLAN, status: 'complete'}
const edit = (path: string, after: string) => ({path, before: undefined, after})

describe('a plan that starts early', () => {
  const azure = ['azure/azapi', 'hashicorp/azurerm']
  const cases = [
    ['with providers that only read', azure, {}, 8, true],
    ['with one that runs scripts', [...azure, 'hashicorp/external'], {}, 8, false],
    ["with another namespace's provider of a known type", ['someone/random'], {}, 8, false],
    ['under a limit on requests', azure, {TF_CLI_ARGS_plan: '-parallelism=2'}, 8, false],
    ['on a small machine', azure, {}, 2, false],
  ] as const
  for (const [name, names, env, gigabytes, expected] of cases) {
    it(`is ${expected ? '' : 'not '}allowed ${name}`, () => {
      const providers = names.map((each) => ({source: `example.test/${each}`, version: '1.0.0'}))
      expect(mayOverlap(providers, env, gigabytes * GIGABYTE)).to.equal(expected)
    })
  }

  it('serves only the very same request', () => {
    const request = {pending: [edit('a.tf', 'a')], additions: [edit('b.tf', 'b')], unsuppressed: true}
    const early = new EarlyPlan(request, async () => COMPLETE)
    const changes = [{}, {pending: [edit('a.tf', 'c')]}, {additions: []}, {unsuppressed: false}]
    expect(changes.map((change) => early.serves({...request, ...change}))).to.deep.equal([true, false, false, false])
  })

  it('gives no result if it fails', async () => {
    const makers = [async () => COMPLETE, async () => FAILED_PLAN, () => Promise.reject(new Error('No space'))]
    const results = await Promise.all(makers.map((make) => new EarlyPlan({}, make).result()))
    expect(results).to.deep.equal([COMPLETE, undefined, undefined])
  })

  it("has the first copy's code, though the user's has changed, and keeps its own edits to itself", () =>
    withFolder({'root/main.tf': 'first', 'shared/main.tf': 'shared'}, async (dir) => {
      const root = join(dir, 'root')
      symlinkSync('../shared', join(root, 'linked'))
      const first = new PrivateCopy(root, join(root, '.terraform'))
      first.stage([join(root, 'linked')], [])
      writeFiles(root, {'main.tf': 'edited since'})
      const second = new PrivateCopy(root, first)
      second.stage([join(root, 'linked')], [edit(join(dir, 'shared/main.tf'), 'pending')])
      const texts = [first.dir, second.dir, root].map((copy) =>
        ['main.tf', 'linked/main.tf'].map((name) => readFileSync(join(copy, name), 'utf8')),
      )
      for (const copy of [first, second]) copy.remove()
      expect(texts).to.deep.equal([
        ['first', 'shared'],
        ['first', 'pending'],
        ['edited since', 'shared'],
      ])
    }))

  it('tells from the state the probes that a real plan calls for', () =>
    withRoot({dir: fixture('verify/routes')}, async (root) => {
      const plan = recordedPlan(fixture('verify/routes/plan.json.br'))
      const {module} = (await root.config()).root
      const likely = likelyProbeFiles((await root.state()).instances.toReversed(), module)
      expect(likely).to.have.length(1).and.to.deep.equal(probeFiles(plan, module))
    }))
})

describe('an init from the installed providers', () => {
  it('is known to be in vain if one is missing', () =>
    withFolder({'providers/example.test/hashicorp/azurerm/4.0.0/file': ''}, async (dir) => {
      expect(hasProviders(dir, ['hashicorp/azurerm'])).to.equal(true)
      expect(hasProviders(dir, ['hashicorp/azurerm', 'azure/azapi'])).to.equal(false)
    }))
})
