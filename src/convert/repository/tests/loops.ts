import type {Expression, ExpressionOf} from '../../../hcl/syntax.js'
import {mapChildren} from '../../../hcl/walk.js'
import {instanceOf} from '../../draft/repetition.js'
import {freshName, mentions, sameText, variable} from '../../term/build.js'
import {substitute, withLoopNames} from '../../term/substitute.js'

type Loop = ExpressionOf<'for'>

/** The loop over `successor`, with each use of its element spelt out as `collection[key]`. */
export function spelledOut(loop: Loop, successor: Expression): Expression {
  const keyName = loop.keyName ?? freshName('key', (name) => name === loop.valueName || mentions(loop, name))
  const element = new Map([[loop.valueName, instanceOf(loop.collection, variable(keyName))]])
  const result = mapChildren(loop, (child, bound) => (bound.length > 0 ? substitute(child, element) : successor))
  return withLoopNames(result, keyName, loop.valueName)
}

/** The reverse, in each loop over an azapi block. */
export function withElementsNamed(node: Expression): Expression {
  const loop = mapChildren(node, withElementsNamed)
  if (loop.kind !== 'for' || loop.keyName === undefined || !mentions(loop.collection, 'azapi_resource')) return loop
  const {keyName, valueName} = loop
  const element = instanceOf(loop.collection, variable(keyName))
  const named = (part: Expression): Expression =>
    sameText(part, element) ? variable(valueName) : mapChildren(part, named)
  const result = mapChildren(loop, (child, bound) => (bound.length > 0 ? named(child) : child))
  const parts = result.kind === 'for' ? [result.key, result.value, result.condition] : []
  return parts.some((part) => part && mentions(part, keyName)) ? result : withLoopNames(result, undefined, valueName)
}
