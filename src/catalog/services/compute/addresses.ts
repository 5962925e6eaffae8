import type {Lookup, Mapping} from '../../entry.js'

/** One data block reads one resource, so several are picked from the subscription's list by their names. */
function listed(type: string, ids: Mapping, fields: string): Lookup {
  const names = `\${jsonencode([for id in ${ids} : basename(id)])}`
  return {
    source: 'azapi_resource_list',
    arguments: `{
      type                   = "Microsoft.Network/${type}@2024-05-01"
      parent_id              = "/subscriptions/\${split("/", self.id)[2]}"
      response_export_values = { found = "value[?contains(\`${names}\`, name)].{id: id, ${fields}}" }
    }`,
  }
}

/** In the order of the ids. */
function picked(lookup: string, ids: Mapping, field: string): Mapping {
  return `flatten([for id in ${ids} : [for found in lookup.${lookup}.output.found : found.${field} if lower(found.id) == lower(id)]])`
}

const CONFIGURATIONS = 'properties.ipConfigurations[].properties'
const PUBLIC_IDS = picked('interfaces', 'network_interface_ids', 'public')
const PUBLIC_ADDRESSES = `compact(${picked('public_ips', PUBLIC_IDS, 'address')})`

export const ADDRESS_LOOKUPS: Record<string, Lookup> = {
  interfaces: listed(
    'networkInterfaces',
    'network_interface_ids',
    `private: ${CONFIGURATIONS}.privateIPAddress, public: ${CONFIGURATIONS}.publicIPAddress.id`,
  ),
  primary_interface: {
    source: 'azapi_resource',
    arguments: `{
      type                   = "Microsoft.Network/networkInterfaces@2024-05-01"
      resource_id            = network_interface_ids[0]
      response_export_values = { private_ip_address = "properties.ipConfigurations[0].properties.privateIPAddress" }
    }`,
  },
  public_ips: listed(
    'publicIPAddresses',
    'flatten(lookup.interfaces.output.found[*].public)',
    'address: properties.ipAddress',
  ),
}

/** A machine's addresses belong to its network interfaces. */
export const ADDRESS_ATTRIBUTES: Record<string, Mapping> = {
  private_ip_address: 'lookup.primary_interface.output.private_ip_address',
  private_ip_addresses: picked('interfaces', 'network_interface_ids', 'private'),
  public_ip_address: `try(${PUBLIC_ADDRESSES}[0], "")`,
  public_ip_addresses: PUBLIC_ADDRESSES,
}
