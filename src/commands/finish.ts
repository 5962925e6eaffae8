import {Flags} from '@oclif/core'

import type {FinishResult} from '../workflows/finish/finish.js'
import {AzshiftCommand} from './base/command.js'
import {deliveryFlags, deliveryOptions, dirArg, rootOptions, stateFlags} from './base/flags.js'

export default class Finish extends AzshiftCommand {
  static override summary = 'Make the second pull request, once every state has applied the first.'
  static override description =
    'It drops the imports, the removed blocks and an unused azurerm, and adds code that restores forced ' +
    'replacements and retries (guards). It corrects the code that release 0.1.0 converted. It reads every workspace, and ' +
    'refuses while one has not applied the move.'
  static override examples = [
    {description: 'Commit the clean-up on a new branch.', command: '<%= config.bin %> finish --branch azapi-finish'},
    {description: 'See the patch first.', command: '<%= config.bin %> finish --dry-run'},
  ]
  static override args = dirArg
  static override flags = {
    ...stateFlags,
    ...deliveryFlags,
    'shared-modules': Flags.boolean({
      summary: 'Edit modules outside DIR too. Every root that calls them must have applied.',
    }),
  }

  async run(): Promise<FinishResult> {
    const {args, flags} = await this.parse(Finish)
    const [{finish}, {finishText}] = await Promise.all([
      import('../workflows/finish/finish.js'),
      import('../report/finish.js'),
    ])
    const result = await finish({
      ...rootOptions(args.dir, flags),
      ...deliveryOptions(flags),
      sharedModules: flags['shared-modules'],
    })
    return this.conclude(result, (paint) => finishText(result, paint))
  }
}
