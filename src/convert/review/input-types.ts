import type {Expression} from '../../hcl/syntax.js'
import {constantOf, unwrapped} from '../term/build.js'

export interface TypedAttribute {
  readonly type: Expression | undefined
  readonly fallback?: Expression
}

const argumentsOf = (type: Expression | undefined, ...names: string[]): readonly Expression[] => {
  const node = type && unwrapped(type)
  return node?.kind === 'call' && names.includes(node.name) ? node.args : []
}

/** Empty for any type but an object. */
export function attributesOf(type: Expression | undefined): Map<string, TypedAttribute> {
  const [shape] = argumentsOf(type, 'object')
  return new Map(
    (shape?.kind === 'object' ? shape.items : []).map(({key, value}) => {
      const [inner = value, fallback] = argumentsOf(value, 'optional')
      return [String(constantOf(key)), {type: inner, fallback}]
    }),
  )
}

/** The names that lead to each value in a type that has no attributes itself. `*` is each object of a collection. */
export function leavesOf(type: Expression | undefined, above: readonly string[]): (readonly string[])[] {
  const [element] = argumentsOf(type, 'list', 'map', 'set')
  if (element) return leavesOf(element, attributesOf(element).size > 0 ? [...above, '*'] : above)
  const attributes = [...attributesOf(type)]
  return attributes.length === 0 ? [above] : attributes.flatMap(([name, slot]) => leavesOf(slot.type, [...above, name]))
}
