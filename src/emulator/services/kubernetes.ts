import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../model/json/json.js'
import {at, mapValues, merge, objectsAt, textAt} from '../document.js'
import {type ArmRequest, type EmulatedService, GUID, guidFor, keyFor, ok, type Resource} from '../service.js'
import type {Store} from '../store.js'

const CLUSTER = /\/providers\/Microsoft\.ContainerService\/managedClusters\/[^/]+$/i
const VERSION = '1.33.2'
const ADDONS_WITH_IDENTITY = [
  'aciConnectorLinux',
  'azureKeyvaultSecretsProvider',
  'ingressApplicationGateway',
  'omsagent',
]

/** AKS takes an empty text, list or map for no value, and never returns one. */
function withoutEmpty(object: JsonObject): JsonObject {
  return mapValues(object, (value, key): Json | undefined => {
    if (isJsonList(value)) return value.length > 0 ? value : undefined
    if (!isJsonObject(value) || key === 'userAssignedIdentities') return value === '' ? undefined : value
    const kept = withoutEmpty(value)
    return Object.keys(kept).length > 0 ? kept : undefined
  })
}

function identityFor({id}: Resource, purpose: string): JsonObject {
  const resourceId = id.replace(
    /providers\/.*/,
    `providers/Microsoft.ManagedIdentity/userAssignedIdentities/${purpose}`,
  )
  return {clientId: guidFor(id, `${purpose} client`), objectId: guidFor(id, `${purpose} object`), resourceId}
}

function clusterDefaults(cluster: Resource): JsonObject {
  const on = {enabled: true}
  const properties = {
    aadProfile: at(cluster, 'properties.aadProfile') && {tenantID: GUID},
    identityProfile: cluster.identity && {kubeletidentity: identityFor(cluster, 'kubelet')},
    kubernetesVersion: '1.33',
    networkProfile: {
      dnsServiceIP: '10.0.0.10',
      networkPlugin: 'azure',
      // The recorded overlay is for a request that names no plugin. With one, azurerm reads back no mode.
      networkPluginMode: at(cluster, 'properties.networkProfile.networkPlugin') && '',
      networkPolicy: 'none',
      serviceCidr: '10.0.0.0/16',
    },
    nodeResourceGroup: `MC_${cluster.id.split('/')[4]}_${cluster.name}_${cluster.location}`,
    oidcIssuerProfile: {enabled: false},
    storageProfile: {diskCSIDriver: on, fileCSIDriver: on, snapshotController: on},
  }
  return {properties}
}

function clusterComputed(cluster: Resource): JsonObject {
  const has = (path: string) => at(cluster, `properties.${path}`) || undefined
  const host = `${cluster.name}-${guidFor(cluster.id, 'fqdn').slice(0, 8)}`
  const identity = (purpose: string) => cluster.identity && {identity: identityFor(cluster, purpose)}
  const addons = ADDONS_WITH_IDENTITY.map((addon) => [addon, has(`addonProfiles.${addon}`) && identity(addon)])
  const properties = {
    addonProfiles: Object.fromEntries(addons.filter(([, profile]) => profile)),
    azurePortalFQDN: `${host}.portal.azmk8s.example`,
    currentKubernetesVersion: VERSION,
    fqdn: `${host}.azmk8s.example`,
    ingressProfile: has('ingressProfile') && {webAppRouting: identity('webapprouting')},
    networkProfile: {networkPluginMode: has('networkProfile.networkPluginMode') ?? null},
    oidcIssuerProfile: has('oidcIssuerProfile.enabled') && {issuerURL: `https://oidc.azmk8s.example/${host}/`},
    privateFQDN: has('apiServerAccessProfile.enablePrivateCluster') && `${host}.privatelink.azmk8s.example`,
  }
  return {properties}
}

