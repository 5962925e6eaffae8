import type {Expression, ExpressionOf} from '../../hcl/syntax.js'
import {mapChildren} from '../../hcl/walk.js'
import {constantOf, freshName, memberOf, mentions, object, variable} from './build.js'
import {elementOf, keyOf, shaped, shapeOf} from './shape.js'

export type Bindings = ReadonlyMap<string, Expression>

/** What `each`, or a dynamic block's iterator, stands for. */
export function iteration(key: Expression, value: Expression): Expression {
  return object([
    ['key', key],
    ['value', value],
  ])
}

export const bindingsOf = (values: Readonly<Record<string, Expression>>): Bindings => new Map(Object.entries(values))

export function rebound(bindings: Bindings, more: Readonly<Record<string, Expression>>): Bindings {
  return new Map([...bindings, ...Object.entries(more)])
}

/** Replaces free names, and picks members out of the objects that take their place. Layout and comments stay. */
export function substitute(expression: Expression, bindings: Bindings): Expression {
  if (expression.kind === 'literal') return expression
  if (expression.kind === 'variable') return bindings.get(expression.name) ?? expression
  if (expression.kind === 'for') return substituteLoop(expression, bindings)
  const result = mapChildren(expression, (child, bound) => {
    return substitute(
      child,
      bound.length === 0 ? bindings : new Map([...bindings].filter(([name]) => !bound.includes(name))),
    )
  })
  if (result === expression) return result
  return picked(result) ?? result
}

/** What a step into a literal object or tuple gives. */
function picked(node: Expression): Expression | undefined {
  if (node.kind === 'attribute') return memberOf(node.target, node.name)
  if (node.kind !== 'index') return undefined
  const key = constantOf(node.key)
  return typeof key === 'string' || typeof key === 'number' ? memberOf(node.target, key) : undefined
}

function substituteLoop(loop: ExpressionOf<'for'>, bindings: Bindings): Expression {
  const collection = substitute(loop.collection, bindings)
  const wouldCapture = (name: string): boolean =>
    [...bindings].some(([from, to]) => from !== name && mentions(to, name) && mentions(loop, from))
  const rename = (name: string): string =>
    wouldCapture(name) ? freshName(name, (other) => wouldCapture(other) || mentions(loop, other)) : name

  const keyName = loop.keyName && rename(loop.keyName)
  const valueName = rename(loop.valueName)
  const inner = new Map(bindings).set(loop.valueName, shaped(variable(valueName), elementOf(shapeOf(collection))))
  if (loop.keyName && keyName) inner.set(loop.keyName, shaped(variable(keyName), keyOf(shapeOf(collection))))
  const result = mapChildren(loop, (child, bound) => (bound.length === 0 ? collection : substitute(child, inner)))
  return keyName === loop.keyName && valueName === loop.valueName ? result : withLoopNames(result, keyName, valueName)
}

/** The loop is printed afresh, since its names are not children that could be spliced into the old text. */
export function withLoopNames(loop: Expression, keyName: string | undefined, valueName: string): Expression {
  return loop.kind === 'for'
    ? {...loop, keyName, valueName, span: undefined, source: undefined, origin: undefined}
    : loop
}
