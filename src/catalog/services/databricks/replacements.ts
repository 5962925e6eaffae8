import {inProperties, oneWay, type Replacements} from '../../replacement.js'

const parameters = (...names: string[]) => inProperties(...names.map((name) => `parameters.${name}.value`))

const PROFILE = 'properties.enhancedSecurityCompliance.complianceSecurityProfile'

export const replacements: Replacements = {
  databricks_workspace: {
    replacedBy: parameters('loadBalancerBackendPoolName', 'loadBalancerId', 'requireInfrastructureEncryption'),
    replacedOnceSet: [
      'properties.managedResourceGroupId',
      ...parameters('amlWorkspaceId', 'customPrivateSubnetName', 'customPublicSubnetName', 'customVirtualNetworkId'),
      ...parameters('natGatewayName', 'publicIpName', 'storageAccountName', 'vnetAddressPrefix'),
    ],
    replacedWhen: {
      compliance: oneWay(`${PROFILE}.value`, 'value == "Enabled"'),
      paid: oneWay('sku.name', 'value != "trial"'),
    },
  },
}
