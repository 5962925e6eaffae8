import type {Field} from '../../catalog/schema.js'
import type {Expression, SplatStep} from '../../hcl/syntax.js'
import {Assumptions} from '../term/assumptions.js'
import {call, isBuilt, isEmpty, object, tuple} from '../term/build.js'
import {shapeOf} from '../term/shape.js'
import {inAnyOrder} from './ordered-sets.js'

/**
 * An attribute's value as the kind of collection that azurerm gave: `for_each` takes a set and no tuple, a `for` gives
 * other keys for each, and `==` tells them apart. A collection that is absent is read as an empty one.
 */
export function asDeclared(value: Expression, {type}: Pick<Field, 'type'>): Expression {
  const kind = /^(list|map|set)\b/.exec(type)?.[1]
  if (!kind) return value
  const empty = kind === 'map' ? object([]) : tuple([])
  if (isEmpty(value)) return call(`to${kind}`, empty)
  const isAddedCall = value.kind === 'call' && isBuilt(value)
  if (isAddedCall && value.name === `to${kind}` && value.args[0]) return asDeclared(value.args[0], {type})
  if (isAddedCall && value.name === 'try') return call('try', ...value.args.map((arg) => asDeclared(arg, {type})))
  const given = kind === 'set' ? inAnyOrder(value) : value
  // What Azure answers has no certain type, and may be unknown, which a test for null would spread.
  const present = shapeOf(given).type === 'any' ? given : Assumptions.NONE.orElse(given, () => empty)
  const shape = shapeOf(given)
  return shape.type === kind && shape.declared && present === given ? given : call(`to${kind}`, present)
}

/** The field that steps into a nested block end on. Undefined if they end on an element, or gather from several. */
export function fieldUnder(field: Field | undefined, steps: readonly SplatStep[]): Field | undefined {
  const [element, member, ...rest] = steps
  if (!element) return field
  return element.kind === 'index' && member?.kind === 'attribute'
    ? fieldUnder(field?.fields?.get(member.name), rest)
    : undefined
}
