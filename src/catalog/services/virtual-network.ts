import type {Entries, FoldEntry} from '../entry.js'

const subnetAssociation: FoldEntry = {foldsInto: ['subnet'], owner: 'subnet_id', attributes: {id: 'subnet_id'}}

export const VIRTUAL_NETWORK: Entries = {
  virtual_network: {
    type: 'Microsoft.Network/virtualNetworks@2024-05-01',
    // `subnets` is left out unless they are inline: from API version 2023-09-01 on, that leaves them as they are.
    body: `{
      properties = {
        addressSpace                = { addressPrefixes = address_space }
        dhcpOptions                 = { dnsServers = dns_servers }
        privateEndpointVNetPolicies = private_endpoint_vnet_policies
      }
    }`,
    defaults: {private_endpoint_vnet_policies: 'Disabled'},
    attributes: {guid: 'self.output.properties.resourceGuid'},
  },

  subnet: {
    type: 'Microsoft.Network/virtualNetworks/subnets@2024-05-01',
    parent: 'named("Microsoft.Network/virtualNetworks", virtual_network_name, group(resource_group_name))',
    body: `{
      properties = {
        addressPrefix                     = length(address_prefixes) == 1 ? address_prefixes[0] : null
        addressPrefixes                   = length(address_prefixes) > 1 ? address_prefixes : null
        defaultOutboundAccess             = default_outbound_access_enabled
        privateEndpointNetworkPolicies    = private_endpoint_network_policies
        privateLinkServiceNetworkPolicies = private_link_service_network_policies_enabled ? "Enabled" : "Disabled"
        networkSecurityGroup              = ref(subnet_network_security_group_association.network_security_group_id)
        serviceEndpoints                  = [for service in service_endpoints : { service = service }]
        serviceEndpointPolicies           = refs(service_endpoint_policy_ids)
        delegations = [
          for entry in delegation : {
            name       = entry.name
            properties = { serviceName = entry.service_delegation.name }
          }
        ]
      }
    }`,
    defaults: {
      default_outbound_access_enabled: true,
      private_endpoint_network_policies: 'Disabled',
      private_link_service_network_policies_enabled: true,
    },
    retryOn: ['AnotherOperationInProgress'],
  },

  subnet_network_security_group_association: subnetAssociation,
}
