import type {Expression} from '../../hcl/syntax.js'
import {
  booleanOf,
  invalid,
  isMap,
  itemsOf,
  LazyObject,
  mapOf,
  numberOf,
  setOf,
  textOf,
  UNKNOWN,
  Unknown,
  type Value,
} from './value.js'

export interface AttributeConstraint {
  readonly type: TypeConstraint
  /** What an absent or null attribute becomes; undefined for a required one. */
  readonly fallback?: Value
}

/** A variable's `type`. */
export type TypeConstraint =
  | {readonly kind: 'any' | 'bool' | 'number' | 'string'}
  | {readonly kind: 'list' | 'map' | 'set'; readonly element: TypeConstraint}
  | {readonly kind: 'tuple'; readonly elements: readonly TypeConstraint[]}
  | {readonly kind: 'object'; readonly attributes: ReadonlyMap<string, AttributeConstraint>}

type Constant = (expression: Expression) => Value

const ANY: TypeConstraint = {kind: 'any'}

export function readConstraint(type: Expression | undefined, constant: Constant): TypeConstraint {
  if (type?.kind === 'parentheses') return readConstraint(type.inner, constant)
  if (type?.kind === 'variable') {
    return type.name === 'bool' || type.name === 'number' || type.name === 'string' ? {kind: type.name} : ANY
  }
  if (type?.kind !== 'call') return ANY

  const [inner] = type.args
  if (type.name === 'list' || type.name === 'map' || type.name === 'set') {
    return {kind: type.name, element: readConstraint(inner, constant)}
  }
  if (inner?.kind === 'tuple') return {kind: 'tuple', elements: inner.items.map((e) => readConstraint(e, constant))}
  if (inner?.kind !== 'object') return ANY
  const attributes = inner.items.map(({key, value}) => [String(constant(key)), readAttribute(value, constant)] as const)
  return {kind: 'object', attributes: new Map(attributes)}
}

function readAttribute(type: Expression, constant: Constant): AttributeConstraint {
  if (type.kind !== 'call' || type.name !== 'optional') return {type: readConstraint(type, constant)}
  const [inner, fallback] = type.args
  return {type: readConstraint(inner, constant), fallback: fallback ? constant(fallback) : null}
}

// One large value is often passed to every instance of a module.
const conversions = new WeakMap<object, {type: TypeConstraint; result: Value}>()

/** The value as a variable of that type holds it, with optional attributes filled in. */
export function conform(value: Value, type: TypeConstraint): Value {
  if (typeof value !== 'object' || value === null) return convert(value, type)
  const last = conversions.get(value)
  if (last?.type === type) return last.result
  const result = convert(value, type)
  conversions.set(value, {type, result})
  return result
}

function convert(value: Value, type: TypeConstraint): Value {
  if (value === null || value instanceof Unknown) return value
  switch (type.kind) {
    case 'any':
      return value
    case 'bool':
      return booleanOf(value)
    case 'number':
      return numberOf(value)
    case 'string':
      return textOf(value)
    case 'list':
      return itemsOf(value).map((item) => convert(item, type.element))
    case 'set':
      return setOf(itemsOf(value).map((item) => convert(item, type.element)))
    case 'tuple':
      return itemsOf(value).map((item, at) => convert(item, type.elements[at] ?? invalid()))
    case 'map':
      if (value instanceof LazyObject) return UNKNOWN
      return new Map([...mapOf(value)].map(([key, item]) => [key, convert(item, type.element)]))
    case 'object':
      return new Map([...type.attributes].map(([name, attribute]) => [name, convertAttribute(value, name, attribute)]))
  }
}

function convertAttribute(object: Value, name: string, {type, fallback}: AttributeConstraint): Value {
  if (!isMap(object) && !(object instanceof LazyObject)) return invalid()
  const given = isMap(object) ? object.get(name) : object.attribute(name)
  if (fallback === undefined) return given === undefined ? invalid() : convert(given, type)
  return convert(given ?? fallback, type)
}
