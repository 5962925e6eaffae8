import type {Entries, Mapping} from '../../entry.js'
import {enabled} from '../../idioms/enabled.js'

const repository = (block: string, type: string, own: string): Mapping => `[
  for repository in ${block} : {
    type                = "${type}"
    accountName         = repository.account_name
    repositoryName      = repository.repository_name
    collaborationBranch = repository.branch_name
    rootFolder          = repository.root_folder
    disablePublish      = !repository.publishing_enabled
    ${own}
  }
]`

const GITHUB = repository('github_configuration', 'FactoryGitHubConfiguration', 'hostName = repository.git_url')
const DEVOPS = repository(
  'vsts_configuration',
  'FactoryVSTSConfiguration',
  'projectName = repository.project_name\ntenantId = repository.tenant_id',
)

/** A resource of its own may set the key, while the factory names only the identity. */
const ofKey = (key: string, value: Mapping): Mapping =>
  `customer_managed_key_id != null ? ${value} : current("properties.encryption.${key}")`

const HAS_KEY = `(
  customer_managed_key_id != null
  || (customer_managed_key_identity_id != null && current("properties.encryption.keyName") != null)
)`

/** `vaultEnd` follows the host in a vault's URL. */
export const encryption = (vaultEnd = ''): Mapping => `live(!${HAS_KEY} ? null : {
  vaultBaseUrl = ${ofKey('vaultBaseUrl', `"https://\${split("/", customer_managed_key_id)[2]}${vaultEnd}"`)}
  keyName      = ${ofKey('keyName', 'split("/", customer_managed_key_id)[4]')}
  keyVersion   = kept(${ofKey('keyVersion', 'try(split("/", customer_managed_key_id)[5], "")')})
  identity     = live(customer_managed_key_identity_id != null ? { userAssignedIdentity = customer_managed_key_identity_id } : null)
})`

export const entries: Entries = {
  data_factory: {
    type: 'Microsoft.DataFactory/factories@2018-06-01',
    role: 'factory',
    body: `{
      properties = {
        publicNetworkAccess  = ${enabled('public_network_enabled')}
        encryption           = ${encryption()}
        purviewConfiguration = purview_id != null ? { purviewResourceId = purview_id } : null
        repoConfiguration    = kept(one(concat(${GITHUB}, ${DEVOPS})))
        globalParameters = exact(once({
          for parameter in global_parameter : parameter.name => { type = parameter.type, value = parameter.value }
        }, "global_parameters"))
      }
    }`,
    watched: [
      'properties.purviewConfiguration.purviewResourceId',
      {path: 'properties.repoConfiguration', keys: ['repositoryName', 'hostName']},
    ],
    defaults: {
      'github_configuration.git_url': '',
      'github_configuration.publishing_enabled': true,
      managed_virtual_network_enabled: false,
      public_network_enabled: true,
      'vsts_configuration.publishing_enabled': true,
    },
    staysWhen: {
      managed_virtual_network_enabled:
        'It may have a managed virtual network. Azure cannot delete one, so an azapi block for it would fail on destroy.',
    },
  },
}
