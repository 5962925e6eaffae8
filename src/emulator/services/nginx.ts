import {at, objectsAt, textAt} from '../document.js'
import type {EmulatedService} from '../service.js'

const FIREWALL = {componentVersions: {wafEngineVersion: '11.240.0', wafNginxVersion: '5.264.0'}}

export default {
  types: {
    'Nginx.NginxPlus/nginxDeployments': {
      uses: [
        'properties.networkProfile.frontEndIPConfiguration.publicIPAddresses.id',
        'properties.networkProfile.networkInterfaceConfiguration.subnetId',
      ],
      defaults: {properties: {autoUpgradeProfile: {upgradeChannel: 'stable'}, enableDiagnosticsSupport: false}},
      computed(deployment) {
        const [frontend] = objectsAt(deployment, 'properties.networkProfile.frontEndIPConfiguration.privateIPAddresses')
        return {
          properties: {
            dataplaneApiEndpoint: `https://${deployment.name}.nginxaas.example/`,
            ipAddress: textAt(frontend, 'privateIPAddress') ?? '203.0.113.80',
            nginxAppProtect: at(deployment, 'properties.nginxAppProtect') && {webApplicationFirewallStatus: FIREWALL},
            nginxVersion: '1.27.4 (nginx-plus-r34)',
          },
        }
      },
    },
  },
} satisfies EmulatedService
