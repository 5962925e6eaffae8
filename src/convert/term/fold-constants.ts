import {ARITHMETIC} from '../../config/evaluate/arithmetic.js'
import {callFunction} from '../../config/evaluate/functions.js'
import {attempt, fromJson as valueFrom, toJson} from '../../config/evaluate/value.js'
import type {BinaryOperator, Expression} from '../../hcl/syntax.js'
import type {Json} from '../../model/json/json.js'
import {call, constantOf, FALSE, fromJson, isExact, isLiteral, literal, sameText, TRUE, unwrapped} from './build.js'
import {shapeOf} from './shape.js'

export function not(condition: Expression): Expression {
  const node = unwrapped(condition)
  if (node.kind === 'literal') return literal(!node.value)
  if (node.kind === 'unary' && node.operator === '!') return unwrapped(node.operand)
  if (node.kind === 'binary' && (node.operator === '==' || node.operator === '!=')) {
    return {kind: 'binary', operator: node.operator === '==' ? '!=' : '==', left: node.left, right: node.right}
  }
  return {kind: 'unary', operator: '!', operand: node}
}

export function conditional(condition: Expression, then: Expression, otherwise: Expression): Expression {
  const test = unwrapped(condition)
  if (test.kind === 'literal') return test.value ? then : otherwise
  if (sameText(then, otherwise)) return then
  if (isLiteral(then, true) && isLiteral(otherwise, false)) return test
  if (isLiteral(then, false) && isLiteral(otherwise, true)) return not(test)
  if (test.kind === 'unary' && test.operator === '!') return conditional(test.operand, otherwise, then)
  return {kind: 'conditional', condition: test, then, otherwise}
}

/** Where one operand is `c ? "a" : "b"` and the rest are constant, folds each branch. */
function overBranches(
  operands: readonly Expression[],
  fold: (values: Json[]) => Json | undefined,
): Expression | undefined {
  const values = operands.map(constantOf)
  if (values.every((value) => value !== undefined)) {
    const result = fold(values)
    return result === undefined || !isExact(result) ? undefined : fromJson(result)
  }
  const at = values.indexOf(undefined)
  const open = operands[at] && unwrapped(operands[at])
  if (open?.kind !== 'conditional' || values.lastIndexOf(undefined) !== at) return undefined
  const [then, otherwise] = [open.then, open.otherwise].map((branch) => overBranches(operands.with(at, branch), fold))
  return then && otherwise && conditional(open.condition, then, otherwise)
}

export function foldedCall(name: string, ...args: Expression[]): Expression {
  const run = (values: Json[]): Json | undefined => attempt(() => toJson(callFunction(name, values.map(valueFrom))))
  // A name that is derived, not typed, should be seen to be so.
  return (name !== 'uuidv5' && overBranches(args, run)) || call(name, ...args)
}

export function binary(operator: BinaryOperator, left: Expression, right: Expression): Expression {
  if (operator === '&&' || operator === '||') {
    const decisive = operator === '||'
    if (isLiteral(left, decisive) || isLiteral(right, decisive)) return literal(decisive)
    if (isLiteral(left, !decisive) || sameText(left, right)) return right
    return isLiteral(right, !decisive) ? left : {kind: 'binary', operator, left, right}
  }
  const isEquality = operator === '==' || operator === '!='
  const fold = ([a, b]: Json[]): Json | undefined => {
    if (operator === '==' || operator === '!=') return (JSON.stringify(a) === JSON.stringify(b)) === (operator === '==')
    return typeof a === 'number' && typeof b === 'number' ? toJson(ARITHMETIC[operator](a, b)) : undefined
  }
  if (isEquality && isLiteral(right, '') && shapeOf(left).filled) return operator === '==' ? FALSE : TRUE
  return overBranches([left, right], fold) ?? {kind: 'binary', operator, left, right}
}
