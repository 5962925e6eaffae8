import {parseMapping} from '../../../catalog/mapping.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {addressOfBlock, newArgument, newBlock, withComment, withLifecycleEntries} from '../../draft/block.js'
import {instanceOf, ownKey, repetitionArguments, repetitionOf} from '../../draft/repetition.js'
import {call, NULL, object, reference, tuple} from '../../term/build.js'
import {bindingsOf, substitute} from '../../term/substitute.js'
import type {Watcher} from './watchers.js'

/** A fixed value for which the body sends Azure's own while the code has none. */
export interface LiveBackedValue {
  readonly key: string
  readonly given: Expression
  /** What the body holds while `given` is null. */
  readonly live: Expression
  /** A `depends_on` can make `live` unknown in a plan. */
  readonly mayBeUnknown: boolean
}

// `anytrue` is known as soon as one of its tests holds. While Azure's value is unknown, the first one stands in for it.
const TESTS = ['given == null', 'given == live', 'given == watcher.output']
const TESTS_WITH_FIRST = [
  'given == null',
  'given == live',
  'given == watcher.input.first',
  'given == watcher.output.now',
]

/** Replaces the resource when the code's value changes to one that Azure does not have, also from null. */
export function keptValueWatcher(
  {given, live, mayBeUnknown}: LiveBackedValue,
  resource: Block,
  label: string,
): Watcher {
  const repetition = repetitionOf(resource)
  const [held = live, initial] = live.kind === 'call' && live.name === 'coalesce' ? live.args : []
  const first = initial ? call('coalesce', given, held, initial) : call('try', call('coalesce', given, held), NULL)
  const input = mayBeUnknown
    ? object([
        ['first', first],
        ['now', given],
      ])
    : given
  const block = withLifecycleEntries(
    newBlock(['resource', 'terraform_data', label], [...repetitionArguments(repetition), newArgument('input', input)]),
    'ignore_changes',
    mayBeUnknown ? [reference('input', 'first')] : [],
  )
  const watcher = instanceOf(reference('terraform_data', label), ownKey(repetition))
  // Built and not parsed, so that the printer may give each test a line.
  const test = call('anytrue', tuple((mayBeUnknown ? TESTS_WITH_FIRST : TESTS).map(parseMapping)))
  return {
    blocks: [
      withComment(block, `# A change to a value that Azure does not have replaces ${addressOfBlock(resource)}.`),
    ],
    verdict: substitute(test, bindingsOf({given, live: held, watcher})),
  }
}
