import {type FactsByType, serverSet} from '../../arm/fact.js'

export const azure: FactsByType = {
  'Microsoft.App/managedEnvironments': {properties: {publicNetworkAccess: 'Enabled'}},
  'Microsoft.App/containerApps': {
    properties: {
      // The same link under its old and its new name: a body needs only one.
      ...serverSet('environmentId', 'managedEnvironmentId'),
      configuration: {
        activeRevisionsMode: 'Single',
        ingress: {allowInsecure: false, exposedPort: 0, external: false, transport: 'Auto'},
        maxInactiveRevisions: 100,
      },
      template: {...serverSet('revisionSuffix'), scale: {cooldownPeriod: 300, maxReplicas: 10, pollingInterval: 30}},
    },
  },
}
