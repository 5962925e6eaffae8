import {CLOSED_SETS} from '../../catalog/idioms/closed-sets.js'
import type {Expression} from '../../hcl/syntax.js'
import {mapChildren} from '../../hcl/walk.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../model/json/json.js'
import {Assumptions} from '../term/assumptions.js'
import {
  attribute,
  call,
  constantOf,
  FALSE,
  freshName,
  fromJson,
  isLiteral,
  mentions,
  object,
  tuple,
  unwrapped,
  variable,
} from '../term/build.js'
import {binary, conditional, not} from '../term/fold-constants.js'
import {elementOf, shaped, shapeOf} from '../term/shape.js'
import {shared} from '../term/shared-value.js'
import {conversionIn} from './coerce.js'
import {listExpression, materialize} from './materialize.js'
import {type HashInput, inSetOrder} from './set-order.js'
import {type Clause, loopsOf, type Segment} from './value.js'

/**
 * An expression's value in each deployed instance of the resource; none where that cannot be known. A value that is
 * asked for `to-write` into the code is known only if it owes nothing to the state or to a secret variable.
 */
export type DeployedValues = (expression: Expression, purpose?: 'to-write') => readonly Json[]

/** The same for an expression within `dynamic` blocks, which has a value for each way through their clauses. */
export function deployedWithin(clauses: readonly Clause[], deployed: DeployedValues): DeployedValues {
  if (loopsOf(clauses).length === 0) return deployed
  return (expression, purpose) =>
    // The object keeps a list whole when nested loops are flattened.
    deployed(listExpression([{clauses, item: object([['value', expression]])}]), purpose)
      .filter(isJsonList)
      .flat()
      .filter(isJsonObject)
      .map(({value}) => value ?? null)
}

const sameOrder = <Element>(a: readonly Element[], b: readonly Element[]): boolean =>
  a.length === b.length && a.every((element, at) => element === b[at])

/** What decides the order of one set argument. */
export interface SetOrder {
  /** The argument's own name. */
  readonly name: string
  readonly hashInput: HashInput
  readonly deployed: DeployedValues
}

type Ordered = Expression & {readonly unordered?: Expression}

/** The same elements, for a reader to whom their order is nothing. */
export function inAnyOrder(value: Expression): Expression {
  const node: Ordered = unwrapped(value)
  if (node.unordered) return node.unordered
  if (node.kind === 'call' && ['coalesce', 'toset'].includes(node.name)) return mapChildren(node, inAnyOrder)
  const plain = node.kind === 'conditional' ? mapChildren(node, inAnyOrder) : node
  if (plain === node || plain.kind !== 'conditional') return value
  return shaped(conditional(plain.condition, plain.then, plain.otherwise), {...shapeOf(value), declared: false})
}

/** A set argument, in the order that Azure holds it in as far as that can be known. */
export function orderedSet(set: Expression, order: SetOrder): Expression {
  const node = unwrapped(set)
  if (node.kind === 'conditional' && !conversionIn(node)) {
    return mapChildren(node, (child) => (child === node.condition ? child : orderedSet(child, order)))
  }
  const list = node.kind === 'call' && node.name === 'toset' && node.args[0] ? unwrapped(node.args[0]) : node
  if (isLiteral(list, null)) return set
  const closed = CLOSED_SETS[order.name]
  // A closed set has one form for every state.
  const known = closed ? {...order, deployed: () => []} : order
  const listed = list.kind === 'tuple' ? orderedByValue(list.items, (item) => item, known) : undefined
  if (list.kind === 'tuple' && listed) return list === node && sameOrder(listed, list.items) ? set : tuple(listed)
  if (list.kind === 'tuple' && !closed) return set

  const lists = order.deployed(set, 'to-write').filter(isJsonList)
  if (!closed) return withOrderHint(set, lists, order)
  const elements = inSetOrder([...lists.flat(), ...closed.elements], order.hashInput)
  return inOrderOf(set, closed.noun, orderLocal(closed.noun, elements))
}

/** The nested blocks of a set, likewise. */
export function orderedBlocks(segments: readonly Segment[], order: SetOrder): readonly Segment[] {
  if (segments.every(({clauses}) => loopsOf(clauses).length === 0)) {
    return (segments.length > 1 && orderedByValue(segments, blockOf, order)) || segments
  }
  return segments.map((segment) => orderedLoop(segment, order))
}

const blockOf = ({item}: Segment): Expression => materialize(item, Assumptions.NONE)

/** A loop is put in order through its collection, whose elements stand for one block each. */
function orderedLoop(segment: Segment, order: SetOrder): Segment {
  const {hashInput, deployed} = order
  const [loop, ...more] = segment.clauses
  if (loop?.kind !== 'for' || more.length > 0) return segment
  if (!['list', 'set'].includes(shapeOf(loop.collection).type)) return segment
  // The keys would change with the order.
  if (mentions(blockOf(segment), loop.keyName)) return segment

  const pairs = deployed({...loop, value: tuple([variable(loop.valueName), blockOf(segment)])}).filter(isJsonList)
  const blocks = new Map(
    pairs
      .flat()
      .filter(isJsonList)
      .map(([element, block]) => [JSON.stringify(element), block ?? null]),
  )
  const collection = withOrderHint(loop.collection, deployed(loop.collection, 'to-write'), {
    ...order,
    hashInput: (element) => hashInput(blocks.get(JSON.stringify(element)) ?? null),
  })
  return {...segment, clauses: [{...loop, collection}]}
}

