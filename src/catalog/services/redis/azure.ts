import {type FactsByType, serverSet} from '../../arm/fact.js'

export const azure: FactsByType = {
  'Microsoft.Cache/redis': {properties: serverSet('staticIP', 'zonalAllocationPolicy')},
}
