import {type Equivalences, type EquivalencesByType, sets} from '../../arm/equivalence.js'

// The records of a set have no order. The strings of one text record have.
const records = (zone: string, type: string): [string, Equivalences] => [
  `Microsoft.Network/${zone}/${type}`,
  sets(`properties.${type}Records`),
]

export const equivalences: EquivalencesByType = Object.fromEntries([
  ...['A', 'AAAA', 'CAA', 'MX', 'NS', 'PTR', 'SRV', 'TXT'].map((type) => records('dnsZones', type)),
  ...['A', 'AAAA', 'MX', 'PTR', 'SRV', 'TXT'].map((type) => records('privateDnsZones', type)),
])
