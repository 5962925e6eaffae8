import type {Lookup, Mapping} from '../entry.js'

/** Secrets that a POST gives, such as `listKeys`. Mappings read them under `sensitive_output`. */
export function secretsFrom(
  action: string,
  names: readonly string[],
  {type = 'self.type', id = 'self.id'}: {type?: Mapping; id?: Mapping} = {},
): Lookup {
  return {
    source: 'azapi_resource_action',
    arguments: `{
      type                             = ${type}
      resource_id                      = ${id}
      action                           = "${action}"
      sensitive_response_export_values = ${JSON.stringify(names)}
    }`,
  }
}

/** Values that Azure sets but that `self.output` lacks, because the schema does not mark them read-only. */
export function liveValues(paths: readonly string[]): Lookup {
  return {
    source: 'azapi_resource',
    arguments: `{
      type                   = self.type
      resource_id            = self.id
      response_export_values = ${JSON.stringify(paths)}
    }`,
  }
}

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

/** Reads the location of another resource. `type` has the API version. */
export function locationLookup(type: string, id: Mapping): Lookup {
  return {
    source: 'azapi_resource',
    arguments: `{
      type                   = "${type}"
      resource_id            = ${id}
      response_export_values = ["location"]
    }`,
  }
}

/** Finds the `id` of the key vault that a key's or a secret's URL names, in the subscription, as azurerm does. */
export function vaultOf(url: Mapping): Lookup {
  return {
    source: 'azapi_resource_list',
    arguments: `{
      type                   = "Microsoft.KeyVault/vaults@2024-11-01"
      parent_id              = "/subscriptions/\${client.subscription_id}"
      response_export_values = { id = "value[?name=='\${split(".", split("/", ${url})[2])[0]}'] | [0].id" }
    }`,
  }
}
