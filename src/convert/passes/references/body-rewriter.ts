import type {BlockEdit} from '../../../hcl/block-edit.js'
import {printExpression} from '../../../hcl/print.js'
import {type Attribute, attributeOf, type Block, type Expression} from '../../../hcl/syntax.js'
import {sameText} from '../../term/build.js'
import type {BlockReferences} from './block-references.js'
import type {References} from './references.js'
import type {Site} from './site.js'

/** Arguments that hold no value: provider names, and paths within the block itself. */
const NOT_VALUES = new Set(['ignore_changes', 'provider', 'providers'])

export interface BodyOptions {
  readonly site: Site
  /** An argument that is being replaced by other means. */
  readonly except?: Attribute
  isLocation?(name: string): boolean
}

/** Rewrites the references in a block that is otherwise left as it was written. */
export class BodyRewriter {
  constructor(
    private readonly references: References,
    private readonly blocks: BlockReferences,
  ) {}

  /** The site for the arguments of a top-level block, in which `each` may be a converted resource. */
  siteIn(block: Block): Site {
    const collection = attributeOf(block, 'for_each')?.value
    return collection && block.type !== 'locals' ? this.references.forEach(collection, {})[1] : {}
  }

  rewrite(edit: BlockEdit, block: Block, {site, except, isLocation}: BodyOptions): void {
    const hasMetaArguments = block.type !== 'locals' && block.type !== 'content'
    for (const attribute of block.attributes) {
      const {name, value} = attribute
      if (attribute === except || (hasMetaArguments && NOT_VALUES.has(name))) continue
      const meta = hasMetaArguments ? this.#metaArgument(name, value, block) : undefined
      const rewritten = meta ?? this.references.rewrite(value, {...site, isLocation: isLocation?.(name)})
      if (sameText(rewritten, value)) continue
      edit.replaceValue(attribute, printExpression(rewritten))
      // `validate` sees the mark that `sensitive()` gives, where it did not see the one in azurerm's schema.
      const isSecret = rewritten.kind === 'call' && rewritten.name === 'sensitive'
      if (block.type === 'output' && isSecret && !attributeOf(block, 'sensitive')) edit.add('sensitive = true')
    }
    for (const nested of block.blocks) this.rewrite(edit, nested, {site, except})
  }

  #metaArgument(name: string, value: Expression, block: Block): Expression | undefined {
    if (name === 'depends_on') return this.blocks.dependsOn(value)
    if (name === 'replace_triggered_by') return this.blocks.triggers(value)
    return name === 'for_each' && block.type !== 'dynamic' ? this.references.forEach(value, {})[0] : undefined
  }
}
