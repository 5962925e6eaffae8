import type {Attribute, Block} from '../../hcl/syntax.js'
import {hasUnsteadyBody} from '../analysis/volatile.js'
import {withComment} from '../draft/block.js'
import {mapReplacements, resourceOf} from '../draft/draft.js'
import type {Pass} from '../run.js'
import {call} from '../term/build.js'

const WHY = '# try() makes the whole body unknown while a part is, which azapi needs after a move.'

/**
 * After a move the state holds the whole live body. If part of the configured one is unknown in a plan, and then turns
 * out unchanged, azapi falls back on the stored body and the apply fails on its other shape. A body that is wholly
 * unknown may take any shape, and `try` makes it so.
 */
export const steadyBodies: Pass = (draft, run) =>
  mapReplacements(draft, (replacement) => {
    // Only a caller's `depends_on` defers a data source that waits for nothing itself.
    const isDeferrable = !run.interfaces.of(run.module).isRoot
    const steadied = (block: Block): Block =>
      hasUnsteadyBody(block, resourceOf(replacement), run.module, run, isDeferrable)
        ? {...block, attributes: block.attributes.map(inTry)}
        : block
    return {...replacement, blocks: replacement.blocks.map(steadied)}
  })

function inTry(attribute: Attribute): Attribute {
  return attribute.name === 'body' ? withComment({...attribute, value: call('try', attribute.value)}, WHY) : attribute
}
