// What Azure fills in and the emulator does not. A value that is never set agrees whatever path it is read from, so these
// are put there. They need not be true of Azure: real azurerm is the judge of where each is read.
import {merge, objectsAt} from '../../../src/emulator/document.js'
import {type EmulatedRoute, GUID, ok, type Resource} from '../../../src/emulator/service.js'
import type {JsonObject} from '../../../src/model/json/json.js'
import type {Deployment} from '../deployment.js'

const NETWORK = `/subscriptions/${GUID}/resourceGroups/elsewhere/providers/Microsoft.Network`
const ENVIRONMENT = `/subscriptions/${GUID}/resourceGroups/elsewhere/providers/Microsoft.Web/hostingEnvironments/isolated`

/** By ARM type, for the first resource of that type in each deployment. */
const PROPERTIES: Readonly<Record<string, JsonObject>> = {
  'microsoft.app/managedenvironments': {
    vnetConfiguration: {
      dockerBridgeCidr: '10.1.0.1/16',
      platformReservedCidr: '10.2.0.0/16',
      platformReservedDnsIP: '10.2.0.2',
    },
  },
  'microsoft.network/ddosprotectionplans': {virtualNetworks: [{id: `${NETWORK}/virtualNetworks/hub`}]},
  'microsoft.network/networkinterfaces': {
    dnsSettings: {appliedDnsServers: ['10.0.0.5', '10.0.0.4']},
    macAddress: '00-0D-3A-00-00-01',
    virtualMachine: {
      id: `/subscriptions/${GUID}/resourceGroups/elsewhere/providers/Microsoft.Compute/virtualMachines/web`,
    },
  },
  'microsoft.network/loadbalancers/backendaddresspools': {
    backendIPConfigurations: [{id: `${NETWORK}/networkInterfaces/web/ipConfigurations/main`}],
    inboundNatRules: [{id: `${NETWORK}/loadBalancers/web/inboundNatRules/ssh`}],
  },
  'microsoft.network/routetables': {subnets: [{id: `${NETWORK}/virtualNetworks/hub/subnets/web`}]},
  'microsoft.sql/servers/databases': {currentBackupStorageRedundancy: 'Zone'},
  'microsoft.storage/storageaccounts/blobservices/containers': {hasImmutabilityPolicy: true, hasLegalHold: true},
  'microsoft.web/certificates': {
    expirationDate: '2031-01-02T03:04:05+00:00',
    friendlyName: 'Shop',
    hostNames: ['www.example.org', 'example.org'],
    issueDate: '2030-01-02T03:04:05+00:00',
  },
  'microsoft.web/sites': {hostingEnvironmentProfile: {id: ENVIRONMENT}},
}

/** Azure serves a balancer's rules by their own ids too. */
function rulesOf(balancer: Resource): [string, Resource][] {
  return ['loadBalancingRules', 'outboundRules'].flatMap((list) =>
    objectsAt(balancer, `properties.${list}`).map((rule): [string, Resource] => {
      const id = `${balancer.id}/${list}/${rule.name}`
      return [id.toLowerCase(), {...rule, id, name: `${rule.name}`, type: `${balancer.type}/${list}`}]
    }),
  )
}

export function filledIn(deployment: Deployment): Deployment {
  const seen = new Set<string>()
  const store = deployment.store.flatMap(([key, resource]): (readonly [string, Resource])[] => {
    const type = resource.type.toLowerCase()
    const properties = seen.has(type) ? undefined : PROPERTIES[type]
    seen.add(type)
    const filled = properties ? (merge(resource, {properties}) as Resource) : resource
    return [[key, filled], ...(type === 'microsoft.network/loadbalancers' ? rulesOf(resource) : [])]
  })
  return {...deployment, store}
}

export const OTHER_SUBSCRIPTION = GUID.replaceAll('1', 'a')

export const OTHER_SUBSCRIPTION_ROUTE: EmulatedRoute = {
  method: 'GET',
  path: new RegExp(`^/subscriptions/${OTHER_SUBSCRIPTION}$`, 'i'),
  answer: () =>
    ok({
      id: `/subscriptions/${OTHER_SUBSCRIPTION}`,
      subscriptionId: OTHER_SUBSCRIPTION,
      tenantId: GUID.replaceAll('1', 'b'),
      displayName: 'Production',
      state: 'Warned',
      tags: {owner: 'platform'},
      subscriptionPolicies: {
        locationPlacementId: 'Public_2014-09-01',
        quotaId: 'PayAsYouGo_2014-09-01',
        spendingLimit: 'Off',
      },
    }),
}
