import type {ArgumentPath} from '../../catalog/entry.js'
import {attributeOf} from '../../hcl/syntax.js'
import type {Json} from '../../model/json/json.js'
import type {Candidate} from '../draft/candidate.js'
import type {StayReason} from '../stays.js'
import type {Defaults} from './defaults.js'
import {isSameValue, type Stored} from './stored-defaults.js'

/** For the arguments that azurerm leaves as they are while the code is silent: the values that the instances have. */
export function keptValues({resource, entry}: Candidate, instances: readonly Stored[]): Defaults | StayReason {
  const kept = new Map<ArgumentPath, Json>()
  for (const [name, {aliases = [], storedAs}] of Object.entries(entry.keptValues ?? {})) {
    const given = [name, ...aliases].flatMap((one) => attributeOf(resource.block, one)?.value ?? [])
    const [first, ...others] = instances
      .filter((instance) => given.every((value) => instance.evaluate(value) === null))
      .map(({attributes}) => attributes[name] ?? storedAs?.(attributes) ?? '')
      // The provider stores these where Azure gave no value.
      .filter((value) => value !== '' && value !== 0)
    if (first === undefined) continue
    if (others.some((value) => !isSameValue(value, first))) {
      return {
        code: 'azurerm-version',
        reason: `Its instances differ in ${name}, which azurerm leaves as it is and one body cannot. Set it in the code.`,
      }
    }
    kept.set(name, first)
  }
  return kept
}
