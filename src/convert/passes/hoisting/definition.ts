import type {Expression} from '../../../hcl/syntax.js'
import {type Clause, conditionsOf, ifClause, type Loop, loopsOf, namesBoundBy} from '../../mapping/value.js'
import {call, constantOf, FALSE, literal, mentions, NULL, tuple, unwrapped, variable} from '../../term/build.js'
import {binary} from '../../term/fold-constants.js'
import {ownShapeOf, shapeOf} from '../../term/shape.js'
import {clauseText, type Occurrence, textOf} from './occurrences.js'
import {type Known, neverFails} from './totality.js'

// A local is evaluated whether or not anything reads it. So it stands under the conditions and loops that its
// occurrences stood under, less those that it is proven not to need.
// So it fails only where the block would have, and hides no failure.

export interface LocalDefinition {
  readonly value: Expression
  /** The loops that it has a value for each turn of, outermost first. */
  readonly loops: readonly Loop[]
  /** Its value is a list of one, or an empty one where the expression fails. So it is read with `[0]`. */
  readonly isAttempt?: true
}

/** Undefined if no local can stand for all of these. `mayWiden` lets it be evaluated under any one of several conditions. */
export function definitionOf(
  node: Expression,
  occurrences: readonly Occurrence[],
  known: Known,
  mayWiden: boolean,
): LocalDefinition | undefined {
  if (neverFails(node, known) && occurrences.every(({clauses}) => !readsLoops(node, clauses))) {
    return {value: node, loops: []}
  }
  const [first, ...others] = occurrences
  if (!first || occurrences.some(({isTried}) => isTried)) return undefined
  const parting = first.clauses.findIndex((clause, at) =>
    others.some(({clauses}) => !clauses[at] || clauseText(clauses[at]) !== clauseText(clause)),
  )
  const common = parting < 0 ? first.clauses : first.clauses.slice(0, parting)
  const rests = occurrences.map(({clauses}) => clauses.slice(common.length))
  if (rests.some((rest) => readsLoops(node, rest))) return undefined
  if (rests.some((rest) => rest.length === 0)) return fewest(node, common, known)
  const proven =
    node.kind !== 'attribute'
      ? undefined
      : rests.map((rest) => underNullTests(node, [...common, ...rest], known)).find(Boolean)
  const either = mayWiden ? anyOf(rests) : undefined
  if (proven) return proven
  if (either) return fewest(node, [...common, ifClause(either)], known)
  return mayWiden ? attempt(node, common) : undefined
}

/** For conditions that are too many to state. `try(node, null)` would hide a failure, where this leaves it to the read. */
function attempt(node: Expression, clauses: readonly Clause[]): LocalDefinition | undefined {
  const loops = clauses.slice(0, clauses.findLastIndex(({kind}) => kind === 'for') + 1)
  const definition = under(call('try', tuple([node]), tuple([])), readsLoops(node, loops) ? loops : [])
  return definition && {...definition, isAttempt: true}
}

export const readsLoops = (node: Expression, clauses: readonly Clause[]): boolean =>
  mentions(node, ...namesBoundBy(clauses))

/** Whether any of these ways is taken. Undefined where that would take longer to say than it is worth. */
function anyOf(ways: readonly (readonly Clause[])[]): Expression | undefined {
  if (ways.some((way) => loopsOf(way).length > 0)) return undefined
  const all = (way: readonly Clause[]): Expression =>
    conditionsOf(way).reduceRight((rest, condition) => branching(condition, rest, FALSE))
  const distinct = [...new Map(ways.map(all).map((test) => [textOf(test), test])).values()]
  const any = distinct.reduce((either, test) => binary('||', either, test))
  if (textOf(any).length <= 200) return any
  return distinct.find((test) => ways.every(([first]) => first?.kind === 'if' && implies(first.condition, test)))
}

/** True only where it is plain: they are the same test, or `x == "a"` and `x != "b"`. */
function implies(given: Expression, wanted: Expression): boolean {
  const a = unwrapped(given)
  const b = unwrapped(wanted)
  if (textOf(a) === textOf(b)) return true
  if (a.kind !== 'binary' || b.kind !== 'binary' || a.operator !== '==' || b.operator !== '!=') return false
  const is = constantOf(a.right)
  const isNot = constantOf(b.right)
  return textOf(a.left) === textOf(b.left) && typeof is === 'string' && typeof isNot === 'string' && is !== isNot
}

const branching = (condition: Expression, then: Expression, otherwise: Expression): Expression => ({
  kind: 'conditional',
  condition,
  then,
  otherwise,
})

function fewest(node: Expression, clauses: readonly Clause[], known: Known): LocalDefinition | undefined {
  return underNullTests(node, clauses, known) ?? under(node, clauses)
}

/** Undefined unless it is proven to need no more of the clauses than some tests for null. */
function underNullTests(node: Expression, clauses: readonly Clause[], known: Known): LocalDefinition | undefined {
  const isSafe = (kept: readonly Clause[]): boolean => {
    const needsDropped = [node, ...conditionsOf(kept)].some((part) => readsLoops(part, clauses))
    return !needsDropped && neverFails(under(node, kept)?.value ?? call('never'), known)
  }
  const tests = clauses.filter((clause) => clause.kind === 'if' && isNullTest(clause.condition))
  if (!isSafe(tests)) return undefined
  const kept = tests.reduce((needed, test) => {
    const fewer = needed.filter((clause) => clause !== test)
    return isSafe(fewer) ? fewer : needed
  }, tests)
  // All that can fail in such a reference is a null on the way, for which it is null either way.
  const isPlain =
    kept.length > 0 && node.kind === 'attribute' && ['bool', 'number', 'string'].includes(ownShapeOf(node).type)
  return isPlain ? {value: call('try', node, NULL), loops: []} : under(node, kept)
}

const isNullTest = (condition: Expression): boolean => /^var\.[\w.-]+ != null$/.test(textOf(condition))

function under(node: Expression, clauses: readonly Clause[]): LocalDefinition | undefined {
  const [clause, ...rest] = clauses
  if (!clause) return {value: node, loops: []}
  const inner = under(node, rest)
  if (!inner) return undefined
  if (clause.kind === 'if') return {...inner, value: branching(clause.condition, inner.value, NULL)}

  const {keyName, valueName, collection} = clause
  if (!mentions(inner.value, keyName, valueName)) {
    return {...inner, value: branching(binary('>', call('length', collection), literal(0)), inner.value, NULL)}
  }
  // The key of a set of objects is an object, which cannot be the key of a map.
  if (!['list', 'map'].includes(shapeOf(collection).type)) return undefined
  const value: Expression = {kind: 'for', keyName, valueName, collection, key: variable(keyName), value: inner.value}
  return {value, loops: [clause, ...inner.loops]}
}
