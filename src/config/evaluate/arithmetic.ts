import type {BinaryOperator} from '../../hcl/syntax.js'
import {UNKNOWN, type Value} from './value.js'

/** Terraform's numbers have more digits than a double, so a large one may have been rounded. */
export function exact(number: number): Value {
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : UNKNOWN
}

export const ARITHMETIC: Record<Exclude<BinaryOperator, '!=' | '&&' | '==' | '||'>, (a: number, b: number) => Value> = {
  '%': (a, b) => exact(a % b),
  '*': (a, b) => exact(a * b),
  '+': (a, b) => exact(a + b),
  '-': (a, b) => exact(a - b),
  '/': (a, b) => exact(a / b),
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
}
