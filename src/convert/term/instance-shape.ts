import {type Field, type Fields, schemaOf} from '../../catalog/schema.js'
import type {ResourceDeclaration} from '../../config/module-tree.js'
import {attributeOf} from '../../hcl/syntax.js'
import {ANY, FILLED_TEXT, recordOf, type Shape} from './shape.js'

const ALWAYS_SET = new Set(['id', 'location', 'name', 'resource_group_name'])
const RANDOM_TEXT = new Set(['random_password', 'random_string', 'random_uuid'])

/** What a reference to a resource or data block gives. */
export function resourceShape({block, mode, type}: ResourceDeclaration): Shape {
  // A data source's attributes have the types of its resource's.
  const fields = type.startsWith('azurerm_') ? schemaOf(type) : undefined
  const isAlwaysSet = (name: string): boolean =>
    mode === 'managed' ? ALWAYS_SET.has(name) || (name === 'result' && RANDOM_TEXT.has(type)) : name === 'id'
  const element = recordOf((name) => (isAlwaysSet(name) ? FILLED_TEXT : memberShape(fields, name)))
  if (attributeOf(block, 'count')) return {type: 'list', nullable: false, element}
  return attributeOf(block, 'for_each') ? {type: 'map', nullable: false, element} : element
}

function memberShape(fields: Fields | undefined, name: string): Shape {
  const field = fields?.get(name)
  return field ? fieldShape(field) : ANY
}

function fieldShape({type, fields}: Pick<Field, 'fields' | 'type'>): Shape {
  const [, kind, inner = ''] = /^(\w+)(?:\((.*)\))?$/.exec(type) ?? []
  if (kind === 'bool' || kind === 'number' || kind === 'string') return {type: kind, nullable: true}
  if (kind !== 'list' && kind !== 'set' && kind !== 'map') return ANY
  const element = fields ? recordOf((name) => memberShape(fields, name)) : fieldShape({type: inner})
  // Whether a reference is a list or a set differs between azurerm's majors, so only the elements are certain.
  return {type: kind === 'map' ? kind : 'any', nullable: true, element}
}
