import {textOf} from '../../config/declarations.js'
import {BlockEdit} from '../../hcl/block-edit.js'
import {parseExpression} from '../../hcl/parse.js'
import {printAssignment, printExpression} from '../../hcl/print.js'
import {attributeOf, type Block, blocksOf, type Expression} from '../../hcl/syntax.js'
import {commentsIn} from '../../hcl/tokens.js'
import {asTraversal, childrenOf, expressionsIn, traversalsIn} from '../../hcl/walk.js'
import type {AzapiBlock} from '../draft/azapi-block.js'
import type {Conversion} from '../draft/conversion.js'
import {preconditionsOf} from '../draft/preconditions.js'
import {bindingsWithin, ownKey} from '../draft/repetition.js'
import {reviewComment} from '../live/review.js'
import {blockName} from '../mapping/arguments.js'
import type {BlockReferences} from '../passes/references/block-references.js'
import type {BodyRewriter} from '../passes/references/body-rewriter.js'
import type {References} from '../passes/references/references.js'
import type {Site} from '../passes/references/site.js'
import {Stays} from '../stays.js'
import {constantOf, NULL, sameText, tuple, variable} from '../term/build.js'
import {Facts} from '../term/facts.js'
import type {ModuleScope} from '../term/module-scope.js'
import {elementOf, shaped, shapeOf} from '../term/shape.js'
import {substitute} from '../term/substitute.js'

export interface WriterContext {
  readonly scope: ModuleScope
  readonly references: References
  readonly blockReferences: BlockReferences
  readonly bodies: BodyRewriter
}

const HEAD = new Set(['location', 'name', 'parent_id', 'tags', 'type'])

/** Writes the blocks that take the place of one azurerm block. The text is not yet laid out. */
export class BlockWriter {
  constructor(
    private readonly conversion: Conversion,
    private readonly context: WriterContext,
  ) {}

  /** The resource's own block, with everything that the old one had beside its arguments. */
  main(block: AzapiBlock, outer: Site): string {
    const old = this.conversion.candidate.resource.block
    const [meta, site] = this.#meta(block, outer, old)
    const instance = {conversion: this.conversion, object: variable('self'), key: ownKey(block.repetition)}
    const inner = {aliases: new Map(site.aliases).set('self', instance)}
    const carried = old.blocks.flatMap((nested) => {
      if (blockName(nested) === 'identity') return this.conversion.carriesIdentity ? [this.#identity(nested, site)] : []
      return ['connection', 'provisioner', 'timeouts'].includes(blockName(nested)) ? [this.#carried(nested, inner)] : []
    })
    const groups = [
      meta,
      ...this.#arguments(block, site),
      ...carried,
      this.#dependsOn(site),
      this.#lifecycle(block, inner, site),
    ]
    const {live} = this.conversion.candidate
    return (live ? `${reviewComment(live.frozen)}\n` : '') + blockText(block, groups)
  }

  /** A child or a lookup. */
  companion(block: AzapiBlock): string {
    const [meta, site] = this.#meta(block, {})
    const ignored =
      this.conversion.ignoredChanges.all && block.mode === 'managed' ? 'all' : ignoreList(block.ignoreChanges)
    // A lookup that does not hang on its resource still has to wait for whatever that waits for.
    const dependsOn = block.type === 'azapi_resource_list' ? this.#dependsOn(site) : ''
    return blockText(block, [
      meta,
      ...this.#arguments(block, site),
      dependsOn,
      ignored && `lifecycle {\nignore_changes = ${ignored}\n}`,
    ])
  }

  #meta({repetition}: AzapiBlock, outer: Site, old?: Block): [string, Site] {
    const {references} = this.context
    const {kind, expression} = repetition
    const [value, site] =
      kind === 'for_each'
        ? references.forEach(expression, outer)
        : [expression && references.rewrite(expression, outer), outer]
    const provider = attributeOf(this.conversion.candidate.resource.block, 'provider')
    const lines = [
      provider &&
        printAssignment(
          'provider',
          variable(textOf(provider.value).replace(/^azurerm/, 'azapi')),
          old && provider.comments,
        ),
      value && printAssignment(kind, value, old && attributeOf(old, kind)?.comments),
    ]
    return [lines.filter(Boolean).join('\n'), site]
  }

  /** What names the resource, then each body on its own. */
  #arguments(block: AzapiBlock, site: Site): string[] {
    const lines = block.arguments.map(({key, value, comments}) => {
      const name = String(constantOf(key))
      const rewritten = this.context.references.rewrite(value, {...site, isLocation: name === 'location'})
      return {isHead: block.mode === 'data' || HEAD.has(name), text: printAssignment(name, rewritten, comments)}
    })
    const texts = (isHead: boolean): string[] => lines.filter((line) => line.isHead === isHead).map(({text}) => text)
    return [texts(true).join('\n'), ...texts(false)]
  }

