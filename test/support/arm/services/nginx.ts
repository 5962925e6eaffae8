import {objectsAt, textAt} from '../document.js'
import type {Service} from '../service.js'

export default {
  types: {
    'Nginx.NginxPlus/nginxDeployments': {
      defaults: {properties: {autoUpgradeProfile: {upgradeChannel: 'stable'}, enableDiagnosticsSupport: false}},
      computed(deployment) {
        const [frontend] = objectsAt(deployment, 'properties.networkProfile.frontEndIPConfiguration.privateIPAddresses')
        return {
          properties: {
            dataplaneApiEndpoint: `https://${deployment.name}.nginxaas.example/`,
            ipAddress: textAt(frontend, 'privateIPAddress') ?? '203.0.113.80',
            nginxVersion: '1.27.4 (nginx-plus-r34)',
          },
        }
      },
    },
  },
} satisfies Service
