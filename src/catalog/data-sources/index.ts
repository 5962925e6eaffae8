import {shortType} from '../entries.js'
import {dataSchemaOf, type Fields} from '../schema.js'
import type {DataSourceEntry} from './entry.js'

/** An azurerm data source that the catalogue knows. */
export interface DataSource {
  readonly entry: DataSourceEntry
  readonly fields: Fields
}

const CLIENT: DataSourceEntry = {
  source: 'azapi_client_config',
  type: '',
  attributes: {object_id: 'self.object_id', subscription_id: 'self.subscription_id', tenant_id: 'self.tenant_id'},
}

export const dataSourceTypes = (): string[] => ['azurerm_client_config']

export function dataSourceOf(type: string): DataSource | undefined {
  const fields = shortType(type) === 'client_config' ? dataSchemaOf(type) : undefined
  return fields && {entry: CLIENT, fields: new Map([...fields].filter(([name]) => name !== 'id'))}
}

/** azurerm leaves some keys unmarked, but whatever takes a list-keys action to read is a secret. */
export function isSecret({entry, fields}: DataSource, name: string): boolean {
  const lookups = [...(entry.attributes?.[name] ?? '').matchAll(/\blookup\.(\w+)/g)].map(([, lookup = '']) => lookup)
  const isListed = lookups.some((lookup) => entry.lookups?.[lookup]?.source === 'azapi_resource_action')
  return isListed || (fields.get(name)?.sensitive ?? false)
}
