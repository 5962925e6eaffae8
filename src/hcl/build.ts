// Expressions as they are given. `convert/term` builds on these, and folds what is constant.
import type {Expression, ExpressionOf} from './syntax.js'

export const literal = (value: boolean | null | number | string): Expression => ({kind: 'literal', value})
export const variable = (name: string): Expression => ({kind: 'variable', name})
export const call = (name: string, ...args: Expression[]): Expression => ({kind: 'call', name, args})
export const tuple = (items: readonly Expression[]): Expression => ({kind: 'tuple', items})

export function object(entries: Iterable<readonly [string, Expression]>): ExpressionOf<'object'> {
  return {kind: 'object', items: [...entries].map(([key, value]) => ({key: literal(key), value}))}
}
