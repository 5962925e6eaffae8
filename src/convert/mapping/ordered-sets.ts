import type {Expression} from '../../hcl/syntax.js'
import {mapChildren} from '../../hcl/walk.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../model/json/json.js'
import {
  attribute,
  call,
  constantOf,
  FALSE,
  fromJson,
  isLiteral,
  mentions,
  object,
  tuple,
  unwrapped,
  variable,
} from '../term/build.js'
import {Facts} from '../term/facts.js'
import {binary, not} from '../term/fold-constants.js'
import {shaped, shapeOf} from '../term/shape.js'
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

/** A set argument, in the order that Azure holds it in as far as that can be known. */
export function orderedSet(set: Expression, hashInput: HashInput, deployed: DeployedValues): Expression {
  const node = unwrapped(set)
  if (node.kind === 'conditional') {
    return mapChildren(node, (child) => (child === node.condition ? child : orderedSet(child, hashInput, deployed)))
  }
  const list = node.kind === 'call' && node.name === 'toset' && node.args[0] ? unwrapped(node.args[0]) : node
  const listed = list.kind === 'tuple' ? orderedByValue(list.items, (item) => item, hashInput, deployed) : undefined
  if (list.kind === 'tuple' && listed) return list === node && sameOrder(listed, list.items) ? set : tuple(listed)
  return list.kind === 'tuple' || isLiteral(list, null) ? set : withOrderHint(set, deployed(set, 'to-write'), hashInput)
}

/** The nested blocks of a set, likewise. */
export function orderedBlocks(
  segments: readonly Segment[],
  hashInput: HashInput,
  deployed: DeployedValues,
): readonly Segment[] {
  if (segments.every(({clauses}) => loopsOf(clauses).length === 0)) {
    return (segments.length > 1 && orderedByValue(segments, blockOf, hashInput, deployed)) || segments
  }
  return segments.map((segment) => orderedLoop(segment, hashInput, deployed))
}

const blockOf = ({item}: Segment): Expression => materialize(item, Facts.NONE)

/** A loop is put in order through its collection, whose elements stand for one block each. */
function orderedLoop(segment: Segment, hashInput: HashInput, deployed: DeployedValues): Segment {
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
  const collection = withOrderHint(loop.collection, deployed(loop.collection, 'to-write'), (element) =>
    hashInput(blocks.get(JSON.stringify(element)) ?? null),
  )
  return {...segment, clauses: [{...loop, collection}]}
}

/** Undefined unless every value is known, and every instance wants the same order. */
function orderedByValue<Element>(
  elements: readonly Element[],
  valueOf: (element: Element) => Expression,
  hashInput: HashInput,
  deployed: DeployedValues,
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
function withOrderHint(set: Expression, values: readonly Json[], hashInput: HashInput): Expression {
  const lists = values.filter(isJsonList).filter((list) => list.length > 1)
  const elements = lists.flat()
  if (elements.every(isJsonObject)) return withKeyHint(set, lists, elements, hashInput)
  // An id would put a subscription in the code.
  const canBeShown = elements.every(
    (element) => typeof element === 'number' || (typeof element === 'string' && !element.startsWith('/')),
  )
  if (!canBeShown || lists.every((list) => sameOrder(inSetOrder(list, hashInput), list))) return set

  const hint = fromJson(inSetOrder(elements, hashInput))
  const item = variable('item')
  const ordered = (given: Expression): Expression =>
    call('concat', filtered(hint, call('contains', given, item)), filtered(given, not(call('contains', hint, item))))
  return shaped(Facts.NONE.whenSet(set, ordered), {...shapeOf(set), type: 'list'})
}

/** Attributes that tell unnamed blocks apart and hold no secret. azapi pairs named blocks by itself, in any order. */
const TELLING_ATTRIBUTES = ['protocol', 'type', 'day', 'ip_range']

/** The same for objects, which the hint lists by one attribute, so that the rest of them stays out of the code. */
function withKeyHint(
  set: Expression,
  lists: readonly (readonly Json[])[],
  elements: readonly JsonObject[],
  hashInput: HashInput,
): Expression {
  if (lists.every((list) => sameOrder(inSetOrder(list, hashInput), list))) return set
  const wanted = inSetOrder(elements, hashInput)
  const keysUnder = (name: string): Json[] => wanted.map((element) => element[name] ?? null)
  const isTelling = (keys: readonly Json[]): boolean =>
    new Set(keys).size === keys.length && keys.every((key) => typeof key === 'string')
  const name = TELLING_ATTRIBUTES.find((candidate) => isTelling(keysUnder(candidate)))
  if (name === undefined || wanted.some((element) => 'name' in element)) return set

  const hint = fromJson(keysUnder(name))
  const key = attribute(variable('item'), name)
  const orFalse = (test: Expression): Expression => call('try', test, FALSE)
  const ordered = (given: Expression): Expression => {
    const matching = filtered(given, orFalse(binary('==', key, variable('deployed'))))
    const first = call('flatten', {kind: 'for', valueName: 'deployed', collection: hint, value: matching})
    return call('concat', first, filtered(given, not(orFalse(call('contains', hint, key)))))
  }
  return shaped(Facts.NONE.whenSet(set, ordered), {...shapeOf(set), type: 'list'})
}

function filtered(collection: Expression, condition: Expression): Expression {
  return {kind: 'for', valueName: 'item', collection, value: variable('item'), condition}
}
