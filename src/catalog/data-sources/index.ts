import {catalogTypes, entryOf, shortType, typesBecoming} from '../entries.js'
import type {Lookup} from '../entry.js'
import {BASE_MAJOR, type Major} from '../majors.js'
import {dataSchemaOf, type Fields} from '../schema.js'
import {ACCOUNTS} from './accounts.js'
import {APPS} from './apps.js'
import {COMPUTE} from './compute.js'
import {DATA_PLATFORMS} from './data-platforms.js'
import {derivedDataSource} from './derive.js'
import {DNS} from './dns.js'
import type {DataSourceEntry, DataSourceRevisions} from './entry.js'
import {FRONT_DOOR} from './front-door.js'
import {UNPROVED_IN} from './majors.js'
import {MESSAGING} from './messaging.js'
import {MONITORING} from './monitoring.js'
import {NETWORK} from './network.js'
import {PROVED} from './proved.generated.js'
import {SCOPES} from './scopes.js'
import {STORES} from './stores.js'

/** An azurerm data source that the catalogue knows. */
export interface DataSource {
  readonly entry: DataSourceEntry
  readonly fields: Fields
  /** The attributes that code may read. */
  readonly carried: readonly string[]
}

const REVISIONS: DataSourceRevisions = {
  ...ACCOUNTS,
  ...APPS,
  ...COMPUTE,
  ...DATA_PLATFORMS,
  ...DNS,
  ...FRONT_DOOR,
  ...MESSAGING,
  ...MONITORING,
  ...NETWORK,
  ...SCOPES,
  ...STORES,
}

const CLIENT: DataSourceEntry = {
  source: 'azapi_client_config',
  type: '',
  attributes: {object_id: 'self.object_id', subscription_id: 'self.subscription_id', tenant_id: 'self.tenant_id'},
}

/** Why a data source whose name a catalogued type shares has no counterpart. */
export const UNSUPPORTED_DATA_SOURCES: Readonly<Record<string, string>> = {
  azurerm_key_vault_access_policy: 'It gives a list of permissions that is built into azurerm, and reads nothing.',
  azurerm_key_vault_key: "It reads the vault's data plane, under other permissions than ARM's.",
  azurerm_key_vault_secret: "It reads the vault's data plane. ARM never gives a secret's value.",
  azurerm_storage_table: 'It gives only the name of its storage account, and azapi needs the id.',
}

/** Those that an entry could be had for, proved or not. */
export function draftedTypes(): string[] {
  const types = new Set(['azurerm_client_config', 'azurerm_subscription', ...catalogTypes()])
  return [...types].filter((type) => draftedDataSource(type)).sort()
}

export const dataSourceTypes = (): string[] => Object.keys(PROVED).map((name) => `azurerm_${name}`)

/** Those of them that may become a lookup of this ARM type, or one that has no type. */
export function dataSourceTypesFor(armType = ''): string[] {
  return dataSourceTypes().filter((type) => {
    const revision = type === 'azurerm_client_config' ? CLIENT : REVISIONS[shortType(type)]
    return revision?.source !== undefined || revision?.type === armType || typesBecoming(armType).includes(type)
  })
}

const drafted = new Map<string, DataSource | undefined>()

/** With every attribute that it has a mapping for. The parser must be loaded. */
export function draftedDataSource(type: string): DataSource | undefined {
  if (!drafted.has(type)) drafted.set(type, draft(type))
  return drafted.get(type)
}

function draft(type: string): DataSource | undefined {
  const all = type in UNSUPPORTED_DATA_SOURCES ? undefined : dataSchemaOf(type)
  if (!all) return undefined
  const isClient = type === 'azurerm_client_config'
  // An object that is passed around is given its `id` unasked, if it has one.
  const fields = isClient ? new Map([...all].filter(([name]) => name !== 'id')) : all
  const entry = isClient ? CLIENT : derivedDataSource(entryOf(type), fields, REVISIONS[shortType(type)])
  const mapped = {...entry?.queries, ...entry?.attributes}
  return entry && {entry, fields, carried: [...fields.keys()].filter((name) => name in mapped)}
}

/** With only the attributes that the oracle has seen to agree with real azurerm's. */
export function dataSourceOf(type: string, major: Major = BASE_MAJOR): DataSource | undefined {
  const proved = PROVED[shortType(type)]?.split(/\s+/).filter((name) => !UNPROVED_IN[major]?.[type]?.includes(name))
  const source = proved && draftedDataSource(type)
  return source && {...source, carried: source.carried.filter((name) => proved.includes(name))}
}

/** azurerm leaves some keys unmarked, but whatever takes a list-keys action to read is a secret. */
export function isSecret(source: DataSource, name: string): boolean {
  const isListed = lookupsFor(source, name).some((lookup) => lookup.source === 'azapi_resource_action')
  return isListed || (source.fields.get(name)?.sensitive ?? false)
}

export function lookupsFor({entry}: DataSource, name: string): Lookup[] {
  const names = [...(entry.attributes?.[name] ?? '').matchAll(/\blookup\.(\w+)/g)].map(([, lookup = '']) => lookup)
  return names.flatMap((lookup) => entry.lookups?.[lookup] ?? [])
}
