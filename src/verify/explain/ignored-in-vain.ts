import {overlaps} from '../../model/json/json-path.js'
import type {ResourceChange} from '../../plan/plan.js'
import type {Difference} from '../compare/differences.js'
import type {Inquiry} from '../evidence/inquiry.js'
import {leavesOf, propertiesIn} from '../evidence/planned-value.js'
import type {Cause} from '../verdict.js'

/** Why a PUT drops a value that `ignore_body_changes` names. */
export function ignoredInVain(
  {address}: ResourceChange,
  differences: readonly Difference[],
  {code, secrets}: Inquiry,
): Cause[] {
  const dropped = differences.filter(({kind}) => kind === 'dropped').map(({path}) => propertiesIn(path))
  return leavesOf(code.argument(address, 'ignore_body_changes'))
    .map((path) => `body.${path}`)
    .filter((path) => dropped.some((lost) => overlaps(lost, path.split('.'))))
    .map((path) => ({
      code: 'ignored-in-vain',
      message: 'ignore_body_changes carries no live value over a null, or for a key that the body lacks.',
      remedy: `Give the body that key, as null if you like, and add ${secrets.scrub(path)} to lifecycle.ignore_changes.`,
    }))
}
