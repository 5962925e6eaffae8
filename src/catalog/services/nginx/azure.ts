import {type FactsByType, SERVER_SET} from '../../arm/fact.js'

export const azure: FactsByType = {
  'Nginx.NginxPlus/nginxDeployments': {
    properties: {
      autoUpgradeProfile: {upgradeChannel: 'stable'},
      enableDiagnosticsSupport: false,
      managedResourceGroup: SERVER_SET,
    },
  },
}
