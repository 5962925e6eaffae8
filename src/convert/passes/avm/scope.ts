import {lifecycleArgument} from '../../../config/meta-arguments.js'
import {type Declaration, isRewritable, type Module} from '../../../config/module-tree.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {childrenOf, stepName, type Traversal, traversalsIn} from '../../../hcl/walk.js'
import type {Estate} from '../../analysis/estate.js'
import {nameReadBy, readsOf, stepsAfterName} from '../../analysis/reads.js'
import {addressOfBlock, isWritten} from '../../draft/block.js'
import {blocksIn, mapBlocks, moduleAfter, type ModuleDraft} from '../../draft/draft.js'
import type {Run} from '../../run.js'
import {NULL} from '../../term/build.js'

export interface StyleRun extends Run {
  /** The modules as they were drafted when these passes began. */
  readonly after: Estate
  /** The modules that have been through these passes, which include all that this one calls. */
  readonly styled: ReadonlyMap<Module, ModuleDraft>
}

export type StylePass = (draft: ModuleDraft, run: StyleRun) => ModuleDraft

/** The specification is for modules, so a root keeps the plain style. */
export const isStyled = (module: Module, {context, interfaces}: Run): boolean =>
  context.style === 'avm' && !interfaces.of(module).isRoot

/** Whether every caller is out of sight, and so follows UPGRADE.md. */
export const hasNoCaller = (module: Module, {estate}: Run): boolean =>
  estate.nodesOf(module).every(({caller}) => !caller)

export const isManagedByAzapi = ({type, labels}: Block): boolean =>
  type === 'resource' && /^azapi_(data_plane_resource|resource|resource_action|update_resource)$/.test(labels[0] ?? '')

export const isAzapiLookup = ({type, labels}: Block): boolean =>
  type === 'data' && /^azapi_resource(_action|_list)?$/.test(labels[0] ?? '')

/** Changes each of the blocks that may be edited, be it new or the user's. */
export function mapEditable(draft: ModuleDraft, wanted: (block: Block) => boolean, change: (block: Block) => Block) {
  const isEditable = (block: Block): boolean => {
    const declared = draft.module.resources.get(addressOfBlock(block))
    return !declared || isRewritable(declared)
  }
  return mapBlocks(draft, (block) => (wanted(block) && isEditable(block) ? change(block) : block))
}

/** The repository's own modules that this one calls, as they will be. */
export function submodulesOf({module}: ModuleDraft, run: StyleRun): {call: Declaration; callee: Module}[] {
  return [...module.calls.values()].filter(isRewritable).flatMap((call) => {
    const callee = run.estate.calleeOf(module, call.name)
    const styled = callee && run.styled.get(callee)
    if (styled) return [{call, callee: moduleAfter(styled)}]
    return callee && run.context.earlier?.has(callee.dir) ? [{call, callee}] : []
  })
}

/** The expression and all its parts. */
export const within = (node: Expression): Expression[] => [node, ...childrenOf(node).flatMap(within)]

/** The names that a read takes from its block, with no index. */
const namesTakenBy = (read: Traversal): (string | undefined)[] =>
  stepsAfterName(read).flatMap((step) => (step.kind === 'attribute' ? stepName(step) : []))

/**
 * Why a block must not gain an update in the first plan. The lookups that azshift writes are made to hold still through
 * an edit. The user's own data sources are put off by one, and what they feed may then be replaced.
 */
export function whyKeptStill(block: Block, draft: ModuleDraft): string | undefined {
  const address = addressOfBlock(block)
  const ofIt = (reads: readonly Traversal[]): Traversal[] => reads.filter((read) => nameReadBy(read) === address)
  const lookups = new Set(draft.replacements.flatMap(({blocks}) => blocks))
  const isDisturbed = (other: Block): boolean => {
    const reads = other === block ? [] : ofIt(readsOf(other))
    const triggers = ofIt(traversalsIn(lifecycleArgument(other, 'replace_triggered_by') ?? NULL))
    const isPutOff = other.type === 'data' && reads.length > 0 && !lookups.has(other)
    const readsOutput = other.type !== 'output' && reads.some((read) => namesTakenBy(read)[0] === 'output')
    return isPutOff || readsOutput || triggers.some((read) => namesTakenBy(read)[0] !== 'id')
  }
  const disturbed = blocksIn(draft).find(isDisturbed)
  const name = disturbed && (disturbed.type === 'locals' ? 'a local' : addressOfBlock(disturbed))
  return name && `That takes an update in the first plan, which could replace what depends on ${name}.`
}

/** Why the first plan must not gain a PUT of the block. */
export function whyNoWrite(block: Block, draft: ModuleDraft, {context}: Run): string | undefined {
  const isPaid = context.pays?.('rewrite', draft.module, [addressOfBlock(block)]) ?? true
  return isPaid ? whyKeptStill(block, draft) : 'That costs a PUT that changes no live value. --allow rewrite pays it.'
}

/** Whether a consumer's state may have instances of it already, under this name or azurerm's. */
export const isDeployed = (block: Block): boolean =>
  block.type === 'resource' && (isWritten(block) || block.labels[0] === 'azapi_resource')
