import {Flags} from '@oclif/core'

import type {MigrateResult} from '../workflows/migrate.js'
import {AzshiftCommand} from './base/command.js'
import {convertFlags, convertSettings} from './base/convert-flags.js'
import {
  deliveryFlags,
  deliveryOptions,
  dirArg,
  fixInputsFlag,
  mapFlag,
  planFlags,
  reportFlag,
  rootOptions,
} from './base/flags.js'
import {checkReportPath, writeReport} from './base/report-file.js'

export default class Migrate extends AzshiftCommand {
  static override summary = 'Convert, generate and verify in one go, with no questions.'
  static override description =
    'Plans a private copy with all of the edits, and writes them only if that plan passes. ' +
    'Otherwise it exits 3 and changes no file. It never applies.'
  static override examples = [
    {description: 'Migrate this root.', command: '<%= config.bin %> migrate'},
    {description: 'See the patch and its verdict first.', command: '<%= config.bin %> migrate --dry-run'},
    {
      description: 'Commit it on a new branch, with the body of a pull request.',
      command: '<%= config.bin %> migrate --branch azapi --report pr.md',
    },
    {
      description: 'Migrate one module, as one workspace has it.',
      command: '<%= config.bin %> migrate --only module.network --workspace prod --var-file prod.tfvars',
    },
  ]
  static override args = dirArg
  static override flags = {
    ...planFlags,
    ...convertFlags,
    ...deliveryFlags,
    ...mapFlag,
    ...fixInputsFlag,
    baseline: Flags.string({summary: 'A saved plan of the old code, in place of making one.', helpValue: 'FILE'}),
    force: Flags.boolean({summary: 'Write the edits even if the plan does not pass. The exit code stays 3.'}),
    ...reportFlag,
  }

  async run(): Promise<MigrateResult> {
    const {args, flags} = await this.parse(Migrate)
    const {map, baseline, force, report} = flags
    if (report !== undefined) await checkReportPath(report)
    const [{migrate}, {migrateText, migrationMarkdown}] = await Promise.all([
      import('../workflows/migrate.js'),
      import('../report/migrate.js'),
    ])
    const settings = {...convertSettings(flags), map, baseline, force, fixInputs: flags['fix-inputs']}
    const result = await migrate({...rootOptions(args.dir, flags), ...deliveryOptions(flags), ...settings})
    if (report !== undefined) await writeReport(report, migrationMarkdown(result))
    return this.conclude(result, (paint) => migrateText(result, paint))
  }
}
