import {Flags} from '@oclif/core'

import type {VerifyResult} from '../workflows/verify/verify.js'
import {AzshiftCommand} from './base/command.js'
import {acceptFlag, allowFlag, dirArg, planFlags, reportFlag, rootOptions} from './base/flags.js'
import {checkReportPath, writeReport} from './base/report-file.js'

export default class Verify extends AzshiftCommand {
  static override summary = 'Plan, and grade what an apply would do to the live infrastructure.'
  static override description =
    'Plans a private copy of DIR, or reads saved plans, and writes nothing in DIR. ' +
    'Exits 3 if the plan is worse than --allow, or has a finding, unless that is accepted.'
  static override examples = [
    {description: 'Plan this root and grade it.', command: '<%= config.bin %> verify'},
    {
      description: 'Accept PUTs that change no value, and write a pull request body.',
      command: '<%= config.bin %> verify --allow rewrite --report pr.md',
    },
    {
      description: 'Grade plans that were saved elsewhere.',
      command: '<%= config.bin %> verify --plan ~/plans/plan.json --unsuppressed-plan ~/plans/whole.json',
    },
    {
      description: 'Set apart what the old code planned too.',
      command: '<%= config.bin %> verify --baseline ~/plans/old.json',
    },
  ]
  static override args = dirArg
  static override flags = {
    ...planFlags,
    ...allowFlag,
    ...acceptFlag,
    plan: Flags.string({
      summary: 'Grade a saved plan, as `terraform show -json` prints it; - is standard input.',
      helpValue: 'FILE',
      allowStdin: false,
      exclusive: ['var', 'var-file'],
    }),
    'unsuppressed-plan': Flags.string({
      summary: 'The same plan, saved with ARM_IGNORE_NO_OP_CHANGES=false. It shows latent loss.',
      helpValue: 'FILE',
      dependsOn: ['plan'],
    }),
    baseline: Flags.string({summary: 'A saved plan of the old code. What it changes too is drift.', helpValue: 'FILE'}),
    ...reportFlag,
  }

  async run(): Promise<VerifyResult> {
    const {args, flags} = await this.parse(Verify)
    const {accept, allow, plan, 'unsuppressed-plan': unsuppressedPlan, baseline, report} = flags
    if (report !== undefined) await checkReportPath(report)
    const [{verify}, {verifyText}] = await Promise.all([
      import('../workflows/verify/verify.js'),
      import('../report/verify.js'),
    ])
    const result = await verify({...rootOptions(args.dir, flags), accept, allow, plan, unsuppressedPlan, baseline})
    if (report !== undefined) {
      const {pullRequestMarkdown} = await import('../report/pull-request.js')
      await writeReport(report, pullRequestMarkdown(result))
    }
    return this.conclude(result, (paint) => verifyText(result, paint))
  }
}
