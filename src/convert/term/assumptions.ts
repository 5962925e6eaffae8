import {printExpression} from '../../hcl/print.js'
import type {Expression} from '../../hcl/syntax.js'
import {call, FALSE, isBuilt, isEmpty, isLiteral, literal, NULL, sameText, TRUE, unwrapped} from './build.js'
import {asCondition, unconverted} from './conversions.js'
import {binary, conditional, not} from './fold-constants.js'
import {knownNotNull, shapeOf} from './shape.js'

/** The conditions that hold at one place in an expression, so that nothing is tested twice. */
export class Assumptions {
  static readonly NONE = new Assumptions(new Map())

  private constructor(private readonly known: ReadonlyMap<string, boolean>) {}

  assuming(condition: Expression, truth = true): Assumptions {
    const node = asCondition(condition)
    if (isNegation(node)) return this.assuming(not(node), !truth)
    const facts = new Assumptions(
      new Map(this.known).set(printExpression(node), truth).set(printExpression(not(node)), !truth),
    )
    return implied(node, truth).reduce((known, [part, holds]) => known.assuming(part, holds), facts)
  }

  /** Less what is known of those variables, for a loop that binds them anew. */
  forgetting(names: readonly string[]): Assumptions {
    if (names.length === 0) return this
    const mention = new RegExp(`(?<![\\w.-])(${names.join('|')})(?![\\w-])`)
    return new Assumptions(new Map([...this.known].filter(([text]) => !mention.test(text))))
  }

  /** A literal where the answer is known, and otherwise the condition less the parts that are. */
  decide(condition: Expression): Expression {
    if (this.known.size === 0) return condition
    const node = asCondition(condition)
    const truth = this.known.get(printExpression(isNegation(node) ? asCondition(not(node)) : node))
    if (truth !== undefined) return literal(truth !== isNegation(node))
    if (node.kind !== 'binary' || (node.operator !== '&&' && node.operator !== '||')) return condition
    const left = this.decide(node.left)
    const right = this.decide(node.right)
    return left === node.left && right === node.right ? condition : binary(node.operator, left, right)
  }

  /** The value with what is known applied: a decided conditional gives way to its branch. */
  refine(value: Expression): Expression {
    if (this.known.size === 0) return value
    const branch = this.#branchOf(value)
    const isNull = this.isNull(branch)
    if (isNull.kind !== 'literal') return branch
    return isNull.value ? NULL : knownNotNull(branch)
  }

