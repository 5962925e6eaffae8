import type {Expression} from '../../hcl/syntax.js'
import {asTraversal} from '../../hcl/walk.js'
import {compare} from '../../model/collections/ordering.js'
import type {StayReason} from '../stays.js'
import type {Assumptions} from '../term/assumptions.js'
import {call, constantOf, isEmpty, literal, object, tuple, unwrapped, variable} from '../term/build.js'
import {binary, foldedCall, not} from '../term/fold-constants.js'
import {elementOf, keyOf, shaped, shapeOf} from '../term/shape.js'
import {conversionIn} from './coerce.js'
import {CURRENT} from './current-values.js'
import {lengthOf, listExpression} from './materialize.js'
import {ifClause, type Loop, loopsOf, type Segment} from './value.js'

export type LoopNames = Pick<Loop, 'keyName' | 'valueName'>

/** The elements of a collection: one segment each where the code lists them, and otherwise one loop. */
export function segmentsOf(collection: Expression, names: LoopNames): Segment<Expression>[] {
  return listedSegments(collection) ?? [loopOver(collection, names)]
}

/** The same for a collection that may be null, which then has none. */
export function segmentsOrNone(collection: Expression, names: LoopNames, facts: Assumptions): Segment<Expression>[] {
  const [answer] = collection.kind === 'call' && collection.name === 'try' ? collection.args : []
  if (answer && asTraversal(answer)?.root === CURRENT) {
    // `coalesce` would give Azure's items one type, and fail where one has a key that another lacks.
    return [loopOver(call('try', {kind: 'splat', target: answer, steps: []}, tuple([])), names)]
  }
  const conversion = conversionIn(collection)
  if (conversion) {
    // One loop does for both. Its elements are those of an argument, so none is null.
    const kind = shapeOf(collection).type === 'map' ? 'map' : shapeOf(conversion.given).type
    const given = shaped(conversion.given, {
      ...shapeOf(collection),
      type: kind,
      element: {type: 'any', nullable: false},
    })
    return segmentsOrNone(given, names, facts).map((segment) => {
      return {...segment, item: foldedCall(`to${conversion.type}`, segment.item)}
    })
  }
  const empty = shapeOf(collection).type === 'map' ? object([]) : tuple([])
  const filled = listedSegments(facts.refine(collection))
  if (filled) return filled
  const safe = facts.orElse(collection, () => empty)
  return [loopOver(safe === collection ? safe : shaped(safe, {...shapeOf(collection), nullable: false}), names)]
}

export function loopOver(
  collection: Expression,
  {keyName, valueName}: LoopNames,
): Segment<Expression> & {key: Expression} {
  const shape = shapeOf(collection)
  return {
    clauses: [{kind: 'for', keyName, valueName, collection}],
    item: shaped(variable(valueName), elementOf(shape)),
    key: shaped(variable(keyName), keyOf(shape)),
  }
}

/** Undefined unless the code lists the elements, perhaps under one condition. */
export function listedSegments(collection: Expression): Segment<Expression>[] | undefined {
  const node = unwrapped(collection)
  if (isEmpty(node)) return []
  switch (node.kind) {
    case 'tuple':
      return node.items.map((item, at) => ({clauses: [], item, key: literal(at)}))
    case 'object':
      if (node.items.some(({key}) => key.kind !== 'literal')) return undefined
      return byKey(node.items.map(({key, value}) => [String(constantOf(key)), value]))
    case 'call':
      return node.name === 'toset' && node.args[0] ? listedSet(unwrapped(node.args[0])) : undefined
    case 'conditional': {
      const [condition, branch] = isEmpty(node.otherwise)
        ? [node.condition, node.then]
        : [not(node.condition), node.otherwise]
      const inner = isEmpty(node.then) || isEmpty(node.otherwise) ? listedSegments(branch) : undefined
      return inner?.map((segment) => ({...segment, clauses: [ifClause(condition), ...segment.clauses]}))
    }
    default:
      return undefined
  }
}

function listedSet(list: Expression): Segment<Expression>[] | undefined {
  if (list.kind !== 'tuple') return undefined
  if (list.items.length === 1) return list.items.map((item) => ({clauses: [], item, key: item}))
  const entries = list.items.map((item) => [constantOf(item), item] as const)
  return entries.every((entry): entry is [string, Expression] => typeof entry[0] === 'string')
    ? byKey(entries)
    : undefined
}

function byKey(entries: readonly (readonly [string, Expression])[]): Segment<Expression>[] {
  const sorted = [...new Map(entries)].sort(([a], [b]) => compare(a, b))
  return sorted.map(([key, item]) => ({clauses: [], item, key: literal(key)}))
}

/** The position in the whole list of the current element of one segment. */
export function positionOf(segments: readonly Segment[], at: number): Expression | StayReason {
  const before = lengthOf(segments.slice(0, at))
  const clauses = segments[at]?.clauses ?? []
  const [loop, ...inner] = loopsOf(clauses)
  if (!loop) return before
  if (inner.length > 0) return {code: 'unsupported', reason: 'The position of a nested block depends on two loops.'}
  const key = variable(loop.keyName)
  const isIndex = clauses.at(-1) === loop && shapeOf(loop.collection).type === 'list'
  return binary('+', isIndex ? key : call('index', listExpression([{clauses, item: key}]), key), before)
}
