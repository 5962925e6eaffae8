import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['route_table'],
    matches: /^drift \S+\/routes\/local properties\.nextHopIpAddress: \(nothing\) -> /,
    reason:
      "Only a VirtualAppliance route can have a next hop's address (azurerm's docs), so this drift comes with one of the hop's type, which shows.",
  },
] satisfies Allowance[]
