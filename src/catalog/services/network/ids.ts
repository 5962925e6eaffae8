import {foldedInto, listItem, setting} from '../../ids/folds.js'
import {type IdRules, keep, own} from '../../ids/rule.js'
import {attribute, ID, named, under} from '../../ids/sources.js'

export const ids: IdRules = {
  // Named like an association, but an ARM resource of its own.
  network_security_perimeter_association: own(),
  private_endpoint: own({
    childType: 'Microsoft.Network/privateEndpoints/privateDnsZoneGroups',
    children: {private_dns_zone_group: named(ID, 'privateDnsZoneGroups', attribute('private_dns_zone_group.name'))},
  }),
  route_server: own({
    childType: 'Microsoft.Network/virtualHubs/ipConfigurations',
    children: {subnet_id: under(ID, 'ipConfigurations/ipConfig1')},
  }),
  firewall_application_rule_collection: foldedInto('azureFirewalls', listItem('applicationRuleCollections')),
  firewall_nat_rule_collection: foldedInto('azureFirewalls', listItem('natRuleCollections')),
  firewall_network_rule_collection: foldedInto('azureFirewalls', listItem('networkRuleCollections')),
  ip_group_cidr: foldedInto('ipGroups', setting('ipAddresses', 'cidr')),
  virtual_hub_route_table_route: foldedInto('hubRouteTables', listItem('routes')),
  network_manager_deployment: keep('action'),
}
