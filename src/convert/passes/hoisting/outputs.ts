import {printExpression} from '../../../hcl/print.js'
import type {Attribute, Block} from '../../../hcl/syntax.js'
import {argumentOf, newArgument, withArgument, withComment} from '../../draft/block.js'
import {mapBlocks, type ModuleDraft, withLocals} from '../../draft/draft.js'
import {NULL, reference} from '../../term/build.js'
import {LocalNames} from './local-names.js'

/** How many lines an output may gain. */
const MOST_GROWTH = 5

const linesOf = (output: Block): number => printExpression(argumentOf(output, 'value') ?? NULL).split('\n').length

/** Keeps an output as short as it was. An object that was rebuilt under azurerm's names goes to a local. */
export function nameLongOutputs(draft: ModuleDraft): ModuleDraft {
  // The AVM style has no such objects in its outputs.
  if (draft.avm) return draft
  const localNames = LocalNames.of(draft)
  const locals: Attribute[] = []
  const shortened = mapBlocks(draft, (block, {written}) => {
    const value = block.type === 'output' && block !== written ? argumentOf(block, 'value') : undefined
    // A precondition holds the value back, which a local would not be.
    if (
      !value ||
      block.blocks.length > 0 ||
      linesOf(block) - linesOf(written) <= Math.max(MOST_GROWTH, linesOf(written))
    ) {
      return block
    }
    const name = localNames.claim(`${block.labels[0]}_output`)
    locals.push(
      withComment(
        newArgument(name, value),
        "# With the attributes that azurerm's resource had, for those who read them.",
      ),
    )
    return withArgument(block, 'value', reference('local', name))
  })
  return withLocals(shortened, locals)
}
