import {type FactsByType, NEVER_RETURNED, offByDefault, SERVER_SET, serverSet} from '../../arm/fact.js'

const site = {
  kind: SERVER_SET,
  properties: {
    ...serverSet('containerSize', 'customDomainVerificationId', 'hostNameSslStates', 'reserved'),
    ...offByDefault(
      'vnetBackupRestoreEnabled',
      'vnetContentShareEnabled',
      'vnetImagePullEnabled',
      'vnetRouteAllEnabled',
    ),
    clientAffinityEnabled: true,
    siteConfig: NEVER_RETURNED,
  },
} as const

export const azure: FactsByType = {
  'Microsoft.Web/serverfarms': {
    kind: SERVER_SET,
    sku: {...serverSet('family', 'size', 'tier'), capacity: 1},
    properties: {
      maximumElasticWorkerCount: 1,
    },
  },
  'Microsoft.Web/sites': site,
  'Microsoft.Web/sites/slots': {
    ...site,
    properties: {
      ...site.properties,
      clientCertMode: 'Required',
      ipMode: 'IPv4',
      keyVaultReferenceIdentity: 'SystemAssigned',
      publicNetworkAccess: 'Enabled',
    },
  },
}
