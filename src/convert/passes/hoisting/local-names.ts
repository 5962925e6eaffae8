import type {Expression} from '../../../hcl/syntax.js'
import {asTraversal, stepName, traversalsIn} from '../../../hcl/walk.js'
import {snakeCase} from '../../../model/text/snake-case.js'
import {blocksIn, type ModuleDraft} from '../../draft/draft.js'
import {constantOf, freshName, unwrapped} from '../../term/build.js'
import {textOf} from './occurrences.js'

/** The names of a module's locals, old and new. */
export class LocalNames {
  readonly #byText = new Map<string, string>()
  readonly #ofValues = new Set<string>()

  private constructor(private readonly taken: Set<string>) {}

  static of(draft: ModuleDraft): LocalNames {
    const locals = blocksIn(draft).filter(({type}) => type === 'locals')
    return new LocalNames(new Set(locals.flatMap(({attributes}) => attributes.map(({name}) => name))))
  }

  claim(wanted: string): string {
    const name = freshName(wanted, (one) => this.taken.has(one))
    this.taken.add(name)
    return name
  }

  /** A value that was named before keeps that name. */
  nameFor(value: Expression, wanted: string): {name: string; isNew: boolean} {
    const earlier = this.#byText.get(textOf(value))
    const name = earlier ?? this.claim(wanted)
    this.#byText.set(textOf(value), name)
    this.#ofValues.add(name)
    return {name, isNew: earlier === undefined}
  }

  /** Whether it is no more than a read of a value that `nameFor` named. */
  isRead(node: Expression): boolean {
    const traversal = asTraversal(node)
    return traversal?.root === 'local' && this.#ofValues.has(stepName(traversal.steps[0]) ?? '')
  }
}

const LONGEST_NAME = 42
/** Below this a name would no longer say what it is. */
const SHORTEST_LIMIT = 20

/** With its block's label in front, where there is room for that. */
export function nameFor(subject: string, label: string, room: number): string {
  const longest = Math.max(Math.min(room, LONGEST_NAME), SHORTEST_LIMIT)
  const short = subject.length <= longest ? subject : subject.slice(0, longest + 1).replace(/_[^_]*$/, '')
  const labelled = `${label}_${short}`
  return label === 'this' || short.startsWith(label) || labelled.length > longest ? short : labelled
}

const EMPTY_WORDS = new Set(['count', 'id', 'key', 'name', 'type', 'value'])

/** What a value is about: the key that it is the value of, or else the last name that it reads. */
export function subjectOf(node: Expression, key: Expression | undefined): string {
  const given = key && constantOf(key)
  const reads = traversalsIn(node).filter(({steps}) => steps.length > 0)
  const read = reads.find(({root}) => root !== 'local') ?? reads[0]
  const names = read?.steps.flatMap((step) => stepName(step) ?? []) ?? []
  const last = names
    .slice(EMPTY_WORDS.has(names.at(-1) ?? '') ? -2 : -1)
    .filter((name, at) => at > 0 || name !== 'value')
  const own = typeof given === 'string' && !asTraversal(node) ? given : last.join('_') || 'value'
  return snakeCase(typeof given === 'string' ? own : `${testPrefix(unwrapped(node), own)}`)
}

/** A test says what it asks, where that is plain. */
function testPrefix(node: Expression, subject: string): string {
  if (node.kind === 'call' && node.name === 'length') return `${subject}_count`
  if (node.kind === 'binary' && constantOf(node.right) === null) {
    return `${node.operator === '!=' ? 'has' : 'lacks'}_${subject}`
  }
  const isTest =
    node.kind === 'binary' || node.kind === 'unary' || (node.kind === 'call' && /contains|with$/.test(node.name))
  return isTest ? `${subject}_condition` : subject
}