  #dependsOn({dependents}: Site): string {
    const {candidate, attachments} = this.conversion
    const own = attributeOf(candidate.resource.block, 'depends_on')
    // What an association waited for, its owner now waits for, unless that comes after the owner.
    const inherited = attachments
      .flatMap(({fold}) => childrenOf(attributeOf(fold.resource.block, 'depends_on')?.value ?? NULL))
      .filter((entry) => traversalsIn(entry).every((traversal) => !dependents?.has(traversal)))
    for (const traversal of inherited.flatMap(traversalsIn)) dependents?.follow(traversal)
    const list = inherited.length > 0 ? tuple([...childrenOf(own?.value ?? NULL), ...inherited]) : own?.value
    return list ? printAssignment('depends_on', this.context.blockReferences.dependsOn(list), own?.comments) : ''
  }

  #lifecycle({ignoreChanges}: AzapiBlock, site: Site, {dependents}: Site): string {
    const {candidate, ignoredChanges, attachments} = this.conversion
    const [old] = blocksOf(candidate.resource.block, 'lifecycle')
    const list = ignoreList([...ignoredChanges.carried, ...ignoreChanges])
    const checks = attachments.flatMap(preconditionsOf).map(({condition, message}) => {
      const [test, text] = [condition, message].map((value) =>
        this.context.references.rewrite(value, {...site, dependents}),
      )
      return `precondition {\n${printAssignment('condition', test ?? NULL)}\n${printAssignment('error_message', text ?? NULL)}\n}`
    })
    const written = old && attributeOf(old, 'ignore_changes')
    const holdsOnlyThat = written && old.attributes.length + old.blocks.length === 1
    if (!old || (holdsOnlyThat && !list && !ignoredChanges.all)) {
      const parts = [list && `ignore_changes = ${list}`, ...checks].filter(Boolean)
      return parts.length === 0 ? '' : `lifecycle {\n${parts.join('\n\n')}\n}`
    }
    return this.#carried(old, site, (edit) => {
      const isSame = written && (ignoredChanges.all || sameEntries(written.value, parseExpression(list || '[]')))
      if (written && !isSame) edit.replaceValue(written, list || '[]')
      else if (!written && list) edit.add(`ignore_changes = ${list}`)
      for (const check of checks) edit.add(`\n${check}`)
    })
  }

  /** After a move, azapi holds an empty list of identities, and sees null as a change. */
  #identity(block: Block, site: Site): string {
    const content = block.type === 'dynamic' ? (blocksOf(block, 'content')[0] ?? block) : block
    const ids = attributeOf(content, 'identity_ids')
    const bindings = new Map(bindingsWithin(this.conversion.repetition, this.context.scope.bindings))
    const [collection, iterator] = ['for_each', 'iterator'].map((name) => attributeOf(block, name)?.value)
    const element = elementOf(shapeOf(substitute(collection ?? NULL, bindings)))
    const name = iterator ? textOf(iterator) : 'identity'
    bindings.set(name, shaped(variable(name), {type: 'map', nullable: false, element}))

    const edit = new BlockEdit(this.conversion.candidate.resource.file, block)
    this.context.bodies.rewrite(edit, block, {site, except: ids})
    const value = this.context.references.rewrite(
      Facts.NONE.orElse(substitute(ids?.value ?? NULL, bindings), () => tuple([])),
      site,
    )
    if (ids) edit.replaceValue(ids, printExpression(value))
    else edit.add('identity_ids = []', content)
    return [...block.comments.above, edit.text()].join('\n')
  }

  #carried(block: Block, site: Site, adjust?: (edit: BlockEdit) => void): string {
    const edit = new BlockEdit(this.conversion.candidate.resource.file, block)
    this.context.bodies.rewrite(edit, block, {site})
    adjust?.(edit)
    const when = attributeOf(block, 'when')?.value
    if (when && textOf(when) === 'destroy') this.#refuseOutsideReads(block, site)
    return [...block.comments.above, edit.text()].join('\n')
  }

  #refuseOutsideReads(provisioner: Block, site: Site): void {
    const reads = expressionsIn(provisioner)
      .flatMap(traversalsIn)
      .filter(({root}) => root === 'self')
    const isOwn = (value: Expression): boolean => traversalsIn(value).every(({root}) => root === 'self')
    const outside = reads.find(({expression}) => !isOwn(this.context.references.rewrite(expression, site)))
    if (outside) {
      throw new Stays(
        'attribute',
        `A destroy provisioner reads ${printExpression(outside.expression)}, which azapi does not hold.`,
      )
    }
  }
}

function ignoreList(paths: readonly string[]): string {
  return paths.length === 0 ? '' : printExpression(tuple([...new Set(paths)].map(variable)))
}

function sameEntries(a: Expression, b: Expression): boolean {
  const old = childrenOf(a)
  const fresh = childrenOf(b)
  return (
    old.length === fresh.length &&
    old.every((entry) => asTraversal(entry) && fresh.some((other) => sameText(entry, other)))
  )
}

function blockText({mode, type, label}: AzapiBlock, groups: readonly string[]): string {
  return `${mode === 'data' ? 'data' : 'resource'} "${type}" "${label}" {\n${groups.filter(Boolean).join('\n\n')}\n}`
}

/** The comments of an old block that found no place in the new text. */
export function strayComments(oldText: string, newText: string): string[] {
  const placed = new Set(commentsIn(newText).map((comment) => comment.trimEnd()))
  return commentsIn(oldText)
    .map((comment) => comment.trimEnd())
    .filter((comment) => !placed.has(comment))
}
