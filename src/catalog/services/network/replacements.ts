import {inProperties, oneWay, onlyUpgraded, type Replacements, setOnlyOnce} from '../../replacement.js'

const FRONTENDS = 'properties.frontendIPConfigurations.*'
const MANUAL = 'properties.manualPrivateLinkServiceConnections.*'

export const replacements: Replacements = {
  bastion_host: {
    replacedBy: ['zones', ...inProperties('ipConfigurations', 'virtualNetwork')],
    replacedWhen: {sku: onlyUpgraded('sku.name', ['Developer', 'Basic', 'Standard', 'Premium'])},
  },
  lb: {
    replacedBy: ['extendedLocation', 'sku'],
    replacedWhen: {
      frontends: oneWay(`${FRONTENDS}.name`, 'length(value) > 0'),
      zones: {
        of: `${FRONTENDS}.zones`,
        with: {names: `${FRONTENDS}.name`},
        is: 'zipmap(names, [for zones in value : coalesce(zones, [])])',
        isKeyed: true,
      },
    },
  },
  lb_backend_address_pool: {replacedBy: inProperties('syncMode')},
  nat_gateway: {replacedBy: ['sku', 'zones']},
  network_interface: {replacedBy: ['extendedLocation']},
  private_endpoint: {
    replacedBy: [
      ...inProperties('customNetworkInterfaceName', 'privateLinkServiceConnections', 'subnet'),
      `${MANUAL}.name`,
      `${MANUAL}.properties.groupIds`,
      `${MANUAL}.properties.privateLinkServiceId`,
    ],
    replacedWhen: {
      ipConfigurations: {
        of: 'properties.ipConfigurations',
        is: '[for config in value : merge(config.properties, { name = config.name, memberName = null })]',
      },
      // A member that is null is named after its subresource here, and so drops out.
      members: {
        of: 'properties.ipConfigurations',
        is: '{ for config in value : config.name => config.properties.memberName if try(config.properties.memberName != config.properties.groupId, false) }',
        isKeyed: true,
      },
    },
  },
  public_ip: {
    replacedBy: [
      'extendedLocation',
      'sku',
      'zones',
      ...inProperties('ipTags', 'publicIPAddressVersion', 'publicIPPrefix'),
    ],
    replacedWhen: setOnlyOnce('label_scope', 'properties.dnsSettings.domainNameLabelScope'),
  },
  public_ip_prefix: {
    replacedBy: ['sku', 'zones', ...inProperties('customIPPrefix', 'prefixLength', 'publicIPAddressVersion')],
  },
  virtual_network: {replacedBy: ['extendedLocation']},
  virtual_network_peering: {
    replacedBy: inProperties('enableOnlyIPv6Peering', 'peerCompleteVnets', 'remoteVirtualNetwork.id'),
  },
}
