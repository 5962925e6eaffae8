import {describeTier, GUID} from '../support/index.js'
import {Twins} from './twins.js'

const theirs = (path: string) => ({
  id: `/subscriptions/${GUID}/resourceGroups/rg-hub/providers/Microsoft.Network/${path}`,
})

const CONFIGURATION = {
  applicationSecurityGroups: [theirs('applicationSecurityGroups/web')],
  loadBalancerBackendAddressPools: [theirs('loadBalancers/hub/backendAddressPools/web')],
}

describeTier(3, 'day two of what others attach', () => {
  new Twins('links').compare({
    'keeps the links that came after the move': {
      steps: [
        {
          drift: {
            'subnets/app': {properties: {routeTable: theirs('routeTables/managed')}},
            'subnets/inline': {properties: {natGateway: theirs('natGateways/hub')}},
            'natGateways/nat': {properties: {publicIpAddresses: [theirs('publicIPAddresses/hub')]}},
            'loadBalancers/lb': {properties: {probes: [{name: 'theirs', properties: {protocol: 'Tcp', port: 80}}]}},
            'networkInterfaces/nic': {
              properties: {
                networkSecurityGroup: theirs('networkSecurityGroups/hub'),
                ipConfigurations: [{name: 'main', properties: CONFIGURATION}],
              },
            },
          },
          variables: {tags: {env: 'test'}, policies: 'Enabled'},
        },
      ],
    },
    'leaves the routes alone once a dynamic block has none': {
      steps: [{variables: {routes: {}}}, {variables: {routes: {}, tags: {env: 'test'}}}],
    },
  })
})