  #branchOf(value: Expression): Expression {
    const node = unwrapped(value)
    const test = node.kind === 'conditional' ? this.decide(node.condition) : undefined
    if (node.kind !== 'conditional' || test?.kind !== 'literal') return value
    return this.#branchOf(test.value ? node.then : node.otherwise)
  }

  choose(
    condition: Expression,
    then: (facts: Assumptions) => Expression,
    otherwise: (facts: Assumptions) => Expression,
  ): Expression {
    const test = asCondition(this.decide(condition))
    if (test.kind === 'literal') return isLiteral(not(test), false) ? then(this) : otherwise(this)
    return conditional(test, then(this.assuming(test)), otherwise(this.assuming(test, false)))
  }

  isNull(value: Expression): Expression {
    const branch = this.#branchOf(value)
    if (isLiteral(branch, null)) return TRUE
    if (!shapeOf(branch).nullable) return FALSE
    const node = unwrapped(branch)
    if (node.kind === 'call' && /^to(bool|number|string)$/.test(node.name) && node.args[0]) {
      return this.isNull(node.args[0])
    }
    const plain = this.decide(binary('==', branch, NULL))
    if (node.kind !== 'conditional' || plain.kind === 'literal') return plain
    const then = this.assuming(node.condition).isNull(node.then)
    const otherwise = this.assuming(node.condition, false).isNull(node.otherwise)
    const isShorter = then.kind === 'literal' || otherwise.kind === 'literal'
    return isShorter ? this.decide(conditional(node.condition, then, otherwise)) : plain
  }

  /** The value at a place that is reached only when it is not null. */
  notNull(value: Expression): Expression {
    const node = unwrapped(this.#branchOf(value))
    if (node.kind !== 'conditional') return knownNotNull(this.#branchOf(value))
    if (isLiteral(node.then, null)) return this.notNull(node.otherwise)
    if (isLiteral(node.otherwise, null)) return this.notNull(node.then)
    const then = this.notNull(node.then)
    const otherwise = this.notNull(node.otherwise)
    if (sameText(then, node.then) && sameText(otherwise, node.otherwise)) return knownNotNull(node)
    const isDefault = sameText(node.condition, binary('==', unconverted(otherwise, 'string'), NULL))
    return isDefault
      ? orDefault(node.condition, otherwise, then)
      : knownNotNull(conditional(node.condition, then, otherwise))
  }

  mayBeNull(value: Expression): boolean {
    return !isLiteral(this.isNull(value), false)
  }

  /** The value, or the fallback where it is null. */
  orElse(value: Expression, fallback: (facts: Assumptions) => Expression): Expression {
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
    return isLiteral(other, null) ? refined : orDefault(isNull, refined, other)
  }

  /** `wrap(value)`, or null where the value is null. */
  whenSet(value: Expression, wrap: (value: Expression) => Expression): Expression {
    const node = unwrapped(this.refine(value))
    if (node.kind === 'conditional' && [node.then, node.otherwise].some(isEmpty)) {
      const branch = (inner: Expression) => (facts: Assumptions) => (isEmpty(inner) ? NULL : facts.whenSet(inner, wrap))
      return this.choose(node.condition, branch(node.then), branch(node.otherwise))
    }
    const [loop] = node.kind === 'call' && node.name === 'one' ? node.args : []
    if (loop?.kind === 'for' && isBuilt(loop)) {
      return call('one', {...loop, value: this.whenSet(loop.value, wrap)})
    }
    const isAbsent = shapeOf(node).blank
      ? binary('||', this.isNull(node), binary('==', node, literal('')))
      : this.isNull(node)
    return this.choose(
      isAbsent,
      () => NULL,
      (facts) => wrap(facts.notNull(node)),
    )
  }
}

function isNegation(node: Expression): boolean {
  return (node.kind === 'unary' && node.operator === '!') || (node.kind === 'binary' && node.operator === '!=')
}

/** All of the conditions, each evaluated only where it may be. */
export function allOf(conditions: readonly Expression[]): Expression {
  return asCondition(conditions.reduce((all, next) => conditional(all, asCondition(next), FALSE), TRUE))
}

function orDefault(isNull: Expression, value: Expression, fallback: Expression): Expression {
  // `coalesce` passes over "" as well, and fails if nothing is left.
  const {type, nullable, filled} = shapeOf(fallback)
  const isSafe = filled || (!nullable && (type === 'string' ? !isEmpty(fallback) : type !== 'any'))
  if (!isSafe) return conditional(isNull, fallback, knownNotNull(value))
  return call('coalesce', type === 'string' ? unconverted(value, 'string') : value, fallback)
}

/** What else is known once a condition is. */
function implied(node: Expression, truth: boolean): (readonly [Expression, boolean])[] {
  if (node.kind === 'binary' && node.operator === (truth ? '&&' : '||')) {
    return [node.left, node.right].map((part) => [part, truth])
  }
  if (node.kind === 'binary' && node.operator === '==' && truth && node.right.kind === 'literal') {
    return node.right.value === null ? [] : [[Assumptions.NONE.isNull(node.left), false]]
  }
  if (node.kind !== 'conditional') return []
  const taken = isLiteral(node.otherwise, !truth)
  if (!taken && !isLiteral(node.then, !truth)) return []
  return [
    [node.condition, taken],
    [taken ? node.then : node.otherwise, truth],
  ]
}
