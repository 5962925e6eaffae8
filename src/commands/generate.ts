import {Flags} from '@oclif/core'

import type {GenerateResult} from '../workflows/generate/generate.js'
import {AzshiftCommand} from './base/command.js'
import {
  blockFlags,
  deliveryFlags,
  deliveryOptions,
  dirArg,
  fixInputsFlag,
  mapFlag,
  planFlags,
  rootOptions,
} from './base/flags.js'
import {keepHeapTight} from './base/tight-heap.js'

export default class Generate extends AzshiftCommand {
  static override summary = 'Pair a state with azapi code, and write the moved, removed and import blocks.'
  static override description =
    'Run it once the code has changed to azapi, by hand or by a module upgrade. It writes azshift.moved.tf and ' +
    'azshift.imports.tf in DIR, and exits 4 if an instance that the plan would lose needs your decision.'
  static override examples = [
    {description: 'Write the blocks after a module upgrade.', command: '<%= config.bin %> generate'},
    {
      description: 'Bring the module calls up to the new release as well.',
      command: '<%= config.bin %> generate --fix-inputs',
    },
    {
      description: 'Write the blocks with no Terraform and no Azure.',
      command: '<%= config.bin %> generate --offline --state ~/states/prod.tfstate',
    },
    {
      description: 'Add the blocks that another workspace needs.',
      command: '<%= config.bin %> generate --workspace prod --var-file prod.tfvars',
    },
    {
      description: 'Answer its questions, and see the result first.',
      command: '<%= config.bin %> generate --map azshift.map --dry-run',
    },
  ]
  static override args = dirArg
  static override flags = {
    ...planFlags,
    ...deliveryFlags,
    offline: Flags.boolean({summary: 'Run no plan: work from the state and the code alone.', exclusive: ['plan']}),
    plan: Flags.string({
      summary: 'Use a saved plan, from terraform show -json, and run none.',
      helpValue: 'FILE',
      exclusive: ['fix-inputs'],
    }),
    ...mapFlag,
    ...fixInputsFlag,
    ...blockFlags,
    secrets: Flags.boolean({summary: 'Move key vault keys and secrets to azapi too.'}),
  }

  async run(): Promise<GenerateResult> {
    const {args, flags} = await this.parse(Generate)
    const [{generate}, {generateText}] = await Promise.all([
      import('../workflows/generate/generate.js'),
      import('../report/generate.js'),
    ])
    keepHeapTight()
    const {offline, plan, map, strategy, templates, secrets} = flags
    const settings = {offline, plan, map, strategy, templates, secrets, sensitiveIds: flags['sensitive-ids']}
    const result = await generate({
      ...rootOptions(args.dir, flags),
      ...deliveryOptions(flags),
      ...settings,
      fixInputs: flags['fix-inputs'],
    })
    return this.conclude(result, (paint) => generateText(result, paint))
  }
}
