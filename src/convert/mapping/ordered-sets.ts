import type {Expression} from '../../hcl/syntax.js'
import {mapChildren} from '../../hcl/walk.js'
import {isJsonList, type Json} from '../../model/json.js'
import {call, constantOf, fromJson, isLiteral, tuple, unwrapped, variable} from '../term/build.js'
import {Facts} from '../term/facts.js'
import {not} from '../term/fold-constants.js'
import {shaped, shapeOf} from '../term/shape.js'
import {materialize} from './materialize.js'
import {type HashInput, inSetOrder} from './set-order.js'
import {loopsOf, type Segment} from './value.js'

/**
 * An expression's value in each deployed instance of the resource; none where that cannot be known. A value that is
 * asked for `to-write` into the code is known only if it owes nothing to the state or to a secret variable.
 */
export type DeployedValues = (expression: Expression, purpose?: 'to-write') => readonly Json[]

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

/** A loop is put in order through its collection, which takes strings that stand for one block each. */
function orderedLoop(segment: Segment, hashInput: HashInput, deployed: DeployedValues): Segment {
  const [loop, ...more] = segment.clauses
  if (loop?.kind !== 'for' || more.length > 0) return segment
  if (!['list', 'set'].includes(shapeOf(loop.collection).type)) return segment

  const pairs = deployed({...loop, value: tuple([variable(loop.valueName), blockOf(segment)])}).filter(isJsonList)
  const blocks = new Map(
    pairs
      .flat()
      .filter(isJsonList)
      .map(([element, block]) => [element, block ?? null]),
  )
  const collection = withOrderHint(loop.collection, deployed(loop.collection, 'to-write'), (element) =>
    hashInput(blocks.get(element) ?? null),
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
 * Where today's inputs list a set in another order than Azure holds it in, the strings that are deployed come first,
 * in Azure's order. Any other input gives the same elements as before.
 */
function withOrderHint(set: Expression, values: readonly Json[], hashInput: HashInput): Expression {
  const lists = values.filter(isJsonList).filter((list) => list.length > 1)
  const elements = lists.flat()
  // An id would put a subscription in the code.
  const canBeShown = elements.every((element) => typeof element === 'string' && !element.startsWith('/'))
  if (!canBeShown || lists.every((list) => sameOrder(inSetOrder(list, hashInput), list))) return set

  const hint = fromJson(inSetOrder(elements, hashInput))
  const item = variable('item')
  const filtered = (collection: Expression, condition: Expression): Expression => {
    return {kind: 'for', valueName: 'item', collection, value: item, condition}
  }
  const ordered = (given: Expression): Expression =>
    call('concat', filtered(hint, call('contains', given, item)), filtered(given, not(call('contains', hint, item))))
  return shaped(Facts.NONE.whenSet(set, ordered), {...shapeOf(set), type: 'list'})
}
