import {Flags} from '@oclif/core'

import {STRATEGIES} from '../route/routing.js'
import type {ScanResult} from '../workflows/scan.js'
import {AzshiftCommand} from './base/command.js'
import {dirArg, rootOptions, stateFlags} from './base/flags.js'

export default class Scan extends AzshiftCommand {
  static override summary = 'List each azurerm instance in a state, with its ARM id and its route.'
  static override description = 'Writes nothing. With --state, or a local state in DIR, it needs no Terraform.'
  static override examples = [
    {description: "Scan the state in this root's backend.", command: '<%= config.bin %> scan'},
    {description: 'Scan another workspace.', command: '<%= config.bin %> scan infra --workspace prod'},
    {
      description: 'Scan a saved state, for a script.',
      command: '<%= config.bin %> scan --state ~/states/prod.tfstate --json',
    },
  ]
  static override args = dirArg
  static override flags = {
    ...stateFlags,
    strategy: Flags.option({options: STRATEGIES})({
      summary: 'Show the routes that generate takes under this strategy.',
      default: 'auto',
    }),
    secrets: Flags.boolean({summary: 'Route key vault keys and secrets to azapi too.'}),
  }

  async run(): Promise<ScanResult> {
    const {args, flags} = await this.parse(Scan)
    const [{scan}, {scanText}] = await Promise.all([import('../workflows/scan.js'), import('../report/scan.js')])
    const result = await scan({...rootOptions(args.dir, flags), strategy: flags.strategy, secrets: flags.secrets})
    return this.conclude(result, (paint) => scanText(result, paint))
  }
}
