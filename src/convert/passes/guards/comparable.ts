import type {Expression} from '../../../hcl/syntax.js'
import {childrenOf, mapChildren} from '../../../hcl/walk.js'
import {call, NULL, tuple, unwrapped} from '../../term/build.js'

// A guard must see no change where azurerm saw none.

const isSole = (node: Expression): boolean => node.kind === 'call' && node.name === 'one'

/** The values that a conditional, or the sole element of a loop, can give. */
function outcomesOf(value: Expression): Expression[] {
  const node = unwrapped(value)
  if (node.kind === 'conditional') return [node.then, node.otherwise].flatMap(outcomesOf)
  const [list] = isSole(node) ? childrenOf(node) : []
  return list ? [NULL, ...elementsOf(list).flatMap(outcomesOf)] : [node]
}

function elementsOf(list: Expression): Expression[] {
  if (list.kind === 'for') return [list.value]
  if (list.kind === 'call' && list.spread) return elementsOf(list.args.at(-1) ?? NULL).flatMap(elementsOf)
  return outcomesOf(list).flatMap((one) => {
    if (one.kind === 'tuple') return one.items
    return one === list ? [] : elementsOf(one)
  })
}

/** To azurerm an empty list is null. And Terraform tells nulls apart by their types, which vary with a loop's length. */
export function comparable(value: Expression, isPlain: boolean): Expression {
  const outcomes = outcomesOf(value)
  const isList = outcomes.length > 1 && outcomes.some((one) => one.kind === 'for' && !one.key)
  if (isList) return call('jsonencode', call('coalesce', value, tuple([])))
  const loops = (node: Expression): boolean => isSole(node) || node.kind === 'for' || childrenOf(node).some(loops)
  return !isPlain && loops(value) ? call('jsonencode', value) : value
}

/** The value as the user gave it: null where `coalesce` would put a default. The same object if it has none. */
export function withoutDefault(value: Expression): Expression {
  const node = unwrapped(value)
  if (node.kind === 'call' && node.name === 'coalesce') {
    const given = node.args.slice(0, -1)
    return given.length === 1 ? (given[0] ?? NULL) : call('try', call('coalesce', ...given), NULL)
  }
  const outcomes = [
    ...(node.kind === 'conditional' ? [node.then, node.otherwise] : []),
    ...(node.kind === 'for' ? [node.value] : []),
  ]
  const result = mapChildren(node, (child) =>
    isSole(node) || outcomes.includes(child) ? withoutDefault(child) : child,
  )
  return result === node ? value : result
}
