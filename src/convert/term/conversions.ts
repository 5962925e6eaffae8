import type {Expression} from '../../hcl/syntax.js'
import {call, isBuilt, unwrapped} from './build.js'
import {knownNotNull, shaped, shapeOf} from './shape.js'

// The converter wraps a value of doubtful type in `tostring`, `tonumber` or `tobool`. Wherever Terraform would make
// that conversion by itself, it is taken off again.

export type PrimitiveType = 'bool' | 'number' | 'string'

/** The value less a conversion to this type that the converter added. One that the user wrote stays. */
export function unconverted(value: Expression, type: PrimitiveType): Expression {
  const isAdded = value.kind === 'call' && value.name === `to${type}` && isBuilt(value)
  const inner = isAdded ? value.args[0] : undefined
  return inner ? shaped(inner, {...shapeOf(value), type: shapeOf(inner).type}) : value
}

/** An expression as it is written where only true or false will do. */
export const asCondition = (value: Expression): Expression => unwrapped(unconverted(unwrapped(value), 'bool'))

/** A condition as a value. Terraform takes the text "true" for a condition, and a body does not. */
export function asBool(condition: Expression): Expression {
  return knownNotNull(shapeOf(condition).type === 'bool' ? condition : call('tobool', condition))
}

/** The functions whose first argument Terraform converts to a string. */
export const TAKES_TEXT = new Set(
  `base64encode basename endswith lower replace startswith strcontains substr title trim trimprefix trimspace trimsuffix
  upper`.split(/\s+/),
)

/** Whether a number or a bool would be spelled like this. */
export const couldBeOtherType = (text: string): boolean => /^(true|false|-?[\d.]+)$/.test(text)
