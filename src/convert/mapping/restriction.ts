import type {Field} from '../../catalog/schema.js'
import type {Expression} from '../../hcl/syntax.js'
import {allOf, Assumptions} from '../term/assumptions.js'
import {call, isLiteral, literal, TRUE} from '../term/build.js'
import {binary, conditional} from '../term/fold-constants.js'
import {shapeOf} from '../term/shape.js'
import {type LoopNames, segmentsOrNone} from './iterate.js'
import {lengthOf, listExpression} from './materialize.js'
import {type Clause, conditionsOf, loopsOf, type Segment} from './value.js'

/** Something that azapi cannot carry, and that only some values of the block's arguments ask for. */
export interface Restriction {
  /** The argument that must not be set, where that is all. */
  readonly path?: string
  /** The catalogue's reason. */
  readonly why: string
  /** Whether an instance does without it. */
  readonly holds: Expression
}

export const reasonOf = ({path, why}: Restriction): string => (path ? `It sets ${path}. ${why}` : why)

/** Whether a condition holds on each way through the clauses. */
export function throughout(clauses: readonly Clause[], condition: Expression): Expression {
  if (isLiteral(condition, true)) return TRUE
  return loopsOf(clauses).length === 0
    ? conditional(allOf(conditionsOf(clauses)), condition, TRUE)
    : call('alltrue', listExpression([{clauses, item: condition}]))
}

export const hasNone = (segments: readonly Segment[]): Expression =>
  allOf(segments.map((segment) => binary('==', lengthOf([segment]), literal(0))))

/** To azurerm an empty collection is the same as null, and so is the `""` of an input that has that for its default. */
export function isUnset(value: Expression, {type, fields}: Field, names: LoopNames): Expression {
  if (fields || /^(list|map|set)\(/.test(type)) return hasNone(segmentsOrNone(value, names, Assumptions.NONE))
  const isNull = Assumptions.NONE.isNull(value)
  return shapeOf(value).blank ? binary('||', isNull, binary('==', value, literal(''))) : isNull
}
