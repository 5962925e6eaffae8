import {rmSync} from 'node:fs'
import {basename, join} from 'node:path'

import type {Plan} from '../../src/plan/plan.js'
import {probeFiles} from '../../src/verify/evidence/probes.js'
import {Judgement} from '../../src/verify/judge.js'
import {withRoot} from '../../src/workflows/root/root.js'
import {type PlanKeeper, recordedPlan, recordPlan, type Sandbox, writeFiles} from '../support/index.js'

export const UNSUPPRESSED = {env: {ARM_IGNORE_NO_OP_CHANGES: 'false'}}

const treeOf = (dir: string) => withRoot({dir}, (root) => root.config())

/** The two plans that `verify` makes. The second imports what the first does not show whole. */
export async function keepPlans(box: Sandbox, dir: string, keep: PlanKeeper): Promise<void> {
  await keep(box, join(dir, 'plan.json.br'))
  const probes = probeFiles(planIn(dir, 'plan'), (await treeOf(box.root)).root.module)
  box.write(Object.fromEntries(probes.map(({path, after}) => [basename(path), after!])))
  await keep(box, join(dir, 'unsuppressed.json.br'), UNSUPPRESSED)
  for (const {path} of probes) rmSync(path)
}

/** The same, with the code that they are of. */
export function recordPlans(box: Sandbox, dir: string): Promise<void> {
  writeFiles(dir, {'main.tf': box.read('main.tf'), 'providers.tf': box.read('providers.tf')})
  return keepPlans(box, dir, recordPlan)
}

/** One of those two, as if azshift had just made it. */
export function planIn(dir: string, name: 'plan' | 'unsuppressed'): Plan {
  return {...recordedPlan(join(dir, `${name}.json.br`)), run: {product: 'Terraform', providers: {}}}
}

export async function verdictOn(dir: string) {
  const plans = {plan: planIn(dir, 'plan'), unsuppressed: planIn(dir, 'unsuppressed')}
  return new Judgement({...plans, tree: await treeOf(dir)}).verdict()
}
