import {blockIdOf} from '../../config/module-tree.js'
import type {Block} from '../../hcl/syntax.js'
import {sendsSecrets} from '../draft/azapi-block.js'
import {addressOfBlock, argumentOf, isWritten} from '../draft/block.js'
import {type ModuleDraft, type Replacement, resourceOf} from '../draft/draft.js'
import {type Cost, costsOf} from './costs.js'
import type {PlanLine} from './plan-line.js'
import {inUnknownOrder} from './unknown-order.js'

export type {PlanLine}

/** Addresses are those within the module. */
export function firstPlanOf({replacements, others, appended, guarded}: ModuleDraft): PlanLine[] {
  const fresh = [...others.flatMap(({blocks}) => blocks), ...appended.map(({block}) => block)]
  const lines = [...replacements.flatMap(linesOf), ...fresh.filter((block) => !isWritten(block)).flatMap(costsOf)]
  const listed = new Set(lines.map(({address}) => address))
  const earlier = guarded.filter((address) => !listed.has(address))
  return [...lines, ...earlier.map((address) => mayUpdate(address, false, 'to store a retry or a timeout'))]
}

const mayUpdate = (address: string, writes: boolean, purpose: string): PlanLine => ({
  address,
  action: 'update',
  writes,
  purpose,
  isUncertain: true,
})

function linesOf(replacement: Replacement): PlanLine[] {
  const {blocks, isMoved} = replacement
  const from = blockIdOf(resourceOf(replacement))
  const [own] = blocks
  const handover = (block: Block): PlanLine[] => {
    if (block.type !== 'resource' || block.labels[0] !== 'azapi_resource') return []
    const address = addressOfBlock(block)
    return [block === own && isMoved ? {address, action: 'move', from} : {address, action: 'import'}]
  }
  return [
    ...(isMoved ? [] : [{address: from, action: 'forget'} as const]),
    ...blocks.flatMap((block) => [...handover(block), ...costsOf(block)]),
    ...(own ? [...reordering(replacement, own, costsOf(own)), ...uncompared(own)] : []),
  ]
}

function uncompared(own: Block): PlanLine[] {
  if (!argumentOf(own, 'sensitive_body') || sendsSecrets(own)) return []
  return [mayUpdate(addressOfBlock(own), true, 'if it has a value that Azure returns in another form')]
}

function reordering({conversion}: Replacement, own: Block, costs: readonly Cost[]): PlanLine[] {
  const sets = inUnknownOrder(conversion)
  if (sets.length === 0 || costs.some(({writes}) => writes)) return []
  return [mayUpdate(addressOfBlock(own), true, `if Azure holds ${sets.join(' or ')} in another order than your inputs`)]
}
