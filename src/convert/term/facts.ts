import {printExpression} from '../../hcl/print.js'
import type {Expression} from '../../hcl/syntax.js'
import {call, FALSE, isEmpty, isLiteral, literal, NULL, TRUE, unwrapped} from './build.js'
import {binary, conditional, not} from './fold-constants.js'
import {knownNotNull, shapeOf} from './shape.js'

/** The conditions that hold at one place in an expression, so that nothing is tested twice. */
export class Facts {
  static readonly NONE = new Facts(new Map())

  private constructor(private readonly known: ReadonlyMap<string, boolean>) {}

  assuming(condition: Expression, truth = true): Facts {
    const node = unwrapped(condition)
    if (isNegation(node)) return this.assuming(not(node), !truth)
    const facts = new Facts(new Map(this.known).set(printExpression(node), truth))
    const splits = node.kind === 'binary' && node.operator === (truth ? '&&' : '||')
    return splits ? facts.assuming(node.left, truth).assuming(node.right, truth) : facts
  }

  /** A literal where the answer is known, and otherwise the condition itself. */
  decide(condition: Expression): Expression {
    if (this.known.size === 0) return condition
    const node = unwrapped(condition)
    const truth = this.known.get(printExpression(isNegation(node) ? not(node) : node))
    return truth === undefined ? condition : literal(truth !== isNegation(node))
  }

  /** The value with what is known applied: a decided conditional gives way to its branch. */
  refine(value: Expression): Expression {
    if (this.known.size === 0) return value
    const node = unwrapped(value)
    const test = node.kind === 'conditional' ? this.decide(node.condition) : undefined
    if (node.kind === 'conditional' && test?.kind === 'literal') {
      return this.refine(test.value ? node.then : node.otherwise)
    }
    const isNull = this.decide(binary('==', value, NULL))
    if (isNull.kind !== 'literal') return value
    return isNull.value ? NULL : knownNotNull(value)
  }

  choose(
    condition: Expression,
    then: (facts: Facts) => Expression,
    otherwise: (facts: Facts) => Expression,
  ): Expression {
    const test = unwrapped(this.decide(condition))
    if (test.kind === 'literal') return test.value ? then(this) : otherwise(this)
    return conditional(test, then(this.assuming(test)), otherwise(this.assuming(test, false)))
  }

  isNull(value: Expression): Expression {
    const refined = this.refine(value)
    if (isLiteral(refined, null)) return TRUE
    if (!shapeOf(refined).nullable) return FALSE
    const node = unwrapped(refined)
    if (node.kind === 'call' && /^to(bool|number|string)$/.test(node.name) && node.args[0]) {
      return this.isNull(node.args[0])
    }
    if (node.kind === 'conditional') {
      const answer = this.choose(
        node.condition,
        (facts) => facts.isNull(node.then),
        (facts) => facts.isNull(node.otherwise),
      )
      if (answer.kind !== 'conditional') return answer
    }
    return binary('==', refined, NULL)
  }

  mayBeNull(value: Expression): boolean {
    return !isLiteral(this.isNull(value), false)
  }

  /** The value, or the fallback where it is null. */
  orElse(value: Expression, fallback: (facts: Facts) => Expression): Expression {
    const refined = this.refine(value)
    if (isLiteral(refined, null)) return fallback(this)
    if (!this.mayBeNull(refined)) return refined
    const node = unwrapped(refined)
    if (node.kind === 'conditional' && [node.then, node.otherwise].some((branch) => isLiteral(branch, null))) {
      return this.choose(
        node.condition,
        (facts) => facts.orElse(node.then, fallback),
        (facts) => facts.orElse(node.otherwise, fallback),
      )
    }
    const isNull = this.isNull(refined)
    const other = fallback(this.assuming(isNull))
    if (isLiteral(other, null)) return refined
    // `coalesce` passes over "" as well, and fails if nothing is left.
    const {type, nullable, filled} = shapeOf(other)
    const isSafe = filled || (!nullable && (type === 'string' ? !isEmpty(other) : type !== 'any'))
    return isSafe ? call('coalesce', refined, other) : conditional(isNull, other, knownNotNull(refined))
  }

  /** `wrap(value)`, or null where the value is null. */
  whenSet(value: Expression, wrap: (value: Expression) => Expression): Expression {
    const node = unwrapped(this.refine(value))
    if (node.kind === 'conditional' && [node.then, node.otherwise].some(isEmpty)) {
      const branch = (inner: Expression) => (facts: Facts) => (isEmpty(inner) ? NULL : facts.whenSet(inner, wrap))
      return this.choose(node.condition, branch(node.then), branch(node.otherwise))
    }
    const [loop] = node.kind === 'call' && node.name === 'one' ? node.args : []
    if (loop?.kind === 'for' && !loop.origin && !loop.span) {
      return call('one', {...loop, value: this.whenSet(loop.value, wrap)})
    }
    const isAbsent = shapeOf(node).blank
      ? binary('||', this.isNull(node), binary('==', node, literal('')))
      : this.isNull(node)
    return this.choose(
      isAbsent,
      () => NULL,
      () => wrap(knownNotNull(node)),
    )
  }
}

function isNegation(node: Expression): boolean {
  return (node.kind === 'unary' && node.operator === '!') || (node.kind === 'binary' && node.operator === '!=')
}

/** All of the conditions. Before Terraform 1.12 `&&` evaluates both sides, so one that could fail comes after `?`. */
export function allOf(conditions: readonly Expression[]): Expression {
  return conditions.reduce(
    (all, next) => (cannotFail(next) ? binary('&&', all, next) : conditional(all, next, FALSE)),
    TRUE,
  )
}

/** Whether it only compares names, such as `each.key` or `var.sku`, and constants. */
function cannotFail(expression: Expression): boolean {
  const node = unwrapped(expression)
  if (node.kind === 'binary') {
    return ['!=', '&&', '==', '||'].includes(node.operator) && cannotFail(node.left) && cannotFail(node.right)
  }
  if (node.kind === 'unary') return cannotFail(node.operand)
  return (
    node.kind === 'literal' ||
    node.kind === 'variable' ||
    (node.kind === 'attribute' && node.target.kind === 'variable')
  )
}
