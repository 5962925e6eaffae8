import type {Expression} from '../../hcl/syntax.js'
import {mapChildren} from '../../hcl/walk.js'
import {unwrapped, variable} from '../term/build.js'
import {Facts} from '../term/facts.js'
import {foldedCall} from '../term/fold-constants.js'
import {ANY, elementOf, type Shape, shaped, shapeOf} from '../term/shape.js'

/** azurerm converts each argument to its declared type. A body has no types, so that is done here. */
export function coerced(value: Expression, type: string): Expression {
  const [, collection, element = ''] = /^(list|map|set)\((.*)\)$/.exec(type) ?? []
  const shape = shapeOf(value)
  if (shape.type === 'none') return value
  if (collection !== 'list' && collection !== 'map' && collection !== 'set') return coercedPrimitive(value, type, shape)

  const converted = coercedElements(value, element, collection === 'map')
  const elementShape = {...(shapeOf(converted).element ?? ANY), nullable: false}
  const keepsItsKind = collection !== 'map' && (shape.type === 'list' || shape.type === 'set')
  const kind = keepsItsKind ? shape.type : collection
  return shaped(converted, {...shapeOf(converted), type: kind, element: withType(elementShape, element)})
}

function withType(shape: Shape, type: string): Shape {
  return type === 'bool' || type === 'number' || type === 'string' ? {...shape, type} : shape
}

function needsConversion(shape: Shape, type: string): boolean {
  if (shape.type === type || shape.type === 'none') return false
  if (type === 'number') return true
  // A value of unknown type is taken at its word: azapi's validation refuses the rare one that is not.
  return (type === 'string' || type === 'bool') && ['bool', 'mixed', 'number', 'string'].includes(shape.type)
}

function coercedPrimitive(value: Expression, type: string, shape: Shape): Expression {
  const converted = needsConversion(shape, type) ? foldedCall(`to${type}`, value) : value
  return converted.kind === 'literal' || shapeOf(converted).type === type
    ? converted
    : shaped(converted, withType(shape, type))
}

function coercedElements(value: Expression, type: string, isMap: boolean): Expression {
  const node = unwrapped(value)
  const shape = shapeOf(value)
  if (!needsConversion(elementOf(shape), type)) return value
  if (node.kind === 'tuple' || node.kind === 'object') {
    const keys = new Set(node.kind === 'object' ? node.items.map((item) => item.key) : [])
    return mapChildren(node, (child) => (keys.has(child) ? child : coerced(child, type)))
  }
  const key = variable('key')
  const item = variable('item')
  const loop: Expression = {
    kind: 'for',
    keyName: isMap ? 'key' : undefined,
    valueName: 'item',
    collection: value,
    key: isMap ? key : undefined,
    value: foldedCall(`to${type}`, item),
  }
  return shape.nullable ? Facts.NONE.whenSet(value, () => loop) : loop
}
