import type {EquivalencesByType} from '../../arm/equivalence.js'

export const equivalences: EquivalencesByType = {
  'Microsoft.Cache/redis/linkedServers': {'properties.linkedRedisCacheLocation': {spelling: 'location'}},
}
