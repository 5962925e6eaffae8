import type {Block, Expression} from '../../../hcl/syntax.js'
import {addressOfBlock, newArgument, newBlock, withComment, withLifecycleEntries} from '../../draft/block.js'
import {instanceOf, instancesOf, ownKey, type Repetition, repetitionOf} from '../../draft/repetition.js'
import {filledMapping} from '../../mapping/fill.js'
import {mapExpression} from '../../mapping/materialize.js'
import {call, NULL, object, reference} from '../../term/build.js'
import {bindingsOf, substitute} from '../../term/substitute.js'

// Terraform shows no code the value that it had before. But a `terraform_data` has an unknown `output` in just the plan
// that changes its input, and a guard that reads that output only for some new values changes only for those.

export interface Watch {
  /** An object with one value or more. */
  readonly values: Expression
  /** No change to null, or from it, replaces. */
  readonly mayBeNull: boolean
  readonly isKeyed?: boolean | undefined
}

export type WatchKind = 'once_set' | 'one_way'

export interface Watcher {
  readonly blocks: readonly Block[]
  /** For the guard: always true, but unknown in a plan that must replace the resource. */
  readonly verdict: Expression
}

const VERDICTS = {
  one_way: 'one.input ? true : !one.output',
  one_way_or_null: 'one.input.first == true && one.input.now == false ? !one.output.now : true',
  once_set: 'one.input.now == one.input.first ? true : one.output.now == one.input.now',
}

function reasonFor(kind: WatchKind, address: string): string {
  return kind === 'one_way'
    ? `# Azure cannot undo these, so one that turns false replaces ${address}.`
    : `# A new value replaces ${address}. A change to or from null does not.`
}

export function watcherOf(kind: WatchKind, watches: readonly Watch[], resource: Block, label: string): Watcher {
  const remembers = kind === 'once_set' || watches.some(({mayBeNull}) => mayBeNull)
  const {forEach, own, locals} = spreadOver(repetitionOf(resource), joined(watches), label)
  const reset = watches.some(({isKeyed}) => isKeyed)
    ? 'try(keys(each.value), each.value == null)'
    : 'each.value == null'
  const inputs = remembers
    ? [
        newArgument('input', filledMapping('{ first = each.value, now = each.value }')),
        newArgument('triggers_replace', filledMapping(reset)),
      ]
    : [newArgument('input', reference('each', 'value'))]
  const block = withLifecycleEntries(
    newBlock(['resource', 'terraform_data', label], [newArgument('for_each', forEach), ...inputs]),
    'ignore_changes',
    remembers ? [reference('input', 'first')] : [],
  )
  const test = VERDICTS[kind === 'one_way' && remembers ? 'one_way_or_null' : kind]
  const verdict = call('alltrue', tupleFor('one', own, filledMapping(test)))
  return {blocks: [withComment(block, reasonFor(kind, addressOfBlock(resource))), ...locals], verdict}
}

const tupleFor = (valueName: string, collection: Expression, value: Expression): Expression => ({
  kind: 'for',
  valueName,
  collection,
  value,
})

function joined(watches: readonly Watch[]): Expression {
  const items = watches.flatMap(({values}) => (values.kind === 'object' ? values.items : []))
  const loops = watches.flatMap(({values}) => (values.kind === 'object' ? [] : [values]))
  const parts = [...(items.length > 0 ? [{...object([]), items}] : []), ...loops]
  return parts.length === 1 ? (parts[0] ?? NULL) : call('merge', ...parts)
}

interface Spread {
  readonly forEach: Expression
  /** The watcher's instances that serve the current instance of the resource. */
  readonly own: Expression
  readonly locals: readonly Block[]
}

/** One instance for each value of each instance of the resource. */
function spreadOver(repetition: Repetition, values: Expression, label: string): Spread {
  const watcher = reference('terraform_data', label)
  const key = ownKey(repetition)
  if (!key) return {forEach: values, own: watcher, locals: []}
  const instances = instancesOf(repetition, {keyName: 'key', valueName: 'value'})
  const item = substitute(values, bindingsOf(instances.bindings))
  const byInstance = mapExpression([{clauses: instances.clauses, key: instances.key ?? NULL, item}])
  const all = reference('local', label)
  return {
    forEach: filledMapping(
      'merge([for key, values in all : { for name, value in values : "${key}/${name}" => value }]...)',
      {
        all,
      },
    ),
    own: filledMapping('[for name in keys(mine) : watcher["${key}/${name}"]]', {
      mine: instanceOf(all, key),
      watcher,
      key,
    }),
    locals: [newBlock(['locals'], [newArgument(label, byInstance)])],
  }
}
