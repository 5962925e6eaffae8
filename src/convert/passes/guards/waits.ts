// azurerm waited out races between siblings, and gave some operations longer than azapi does. Stating `retry` or
// `timeouts` sends nothing to Azure, but plans an update of the state, so both are guards.
import type {ResourceEntry, Timeouts} from '../../../catalog/entry.js'
import {ignoredPaths} from '../../../config/meta-arguments.js'
import {isRewritable, type Module} from '../../../config/module-tree.js'
import {type Block, stringArgument} from '../../../hcl/syntax.js'
import {asTraversal} from '../../../hcl/walk.js'
import {armTypeKey} from '../../analysis/arm-types.js'
import {nameReadBy} from '../../analysis/reads.js'
import {
  addressOfBlock,
  argumentOf,
  newArgument,
  newBlock,
  withLifecycleEntries,
  withoutIgnored,
  withSetting,
} from '../../draft/block.js'
import {mapBlocks, mapReplacements, type ModuleDraft, withOwnBlock} from '../../draft/draft.js'
import {fromJson, mentions, NULL, variable} from '../../term/build.js'
import {timeoutsOf, withTimeouts} from './timeouts.js'

const WRITERS = new Set(['azapi_resource', 'azapi_update_resource'])
const TIMEOUTS = variable('timeouts')

interface Waits {
  readonly retryOn: readonly string[]
  readonly timeouts: Timeouts
  /** azurerm wrote it within its parent's timeouts. */
  readonly isSlowChild: boolean
}

/** `module` is the draft's module as it will be, and `entries` are the azurerm types that its blocks may come from. */
export function addWaits(draft: ModuleDraft, module: Module, entries: readonly ResourceEntry[]): ModuleDraft {
  const guarded = [...draft.guarded]
  const result = mapBlocks(draft, (block) => {
    const resource = WRITERS.has(block.labels[0] ?? '') && module.resources.get(addressOfBlock(block))
    const waits = block.type === 'resource' && resource && isRewritable(resource) && waitsOf(block, entries)
    if (!waits) return block
    const given = timeoutsOf(block) ?? (waits.isSlowChild ? parentTimeouts(block, module) : undefined)
    const patient = withTimeouts(withRetry(heedingTimeouts(block), waits.retryOn), waits.timeouts, given)
    if (patient !== block) guarded.push(addressOfBlock(block))
    return patient
  })
  return {...result, guarded}
}

/** The user's own `timeouts` would show in the first plan too, so they are ignored until the guards come. */
export function deferTimeouts(draft: ModuleDraft): ModuleDraft {
  return mapReplacements(draft, (replacement) =>
    withOwnBlock(replacement, (own) =>
      timeoutsOf(own) ? withLifecycleEntries(own, 'ignore_changes', [TIMEOUTS]) : own,
    ),
  )
}

export function missingWaits(block: Block, {retryOn = [], timeouts = {}}: ResourceEntry): string[] {
  const longest = Math.max(0, ...Object.values(timeouts))
  const gaveUp = `azurerm waited up to ${longest} minutes for an operation, and azapi will give up sooner.`
  return [
    ...(retryOn.length > 0 ? [`azurerm waited or retried where azapi will fail with ${retryOn.join(' or ')}.`] : []),
    ...(timeoutsOf(block) ? ['Its timeouts are in ignore_changes, as they would show in the plan.'] : []),
    ...(longest > 0 && !timeoutsOf(block) ? [gaveUp] : []),
  ]
}

/** Where several azurerm types are one ARM type, the block gets the most that any of them had. */
function waitsOf(block: Block, entries: readonly ResourceEntry[]): Waits | undefined {
  const isSameType = ({type}: {type: string}): boolean => armTypeKey(type) === armTypeKey(stringArgument(block, 'type'))
  const owners = entries.filter(isSameType)
  const parents = entries.filter(({children}) => children?.some(isSameType))
  if (owners.length + parents.length === 0) return undefined
  const isPatch = block.labels[0] === 'azapi_update_resource'
  const slow = parents.filter(({children}) =>
    children?.some((child) => isSameType(child) && child.isSlow && (child.builtIn ?? false) === isPatch),
  )
  const limits = [...owners, ...slow].flatMap(({timeouts = {}}) => Object.entries(timeouts))
  const longest = (name: string): number =>
    Math.max(...limits.map(([other, minutes]) => (other === name ? minutes : 0)))
  return {
    retryOn: [...new Set([...owners, ...parents].flatMap(({retryOn = []}) => retryOn))],
    timeouts: Object.fromEntries(limits.map(([name]) => [name, longest(name)])),
    isSlowChild: slow.length > 0,
  }
}

function withRetry(block: Block, retryOn: readonly string[]): Block {
  if (retryOn.length === 0 || argumentOf(block, 'retry')) return block
  return withSetting(block, 'retry', fromJson({error_message_regex: retryOn}))
}

/** Those that the parent states, less any that read its own `each` or `count`. */
function parentTimeouts(child: Block, module: Module): Block | undefined {
  const parentId = asTraversal(argumentOf(child, 'parent_id') ?? NULL)
  const parent = parentId && module.resources.get(nameReadBy(parentId))
  const stated = parent && timeoutsOf(parent.block)
  const copy = ({type, labels, attributes, blocks}: Block): Block =>
    newBlock(
      [type, ...labels],
      attributes.flatMap(({name, value}) => (mentions(value, 'count', 'each') ? [] : [newArgument(name, value)])),
      blocks.map(copy),
    )
  return stated && copy(stated)
}

function heedingTimeouts(block: Block): Block {
  const isIgnored = ignoredPaths(block).some((path) => path.join('.') === 'timeouts')
  return isIgnored ? withoutIgnored(block, ['timeouts']) : block
}
