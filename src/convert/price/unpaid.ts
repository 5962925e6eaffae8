import {addressOfBlock} from '../draft/block.js'
import {type ModuleDraft, resourceOf} from '../draft/draft.js'
import type {Run} from '../run.js'
import type {Objection, Price} from '../stays.js'
import {type Cost, costsOf} from './costs.js'
import {lostSafeguards} from './safeguards.js'

const FLAGS: Readonly<Record<Price, string>> = {rewrite: '--allow rewrite', 'safeguard-lost': '--accept safeguard-lost'}

export const flagsFor = (prices: readonly Price[]): string => prices.map((price) => FLAGS[price]).join(' ')

/** The blocks that cannot be both safe and a zero diff, and whose price some root has not agreed to. */
export function unpaidIn({module, replacements}: ModuleDraft, run: Run): Objection[] {
  const owes = (price: Price, blocks: readonly string[]): boolean => run.context.pays?.(price, module, blocks) === false
  return replacements.flatMap((replacement): Objection[] => {
    const costs = replacement.blocks.flatMap(costsOf).filter(({address}) => owes('rewrite', [address]))
    const own = replacement.blocks.slice(0, 1).map(addressOfBlock)
    const losses = owes('safeguard-lost', own) ? lostSafeguards(replacement, module, run) : []
    const prices: Price[] = [
      ...(costs.length > 0 ? ['rewrite' as const] : []),
      ...(losses.length > 0 ? ['safeguard-lost' as const] : []),
    ]
    if (prices.length === 0) return []
    const reason = [...costSentences(costs), ...losses, `${flagsFor(prices)} converts it.`].join(' ')
    return [{resource: resourceOf(replacement), code: 'price', reason, prices}]
  })
}

function costSentences(costs: readonly Cost[]): string[] {
  const parts = costs.map(({action, writes, purpose}) =>
    writes ? `a PUT that changes no live value, ${purpose}` : `an ${action} that sends nothing, ${purpose}`,
  )
  return parts.length > 0 ? [`It costs ${[...new Set(parts)].join('; and ')}.`] : []
}
