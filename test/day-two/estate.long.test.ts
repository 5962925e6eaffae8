import {expect} from 'chai'

import {describeTier} from '../support/index.js'
import {azurermBlocksIn, Twins} from './twins.js'

const PASSWORDS = {passwords: [{name: 'password1', expiry: '2030-01-01T00:00:00Z'}]}

describeTier(3, 'day two of an estate', () => {
  const twins = new Twins('estate')

  it('converts at least 20 of its 29 blocks by default, with an empty plan and no write', async () => {
    const {deployment, counts, writes} = await twins.migrated.default()
    expect(azurermBlocksIn(await twins.original())).to.equal(29)
    expect(azurermBlocksIn(deployment)).to.be.at.most(9)
    expect({counts, writes}).to.deep.equal({counts: '0/0/0', writes: []})
  })

  it('converts every block once the prices are paid, and deletes nothing', async () => {
    const {deployment, writes} = await twins.migrated.paid()
    expect(azurermBlocksIn(deployment)).to.equal(0)
    expect(writes.filter((write) => write.startsWith('DELETE'))).to.deep.equal([])
  })

  twins.compare({
    'deletes a rule, a route and a pool while their parents are edited': {
      steps: [
        {
          variables: {
            net_tags: {x: 'y'},
            tags: {env: 'prod2'},
            rules: {https: {priority: 100, port: '443'}, rdp: {priority: 120, port: '3389'}},
            routes: {default: '0.0.0.0/0'},
            containers: {logs: null, data: null},
            pools: ['api'],
            lb_rules: {api: {port: 8443, pool: 'api'}},
            token_enabled: false,
          },
        },
      ],
    },
    'replaces what has a fixed property changed': {
      replaces: true,
      steps: [
        {
          variables: {
            ops_principal: '33333333-3333-3333-3333-333333333333',
            identity_name: 'id-app2',
            pe_subnet: 'app',
            replication: 'ZRS',
          },
        },
      ],
    },
    'cannot replace an address that the balancer uses': {
      replaces: true,
      refusedWith: 'PublicIPAddressCannotBeDeleted',
      steps: [{variables: {zones: ['1', '2']}}],
    },
    'takes a key out of a map again': {
      steps: [{variables: {containers: {logs: null, data: {owner: 'data', team: 'x'}}}}, {}],
    },
    'keeps the passwords of a token that it disables': {
      steps: [{drift: {'tokens/ci-token': {properties: {credentials: PASSWORDS}}}, variables: {token_enabled: false}}],
    },
    'leaves alone the DNS servers that another set, and turns an admin user off again': {
      steps: [
        {
          drift: {
            'virtualNetworks/vnet': {properties: {dhcpOptions: {dnsServers: ['10.0.0.53']}}},
            'registries/acrproddaytwo': {properties: {adminUserEnabled: true}},
          },
        },
        {variables: {net_tags: {x: 'y'}}},
      ],
    },
    'closes a rule that was opened by hand, and puts a security group back on its subnet': {
      overlaps: true,
      steps: [
        {
          drift: {
            'securityRules/ssh': {properties: {destinationPortRange: '*'}},
            'subnets/app': {properties: {networkSecurityGroup: null}},
          },
        },
      ],
    },
    'updates only what a tag changes': {onlyTags: true, steps: [{variables: {tags: {env: 'prod2'}}}]},
    'deploys from nothing': {fromNothing: true, overlaps: true, steps: [{}]},
    'destroys all': {overlaps: true, purges: true, steps: [{destroy: true}]},
  })
})
