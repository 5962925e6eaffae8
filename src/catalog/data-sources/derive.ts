import {traversalsIn} from '../../hcl/walk.js'
import {type Entry, isFold, type Mapping, type ResourceEntry} from '../entry.js'
import {parseMapping} from '../mapping.js'
import type {Fields} from '../schema.js'
import type {DataSourceEntry, DataSourceRevision} from './entry.js'
import {fromAttributes} from './from-attributes.js'
import {queriesFromBody} from './from-body.js'

/** azapi's data source gives these under the same names. It also lists an identity of type None, which azurerm does not. */
const COMMON: Readonly<Record<string, Mapping>> = {
  id: 'self.id',
  identity: 'try(self.identity[0].type, "None") == "None" ? [] : self.identity',
  location: 'self.location',
  name: 'self.name',
  tags: 'coalesce(self.tags, {})',
}

/** What a type's resource says of its data source, with a revision laid over it. Undefined if they leave its place open. */
export function derivedDataSource(
  resource: Entry | undefined,
  fields: Fields,
  revision: DataSourceRevision = {},
): DataSourceEntry | undefined {
  const own = resource && !isFold(resource) ? resource : undefined
  const type = revision.type ?? own?.type
  const place = {name: 'name', parent: own?.parent ?? 'group(resource_group_name)', ...revision}
  const reads = [place.name, place.parent].flatMap((mapping) => traversalsIn(parseMapping(mapping)))
  const isPlaced = reads.every(
    ({root}) => fields.get(root)?.settable || root === 'lookup' || root in (revision.locals ?? {}),
  )
  if (type === undefined || !isPlaced) return undefined

  const derived = own ? attributesOf(own, fields) : {queries: {}, attributes: {}}
  const common = Object.entries(COMMON).filter(([name]) => fields.has(name) && !(name in derived.queries))
  const given = [...fields].flatMap(([name, {required}]) =>
    required && name !== 'name' ? [[name, name === place.parent ? 'self.parent_id' : name] as const] : [],
  )
  const mappings = {...derived.attributes, ...Object.fromEntries([...common, ...given])}
  const kept = Object.entries(mappings).filter(([name]) => !(name in (revision.queries ?? {})))
  const attributes = Object.entries({...Object.fromEntries(kept), ...revision.attributes})
  const queries = Object.entries({...derived.queries, ...revision.queries})
  return {
    role: own?.role,
    ...place,
    type,
    lookups: {...own?.lookups, ...revision.lookups},
    queries: Object.fromEntries(queries.filter(([name]) => revision.attributes?.[name] !== null)),
    attributes: Object.fromEntries(
      attributes.flatMap(([name, mapping]) => (mapping === null ? [] : [[name, mapping]])),
    ),
  }
}

function attributesOf(
  resource: ResourceEntry,
  fields: Fields,
): Required<Pick<DataSourceEntry, 'attributes' | 'queries'>> {
  const answered = new Map([...fields].filter(([name, {required}]) => !required && name !== 'name'))
  const {queries, attributes} = fromAttributes(resource, answered)
  return {queries: {...queriesFromBody(resource, answered), ...queries}, attributes}
}
