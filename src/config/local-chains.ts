import {placeIn} from '../hcl/source-text.js'
import {stepName, traversalsIn} from '../hcl/walk.js'
import {AzshiftError} from '../model/diagnostic.js'
import type {Module} from './module-tree.js'

/** Every reader follows a local by recursion, so a longer chain would overflow the stack. Real ones stay under 30. */
const LONGEST_CHAIN = 200

export function refuseLongChains({locals}: Module): void {
  if (locals.size <= LONGEST_CHAIN) return
  const lengths = new Map<string, number>()
  const lengthFrom = (name: string, depth: number): number => {
    const local = locals.get(name)
    if (!local || lengths.has(name)) return lengths.get(name) ?? 0
    if (depth > LONGEST_CHAIN) return Infinity
    // A cycle ends here. Terraform reports it.
    lengths.set(name, 0)
    const reads = traversalsIn(local.attribute.value).filter(({root}) => root === 'local')
    const longest = reads.reduce((most, {steps}) => Math.max(most, lengthFrom(stepName(steps[0]) ?? '', depth + 1)), 0)
    lengths.set(name, longest + 1)
    return longest + 1
  }

  for (const [name, {attribute, file}] of locals) {
    if (lengthFrom(name, 1) <= LONGEST_CHAIN) continue
    throw new AzshiftError({
      code: 'too-deep',
      message: `local.${name} starts a chain of more than ${LONGEST_CHAIN} local values, each reading the next.`,
      remedy: 'Shorten the chain.',
      place: placeIn(file, attribute.span.start),
    })
  }
}
