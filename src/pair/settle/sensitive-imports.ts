import {formatAddress} from '../../model/address.js'
import type {SensitiveIds} from '../../route/sensitive-ids.js'
import type {Context} from './context.js'

/** Takes out the imports that would write a sensitive value into the code, unless the file has them already. */
export function withholdSensitiveImports({verdicts, earlier}: Context, sensitive: SensitiveIds): void {
  for (const wanted of verdicts.imports.splice(0)) {
    const address = formatAddress(wanted.to)
    const [id = ''] = wanted.id.split('?')
    if (!sensitive.holds(id) || earlier.importTargetOf(id) === address) {
      verdicts.imports.push(wanted)
      continue
    }
    verdicts.diagnostics.push({
      severity: 'warning',
      code: 'import-sensitive',
      message: 'Its import is not written, as the id holds a value that the state marks as sensitive.',
      remedy:
        'Pass --sensitive-ids to write it all the same, or write an import block of your own that makes the id from a variable, inside nonsensitive().',
      address,
    })
  }
}
