import {at} from '../document.js'
import {type EmulatedService, GUID, guidFor, type Resource} from '../service.js'

const parameter = (name: string) => `properties.parameters.${name}.value`

const identity = ({id}: Resource, purpose: string) => ({
  principalId: guidFor(id, purpose),
  tenantId: GUID,
  type: 'SystemAssigned',
})

export default {
  types: {
    'Microsoft.Databricks/workspaces': {
      needs: [parameter('customVirtualNetworkId'), 'properties.accessConnector.id'],
      fixed: [
        'properties.managedResourceGroupId',
        ...['customVirtualNetworkId', 'requireInfrastructureEncryption', 'storageAccountName'].map(parameter),
      ],
      // The defaults are those of azurerm's documentation.
      defaults: {
        properties: {
          parameters: {
            enableNoPublicIp: {value: true},
            natGatewayName: {value: 'nat-gateway'},
            publicIpName: {value: 'nat-gw-public-ip'},
            storageAccountName: {value: 'dbstorage0123abcd'},
            storageAccountSkuName: {value: 'Standard_GRS'},
            vnetAddressPrefix: {value: '10.139'},
          },
        },
      },
      computed: (workspace) => ({
        properties: {
          workspaceId: '1234567890123456',
          workspaceUrl: `${workspace.name}.databricks.localhost`,
          ...(at(workspace, parameter('prepareEncryption')) === true && {
            storageAccountIdentity: identity(workspace, 'storage'),
          }),
          ...(at(workspace, 'properties.encryption.entities.managedDisk') !== undefined && {
            diskEncryptionSetId: `${at(workspace, 'properties.managedResourceGroupId')}/providers/Microsoft.Compute/diskEncryptionSets/databricks`,
            managedDiskIdentity: identity(workspace, 'disk'),
          }),
        },
      }),
    },
  },
} satisfies EmulatedService
