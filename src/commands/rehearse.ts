import {Args, Flags} from '@oclif/core'

import {GRADES} from '../verify/verdict.js'
import type {RehearseResult} from '../workflows/rehearse/result.js'
import {AzshiftCommand} from './base/command.js'
import {convertFlags, convertSettings} from './base/convert-flags.js'
import {mapFlag, planFlags, repeatable, reportFlag, rootOptions} from './base/flags.js'
import {checkReportPath, writeReport} from './base/report-file.js'

const {state: _state, workspace: _workspace, 'backend-config': _backendConfig, ...terraformFlags} = planFlags

export default class Rehearse extends AzshiftCommand {
  static override summary = 'Prove a migration on an emulator of Azure, with no account.'
  static override description =
    'Deploys the old code of a root, or of each example of a module, to an emulator on this machine. There it converts, ' +
    'grades and applies, edits a tag, deploys the new code from nothing, and destroys. It uses no credential and no ' +
    'state of yours, and writes nothing in DIR. Exits 3 if a step fails, and 4 if something could not be rehearsed.'
  static override examples = [
    {description: 'Rehearse this root.', command: '<%= config.bin %> rehearse --var-file prod.tfvars'},
    {
      description: 'Rehearse one example of a module, in the AVM style.',
      command: '<%= config.bin %> rehearse --style avm --example default',
    },
  ]
  static override args = {dir: Args.string({description: 'A root, or a module.', default: '.', ignoreStdin: true})}
  static override flags = {
    ...terraformFlags,
    ...convertFlags,
    ...mapFlag,
    allow: Flags.option({options: GRADES})({
      summary: 'The worst grade that passes: state-only for a root, and rewrite for a module.',
    }),
    example: repeatable("Rehearse only this folder of a module's examples.", 'NAME'),
    keep: Flags.string({
      summary: 'Keep the code, the states and the emulated resources in this new folder.',
      helpValue: 'DIR',
    }),
    ...reportFlag,
    junit: Flags.string({summary: 'Write it as JUnit XML.', helpValue: 'FILE'}),
  }

  async run(): Promise<RehearseResult> {
    const {args, flags} = await this.parse(Rehearse)
    const {allow, example: examples, keep, map, report, junit} = flags
    for (const path of [report, junit]) if (path !== undefined) await checkReportPath(path)
    const [{rehearse}, {rehearseText}, {rehearseJunit, rehearseMarkdown}] = await Promise.all([
      import('../workflows/rehearse/rehearse.js'),
      import('../report/rehearse/text.js'),
      import('../report/rehearse/files.js'),
    ])
    const settings = {...convertSettings({...flags, allow: 'state-only'}), allow, examples, keep, map}
    const result = await rehearse({...rootOptions(args.dir, flags), ...settings})
    if (report !== undefined) await writeReport(report, rehearseMarkdown(result))
    if (junit !== undefined) await writeReport(junit, rehearseJunit(result))
    return this.conclude(result, (paint) => rehearseText(result, paint))
  }
}
