import type {Lookup, Mapping} from '../../entry.js'
import {liveValues, secretsFrom, vaultOf} from '../../idioms/lookups.js'

const HAS_ADMIN = 'present(azure_active_directory_role_based_access_control) && !local_account_disabled'

const credentials = (action: string) => secretsFrom(action, ['kubeconfigs'])

export const CLUSTER_LOOKUPS: Record<string, Lookup> = {
  admin_credentials: {...credentials('listClusterAdminCredential'), when: HAS_ADMIN},
  credentials: credentials('listClusterUserCredential'),
  key_vault: {
    ...vaultOf('key_management_service.key_vault_key_id'),
    when: 'key_management_service.key_vault_network_access == "Private"',
  },
  live: liveValues(['properties.identityProfile', 'properties.nodeResourceGroup']),
}

const kubeconfig = (lookup: string) => `base64decode(lookup.${lookup}.sensitive_output.kubeconfigs[0].value)`

/** A kubeconfig that signs in through Entra ID has no token and no certificate. */
function parsed(lookup: string): Mapping {
  return `[
    for config in [yamldecode(${kubeconfig(lookup)})] : {
      host                   = config.clusters[0].cluster.server
      cluster_ca_certificate = config.clusters[0].cluster.certificate-authority-data
      username               = config.users[0].name
      password               = lookup(config.users[0].user, "token", "")
      client_certificate     = lookup(config.users[0].user, "client-certificate-data", "")
      client_key             = lookup(config.users[0].user, "client-key-data", "")
    }
  ]`
}

function identityAt(path: string): Mapping {
  return `[
    for identity in [${path}] : {
      client_id                 = identity.clientId
      object_id                 = identity.objectId
      user_assigned_identity_id = identity.resourceId
    }
  ]`
}

/** A cluster that runs as a service principal has no managed identities. */
const ifManaged = (path: string) => `present(identity) ? ${identityAt(path)} : []`
const addonIdentity = (addon: string) => ifManaged(`self.output.properties.addonProfiles.${addon}.identity`)

const NODE_GROUP = 'node_resource_group != null ? node_resource_group : lookup.live.output.properties.nodeResourceGroup'

export const CLUSTER_ATTRIBUTES: Record<string, Mapping> = {
  'aci_connector_linux.connector_identity': addonIdentity('aciConnectorLinux'),
  current_kubernetes_version: 'self.output.properties.currentKubernetesVersion',
  edge_zone: 'region(edge_zone)',
  fqdn: 'try(self.output.properties.fqdn, "")',
  'ingress_application_gateway.ingress_application_gateway_identity': addonIdentity('ingressApplicationGateway'),
  'key_vault_secrets_provider.secret_identity': addonIdentity('azureKeyvaultSecretsProvider'),
  kube_admin_config: `${HAS_ADMIN} ? ${parsed('admin_credentials')} : []`,
  kube_admin_config_raw: `${HAS_ADMIN} ? ${kubeconfig('admin_credentials')} : ""`,
  kube_config: parsed('credentials'),
  kube_config_raw: kubeconfig('credentials'),
  kubelet_identity: ifManaged('lookup.live.output.properties.identityProfile.kubeletidentity'),
  node_resource_group: NODE_GROUP,
  node_resource_group_id: `"/subscriptions/\${split("/", self.id)[2]}/resourceGroups/\${${NODE_GROUP}}"`,
  oidc_issuer_url: 'try(self.output.properties.oidcIssuerProfile.issuerURL, "")',
  'oms_agent.oms_agent_identity': `try(${identityAt('self.output.properties.addonProfiles.omsagent.identity')}, [])`,
  portal_fqdn: 'self.output.properties.azurePortalFQDN',
  private_fqdn: 'private_cluster_enabled ? self.output.properties.privateFQDN : ""',
  'web_app_routing.web_app_routing_identity': ifManaged('self.output.properties.ingressProfile.webAppRouting.identity'),
}
