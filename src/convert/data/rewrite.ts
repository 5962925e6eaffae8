import type {DataSource} from '../../catalog/data-sources/index.js'
import {blockIdOf, type ResourceDeclaration} from '../../config/module-tree.js'
import type {Block, Expression} from '../../hcl/syntax.js'
import {asTraversal, expressionsIn, mapChildren, stepName} from '../../hcl/walk.js'
import {mayBeHeldBack, mayBePutOff} from '../analysis/deferral.js'
import {unquoted} from '../analysis/reads.js'
import {type BlockName, referenceToBlock} from '../draft/azapi-block.js'
import {dataReference, providerAliasOf} from '../draft/candidate.js'
import {type Conversion, conversionOf} from '../draft/conversion.js'
import {type DataReplacement, mapAllBlocks, moduleAfter, type ModuleDraft, withBlockEdited} from '../draft/draft.js'
import {Labels} from '../draft/labels.js'
import {instanceOf, ownKey} from '../draft/repetition.js'
import {rewrittenBlock} from '../passes/references/blocks.js'
import {References} from '../passes/references/references.js'
import type {Site} from '../passes/references/site.js'
import type {ModuleRun} from '../run.js'
import {isStay, type Objection} from '../stays.js'
import {variable} from '../term/build.js'
import {ModuleScope} from '../term/module-scope.js'
import {DataAttributes, type Reading} from './attributes.js'
import {dataBlock, isList, lookupBeside, withExports, withStrayComments} from './block.js'
import {DataParents} from './parents.js'

export interface DataCandidate {
  /** As the user wrote it. */
  readonly resource: ResourceDeclaration
  readonly source: DataSource
  /** The new block's, where it is settled already. */
  readonly label?: string
}

interface Drafted extends Reading {
  readonly resource: ResourceDeclaration
  readonly target: BlockName
  readonly block: Block
}

type Rewrite = (block: Block, site?: Site) => Block

/** The draft with these data blocks and all reads of them rewritten. If it says that any stays, the rest of it is void. */
export function withDataConverted(
  draft: ModuleDraft,
  candidates: readonly DataCandidate[],
  run: ModuleRun,
): ModuleDraft {
  const scope = new ModuleScope(moduleAfter(draft))
  const around = {scope, labels: Labels.of(scope.module), parents: new DataParents(draft, run)}
  const results = candidates.map((candidate) => drafted(candidate, around, run))
  const all = results.flatMap((result) => (isStay(result) ? [] : [result]))
  if (all.length < results.length) {
    return {...draft, dataSources: {converted: [], stayed: results.filter((one) => isStay(one))}}
  }

  const rewrite = rewriter(all, scope, run)
  const isOld = (block: Block): boolean => all.some(({resource}) => resource.block.span === block.span)
  const readers = mapAllBlocks(draft, (block) => (isOld(block) ? block : rewrite(block)))
  const own = new Map(all.map((one) => [one, rewrite(one.block, siteWithin(one.conversion))]))
  const lookups = lookupsOf(all, rewrite)
  const replaced = [...own].reduce((edited, [one, block]) => {
    const beside = one.conversion.lookups().flatMap((lookup) => lookups.get(lookup) ?? [])
    return withBlockEdited(edited, one.resource, () => [
      ...beside.filter(isList),
      withStrayComments(withExports(block, one), one.resource),
      ...beside.filter((lookup) => !isList(lookup)),
    ])
  }, readers)
  const stayed = all.flatMap(({conversion, resource}) =>
    conversion.journal.refusals.slice(0, 1).map((reason) => ({...reason, resource})),
  )
  return {...replaced, dataSources: {converted: all.map(replacementOf), stayed}}
}

