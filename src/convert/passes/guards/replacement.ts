import type {ReplacementRules} from '../../../catalog/replacement.js'
import type {Module} from '../../../config/module-tree.js'
import type {Block} from '../../../hcl/syntax.js'
import {snakeCase} from '../../../model/text/snake-case.js'
import {
  addressOfBlock,
  argumentOf,
  newArgument,
  newBlock,
  withArgument,
  withComment,
  withLifecycleEntries,
} from '../../draft/block.js'
import {instanceOf, ownKey, repetitionArguments, repetitionOf} from '../../draft/repetition.js'
import {constantOf, freshName, literal, object, reference} from '../../term/build.js'
import {GuardInputs} from './guard-inputs.js'
import {keptValueWatcher} from './kept-values.js'
import type {GuardedBlock} from './steady-value.js'
import {watcherOf} from './watchers.js'

export interface Guarded {
  /** The resource, then its guard if it has gained one. */
  readonly blocks: readonly Block[]
  /** The paths that could not be guarded. */
  readonly unguarded: readonly string[]
}

const WHY_VERDICT = '# Always true, but unknown in a plan that must replace it.'
const WHY_LOCALS = '# The body and its guard both read these.'

/**
 * Moves a resource's fixed properties into a `terraform_data`, whose change replaces the resource. A guard that may have
 * been applied is never changed, for that very reason: what it lacks goes in another.
 */
export function withReplacementGuard(target: GuardedBlock, rules: ReplacementRules): Guarded {
  const {block, module} = target
  if (block.attributes.some(({name}) => name.startsWith('replace_triggers_'))) return {blocks: [block], unguarded: []}

  const labelFor = (role: string): string =>
    freshName(
      `${block.labels[1]}_${role}`,
      (name) => module.resources.has(`terraform_data.${name}`) || module.locals.has(name),
    )
  const label = labelFor('replacement')
  const repetition = repetitionOf(block)
  const guard = instanceOf(reference('terraform_data', label), ownKey(repetition))
  const found = new GuardInputs(target, guard, heldKeys(block, module)).collect(rules)
  const unguarded = [...found.unguarded]
  const watchers = [
    ...(['one_way', 'once_set'] as const)
      .filter((kind) => found.watches[kind].length > 0)
      .map((kind) => ({key: kind, ...watcherOf(kind, found.watches[kind], block, labelFor(kind))})),
    ...found.keptValues.map((kept) => ({
      key: kept.key,
      ...keptValueWatcher(kept, block, labelFor(snakeCase(kept.key))),
    })),
  ]
  const verdicts = watchers.map(({key, verdict}) =>
    withComment({key: literal(key), value: verdict, comments: undefined}, WHY_VERDICT),
  )
  const items = [...object(found.inputs).items, ...verdicts]
  if (items.length === 0) return {blocks: [block], unguarded}

  const holder = newBlock(
    ['resource', 'terraform_data', label],
    [...repetitionArguments(repetition), newArgument('input', {kind: 'object', items})],
  )
  const locals = [...found.locals].map(([name, value]) => newArgument(name, value))
  const blocks = [
    withLifecycleEntries(found.body ? withArgument(block, 'body', found.body) : block, 'replace_triggered_by', [guard]),
    ...(locals.length > 0 ? [withComment(newBlock(['locals'], locals), WHY_LOCALS)] : []),
    withComment(holder, `# Azure cannot change these in place, so a change replaces ${addressOfBlock(block)}.`),
    ...watchers.flatMap((watcher) => watcher.blocks),
  ]
  return {blocks, unguarded}
}

function heldKeys(block: Block, {resources}: Module): Set<string> {
  const name = `terraform_data.${block.labels[1]}_replacement`
  const keys = new Set<string>()
  for (let at = 1, guard = resources.get(name); guard; guard = resources.get(`${name}_${++at}`)) {
    const input = argumentOf(guard.block, 'input')
    for (const {key} of input?.kind === 'object' ? input.items : []) keys.add(String(constantOf(key)))
  }
  return keys
}
