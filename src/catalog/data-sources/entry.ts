import type {Mapping, ResourceEntry} from '../entry.js'

/** A JMESPath query on Azure's answer, which gives a value as azurerm's data source does. */
export type Query = string

/**
 * How an azurerm data source converts. Its mappings read the data block's own arguments, and `deferrable`, which is true
 * where a plan can put the read off. azurerm then knew its arguments, and nothing of Azure's answer.
 */
export interface DataSourceEntry extends Pick<
  ResourceEntry,
  'defaults' | 'locals' | 'lookups' | 'name' | 'parent' | 'role' | 'staysWhen' | 'type'
> {
  /** Set where it is no `azapi_resource`. Its `type` is then empty. */
  readonly source?: 'azapi_client_config'
  /** In the place of `name` and `parent`. */
  readonly id?: Mapping
  /** What the new block exports, by name. Each that is an attribute's name gives that attribute. */
  readonly queries?: Readonly<Record<string, Query>>
  /** The other attributes, each of the type that azurerm declares. A mapping reads a query as `self.output.<name>`. */
  readonly attributes?: Readonly<Record<string, Mapping>>
}

/** What differs from that which the resource's entry gives. Null takes an attribute out. */
export interface DataSourceRevision extends Partial<Omit<DataSourceEntry, 'attributes'>> {
  readonly attributes?: Readonly<Record<string, Mapping | null>>
}

/** By azurerm type, less the `azurerm_`. */
export type DataSourceRevisions = Readonly<Record<string, DataSourceRevision>>
