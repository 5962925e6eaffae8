import {realpathSync} from 'node:fs'

import {Flags} from '@oclif/core'

import type {ConvertResult} from '../workflows/convert/convert.js'
import {AzshiftCommand} from './base/command.js'
import {convertFlags, convertSettings} from './base/convert-flags.js'
import {deliveryFlags, deliveryOptions, dirArg, planFlags, rootOptions} from './base/flags.js'
import {checkReportPath, writeReport} from './base/report-file.js'

export default class Convert extends AzshiftCommand {
  static override summary = 'Rewrite azurerm blocks as azapi, in a module and its local modules.'
  static override description =
    'It needs no Terraform, state or Azure, but for --from-live. It puts moved and removed blocks beside the new code, and, if there is a ' +
    "state, the root's imports in azshift.imports.tf. What cannot be carried whole stays on azurerm, with the reason."
  static override examples = [
    {description: 'Convert the module in this folder.', command: '<%= config.bin %> convert'},
    {description: 'See the patch first.', command: '<%= config.bin %> convert modules/registry --dry-run'},
    {
      description: 'Convert one module of a root, less its locks.',
      command: '<%= config.bin %> convert --only module.network --skip azurerm_management_lock',
    },
  ]
  static override args = dirArg
  static override flags = {
    ...planFlags,
    ...convertFlags,
    ...deliveryFlags,
    report: Flags.string({summary: "Write the pull request's text, as Markdown.", helpValue: 'FILE'}),
  }

  async run(): Promise<ConvertResult> {
    const {args, flags} = await this.parse(Convert)
    if (flags.report !== undefined) await checkReportPath(flags.report)
    const [{convert}, {convertText}] = await Promise.all([
      import('../workflows/convert/convert.js'),
      import('../report/convert.js'),
    ])
    const result = await convert({
      ...rootOptions(args.dir, flags),
      ...convertSettings(flags),
      ...deliveryOptions(flags),
    })
    if (flags.report !== undefined) {
      const {conversionMarkdown} = await import('../report/conversion-report.js')
      await writeReport(flags.report, conversionMarkdown(result, realpathSync.native(args.dir)))
    }
    return this.conclude(result, (paint) => convertText(result, paint))
  }
}
