import {Errors} from '@oclif/core'

import {onDeed} from '../model/run/deeds.js'
import type {Outcome} from '../model/run/outcome.js'
import type {ConvertResult} from '../workflows/convert/convert.js'
import type {MigrateResult} from '../workflows/migrate.js'
import type {RehearseResult} from '../workflows/rehearse/result.js'
import {AzshiftCommand} from './base/command.js'
import {acceptFlag, dirArg, planFlags, rootOptions} from './base/flags.js'
import {checkReportPath, writeReport} from './base/report-file.js'

const NO_TERMINAL = `The wizard asks questions, and there is no terminal to ask them on.
  azshift migrate [DIR] does the same with none. Its flags give the answers:
    --workspace NAME, --var-file FILE   which state, and its variables
    --only PATTERN, --skip PATTERN      what to migrate
    --map FILE                          doubtful pairs and dropped resources
    --accept CODE                       findings that you have reviewed
    --dry-run, or --branch NAME         print a patch, or commit the edits
    --report FILE                       the body of a pull request
  azshift batch does many roots, and azshift --help lists every command.`

/** As a shell reports a process that Ctrl-C ended. */
const INTERRUPTED = 130

export default class Wizard extends AzshiftCommand {
  static override summary = 'Migrate one root, guided. A bare azshift starts this.'
  static override description =
    'Shows the inventory, asks what it cannot decide, plans, and gives its verdict. Only then does it offer the diff, ' +
    'and to write, commit and report. It saves your answers in azshift.map, and prints the command that repeats the run.'
  static override examples = [
    {description: 'Find the roots under this folder, and choose one.', command: '<%= config.bin %>'},
    {description: 'Start in one workspace of one root.', command: '<%= config.bin %> wizard infra --workspace prod'},
  ]
  static override args = dirArg
  static override flags = {...planFlags, ...acceptFlag}

  async run(): Promise<ConvertResult | MigrateResult | RehearseResult | {outcome: Outcome}> {
    const {args, flags} = await this.parse(Wizard)
    if (!process.stdin.isTTY || !process.stderr.isTTY) throw new Errors.CLIError(NO_TERMINAL)
    if (flags.state === '-') {
      throw new Errors.CLIError('The wizard reads its answers from standard input. Name a state file.')
    }
    const [{wizard}, {isCancellation}, {wizardText}, {migrationMarkdown}] = await Promise.all([
      import('../ui/wizard/wizard.js'),
      import('../ui/wizard/prompts.js'),
      import('../report/wizard.js'),
      import('../report/migrate.js'),
    ])
    let changed = 'No file was changed.'
    onDeed(() => (changed = "No file was changed, but for undoing the earlier run's edits."))
    const guided = await wizard({...rootOptions(args.dir, flags), accept: flags.accept}, checkReportPath).catch(
      (error: unknown) => {
        if (!isCancellation(error)) throw error
        process.stderr.write(`\nStopped. ${changed}\n`)
        return this.exit(INTERRUPTED)
      },
    )
    if (typeof guided === 'string') return this.conclude({outcome: 'done'}, () => `\n${guided}`)
    if ('rehearsed' in guided) {
      const {rehearseText} = await import('../report/rehearse/text.js')
      return this.conclude(guided.rehearsed, (paint) => rehearseText(guided.rehearsed, paint))
    }
    if ('converted' in guided) {
      const {convertText} = await import('../report/convert.js')
      return this.conclude(guided.converted, (paint) => convertText(guided.converted, paint))
    }
    const {result, choices} = guided
    if (choices.report !== undefined) await writeReport(choices.report, migrationMarkdown(result))
    return this.conclude(result, (paint) => wizardText(guided, paint))
  }
}
