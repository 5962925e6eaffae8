import {at, merge, objectsAt, textAt} from '../document.js'
import {type ArmRequest, type EmulatedService, guidFor, ok, type Resource} from '../service.js'
import type {Store} from '../store.js'

const domainOf = (environment: string) => `${guidFor(environment, 'domain').slice(0, 8)}.azurecontainerapps.example`

function revisions(app: Resource) {
  const domain = domainOf(textAt(app, 'properties.managedEnvironmentId') ?? '')
  const revision = `${app.name}--${textAt(app, 'properties.template.revisionSuffix') ?? 'initial'}`
  const ingress = at(app, 'properties.configuration.ingress')
  return {
    configuration: ingress && {ingress: {fqdn: `${app.name}.${domain}`}},
    latestRevisionFqdn: ingress ? `${revision}.${domain}` : '',
    latestRevisionName: revision,
  }
}

/** Azure takes the transport in any letter case, and keeps it capitalised. */
function putApp({path, body}: ArmRequest, store: Store) {
  const transport = textAt(body, 'properties.configuration.ingress.transport')?.replace(/^./, (c) => c.toUpperCase())
  return transport ? ok(store.put(path, merge(body, {properties: {configuration: {ingress: {transport}}}}))) : undefined
}

export default {
  types: {
    'Microsoft.App/containerApps': {
      uses: ['properties.managedEnvironmentId'],
      // Recorded by azure-service-operator.
      whenMissing: [404, 'ManagedEnvironmentNotFound'],
      fixed: ['properties.managedEnvironmentId'],
      computed: (app) => ({
        properties: {
          ...revisions(app),
          customDomainVerificationId: guidFor(app.id, 'verification'),
          outboundIpAddresses: ['192.0.2.40'],
        },
      }),
      readOnly: ['properties.configuration.ingress.fqdn'],
      writeOnly: ['properties.configuration.secrets.value'],
      actions: {
        listSecrets: ({id}, _, store) => ({
          value: objectsAt(store.provenance.get(id.toLowerCase())?.sent, 'properties.configuration.secrets'),
        }),
      },
    },
    'Microsoft.App/managedEnvironments': {
      uses: ['properties.vnetConfiguration.infrastructureSubnetId'],
      whenInUse: [409, 'ManagedEnvironmentHasContainerApps'],
      fixed: [
        'properties.vnetConfiguration.infrastructureSubnetId',
        'properties.vnetConfiguration.internal',
        'properties.zoneRedundant',
      ],
      defaults: {properties: {publicNetworkAccess: 'Enabled'}},
      computed: ({id}) => ({
        properties: {
          customDomainConfiguration: {customDomainVerificationId: guidFor(id, 'verification')},
          defaultDomain: domainOf(id),
          staticIp: '192.0.2.41',
        },
      }),
      writeOnly: [
        'properties.appLogsConfiguration.logAnalyticsConfiguration.sharedKey',
        'properties.daprAIConnectionString',
      ],
    },
  },
  routes: [{method: 'PUT', path: /\/providers\/Microsoft\.App\/containerApps\/[^/]+$/i, answer: putApp}],
} satisfies EmulatedService
