import type {Expression, ObjectItem} from '../../hcl/syntax.js'
import {allOf, type Assumptions} from '../term/assumptions.js'
import {call, FALSE, isLiteral, literal, mentions, NULL, object, sameText, TRUE, tuple} from '../term/build.js'
import {binary, conditional} from '../term/fold-constants.js'
import {shapeOf} from '../term/shape.js'
import {
  type Clause,
  conditionsOf,
  factsWithin,
  feasible,
  isTerm,
  loopsOf,
  type MappedValue,
  type Segment,
} from './value.js'

type Terms = readonly Segment<Expression>[]

/** Turns staged structure into the HCL that builds it at run time. */
export function materialize(value: MappedValue, facts: Assumptions): Expression {
  if (isTerm(value)) return value
  if (value.kind === 'items') return listExpression(termsOf(value.segments, facts))
  return object(
    value.names.flatMap((name) => {
      const member = value.member(name, facts)
      return member ? [[name, materialize(member, facts)] as const] : []
    }),
  )
}

export function termsOf(segments: readonly Segment[], facts: Assumptions): Terms {
  return feasible(segments, facts).map((segment) => {
    return {...segment, item: materialize(segment.item, factsWithin(facts, segment.clauses))}
  })
}

/** Neighbours with no loop and the same conditions, which can share one literal. */
function runsOf(segments: Terms): Terms[] {
  const runs: Segment<Expression>[][] = []
  const testOf = ({clauses}: Segment): Expression | undefined =>
    loopsOf(clauses).length === 0 ? allOf(conditionsOf(clauses)) : undefined
  for (const segment of segments) {
    const last = runs.at(-1)
    const test = testOf(segment)
    const lastTest = last?.[0] && testOf(last[0])
    // Under a condition, unlike objects in one list would be converted to a common type.
    const joins =
      test && lastTest && sameText(test, lastTest) && (isLiteral(test, true) || segment.item.kind !== 'object')
    if (joins) last?.push(segment)
    else runs.push([segment])
  }
  return runs
}

export function listExpression(segments: Terms): Expression {
  const runs = runsOf(segments)
  const lists = runs.map((run) => comprehension(run, false, runs.length === 1))
  if (lists.length <= 1) return lists[0] ?? tuple([])
  // `concat` converts the elements to one type when every argument is a list, and `flatten` never does.
  const allLists =
    lists.every((list) => list.kind === 'conditional') && segments.some(({item}) => item.kind === 'object')
  return allLists ? call('flatten', tuple(lists)) : call('concat', ...lists)
}

/** Each segment must have a key. */
export function mapExpression(segments: Terms): Expression {
  const maps = runsOf(segments).map((run) => comprehension(run, true, false))
  return maps.length <= 1 ? (maps[0] ?? object([])) : call('merge', ...maps)
}

function comprehension(run: Terms, keyed: boolean, standsAlone: boolean): Expression {
  const [{clauses, item, key = NULL} = {clauses: [], item: NULL}] = run
  const {conditions, rest} = leadingConditions(clauses)
  const [loop, ...inner] = rest
  const guarded = (collection: Expression): Expression =>
    conditional(allOf(conditions), collection, keyed ? object([]) : tuple([]))
  if (loop?.kind !== 'for') return guarded(keyed ? objectOf(run) : tuple(run.map((segment) => segment.item)))

  const filter = leadingConditions(inner)
  const isNested = filter.rest.length > 0
  const value = isNested ? comprehension([{clauses: filter.rest, item, key}], keyed, false) : item
  const condition = filter.conditions.length > 0 ? allOf(filter.conditions) : undefined
  const {keyName, valueName, collection} = loop
  const isIdentity = !keyed && !condition && value.kind === 'variable' && value.name === valueName
  if (isIdentity && shapeOf(collection).type === 'list') return guarded(collection)
  if (isIdentity && standsAlone && shapeOf(collection).type === 'set' && conditions.length === 0) return collection

  const ownKey = keyed && !isNested ? key : undefined
  const usesKey = [value, condition, ownKey].some((part) => part && mentions(part, keyName))
  const built: Expression = {
    kind: 'for',
    keyName: usesKey ? keyName : undefined,
    valueName,
    collection,
    key: ownKey,
    value,
    condition,
  }
  if (!isNested) return guarded(built)
  return guarded(keyed ? {kind: 'call', name: 'merge', args: [built], spread: true} : call('flatten', built))
}

function objectOf(run: Terms): Expression {
  const entries: ObjectItem[] = run.map(({key = NULL, item}) => ({key, value: item}))
  return {
    kind: 'object',
    items: entries.filter((entry, at) => !entries.slice(at + 1).some(({key}) => sameText(key, entry.key))),
  }
}

function leadingConditions(clauses: readonly Clause[]): {conditions: Expression[]; rest: readonly Clause[]} {
  const firstLoop = clauses.findIndex((clause) => clause.kind === 'for')
  const split = firstLoop < 0 ? clauses.length : firstLoop
  return {conditions: conditionsOf(clauses.slice(0, split)), rest: clauses.slice(split)}
}

/** The sole element, or null. */
export function soleExpression(segments: Terms): Expression {
  const isChain = segments.every(
    ({clauses, item}) => loopsOf(clauses).length === 0 && (segments.length === 1 || item.kind !== 'object'),
  )
  if (!isChain) return segments.every(({item}) => isLiteral(item, null)) ? NULL : call('one', listExpression(segments))
  return segments.reduceRight((rest, {clauses, item}) => conditional(allOf(conditionsOf(clauses)), item, rest), NULL)
}

export function lengthOf(segments: readonly Segment[]): Expression {
  const counts = segments.map(({clauses}) => {
    const [loop] = loopsOf(clauses)
    if (!loop) return conditional(allOf(conditionsOf(clauses)), literal(1), literal(0))
    return call('length', clauses.length === 1 ? loop.collection : listExpression([{clauses, item: TRUE}]))
  })
  return counts.length === 0 ? literal(0) : counts.reduce((sum, count) => binary('+', sum, count))
}

export function hasAny(segments: readonly Segment[]): Expression {
  const tests = segments.map((segment) => binary('>', lengthOf([segment]), literal(0)))
  return tests.reduce((any, test) => binary('||', any, test), FALSE)
}
