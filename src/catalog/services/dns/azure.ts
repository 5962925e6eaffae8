import {type FactsByType, serverSet} from '../../arm/fact.js'

const N = 'Microsoft.Network'

export const azure: FactsByType = {
  [`${N}/privateDnsZones/virtualNetworkLinks`]: {properties: {registrationEnabled: false, resolutionPolicy: 'Default'}},
  [`${N}/privateDnsZones/SOA`]: {properties: {soaRecord: serverSet('host', 'serialNumber')}},
}
