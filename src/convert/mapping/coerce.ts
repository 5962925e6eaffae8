import type {Expression} from '../../hcl/syntax.js'
import {mapChildren} from '../../hcl/walk.js'
import {Assumptions} from '../term/assumptions.js'
import {constantOf, isEmpty, unwrapped, variable} from '../term/build.js'
import {type PrimitiveType, unconverted} from '../term/conversions.js'
import {conditional, foldedCall} from '../term/fold-constants.js'
import {ANY, elementOf, knownNotNull, type Shape, shaped, shapeOf} from '../term/shape.js'

/** A loop that only converts each element of a collection. */
type Converting = Expression & {readonly converts?: {readonly given: Expression; readonly type: PrimitiveType}}

/** Also where an empty collection stands in for one that is null. */
export function conversionIn(collection: Converting): Converting['converts'] {
  if (collection.converts || collection.kind !== 'conditional' || !isEmpty(collection.then)) return collection.converts
  const inner = conversionIn(collection.otherwise)
  return inner && {...inner, given: conditional(collection.condition, collection.then, inner.given)}
}

/** Arguments that azurerm refuses unless they hold an id, a region, an address or a URL, so no number can be meant. */
const NEVER_NUMERIC =
  /(^|_)(ids?|location|scopes?|ur[il]s?|resource_group_name|(ip_)?address(es)?|address_(prefix(es)?|space)|dns_servers)$/

/** azurerm converts each argument to its declared type. A body has no types, so that is done here. */
export function coerced(value: Expression, type: string, name: string): Expression {
  const [, collection, element = type] = /^(list|map|set)\((.*)\)$/.exec(type) ?? []
  const shape = shapeOf(value)
  if (shape.type === 'none' || !isPrimitive(element)) return value
  const wanted = {type: element, takesAny: element === 'string' && NEVER_NUMERIC.test(name)}
  if (collection !== 'list' && collection !== 'map' && collection !== 'set') return coercedPrimitive(value, wanted)

  const converted = coercedElements(value, wanted, collection === 'map')
  const keepsItsKind = collection !== 'map' && (shape.type === 'list' || shape.type === 'set')
  const isConverted = conversionIn(converted) !== undefined
  const ownKind = isConverted && collection === 'set' ? 'list' : collection
  return shaped(converted, {
    ...shapeOf(converted),
    type: keepsItsKind && !isConverted ? shape.type : ownKind,
    declared: !isConverted && shape.declared,
    element: {...(shapeOf(converted).element ?? ANY), type: element, nullable: false},
  })
}

const isPrimitive = (type: string): type is PrimitiveType => type === 'bool' || type === 'number' || type === 'string'

interface Wanted {
  readonly type: PrimitiveType
  /** A value of unknown type is certain to have the wanted one. */
  readonly takesAny: boolean
}

function needsConversion({type}: Shape, wanted: Wanted): boolean {
  return type !== wanted.type && type !== 'none' && !(type === 'any' && wanted.takesAny)
}

/** A conditional whose branches are best converted one by one, since one of them folds. */
function hasConstantBranch(node: Expression): boolean {
  return node.kind === 'conditional' && [node.then, node.otherwise].some((branch) => constantOf(branch) !== undefined)
}

function inBranches(node: Expression, change: (branch: Expression) => Expression): Expression {
  return mapChildren(node, (child) => (node.kind === 'conditional' && child === node.condition ? child : change(child)))
}

function coercedPrimitive(value: Expression, wanted: Wanted): Expression {
  const shape = shapeOf(value)
  if (shape.type === wanted.type || shape.type === 'none') return value
  const node = unwrapped(value)
  let converted = value
  if (hasConstantBranch(node)) converted = inBranches(node, (branch) => coercedPrimitive(branch, wanted))
  else if (needsConversion(shape, wanted)) converted = foldedCall(`to${wanted.type}`, value)
  return converted.kind === 'literal' ? converted : shaped(converted, {...shape, type: wanted.type})
}

function coercedElements(value: Expression, wanted: Wanted, isMap: boolean): Expression {
  const node = unwrapped(value)
  if (isEmpty(node) || !needsConversion(elementOf(shapeOf(value)), wanted)) return value
  if (hasConstantBranch(node)) return inBranches(node, (branch) => coercedElements(branch, wanted, isMap))
  if (node.kind === 'tuple' || node.kind === 'object') {
    const keys = new Set(node.kind === 'object' ? node.items.map((item) => item.key) : [])
    return mapChildren(node, (child) => (keys.has(child) ? child : coercedPrimitive(child, wanted)))
  }
  if (node.kind === 'for' && !node.grouped) {
    return mapChildren(node, (child) => (child === node.value ? coercedPrimitive(child, wanted) : child))
  }
  const converting = (expression: Expression, given: Expression): Converting => {
    return {...expression, converts: {given, type: wanted.type}}
  }
  const valueName = isMap ? 'value' : 'item'
  const loopOver = (collection: Expression): Expression => {
    const keyed = isMap ? {keyName: 'key', key: variable('key')} : {}
    const item = foldedCall(`to${wanted.type}`, variable(valueName))
    return converting({kind: 'for', ...keyed, valueName, collection, value: item}, collection)
  }
  return shapeOf(value).nullable ? converting(Assumptions.NONE.whenSet(value, loopOver), value) : loopOver(value)
}

/** The value for a place where Terraform makes the conversion to text by itself, such as azapi's `name` and `tags`. */
export function asGiven(value: Expression): Expression {
  const node = unwrapped(value)
  const given = conversionIn(node)?.given
  if (given) return shapeOf(node).nullable ? given : knownNotNull(given)
  const isOwn = !node.span && ['conditional', 'object'].includes(node.kind)
  return isOwn ? mapChildren(node, asGiven) : unconverted(value, 'string')
}