/** Undefined unless every value is known, and every instance wants the same order. */
function orderedByValue<Element>(
  elements: readonly Element[],
  valueOf: (element: Element) => Expression,
  {hashInput, deployed}: SetOrder,
): Element[] | undefined {
  if (elements.length < 2) return [...elements]
  const list = tuple(elements.map(valueOf))
  const constant = constantOf(list)
  const [first, ...others] = (constant === undefined ? deployed(list) : [constant]).filter(isJsonList).map((values) => {
    const order = inSetOrder([...elements.keys()], (at) => hashInput(values[at] ?? null))
    return order.flatMap((at) => elements[at] ?? [])
  })
  // Elements that are equal today may differ under other inputs.
  const isWhole = constant !== undefined || first?.length === elements.length
  return first && isWhole && others.every((order) => sameOrder(order, first)) ? first : undefined
}

/**
 * Where today's inputs list a set in another order than Azure holds it in, the strings or numbers that are deployed
 * come first, in Azure's order. Any other input gives the same elements as before.
 */
function withOrderHint(set: Expression, values: readonly Json[], order: SetOrder): Expression {
  const {name, hashInput} = order
  const lists = values.filter(isJsonList).filter((list) => list.length > 1)
  const elements = lists.flat()
  if (elements.every(isJsonObject)) return withKeyHint(set, lists, elements, order)
  // An id would put a subscription in the code.
  const canBeShown = elements.every(
    (element) => typeof element === 'number' || (typeof element === 'string' && !element.startsWith('/')),
  )
  if (!canBeShown || lists.every((list) => sameOrder(inSetOrder(list, hashInput), list))) return set
  return inOrderOf(set, 'item', orderLocal(name, inSetOrder(elements, hashInput)))
}

function orderLocal(noun: string, elements: readonly Json[]): Expression {
  const why = 'Azure keeps these in the order that azurerm sent, and azapi would plan an update for any other.'
  return shared(fromJson(elements), {name: `${noun}_order`, why, from: 1})
}

/** Each element once: first those that the list has, in its order, and then any others. */
function inOrderOf(set: Expression, valueName: string, list: Expression): Expression {
  const conversion = conversionIn(set)
  const name = freshName(valueName, (taken) => mentions(set, taken))
  const value = shaped(variable(name), elementOf(shapeOf(set)))
  const ordered = (given: Expression): Ordered => {
    // `distinct` gives the elements one type, which is text if any of them is.
    const others = conversion?.type === 'string' ? (conversionIn(given)?.given ?? given) : given
    const isList = shapeOf(others).type === 'list' && (shapeOf(others).declared || others.kind !== 'attribute')
    const collection = call('distinct', call('concat', list, isList ? others : call('tolist', others)))
    return {
      kind: 'for',
      valueName: name,
      collection,
      value,
      condition: call('contains', given, value),
      unordered: given,
    }
  }
  return shaped(Assumptions.NONE.whenSet(set, ordered), {...shapeOf(set), type: 'list', declared: false})
}

/** Attributes that tell unnamed blocks apart and hold no secret. azapi pairs named blocks by itself, in any order. */
const TELLING_ATTRIBUTES = ['protocol', 'type', 'day', 'ip_range']

/** The same for objects, which the hint lists by one attribute, so that the rest of them stays out of the code. */
function withKeyHint(
  set: Expression,
  lists: readonly (readonly Json[])[],
  elements: readonly JsonObject[],
  {name: argument, hashInput}: SetOrder,
): Expression {
  if (lists.every((list) => sameOrder(inSetOrder(list, hashInput), list))) return set
  const wanted = inSetOrder(elements, hashInput)
  const keysUnder = (name: string): Json[] => wanted.map((element) => element[name] ?? null)
  const isTelling = (keys: readonly Json[]): boolean =>
    new Set(keys).size === keys.length && keys.every((key) => typeof key === 'string')
  const name = TELLING_ATTRIBUTES.find((candidate) => isTelling(keysUnder(candidate)))
  if (name === undefined || wanted.some((element) => 'name' in element)) return set

  const hint = orderLocal(`${argument}_${name}`, keysUnder(name))
  const key = attribute(variable('item'), name)
  const orFalse = (test: Expression): Expression => call('try', test, FALSE)
  const ordered = (given: Expression): Expression => {
    const matching = filtered(given, orFalse(binary('==', key, variable('deployed'))))
    const first = call('flatten', {kind: 'for', valueName: 'deployed', collection: hint, value: matching})
    return call('concat', first, filtered(given, not(orFalse(call('contains', hint, key)))))
  }
  return shaped(Assumptions.NONE.whenSet(set, ordered), {...shapeOf(set), type: 'list'})
}

function filtered(collection: Expression, condition: Expression): Expression {
  return {kind: 'for', valueName: 'item', collection, value: variable('item'), condition}
}
