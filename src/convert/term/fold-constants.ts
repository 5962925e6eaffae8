import {ARITHMETIC} from '../../config/evaluate/arithmetic.js'
import {callFunction} from '../../config/evaluate/functions.js'
import {attempt, fromJson as valueFrom, toJson} from '../../config/evaluate/value.js'
import type {BinaryOperator, Expression} from '../../hcl/syntax.js'
import type {Json} from '../../model/json/json.js'
import {call, constantOf, FALSE, fromJson, isBuilt, isExact, isLiteral, literal, sameText, unwrapped} from './build.js'
import {cannotFail} from './cannot-fail.js'
import {asBool, asCondition, couldBeOtherType, TAKES_TEXT, unconverted} from './conversions.js'
import {shaped, shapeOf} from './shape.js'

export function not(condition: Expression): Expression {
  const node = asCondition(condition)
  if (node.kind === 'literal') return literal(!isTrue(node))
  if (node.kind === 'unary' && node.operator === '!') return asBool(unwrapped(node.operand))
  if (node.kind === 'binary' && (node.operator === '==' || node.operator === '!=')) {
    return {kind: 'binary', operator: node.operator === '==' ? '!=' : '==', left: node.left, right: node.right}
  }
  if (node.kind === 'binary' && (node.operator === '&&' || node.operator === '||') && isBuilt(node)) {
    return binary(node.operator === '&&' ? '||' : '&&', not(node.left), not(node.right))
  }
  return {kind: 'unary', operator: '!', operand: node}
}

const isTrue = (node: Expression): boolean => isLiteral(node, true) || isLiteral(node, 'true')
const isFlag = (node: Expression): boolean => isLiteral(node, true) || isLiteral(node, false)

export function conditional(condition: Expression, then: Expression, otherwise: Expression): Expression {
  const test = asCondition(condition)
  if (test.kind === 'literal') return isTrue(test) ? then : otherwise
  if (sameText(then, otherwise)) return then
  if (isFlag(then) && isFlag(otherwise)) return isTrue(then) ? asBool(test) : not(test)
  if (test.kind === 'unary' && test.operator === '!') return conditional(test.operand, otherwise, then)
  if (test.kind === 'conditional' && isFlag(test.then) && isFlag(test.otherwise)) {
    return conditional(conditional(test.condition, test.then, test.otherwise), then, otherwise)
  }
  return (
    withoutNullTest(test, then, otherwise) ??
    asLogic(test, then, otherwise) ?? {kind: 'conditional', condition: test, then, otherwise}
  )
}

/** `x == null ? null : x` is `x`. */
function withoutNullTest(test: Expression, then: Expression, otherwise: Expression): Expression | undefined {
  if (test.kind !== 'binary' || !['!=', '=='].includes(test.operator) || !isLiteral(test.right, null)) return undefined
  const [ifNull, ifSet] = test.operator === '==' ? [then, otherwise] : [otherwise, then]
  if (!isLiteral(ifNull, null) || !sameText(ifSet, test.left)) return undefined
  return shaped(ifSet, {...shapeOf(ifSet), nullable: true, filled: false})
}

/** `a ? b : false` is `a && b`, and so on, where `b` may be evaluated in any case. */
function asLogic(test: Expression, then: Expression, otherwise: Expression): Expression | undefined {
  if (isFlag(otherwise) && cannotFail(then, test)) {
    return isTrue(otherwise) ? binary('||', not(test), then) : binary('&&', test, then)
  }
  if (!isFlag(then) || !cannotFail(otherwise, test)) return undefined
  return isTrue(then) ? binary('||', test, otherwise) : binary('&&', not(test), otherwise)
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
  // A name that is derived, not typed, should be seen to be so, and JSON reads better as HCL.
  const folded = !['jsonencode', 'uuidv5'].includes(name) && overBranches(args, run)
  if (folded) return folded
  const [first] = args
  if (first?.kind === 'call' && first.name === name && /^to(bool|number|string)$/.test(name)) return first
  return call(name, ...(TAKES_TEXT.has(name) ? args.map((arg) => unconverted(arg, 'string')) : args))
}

export function binary(operator: BinaryOperator, left: Expression, right: Expression): Expression {
  if (operator === '&&' || operator === '||') {
    const decisive = operator === '||'
    if (isLiteral(left, decisive) || isLiteral(right, decisive)) return literal(decisive)
    if (isLiteral(left, !decisive) || sameText(left, right)) return asBool(right)
    if (isLiteral(right, !decisive)) return asBool(left)
    // `a || (b || c)` needs no brackets.
    if (right.kind === 'binary' && right.operator === operator && isBuilt(right)) {
      return binary(operator, binary(operator, left, right.left), right.right)
    }
    return {kind: 'binary', operator, left: unconverted(left, 'bool'), right: unconverted(right, 'bool')}
  }
  if (operator === '==') return equality(left, right)
  if (operator === '!=') return not(equality(left, right))
  const fold = ([a, b]: Json[]): Json | undefined =>
    typeof a === 'number' && typeof b === 'number' ? toJson(ARITHMETIC[operator](a, b)) : undefined
  const a = unconverted(left, 'number')
  const b = unconverted(right, 'number')
  return overBranches([left, right], fold) ?? {kind: 'binary', operator, left: a, right: b}
}

function equality(left: Expression, right: Expression): Expression {
  if (isLiteral(right, '') && shapeOf(left).filled) return FALSE
  const folded = overBranches([left, right], ([a, b]) => JSON.stringify(a) === JSON.stringify(b))
  const wanted = right.kind === 'literal' ? right.value : null
  if (folded || wanted === null) return folded ?? {kind: 'binary', operator: '==', left, right}

  const node = unwrapped(left)
  if (node.kind === 'conditional' && [node.then, node.otherwise].some((branch) => isLiteral(branch, null))) {
    return conditional(node.condition, equality(node.then, right), equality(node.otherwise, right))
  }
  const isWord = typeof wanted === 'string' && !couldBeOtherType(wanted)
  // A default that is not the wanted value changes nothing.
  const [value, fallback] = node.kind === 'call' && node.name === 'coalesce' && node.args.length === 2 ? node.args : []
  const isIdle = fallback?.kind === 'literal' && fallback.value !== wanted && wanted !== ''
  if (value && isIdle && (isWord || shapeOf(value).type === shapeOf(right).type)) return equality(value, right)
  return {kind: 'binary', operator: '==', left: isWord ? unconverted(left, 'string') : left, right}
}
