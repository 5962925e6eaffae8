import type {ResourceEntry, Watches} from '../../catalog/entry.js'
import {blockMappingsOf, parseMapping} from '../../catalog/mapping.js'
import {fixedPathsOf} from '../../catalog/replacement.js'
import {textOf} from '../../config/declarations.js'
import {attributeOf, type Block, blocksOf, type Expression} from '../../hcl/syntax.js'
import {asTraversal, childrenOf} from '../../hcl/walk.js'
import {reviewComment} from '../live/review.js'
import {blockName} from '../mapping/arguments.js'
import {guardQueries} from '../passes/guards/live-rules.js'
import {Assumptions} from '../term/assumptions.js'
import {constantOf, literal, NULL, sameText, tuple, unwrapped, variable} from '../term/build.js'
import {binary, conditional} from '../term/fold-constants.js'
import {elementOf, shaped, shapeOf} from '../term/shape.js'
import {type Bindings, substitute} from '../term/substitute.js'
import {awaitedBy} from './awaited.js'
import {
  azapiBlock,
  blockArguments,
  type BlockContent,
  type BlockName,
  blockTypeFor,
  ownInstance,
} from './azapi-block.js'
import {argumentOf, withArgument, withComment, withEntries, withNested, withoutArgument} from './block.js'
import {childBlock} from './children.js'
import {type Conversion, type Surroundings, withoutReference} from './conversion.js'
import {withCurrentLookup} from './current-lookup.js'
import {watchingHiddenPart} from './hidden-part.js'
import {bindingsWithin} from './repetition.js'
import {secretsObstacle} from './secrets.js'
import {withWatches} from './watched-paths.js'

/** The nested blocks that mean the same on any resource. */
const CARRIED = new Set(['connection', 'lifecycle', 'provisioner', 'timeouts'])

/** The resource's own block, then those of its children. */
export function resourceBlocks(
  conversion: Conversion<ResourceEntry>,
  target: BlockName,
  surroundings: Surroundings,
): Block[] {
  const {candidate, repetition, specializer, ignoredChanges} = conversion
  const {resource, entry, fields} = candidate
  const ignored = {ignored: ignoredChanges.arguments}
  const inBody = specializer.with({self: () => withoutReference(conversion)}, ignored)
  const looking = (content: BlockContent, watches: Watches, label: string): BlockContent =>
    withCurrentLookup(withWatches(content, watches, label, conversion), label, conversion, surroundings.labels)
  const given = blockArguments(blockMappingsOf(entry, fields), inBody, {
    fixed: fixedPathsOf(entry),
    label: target.label,
  })
  given.current?.forGuards.push(...guardQueries(entry, given))
  const watching = watchingHiddenPart(looking({repetition, ...given}, entry, target.label), conversion)
  const own = ownBlock(conversion, target, watching, surroundings)

  const inChild = specializer.with({self: () => ownInstance(target, repetition)}, ignored)
  const withSecrets = entry.secretBody && !entry.isSecretFree ? [own] : []
  const children = (entry.children ?? []).flatMap((child) => {
    const content = childBlock(child, inChild, repetition)
    if (!content) return []
    if (child.decidedBy && (ignoredChanges.all || ignoredChanges.arguments.includes(child.decidedBy))) {
      const reason = `Its ignore_changes covers ${child.decidedBy}, which decides whether a block exists, and so cannot be ignored.`
      conversion.journal.refuse({code: 'ignore-changes', reason})
    }
    const type = blockTypeFor(child)
    const label = surroundings.labels.ofCompanion('managed', type, child.role, resource, target.label)
    const block = azapiBlock({mode: 'managed', type, label}, looking(content, child, label), resource)
    if (child.secretBody) withSecrets.push(block)
    return ignoredChanges.all
      ? withNested(block, 'lifecycle', (lifecycle) => withArgument(lifecycle, 'ignore_changes', variable('all')))
      : block
  })
  const obstacle = secretsObstacle(candidate, withSecrets, {
    ...ignored,
    allowsSecrets: surroundings.allowsSecrets,
  })
  if (obstacle) conversion.journal.refuse(obstacle)
  return [own, ...children]
}

/** With everything that the old block had beside its arguments. */
function ownBlock(
  conversion: Conversion<ResourceEntry>,
  target: BlockName,
  content: BlockContent,
  {scope}: Surroundings,
): Block {
  const {candidate, repetition, ignoredChanges, carriesIdentity} = conversion
  const old = candidate.resource.block
  const fresh = azapiBlock(target, content, candidate.resource)
  const attributes = fresh.attributes.map((one) =>
    one.name === 'provider' || one.name === repetition.kind
      ? {...one, comments: attributeOf(old, one.name)?.comments ?? one.comments}
      : one,
  )
  const blocks = old.blocks.flatMap((nested) => {
    if (CARRIED.has(blockName(nested))) return [nested]
    return carriesIdentity && blockName(nested) === 'identity'
      ? [identityBlock(nested, bindingsWithin(repetition, scope.bindings))]
      : []
  })
  const carrying = withEntries(
    {...fresh, attributes: [...attributes, ...old.attributes.filter(({name}) => name === 'depends_on')], blocks},
    'depends_on',
    awaitedBy(candidate),
  )
  const paths = [...ignoredChanges.carried, ...content.ignoreChanges.map(parseMapping)]
  const block = ignoredChanges.all
    ? carrying
    : withNested(carrying, 'lifecycle', (lifecycle) => ignoringOnly(lifecycle, paths))
  return candidate.live ? withComment(block, ...reviewComment(candidate.live.frozen)) : block
}

/** A list that would say the same stays as it was written. */
function ignoringOnly(lifecycle: Block, paths: readonly Expression[]): Block {
  if (paths.length === 0) return withoutArgument(lifecycle, 'ignore_changes')
  const old = childrenOf(argumentOf(lifecycle, 'ignore_changes') ?? NULL)
  const stillHolds = old.every((entry) => asTraversal(entry) && paths.some((path) => sameText(entry, path)))
  return withEntries(
    stillHolds ? lifecycle : withArgument(lifecycle, 'ignore_changes', tuple([])),
    'ignore_changes',
    paths,
  )
}

/** After a move, azapi holds an empty list of identities, and sees null as a change. */
function identityBlock(block: Block, outer: Bindings): Block {
  const iterator = textOf(argumentOf(block, 'iterator') ?? variable('identity'))
  const element = elementOf(shapeOf(substitute(argumentOf(block, 'for_each') ?? NULL, outer)))
  const bindings = new Map(outer).set(iterator, shaped(variable(iterator), {type: 'map', nullable: false, element}))
  const withIds = (content: Block): Block => {
    const ids = substitute(argumentOf(content, 'identity_ids') ?? NULL, bindings)
    const type = argumentOf(content, 'type') ?? NULL
    const given = Assumptions.NONE.orElse(ids, () => tuple([]))
    // azapi refuses a list of ids beside a type that is not known yet, as no input is when Terraform validates.
    const waits = constantOf(type) === undefined && isListed(ids)
    const value = waits ? conditional(binary('==', type, literal('None')), tuple([]), given) : given
    return withArgument(content, 'identity_ids', value)
  }
  return blocksOf(block, 'content').length > 0 ? withNested(block, 'content', withIds) : withIds(block)
}

/** Whether Terraform may know how many elements it has before it knows any input. */
function isListed(list: Expression): boolean {
  const node = unwrapped(list)
  if (node.kind === 'tuple') return node.items.length > 0
  return node.kind === 'call' ? node.args.some(isListed) : asTraversal(node)?.root === 'local'
}
