import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['route', 'route_table'],
    matches: /^drift \S+ properties\.nextHopIpAddress: (\(nothing\) -> |"[\d.]+" -> (""|\(nothing\)) => )/,
    reason:
      "A VirtualAppliance route, and no other, has a next hop's address (azurerm's docs), so this drift comes with one of the hop's type, which shows.",
  },
  {
    types: ['lb'],
    matches: /^add to\/change\/set \d+ arguments of full => action on azurerm_lb\.full: azurerm update, ours replace$/,
    reason:
      "Two frontends swap names, so each one's zones change. azurerm's own rule replaces for that, and misses it only because no position's zones change.",
  },
  {
    types: ['lb'],
    matches: /^unset .* => store .*\.privateIPAddressVersion: azurerm \(nothing\), ours "IPv4"$/,
    reason: "A frontend that loses its subnet sends back IPv4, which is Azure's default.",
  },
  {
    types: ['subnet', 'virtual_network'],
    matches:
      /^drift \S+ properties\.addressPrefix: \(nothing\) -> |^drift on inline that azurerm leaves.* properties\.addressPrefix: azurerm "[^"]+", ours \(nothing\)$/,
    reason:
      'A subnet with several prefixes gains a copy of one under the key for a sole prefix. A write drops the copy, and keeps them all.',
  },
  {
    types: ['virtual_network'],
    matches:
      /^drift \S+ properties\.enableDdosProtection: false -> true => |^drift on minimal that azurerm leaves.* properties\.enableDdosProtection: azurerm true, ours false$/,
    reason:
      'The DDoS switch is on with no plan to protect the network. azurerm cannot see that, and the converted code turns it off.',
  },
  {
    types: ['network_security_group'],
    matches:
      /^add to\/change\/set \d+ arguments of full => (second plan: \S+ update (body\.name: [^;]+; )?body\.properties\.securityRules\[1\]|store \S+\/securityRules\/https )/,
    reason:
      "The edits give two rules one name. A name is the end of a rule's id, so either one may be kept, and the next plan shows the other.",
  },
  {
    types: ['bastion_host'],
    matches: / => store \S+ properties\.enableKerberos: azurerm (true, ours false|false, ours true)$/,
    reason:
      'azurerm plans a change of kerberos_enabled, but its update never sends it. The converted code sends what the code says.',
  },
  {
    types: ['bastion_host'],
    matches:
      / => store \S+ properties\.enablePrivateOnlyBastion: azurerm false, ours true$|^drift \S+ properties\.enablePrivateOnlyBastion: true -> false => action /,
    reason:
      'A Premium host with no public address is private only. azurerm says so only when it makes one, and the converted code in each write.',
  },
  {
    types: ['lb_rule'],
    matches: / => store \S+\/backendAddressPools\/\w+ properties\.loadBalancingRules: azurerm \[.*, ours \(nothing\)$/,
    reason:
      "A pool's read-only list of rules is stale on azurerm's side, where it still names a rule that has left the pool.",
  },
  {
    types: ['lb_backend_address_pool_address'],
    matches:
      /^drift \S+ \S+\.(loadBalancerFrontendIPConfiguration|virtualNetwork)\.id: "[^"]+" -> "" => |^drift on .*\.loadBalancerFrontendIPConfiguration\.id: azurerm "[^"]+", ours \(nothing\)$/,
    reason: 'A link has an id or is absent, and an address needs its network or frontend, so this drift cannot happen.',
  },
  {
    types: ['network_security_group', 'network_security_rule'],
    matches: /^drift \S+ properties\.sourcePortRange: ("\*" -> ""|"" -> "\*") => /,
    reason:
      "A rule has a port range or a list of them, never both or neither (azurerm's docs). So this drift comes with one of the list, which shows.",
  },
  {
    types: ['private_endpoint'],
    matches: /^set \w+\.ip_configuration\[0\]\.member_name .*: azurerm replace, ours update$/,
    reason:
      'A first member may only state the one that Azure has, so it has no guard. The plan shows it, and the endpoint is not deleted.',
  },
  {
    types: ['network_interface'],
    matches:
      /^drift (\S+ properties\.ipConfigurations: \[|on \w+ that azurerm corrects).* => store \S+ properties\.ipConfigurations\[\w+\]\.properties\.(gatewayLoadBalancer\.id|primary|privateIPAddress|subnet\.id): /,
    reason:
      'This drift swaps two configurations. azurerm keeps what its code does not set by position, and so gives it to the wrong one. The converted code goes by name.',
  },
  {
    types: ['lb'],
    matches: /^drift \S+ \S+\.properties\.(privateIPAddressVersion|publicIPAddress|subnet): .* -> \(nothing\) => /,
    reason:
      'A frontend has an address, a prefix, or a subnet with a version. So it loses one only by gaining another, which shows.',
  },
  {
    types: ['network_security_group', 'network_security_rule'],
    matches: /^drift \S+ properties\.(destination|source)ApplicationSecurityGroups: \[.* -> \(nothing\) => /,
    reason:
      "Each end of a rule has groups, a prefix or a list of prefixes (azurerm's docs). So the groups go only as another comes, which shows.",
  },
  {
    types: ['subnet', 'virtual_network'],
    matches: /^drift \S+ properties\.addressPrefix(es)?: ["[].* -> (""|\(nothing\)) => /,
    reason: 'A subnet has a sole prefix or a list of them. It loses one only by gaining the other, which shows.',
  },
] satisfies Allowance[]
