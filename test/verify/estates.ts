// The estates of hand-written azapi code under fixtures/verify, and how each of their saved plans is made.
import {verify} from '../../src/workflows/verify/verify.js'
import {fixture, type PlanKeeper, type Sandbox, type SandboxOptions, withSandbox} from '../support/index.js'
import {UNSUPPRESSED} from './recorded-plans.js'

export const planFile = (estate: string, name: string) => fixture(`verify/${estate}/plans/${name}.json`)

export function verifySaved(estate: string, options = {}) {
  const plans = {plan: planFile(estate, 'plan'), unsuppressedPlan: planFile(estate, 'unsuppressed')}
  return verify({dir: fixture(`verify/${estate}`), ...plans, ...options})
}

function planning(estate: string, work: (box: Sandbox) => Promise<void>, options?: SandboxOptions): Promise<void> {
  return withSandbox({from: fixture(`verify/${estate}`), ...options}, async (box) => {
    await box.init()
    await work(box)
  })
}

async function keepBoth(box: Sandbox, estate: string, keep: PlanKeeper): Promise<void> {
  await keep(box, planFile(estate, 'plan'))
  box.write({'override.tf': estate === 'writes' ? 'provider "azapi" {\n  ignore_no_op_changes = false\n}\n' : ''})
  await keep(box, planFile(estate, 'unsuppressed'), UNSUPPRESSED)
}

const oldCode = (box: Sandbox) => ({'main.tf': box.read('before/main.tf'), 'moves.tf': '', 'override.tf': ''})

export const ESTATE_PLANS: Readonly<Record<string, (keep: PlanKeeper) => Promise<void>>> = {
  writes: (keep) =>
    planning('writes', async (box) => {
      await keepBoth(box, 'writes', keep)
      box.write(oldCode(box))
      await keep(box, planFile('writes', 'baseline'))
    }),

  replacements: (keep) => planning('replacements', (box) => keepBoth(box, 'replacements', keep)),

  traps: (keep) =>
    planning('traps', async (box) => {
      await keepBoth(box, 'traps', keep)
      box.arm.refuseApiVersions((version, path) => path.endsWith('/acrone') && version.endsWith('-preview'))
      await keep(box, planFile('traps', 'failed'), {fails: true})
    }),

  'writes, targeted in OpenTofu': (keep) =>
    planning(
      'writes',
      async (box) => {
        box.write(oldCode(box))
        await keep(box, planFile('writes', 'targeted-tofu'), {args: ['-target=azurerm_resource_group.this']})
      },
      {binary: 'tofu'},
    ),
}
