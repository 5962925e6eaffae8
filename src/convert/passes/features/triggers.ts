import {lifecycleArgument} from '../../../config/meta-arguments.js'
import {printExpression} from '../../../hcl/print.js'
import {type Block, type Expression, stringArgument} from '../../../hcl/syntax.js'
import {childrenOf} from '../../../hcl/walk.js'
import {addressOfBlock, argumentOf, withLifecycleEntries} from '../../draft/block.js'
import {blocksIn, mapBlocks, type ModuleDraft} from '../../draft/draft.js'
import {mentions, NULL} from '../../term/build.js'

const isPurge = (block: Block): boolean =>
  block.type === 'resource' &&
  stringArgument(block, 'when') === 'destroy' &&
  /\/deleted\w+@/.test(stringArgument(block, 'type') ?? '')

/** What replaces a resource must replace its purge too, or the name is still taken when the new one is made. */
export function sharePurgeTriggers(draft: ModuleDraft): ModuleDraft {
  const blocks = blocksIn(draft)
  if (!blocks.some(isPurge)) return draft
  const triggersFor = (purge: Block): Expression[] =>
    blocks
      .filter((block) => {
        const awaited = childrenOf(argumentOf(block, 'depends_on') ?? NULL).map(printExpression)
        return block.labels[0] === 'azapi_resource' && awaited.includes(addressOfBlock(purge))
      })
      .flatMap((block) => childrenOf(lifecycleArgument(block, 'replace_triggered_by') ?? NULL))
      .filter((trigger) => !mentions(trigger, argumentOf(purge, 'for_each') ? 'count' : 'each'))
  return mapBlocks(draft, (block) =>
    isPurge(block) ? withLifecycleEntries(block, 'replace_triggered_by', triggersFor(block)) : block,
  )
}
