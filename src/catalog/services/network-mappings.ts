// What the Microsoft.Network types have in common.
import type {Lookup, Mapping} from '../entry.js'

export const networkType = (name: string): string => `Microsoft.Network/${name}@2025-01-01`

/** The id of the resource that `name` names in the resource's own group. */
export const inGroup = (type: string, name: Mapping): Mapping =>
  `named("Microsoft.Network/${type}", ${name}, group(resource_group_name))`

export const EDGE_ZONE: Mapping = 'edge_zone == null ? null : { name = region(edge_zone), type = "EdgeZone" }'

/** Azure takes one write at a time to a network and what hangs on it. azurerm queues them behind a lock. */
export const BUSY = ['AnotherOperationInProgress', 'ReferencedResourceNotProvisioned', 'RetryableError']

/** A read-only text, which Azure leaves out until it has one. */
export const reported = (path: string): Mapping => `try(self.output.properties.${path}, "")`

/**
 * A `readBack` query for the ids of the resources that use this one, which Azure leaves out while there are none.
 * The list is read-only but its ids are not, so azapi's `output` lacks them.
 */
export const usedBy = (path: string): string => `properties.${path}[].id || \`[]\``

/** Reads the resource back, for what Azure assigns to a writable property: azapi's `output` lacks those. */
export function readBack(queries: Readonly<Record<string, string>>): Lookup {
  const exports = Object.entries(queries).map(([name, query]) => `${name} = "${query}"`)
  return {
    source: 'azapi_resource',
    arguments: `{
      type        = self.type
      resource_id = self.id
      response_export_values = {
        ${exports.join('\n')}
      }
    }`,
  }
}

/** The same keys, for the arguments of a nested block. */
export function within<T>(block: string, values: Readonly<Record<string, T>>): Record<string, T> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`${block}.${name}`, value]))
}
