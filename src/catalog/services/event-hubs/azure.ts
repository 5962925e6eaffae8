import {type FactsByType, SERVER_SET, serverSet} from '../../arm/fact.js'

const namespace = {
  ...serverSet('geoDataReplication', 'privateEndpointConnections', 'zoneRedundant'),
  disableLocalAuth: false,
  minimumTlsVersion: '1.2',
  publicNetworkAccess: 'Enabled',
}

export const azure: FactsByType = {
  'Microsoft.EventHub/namespaces': {
    sku: {tier: SERVER_SET},
    properties: {...namespace, kafkaEnabled: SERVER_SET},
  },
  'Microsoft.EventHub/namespaces/eventhubs': {properties: {status: 'Active'}},
  'Microsoft.EventHub/namespaces/networkRuleSets': {
    properties: {defaultAction: 'Allow', publicNetworkAccess: 'Enabled'},
  },
}
