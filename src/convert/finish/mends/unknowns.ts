import {isRewritable, type Module, type ResourceDeclaration} from '../../../config/module-tree.js'
import {type Block, isReadOnly, stringArgument} from '../../../hcl/syntax.js'
import {asTraversal} from '../../../hcl/walk.js'
import type {Hazard} from '../../../model/hazard.js'
import {hasUnseenCallers} from '../../analysis/deferral.js'
import type {Estate} from '../../analysis/estate.js'
import {nameReadBy} from '../../analysis/reads.js'
import {isConsumed} from '../../analysis/volatile.js'
import {addressOfBlock, argumentOf, mapValues} from '../../draft/block.js'
import {mapBlocks, moduleAfter, type ModuleDraft} from '../../draft/draft.js'
import {isReadAfterEdit} from '../../draft/lookups.js'
import {repetitionOf} from '../../draft/repetition.js'
import {formerEntries} from '../../passes/guards/former-entries.js'
import {prompter} from '../../passes/prompt-lookups.js'
import {steadied} from '../../passes/steady-bodies.js'
import {NULL, sameText} from '../../term/build.js'
import type {Mend} from './mend.js'
import {isConvertedByHand} from './origins.js'
import {ReportedValues} from './reported-values.js'

const MESSAGES = {
  output:
    'Its output is unknown whenever it is edited, so an edit of its tags also plans a write of all that reads it.',
  lookup: 'An edit of a resource that it names puts it off, and so plans a write of all that reads it.',
  body: 'A part of its body can be unknown in a plan, and the apply can then fail with "inconsistent final plan".',
}

interface Mending {
  readonly module: Module
  readonly estate: Estate
  isConverted(resource: ResourceDeclaration | undefined): boolean
  report(block: Block, path: string, message: string): void
}

/** Gives converted code the forms that keep values known through edits, and bodies steady while they are not. */
export const mendUnknowns: Mend = (given, before) => {
  const types = new Set(
    formerEntries(given, before).flatMap((entry) => [entry, ...(entry.children ?? [])].map(({type}) => type)),
  )
  const hazards: Hazard[] = []
  const isConverted = (resource: ResourceDeclaration | undefined): boolean =>
    resource?.mode === 'managed' && isRewritable(resource) && types.has(stringArgument(resource.block, 'type') ?? '')
  let drafts = [...given]
  for (const mend of types.size > 0 ? [withPromptLookups, withReportedValues, withSteadyBodies] : []) {
    const estate = before.with(drafts.map(moduleAfter))
    drafts = drafts.map((draft) => {
      if (isConvertedByHand(draft.module)) return draft
      const {dir} = draft.module
      const report: Mending['report'] = (block, path, message) => {
        hazards.push({dir, block: addressOfBlock(block), path, message})
      }
      return mend(draft, {module: estate.moduleAt(dir), estate, isConverted, report})
    })
  }
  return {drafts, hazards}
}

const isTaken = (resource: ResourceDeclaration, {module, estate}: Mending): boolean =>
  hasUnseenCallers(module, estate) ||
  ['output', 'sensitive_output'].some((attribute) => isConsumed(resource, attribute, estate))

function withPromptLookups(draft: ModuleDraft, mending: Mending): ModuleDraft {
  const {module} = mending
  const prompted = prompter(module)
  return mapBlocks(draft, (block) => {
    const lookup = block.type === 'data' ? module.resources.get(addressOfBlock(block)) : undefined
    if (!lookup || !isRewritable(lookup) || !mayBeReadInPlan(block, mending) || !isTaken(lookup, mending)) return block
    const blocks = prompted(block)
    if (blocks.at(-1) !== block) mending.report(block, 'output', MESSAGES.lookup)
    return blocks
  })
}

/** Only the lookups that conversion writes: the user's own may be meant to wait. */
function mayBeReadInPlan(lookup: Block, mending: Mending): boolean {
  if (isReadAfterEdit(lookup)) return false
  if (lookup.labels[0] === 'azapi_resource_list') return /\/roleDefinitions@/.test(stringArgument(lookup, 'type') ?? '')
  const typeRead = asTraversal(argumentOf(lookup, 'type') ?? NULL)
  const resource = typeRead && mending.module.resources.get(nameReadBy(typeRead))
  if (!resource || !mending.isConverted(resource)) return false
  // Azure refuses to list secrets that the same plan has yet to turn on.
  const [asking, all] = [lookup, resource.block].map((block) => repetitionOf(block).expression ?? NULL)
  return lookup.labels[0] === 'azapi_resource' || sameText(asking ?? NULL, all ?? NULL)
}

function withReportedValues(draft: ModuleDraft, mending: Mending): ModuleDraft {
  const {module, estate} = mending
  const values = new ReportedValues(module, (resource) => mending.isConverted(resource) && isTaken(resource, mending))
  const endsHere = !hasUnseenCallers(module, estate) && estate.nodesOf(module).every(({caller}) => !caller)
  const redirected = mapBlocks(draft, (block, {file}) =>
    isReadOnly(file) || (endsHere && block.type === 'output') ? block : mapValues(block, values.redirected),
  )
  const prompted = prompter(module)
  return mapBlocks(redirected, (block) => {
    const resource = block.type === 'resource' ? module.resources.get(addressOfBlock(block)) : undefined
    const lookup = resource && values.lookups.get(resource)
    if (lookup) mending.report(block, 'output', MESSAGES.output)
    return lookup ? [block, ...prompted(lookup)] : block
  })
}

function withSteadyBodies(draft: ModuleDraft, mending: Mending): ModuleDraft {
  const {module, estate} = mending
  const moved = new Set(
    module.moved.flatMap(({from, to}) =>
      from.kind === 'resource' && from.resource.type.startsWith('azurerm_') && to.kind === 'resource'
        ? `${to.resource.type}.${to.resource.name}`
        : [],
    ),
  )
  return mapBlocks(draft, (block) => {
    const address = addressOfBlock(block)
    if (block.type !== 'resource' || !mending.isConverted(module.resources.get(address))) return block
    const result = steadied(block, moved.has(address), module, estate)
    if (result !== block) mending.report(block, 'body', MESSAGES.body)
    return result
  })
}
