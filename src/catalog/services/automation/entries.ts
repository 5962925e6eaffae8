import type {Entries} from '../../entry.js'
import {orOff} from '../../idioms/unset.js'

const KEY = 'split("/", key.key_vault_key_id)'

const KEY_IDENTITY = orOff(
  'one([for key in encryption : { userAssignedIdentity = key.user_assigned_identity_id } if key.user_assigned_identity_id != null])',
  'properties.encryption.identity',
  '{userAssignedIdentity: `null`}',
)

export const entries: Entries = {
  automation_account: {
    type: 'Microsoft.Automation/automationAccounts@2024-10-23',
    body: `{
      properties = {
        sku                 = { name = sku_name }
        publicNetworkAccess = public_network_access_enabled
        disableLocalAuth    = !local_authentication_enabled
        encryption = {
          keySource = present(encryption) ? "Microsoft.Keyvault" : "Microsoft.Automation"
          identity  = written(encryption) ? ${KEY_IDENTITY} : optional(null)
          keyVaultProperties = optional(one([
            for key in encryption : { keyvaultUri = "https://\${${KEY}[2]}", keyName = ${KEY}[4], keyVersion = kept(try(${KEY}[5], "")) }
          ]))
        }
      }
    }`,
    watched: [{path: 'properties.encryption', keys: ['keyVersion', 'userAssignedIdentity']}],
    defaults: {local_authentication_enabled: true, public_network_access_enabled: true},
    ignored: {'encryption.key_source': 'azurerm takes the source from whether there is a key.'},
    attributes: {hybrid_service_url: 'self.output.properties.automationHybridServiceUrl'},
  },
}
