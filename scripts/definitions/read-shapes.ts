import {FLAGS, type PackedShape, type Property} from '../../src/catalog/arm/definitions/format.js'
import {statedDefault} from './stated-default.js'

export interface Reference {
  readonly $ref: string
}

type Properties = Record<string, {type: Reference; flags: number; description?: string}>

/** An element of a `types.json`, in the format of Bicep's type system. */
export interface BicepType {
  readonly $type: string
  readonly value?: string
  readonly sensitive?: boolean
  readonly body?: Reference
  readonly itemType?: Reference
  readonly properties?: Properties
  readonly baseProperties?: Properties
  readonly additionalProperties?: Reference
  readonly discriminator?: string
  readonly elements?: Reference[] | Record<string, Reference>
}

const KINDS: Record<string, PackedShape['kind']> = {
  AnyType: 'any',
  ArrayType: 'list',
  BooleanType: 'boolean',
  DiscriminatedObjectType: 'object',
  IntegerType: 'integer',
  ObjectType: 'object',
  StringLiteralType: 'string',
  StringType: 'string',
  UnionType: 'string',
}
const KEPT_FLAGS = FLAGS.required | FLAGS.readOnly | FLAGS.writeOnly

const SPEAKS_OF_IDS =
  /\b((resource|tenant|client|object|principal)?ids?|identifiers?|[gu]uids?|scopes?)\b|\/subscriptions\//i

/** They differ in every version, so with them no two versions would share a shape. */
const SELF_DESCRIPTIONS = ['apiVersion', 'type']
const DEPLOY_TIME_CONSTANT = 8

export const positionOf = ({$ref}: Reference): number => Number($ref.split('#/')[1])

/** Gives a function that adds a type of this file to `shapes`, with all that it refers to, and returns its number. */
export function shapeReader(types: readonly BicepType[], shapes: PackedShape[]): (reference: Reference) => number {
  const numbers = new Map<number, number>()
  const typeAt = (reference: Reference): BicepType => {
    const type = reference.$ref.startsWith('#') ? types[positionOf(reference)] : undefined
    if (!type) throw new Error(`${reference.$ref} is not in its own file.`)
    return type
  }

  /** The part that refers to no other shape. */
  function outline(type: BicepType): PackedShape {
    const kind = KINDS[type.$type]
    if (!kind) throw new Error(`${type.$type} is not a known kind of type.`)
    const members = Array.isArray(type.elements) ? type.elements.map(typeAt) : [type]
    if (members.some((member) => KINDS[member.$type] !== kind)) return {kind: 'any'}
    const words = members.flatMap(({value}) => value ?? []).sort()
    return {
      kind,
      sensitive: type.sensitive || undefined,
      words: words.length > 0 ? words : undefined,
      closed: words.length === members.length || undefined,
    }
  }

  function property(name: string, {type, flags, description = ''}: Properties[string]): Property {
    const isSelfDescription = SELF_DESCRIPTIONS.includes(name) && flags === (DEPLOY_TIME_CONSTANT | FLAGS.readOnly)
    const shape = isSelfDescription ? shapes.push({kind: 'string'}) - 1 : read(type)
    const stated = flags & FLAGS.readOnly ? undefined : statedDefault(description, outline(typeAt(type)))
    const isText = typeAt(typeAt(type).itemType ?? type).$type === 'StringType'
    const kept = (flags & KEPT_FLAGS) | (isText && SPEAKS_OF_IDS.test(description) ? FLAGS.holdsIds : 0)
    if (stated !== undefined) return [shape, kept, stated]
    return kept ? [shape, kept] : [shape]
  }

  function read(reference: Reference): number {
    const known = numbers.get(positionOf(reference))
    if (known !== undefined) return known
    const type = typeAt(reference)
    const number = shapes.push({kind: 'any'}) - 1
    numbers.set(positionOf(reference), number)
    const {itemType, additionalProperties, discriminator, elements} = type
    shapes[number] = {
      ...outline(type),
      item: itemType && read(itemType),
      properties: mapSorted(type.properties ?? type.baseProperties, property),
      values: additionalProperties && read(additionalProperties),
      discriminator,
      variants: Array.isArray(elements) ? undefined : mapSorted(elements, (_, variant) => read(variant)),
    }
    return number
  }
  return read
}

export function mapSorted<A, B>(
  record: Readonly<Record<string, A>> | undefined,
  change: (key: string, value: A) => B,
): Record<string, B> | undefined {
  const entries = Object.entries(record ?? {}).sort(([a], [b]) => (a < b ? -1 : 1))
  return entries.length > 0 ? Object.fromEntries(entries.map(([key, value]) => [key, change(key, value)])) : undefined
}
