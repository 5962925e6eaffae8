import {parseExpression} from '../hcl/parse.js'
import type {Expression} from '../hcl/syntax.js'
import {remembered} from '../model/collections/remembered.js'
import type {BlockMappings, Mapping, ResourceEntry} from './entry.js'
import type {Fields} from './schema.js'

const parsed = new Map<Mapping, Expression>()

/** The parser must be loaded. */
export function parseMapping(mapping: Mapping): Expression {
  return remembered(parsed, mapping, () => parseExpression(mapping, `the catalogue's mapping ${mapping.slice(0, 60)}`))
}

/** An entry's mappings, with those that it leaves to convention filled in. */
export function blockMappingsOf(entry: ResourceEntry, fields: Fields): BlockMappings {
  const sameName = (name: string): Mapping | undefined => (fields.get(name)?.settable ? name : undefined)
  return {
    name: 'name',
    parent: 'group(resource_group_name)',
    location: sameName('location'),
    tags: sameName('tags'),
    ...entry,
  }
}

/** Azure files it under another parent than the code gives, so only the state knows its id. */
export const hasUnmanagedParent = ({parent}: ResourceEntry): boolean => parent?.startsWith('unmanaged(') ?? false
