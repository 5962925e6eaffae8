import {parsePlan} from '../../src/plan/read.js'
import {Judgement} from '../../src/verify/judge.js'
import type {Verdict} from '../../src/verify/verdict.js'
import type {Sandbox} from '../support/sandbox.js'
import type {Finding} from './finding.js'

/** What `verify` says of a sandbox's plan, given as JSON. It plans once more, to see each body whole. */
export async function verifyPlan(sandbox: Sandbox, json: string): Promise<Verdict> {
  const whole = await sandbox.plan(['-parallelism=64'], {env: {ARM_IGNORE_NO_OP_CHANGES: 'false'}})
  const [plan, unsuppressed] = [json, whole.json].map((text) => parsePlan(Buffer.from(text), 'plan'))
  return new Judgement({plan, unsuppressed}).verdict(undefined, undefined, ['safeguard-lost'])
}

/** A right conversion that `verify` has a finding on is one that `migrate` refuses to write. */
export function objectionsTo(module: string, {findings}: Verdict): Finding[] {
  // Both forms of a fixture take over one deployment, so each resource has two owners.
  return findings
    .filter(({address, code}) => code !== 'double-owned' && (address?.startsWith(`module.${module}.`) ?? true))
    .map(({address = '', code, message, writes = []}) => ({
      subject: `${address.slice(`module.${module}.`.length)} has the finding ${code}`,
      message: [message, ...writes.map(({path, live}) => `${path} is ${JSON.stringify(live)}`)].join('\n'),
    }))
}
