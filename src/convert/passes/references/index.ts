import type {Block} from '../../../hcl/syntax.js'
import {namesReadBy} from '../../analysis/reads.js'
import {isConsumed} from '../../analysis/volatile.js'
import {addressOfBlock, argumentOf} from '../../draft/block.js'
import {resourceReference} from '../../draft/candidate.js'
import {blocksIn, mapReplacements, type ModuleDraft, type Replacement, resourceOf} from '../../draft/draft.js'
import {waiting} from '../../draft/lookups.js'
import {ownKey} from '../../draft/repetition.js'
import type {ModuleRun, Pass} from '../../run.js'
import {variable} from '../../term/build.js'
import {Attributes} from './attributes.js'
import {BlockReferences} from './block-references.js'
import {rewrittenBlock} from './blocks.js'
import {References} from './references.js'
import type {Site} from './site.js'

type Rewrite = (block: Block, site?: Site) => Block

/** Points every read of a converted resource at what has taken its place, and adds the lookups that this takes. */
export const rewriteReferences: Pass = (draft, run) => {
  const {module, estate} = run
  if (draft.replacements.length === 0) return draft
  const references = referencesIn(draft, run)
  const named = new BlockReferences(module, new Map(draft.replacements.map((one) => [resourceOf(one), one])))
  const rewrite: Rewrite = (block, site = {}) =>
    rewrittenBlock(block, site, {references, named, isLocation: (name) => estate.isLocation(module, block, name)})

  const {isRoot} = run.interfaces.of(module)
  const others = draft.others.map((one) => ({
    ...one,
    blocks: one.blocks.map((block) => rewrite(block, {isRootOutput: isRoot && block.type === 'output'})),
  }))
  const appended = draft.appended.map((one) => ({...one, block: rewrite(one.block)}))
  const rewritten = mapReplacements({...draft, others, appended}, (one) => ({
    ...one,
    blocks: one.blocks.map((block, at) => rewrite(block, at === 0 ? siteOfOwnBlock(one, run) : {})),
  }))
  const whole = withLookups(rewritten, rewrite)
  const objections = draft.replacements.flatMap((one) =>
    one.conversion.journal.refusals.map((reason) => ({...reason, resource: resourceOf(one)})),
  )
  return {...whole, objections, dropped: references.dropped}
}

function referencesIn({replacements}: ModuleDraft, {scope, estate, interfaces, context}: ModuleRun): References {
  return new References({
    scope,
    flow: estate.flow,
    allowsSecrets: context.secrets ?? false,
    holdsOutputs: estate.modules.some((module) => interfaces.of(module).isRoot),
    conversions: new Map(replacements.map((one) => [resourceOf(one), one.conversion])),
    bodies: new Map(replacements.map(({conversion, blocks: [own]}) => [conversion, argumentOf(own, 'body')])),
    isConsumed: (resource, attribute) => isConsumed(resource, attribute, estate),
    find: resourceReference,
    attributesOf: (conversion, options) => new Attributes(conversion, options),
  })
}

function siteOfOwnBlock(replacement: Replacement, {module, estate}: ModuleRun): Site {
  const {conversion} = replacement
  const self = {conversion, object: variable('self'), key: ownKey(conversion.repetition)}
  const hasFolds = conversion.attachments.length > 0
  return {
    aliases: new Map([['self', self]]),
    dependents: hasFolds ? estate.dependencies.dependentsOf(module, resourceOf(replacement)) : undefined,
  }
}

/** Only the data blocks that something reads. Adding one may read another. */
function withLookups(draft: ModuleDraft, rewrite: Rewrite): ModuleDraft {
  const blocks = blocksIn(draft)
  const missing = namesReadBy(blocks)
  for (const block of blocks) missing.delete(addressOfBlock(block))
  const lacking = ({conversion}: Replacement): Block[] =>
    conversion.lookups().filter((lookup) => missing.has(addressOfBlock(lookup)))
  if (draft.replacements.every((one) => lacking(one).length === 0)) return draft
  const added = mapReplacements(draft, (one) => ({
    ...one,
    blocks: [...one.blocks, ...lacking(one).map((lookup) => rewrite(waiting(lookup, one.written)))],
  }))
  return withLookups(added, rewrite)
}
