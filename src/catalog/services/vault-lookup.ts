import type {Lookup, Mapping} from '../entry.js'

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
