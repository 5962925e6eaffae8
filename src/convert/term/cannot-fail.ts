import type {Expression} from '../../hcl/syntax.js'
import {constantOf, mentions, sameText, unwrapped} from './build.js'
import {ownShapeOf, shapeOf} from './shape.js'

/**
 * Whether a condition is certain to give true or false wherever `earlier` could be evaluated. Before Terraform 1.12
 * `&&` and `||` evaluate both sides, so any other must come after a `?`.
 */
export function cannotFail(condition: Expression, earlier: Expression): boolean {
  const node = unwrapped(condition)
  if (node.kind === 'unary') return node.operator === '!' && cannotFail(node.operand, earlier)
  if (node.kind === 'binary' && (node.operator === '&&' || node.operator === '||')) {
    return cannotFail(node.left, earlier) && cannotFail(node.right, earlier)
  }
  if (node.kind === 'binary') {
    return ['!=', '=='].includes(node.operator) && isReadable(node.left, earlier) && isReadable(node.right, earlier)
  }
  const hasDefault = node.kind === 'call' && node.name === 'coalesce'
  const {type, nullable} = ownShapeOf(hasDefault ? (node.args[0] ?? node) : node)
  return type === 'bool' && (hasDefault || !nullable) && isReadable(node, earlier)
}

const ROOTS = new Set(['count', 'each', 'local', 'var'])

/** A constant, a name, or a declared attribute of an object that is certain to be there. */
function isReadable(expression: Expression, earlier: Expression): boolean {
  const node = unwrapped(expression)
  if (node.kind === 'literal' || node.kind === 'variable') return true
  if (node.kind === 'call' && node.name === 'coalesce') {
    const [value, fallback] = node.args
    return Boolean(value && fallback && constantOf(fallback) !== undefined && isReadable(value, earlier))
  }
  if (node.kind !== 'attribute') return false
  if (node.target.kind === 'variable' && ROOTS.has(node.target.name)) return true
  const owner = shapeOf(node.target)
  if (!owner.record || !owner.member?.(node.name)) return false
  return readsInto(earlier, node.target) || (node.target.kind === 'variable' && !mentions(earlier, node.target.name))
}

/** Whether evaluating the expression always takes an attribute of the object. */
function readsInto(expression: Expression, object: Expression): boolean {
  const node = unwrapped(expression)
  if (node.kind === 'attribute') return sameText(node.target, object) || readsInto(node.target, object)
  if (node.kind === 'unary') return readsInto(node.operand, object)
  if (node.kind === 'call') return node.name === 'coalesce' && node.args.some((arg) => readsInto(arg, object))
  if (node.kind !== 'binary') return false
  const mayStop = node.operator === '&&' || node.operator === '||'
  return readsInto(node.left, object) || (!mayStop && readsInto(node.right, object))
}