function drafted(
  {resource, source, label}: DataCandidate,
  {scope, labels, parents}: {scope: ModuleScope; labels: Labels; parents: DataParents},
  {module, estate, context, parents: ids}: ModuleRun,
): Drafted | Objection {
  const {entry, fields} = source
  const type = entry.source ?? 'azapi_resource'
  const target = {mode: 'data' as const, type, label: label ?? labels.ofDataSource(type, resource, entry.role)}
  const current = scope.module.resources.get(blockIdOf(resource)) ?? resource
  const conversion = conversionOf({resource: current, entry, fields}, target, [], {
    scope,
    labels,
    queries: new Map(),
    allowsSecrets: context.secrets ?? false,
    parents: parents.of(current),
    deployed: () => [],
    isShared: true,
    client: () => ids.client(providerAliasOf(resource)),
  })
  if (isStay(conversion)) return {...conversion, resource}
  const origins = expressionsIn(resource.block).flatMap((one) => estate.originsOf(module, resource.block, one))
  const reading = {
    conversion,
    source,
    isDeferrable:
      mayBePutOff(resource, estate) ||
      origins.some((origin) => origin.resource.mode === 'managed' || mayBePutOff(origin.resource, estate)),
    mayBeHeldBack: mayBeHeldBack(module, estate),
    read: new Map<string, Expression>(),
  }
  return {...reading, resource, target, block: dataBlock(reading, target, parents)}
}

function rewriter(all: readonly Drafted[], scope: ModuleScope, {estate, context}: ModuleRun): Rewrite {
  const byBlock = new Map(all.map((one) => [one.conversion.candidate.resource, one]))
  const draftedAs = (resource: ResourceDeclaration): Drafted => {
    const found = byBlock.get(resource)
    if (!found) throw new Error(`${blockIdOf(resource)} is not being converted.`)
    return found
  }
  const references = new References({
    scope,
    flow: {
      // A data source gives all of its attributes to an output, or stays: it is no loss to leave it as it is.
      wholeUseOf(resource) {
        const use = estate.flow.wholeUseOf(draftedAs(resource).resource)
        return {...use, opaque: use.opaque || use.escapes}
      },
    },
    allowsSecrets: context.secrets ?? false,
    holdsOutputs: true,
    conversions: new Map([...byBlock].map(([resource, {conversion}]) => [resource, conversion])),
    bodies: new Map(),
    isConsumed: () => true,
    find: dataReference,
    attributesOf: ({candidate}, options, site) => new DataAttributes(draftedAs(candidate.resource), options, site),
  })
  const awaited = (entry: Expression): Expression => {
    const found = dataReference(unquoted(entry), scope.module)
    const target = found && byBlock.get(found.resource)?.target
    return target ? instanceOf(referenceToBlock(target), found.key) : entry
  }
  const named = {dependsOn: (list: Expression) => mapChildren(list, awaited), triggers: (list: Expression) => list}
  return (block, site = {}) => rewrittenBlock(block, site, {references, named, isLocation: () => false})
}

function siteWithin(conversion: Conversion): Site {
  return {aliases: new Map([['self', {conversion, object: variable('self'), key: ownKey(conversion.repetition)}]])}
}

/** Each lookup, rewritten. That may read a secret of another block, which then gains a lookup. */
function lookupsOf(all: readonly Drafted[], rewrite: Rewrite, done = new Map<Block, Block>()): Map<Block, Block> {
  const count = done.size
  for (const {conversion} of all) {
    for (const lookup of conversion.lookups().filter((one) => !done.has(one))) {
      done.set(lookup, rewrite(lookupBeside(conversion.candidate.resource, lookup)))
    }
  }
  return done.size === count ? done : lookupsOf(all, rewrite, done)
}

function replacementOf({resource, target, read}: Drafted): DataReplacement {
  const pathOf = (value: Expression): string | null => {
    const inner = value.kind === 'call' && value.name === 'coalesce' ? value.args[0] : value
    const found = inner && asTraversal(inner)
    return found?.root === '__self' ? found.steps.map(stepName).join('.') : null
  }
  const names = [...read].sort(([a], [b]) => (a < b ? -1 : 1))
  return {resource, target, attributes: Object.fromEntries(names.map(([name, value]) => [name, pathOf(value)]))}
}
