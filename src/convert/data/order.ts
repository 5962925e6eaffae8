import {blockIdOf} from '../../config/module-tree.js'
import type {Block} from '../../hcl/syntax.js'
import {namesReadBy} from '../analysis/reads.js'
import {addressOfTarget, referenceToBlock} from '../draft/azapi-block.js'
import {withEntries} from '../draft/block.js'
import {resourceOf} from '../draft/draft.js'
import type {Pass} from '../run.js'

/**
 * A data block is read after the resources that it names. Where a converted resource's attribute has become the
 * expression that it was given, the block no longer names it, and would look for it before it is made.
 */
export const keepReadsWaiting: Pass = (draft) => {
  const waiting = (block: Block, written: Block): Block => {
    const before = namesReadBy([written])
    const after = namesReadBy([block])
    const lost = draft.replacements.flatMap((one) => {
      const {target} = one.conversion
      const isLost = target && before.has(blockIdOf(resourceOf(one))) && !after.has(addressOfTarget(target))
      return isLost ? [referenceToBlock(target)] : []
    })
    return lost.length > 0 ? withEntries(block, 'depends_on', lost) : block
  }
  const others = draft.others.map((one) => ({
    ...one,
    blocks: one.blocks.map((block) =>
      block.type === 'data' && block !== one.written && block.span === one.written.span
        ? waiting(block, one.written)
        : block,
    ),
  }))
  return {...draft, others}
}
