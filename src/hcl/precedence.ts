import type {BinaryOperator, Expression} from './syntax.js'

/** Higher binds tighter. A conditional is 0. */
export const PRECEDENCE: Readonly<Record<BinaryOperator, number>> = {
  '||': 1,
  '&&': 2,
  '==': 3,
  '!=': 3,
  '<': 4,
  '<=': 4,
  '>': 4,
  '>=': 4,
  '+': 5,
  '-': 5,
  '*': 6,
  '/': 6,
  '%': 6,
}

const UNARY = 7
// A step after a splat would apply to each element, so a splat binds looser than other terms.
const SPLAT = 8
const TERM = 9

export function precedenceOf(expression: Expression): number {
  switch (expression.kind) {
    case 'conditional':
      return 0
    case 'binary':
      return PRECEDENCE[expression.operator]
    case 'unary':
      return UNARY
    case 'splat':
      return SPLAT
    default:
      return TERM
  }
}

/** How tightly the child at a position must bind to stand there with no parentheses. */
export function precedenceNeeded(parent: Expression, position: number): number {
  switch (parent.kind) {
    case 'conditional':
      return position < 2 ? 1 : 0
    case 'binary':
      return PRECEDENCE[parent.operator] + position
    case 'unary':
      return UNARY
    case 'attribute':
    case 'index':
    case 'splat':
      return position === 0 ? TERM : 0
    case 'for':
      return position === 0 ? 1 : 0
    default:
      return 0
  }
}