function kubeconfig(cluster: Resource, name: string): Json {
  const signsIn = name === 'clusterUser' && at(cluster, 'properties.aadProfile')
  const secret = (purpose: string) => keyFor(cluster.id, `${name} ${purpose}`)
  const user = signsIn
    ? {exec: {command: 'kubelogin'}}
    : {'client-certificate-data': secret('certificate'), 'client-key-data': secret('key'), token: secret('token')}
  const server = `https://${textAt(cluster, 'properties.fqdn')}:443`
  const config = {
    apiVersion: 'v1',
    clusters: [{name: cluster.name, cluster: {'certificate-authority-data': keyFor(cluster.id, 'authority'), server}}],
    users: [{name: `${name}_${cluster.name}`, user}],
  }
  return {kubeconfigs: [{name, value: Buffer.from(JSON.stringify(config)).toString('base64')}]}
}

/** A cluster lists all of its pools, also those that were made on their own. */
function getCluster({path}: ArmRequest, store: Store) {
  const cluster = store.get(path)
  const pools = store.list(`${path}/agentPools`).map(({name, properties}) => ({...(properties as JsonObject), name}))
  return cluster && ok(merge(cluster, {properties: {agentPoolProfiles: pools}}))
}

/**
 * An add-on that a PUT leaves out stays as it is (Azure/AKS#2904). So, by a model's label, do the profiles that are fixed
 * when the cluster is made.
 */
function withWhatStays(body: JsonObject, before: JsonObject | undefined): JsonObject {
  const left = (path: string) => {
    const old = at(before, path)
    return isJsonObject(old) ? mapValues(old, (value, key) => (at(body, `${path}.${key}`) ? undefined : value)) : {}
  }
  const {identityProfile, networkProfile, windowsProfile} = left('properties')
  const addonProfiles = left('properties.addonProfiles')
  return merge(body, {properties: {addonProfiles, identityProfile, networkProfile, windowsProfile}})
}

function putCluster(request: ArmRequest, store: Store) {
  const {path, body} = request
  store.put(path, withoutEmpty(withWhatStays(body, store.get(path))))
  for (const {name, ...properties} of objectsAt(body, 'properties.agentPoolProfiles')) {
    store.put(`${path}/agentPools/${name}`, withoutEmpty({properties}))
  }
  return getCluster(request, store)
}

export default {
  types: {
    'Microsoft.ContainerService/managedClusters': {
      fixed: [
        'dnsPrefix',
        'enableRBAC',
        'networkProfile.dnsServiceIP',
        'networkProfile.serviceCidr',
        'nodeResourceGroup',
      ].map((key) => `properties.${key}`),
      whenFixed: [400, 'PropertyChangeNotAllowed'],
      defaults: clusterDefaults,
      computed: clusterComputed,
      status: {DELETE: 204},
      // The pools are resources of their own, which a GET lists.
      writeOnly: [
        'properties.agentPoolProfiles',
        'properties.servicePrincipalProfile.secret',
        'properties.windowsProfile.adminPassword',
      ],
      actions: {
        listClusterAdminCredential: (cluster) => kubeconfig(cluster, 'clusterAdmin'),
        listClusterUserCredential: (cluster) => kubeconfig(cluster, 'clusterUser'),
      },
    },
    'Microsoft.ContainerService/managedClusters/agentPools': {
      status: {DELETE: 204},
      uses: ['properties.podSubnetID', 'properties.vnetSubnetID'],
      fixed: ['availabilityZones', 'osType', 'scaleSetPriority', 'vmSize', 'vnetSubnetID'].map(
        (key) => `properties.${key}`,
      ),
      whenFixed: [400, 'PropertyChangeNotAllowed'],
      computed: () => ({
        properties: {currentOrchestratorVersion: VERSION, nodeImageVersion: 'AKSUbuntu-2204gen2containerd-202510.03.0'},
      }),
    },
  },
  routes: [
    {method: 'PUT', path: CLUSTER, answer: putCluster},
    {method: 'GET', path: CLUSTER, answer: getCluster},
    {
      method: 'PUT',
      path: /\/managedClusters\/[^/]+\/(agentPools|maintenanceConfigurations)\/[^/]+$/i,
      answer: ({path, body}, store) => ok(store.put(path, withoutEmpty(body))),
    },
    {
      method: 'GET',
      path: /\/managedClusters\/[^/]+\/availableAgentPoolVersions$/i,
      answer: () => ok({properties: {agentPoolVersions: [{kubernetesVersion: VERSION}]}}),
    },
  ],
} satisfies EmulatedService
