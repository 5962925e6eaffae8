import {ChildArray, type Fact} from '../../../catalog/arm/fact.js'
import {factWithin, labelledFactsOf} from '../../../catalog/arm/index.js'
import {ignoredPaths} from '../../../config/meta-arguments.js'
import {blockIdOf, type ResourceDeclaration} from '../../../config/module-tree.js'
import type {Block} from '../../../hcl/syntax.js'
import {childrenOf} from '../../../hcl/walk.js'
import {armTypeOf, childBlocksOf} from '../../analysis/arm-types.js'
import type {Estate} from '../../analysis/estate.js'
import {argumentOf, newArgument, withComment, withEntries} from '../../draft/block.js'
import {mapReplacements, type Replacement, resourceOf, withOwnBlock} from '../../draft/draft.js'
import type {Pass} from '../../run.js'
import type {Objection} from '../../stays.js'
import {constantOf, isLiteral, literal, NULL, tuple} from '../../term/build.js'

// Terraform deletes a child before it updates the parent. Under `ignore_changes` alone, that update sends the children
// as the plan saw them, and so makes the deleted one again.

const WHY = '# Read again just before each write, so that a child which the same apply deletes stays deleted.'

export const rereadChildren: Pass = (draft, {estate, interfaces}) => {
  const isWhole = estate.modules.some((module) => interfaces.of(module).isRoot)
  const objections = draft.replacements.flatMap((replacement) => objectionsTo(replacement, estate))
  return mapReplacements({...draft, objections}, (replacement) =>
    withOwnBlock(replacement, (own) =>
      withReread(own, staleChildArrays(own, resourceOf(replacement), isWhole ? estate : undefined)),
    ),
  )
}

/**
 * While its inline blocks come to none, a parent sends back the children that a lookup saw in the plan. azapi cannot
 * read such a list again, since its length may have changed.
 */
function objectionsTo(replacement: Replacement, estate: Estate): Objection[] {
  const resource = resourceOf(replacement)
  const facts = labelledFactsOf(armTypeOf(resource.block) ?? '')
  const queries = replacement.conversion
    .lookups()
    .flatMap((lookup) => childrenOf(argumentOf(lookup, 'response_export_values') ?? NULL).map(constantOf))
  return queries.flatMap((query): Objection[] => {
    const fact = factAt(facts, String(query).split('.'))
    const [child] =
      fact instanceof ChildArray && fact.omission === 'deletes' ? childBlocksOf(resource, fact.type, estate) : []
    if (!child) return []
    const address = estate.addressIn(child.module, blockIdOf(child.resource))
    const reason = `It may have inline children, and ${address} may be one too. A write could bring that back once it is deleted.`
    return [{code: 'unsupported', reason, resource}]
  })
}

const factAt = (facts: Fact, keys: readonly string[]): Fact | undefined =>
  keys.reduce<Fact | undefined>((outer, key) => factWithin(outer, key), facts)

/**
 * The body paths at which an azapi block's write would bring back a deleted child. `resource` is the block, or the one
 * that it replaces, in `estate`. With no estate, callers that are out of sight may declare any child.
 */
export function staleChildArrays(block: Block, resource: ResourceDeclaration, estate: Estate | undefined): string[] {
  const facts = labelledFactsOf(armTypeOf(block) ?? '')
  const reread = childrenOf(argumentOf(block, 'ignore_body_changes') ?? NULL)
  return ignoredPaths(block).flatMap(([root, ...keys]) => {
    const fact = factAt(facts, keys)
    const path = keys.join('.')
    if (root !== 'body' || !(fact instanceof ChildArray) || reread.some((entry) => isLiteral(entry, path))) return []
    return !estate || childBlocksOf(resource, fact.type, estate).length > 0 ? [path] : []
  })
}

/** It takes Terraform 1.11, and one write. */
export function withReread(block: Block, paths: readonly string[]): Block {
  if (paths.length === 0) return block
  const entries = paths.map(literal)
  if (argumentOf(block, 'ignore_body_changes')) return withEntries(block, 'ignore_body_changes', entries)
  const position = block.attributes.findIndex(({name}) => name === 'body') + 1
  const argument = withComment(newArgument('ignore_body_changes', tuple(entries)), WHY)
  return {...block, attributes: block.attributes.toSpliced(position, 0, argument)}
}
