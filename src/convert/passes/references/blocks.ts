import type {Attribute, Block, Expression} from '../../../hcl/syntax.js'
import {argumentOf, holdsValue, withArgument, withParts, withValue} from '../../draft/block.js'
import {sameText, TRUE} from '../../term/build.js'
import type {BlockReferences} from './block-references.js'
import type {References} from './references.js'
import type {Site} from './site.js'

export interface Rewriters {
  readonly references: References
  readonly named: Pick<BlockReferences, 'dependsOn' | 'triggers'>
  /** Whether an argument of the block only becomes a resource's location. */
  isLocation(name: string): boolean
}

const HOLD_NO_VALUES = new Set(['moved', 'removed', 'terraform'])

/** A top-level block with its references rewritten. The same object if it has none to a converted resource. */
export function rewrittenBlock(block: Block, outer: Site, {references, named, isLocation}: Rewriters): Block {
  if (HOLD_NO_VALUES.has(block.type)) return block
  const repeatedOver = block.type === 'locals' ? undefined : argumentOf(block, 'for_each')
  // In the rest of the block, `each` may be a converted resource.
  const [collection, site] = repeatedOver ? references.forEach(repeatedOver, outer) : [undefined, outer]

  const valueOf = (holder: Block, {name, value}: Attribute): Expression => {
    if (!holdsValue(holder, name)) {
      if (name === 'depends_on') return named.dependsOn(value)
      return name === 'replace_triggered_by' ? named.triggers(value) : value
    }
    if (holder !== block) return references.rewrite(value, site)
    if (block.type === 'import' && name === 'to') return value
    return name === 'for_each' && collection
      ? collection
      : references.rewrite(value, {...site, isLocation: isLocation(name)})
  }
  const rewritten = (holder: Block): Block => {
    const attributes = holder.attributes.map((attribute) => {
      const value = valueOf(holder, attribute)
      return sameText(value, attribute.value) ? attribute : withValue(attribute, value)
    })
    return withParts(holder, attributes, holder.blocks.map(rewritten))
  }
  const result = rewritten(block)
  return result !== block && showsSecret(result) ? withArgument(result, 'sensitive', TRUE) : result
}

/** `validate` sees the mark that `sensitive()` gives, where it did not see the one in azurerm's schema. */
function showsSecret(block: Block): boolean {
  const value = block.type === 'output' ? argumentOf(block, 'value') : undefined
  return value?.kind === 'call' && value.name === 'sensitive' && !argumentOf(block, 'sensitive')
}
