import {stringOf} from '../../hcl/syntax.js'
import {traversalsIn} from '../../hcl/walk.js'
import type {Mapping, ResourceEntry} from '../entry.js'
import {parseMapping} from '../mapping.js'
import type {Field, Fields} from '../schema.js'
import type {Query} from './entry.js'
import {plainQuery} from './queries.js'

export interface CarriedAttributes {
  readonly queries: Record<string, Query>
  readonly attributes: Record<string, Mapping>
}

/** Takes over those of a resource's attributes that read only Azure's answer, or secrets that it always has. */
export function fromAttributes(entry: ResourceEntry, fields: Fields): CarriedAttributes {
  const found: CarriedAttributes = {queries: {}, attributes: {}}
  for (const [name, mapping] of Object.entries(entry.attributes ?? {})) {
    const field = fields.get(name)
    if (!field || field.required) continue
    const query = queryFor(bare(mapping), field, entry)
    if (query !== undefined) found.queries[name] = query
    else if (readsOnlyAzure(mapping, field, entry)) found.attributes[name] = typed(exporting(mapping, found), field)
  }
  return found
}

/** Without what gives the value its type, its mark or its zero. */
function bare(mapping: Mapping): Mapping {
  const inner = /^(?:sensitive|tolist|toset)\((.*)\)$|^try\((.*), (?:""|\[\])\)$/.exec(mapping)
  return inner ? bare(inner[1] ?? inner[2] ?? '') : mapping
}

function queryFor(mapping: Mapping, field: Field, {lookups = {}}: ResourceEntry): Query | undefined {
  const [, lookup, path] = /^(?:self|lookup\.(\w+))\.output\.([\w.]+)$/.exec(mapping) ?? []
  if (path === undefined) return undefined
  if (lookup === undefined) return plainQuery(path, field)
  const asked = parseMapping(lookups[lookup]?.arguments ?? 'null')
  if (asked.kind !== 'object' || !/resource_id\s*= self\.id\b/.test(lookups[lookup]?.arguments ?? '')) return undefined
  const exports = asked.items.find(({key}) => stringOf(key) === 'response_export_values')?.value
  if (exports?.kind !== 'object') return plainQuery(path, field)
  return field.fields ? undefined : stringOf(exports.items.find(({key}) => stringOf(key) === path)?.value)
}

/** azapi marks all that an action lists, so it can stand only for what azurerm marked too. */
function readsOnlyAzure(mapping: Mapping, {sensitive}: Field, {lookups = {}}: ResourceEntry): boolean {
  const isAlwaysListed = (name = ''): boolean =>
    sensitive && lookups[name]?.source === 'azapi_resource_action' && lookups[name].when === undefined
  return traversalsIn(parseMapping(mapping)).every(({root, steps: [first]}) => {
    const name = first?.kind === 'attribute' ? first.name : undefined
    return root === 'lookup' ? isAlwaysListed(name) : root === 'self' && /^(id|name|output|parent_id)$/.test(name ?? '')
  })
}

/** The mapping with a query in the place of each path into `self.output`. */
function exporting(mapping: Mapping, {queries}: CarriedAttributes): Mapping {
  return mapping.replaceAll(/\bself\.output\.([\w.]+)/g, (_, path: string) => {
    const name = path
      .replace(/^properties\./, '')
      .replaceAll(/([a-z])([A-Z])/g, '$1.$2')
      .replaceAll('.', '_')
      .toLowerCase()
    queries[name] ??= path
    return `self.output.${name}`
  })
}

function typed(mapping: Mapping, {type}: Field): Mapping {
  const kind = /^(list|map|set)\b/.exec(type)?.[1]
  return kind && !/^(split|to(list|map|set))\(/.test(mapping) ? `to${kind}(${mapping})` : mapping
}
