import {META_ARGUMENTS} from '../../../config/meta-arguments.js'
import {printExpression} from '../../../hcl/print.js'
import type {Attribute, Block} from '../../../hcl/syntax.js'
import {sortedBy} from '../../../model/collections/ordering.js'
import {asArranged, isWritten, newBlock, withNested, withParts} from '../../draft/block.js'
import {mapBlocks, type ModuleDraft} from '../../draft/draft.js'
import {blockName} from '../../mapping/arguments.js'
import {isAzapiLookup, isManagedByAzapi} from './scope.js'

/** What the specification's examples put first, as required. */
const FIRST = new Set(['action', 'location', 'name', 'parent_id', 'resource_id', 'type'])

/** TFNFR8, for the new blocks. The user's keep their order. */
export function arrangeArguments(draft: ModuleDraft): ModuleDraft {
  return mapBlocks(draft, (block) =>
    (isManagedByAzapi(block) || isAzapiLookup(block)) && !isWritten(block) ? arranged(block) : block,
  )
}

/** TFNFR26, once azapi has been added. */
export function sortProviders(draft: ModuleDraft): ModuleDraft {
  const sorted = (providers: Block): Block => {
    const attributes = sortedBy(providers.attributes, ({name}) => name)
    const isInOrder = attributes.every((one, at) => one === providers.attributes[at])
    return isInOrder || attributes.every(isWritten)
      ? providers
      : {...newBlock([providers.type], attributes), comments: providers.comments}
  }
  return mapBlocks(draft, (block) =>
    block.type === 'terraform'
      ? withParts(
          block,
          block.attributes,
          block.blocks.map((one) => (one.type === 'required_providers' ? sorted(one) : one)),
        )
      : block,
  )
}

function arranged(block: Block): Block {
  const rank = ({name}: Attribute): string => `${META_ARGUMENTS.has(name) || FIRST.has(name) ? 0 : 1}${name}`
  const sorted = {...block, attributes: sortedBy(block.attributes, rank), blocks: sortedBy(block.blocks, blockName)}
  return asArranged(
    withNested(sorted, 'lifecycle', (lifecycle) =>
      isWritten(lifecycle)
        ? lifecycle
        : {...lifecycle, attributes: sortedBy(lifecycle.attributes.map(withSortedPaths), ({name}) => name)},
    ),
  )
}

function withSortedPaths(attribute: Attribute): Attribute {
  const {name, value} = attribute
  if (name !== 'ignore_changes' || value.kind !== 'tuple') return attribute
  return {...attribute, value: {kind: 'tuple', items: sortedBy(value.items, printExpression)}}
}
