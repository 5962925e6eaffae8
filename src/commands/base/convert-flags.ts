import {Flags, type Interfaces} from '@oclif/core'

import {STYLES} from '../../convert/settings.js'
import type {ConvertSettings} from '../../workflows/convert/convert.js'
import type {RootOptions} from '../../workflows/root/options.js'
import {acceptFlag, allowFlag, blockFlags, repeatable} from './flags.js'

export const convertFlags = {
  only: repeatable('Convert only this type, block or module. * matches any text.', 'PATTERN'),
  skip: repeatable('Leave this type, block or module on azurerm.', 'PATTERN'),
  'keep-inputs': Flags.boolean({summary: "Leave modules' inputs as they are, and add no parent_id."}),
  style: Flags.option({
    options: STYLES,
    summary: 'avm follows the specification of Azure Verified Modules. The default is plain.',
  })(),
  guards: Flags.boolean({summary: "Restore azurerm's forced replacements and retries now, not in finish."}),
  secrets: Flags.boolean({summary: "Also convert what sets or reads a secret, except a key vault's keys and secrets."}),
  'from-live': Flags.boolean({summary: 'Convert deployed types outside the catalogue from their live bodies.'}),
  ...blockFlags,
  ...allowFlag,
  ...acceptFlag,
}

export function convertSettings(
  flags: Interfaces.InferredFlags<typeof convertFlags>,
): ConvertSettings & Pick<RootOptions, 'sensitiveIds'> {
  const {accept, allow, only, skip, guards, secrets, strategy, style, templates} = flags
  return {
    accept,
    allow,
    only,
    skip,
    guards,
    secrets,
    strategy,
    style,
    templates,
    keepInputs: flags['keep-inputs'],
    sensitiveIds: flags['sensitive-ids'],
    fromLive: flags['from-live'],
  }
}
