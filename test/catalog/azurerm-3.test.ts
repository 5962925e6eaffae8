import {expect} from 'chai'

import {catalogTypes, entryOf, shortType} from '../../src/catalog/entries.js'
import {at} from '../../src/emulator/document.js'
import {loadParser} from '../../src/hcl/parse.js'
import {coverageFindings} from '../oracle/coverage.js'
import {readFixture} from '../oracle/fixture.js'
import {recordedRelease} from '../oracle/release.js'
import {converted, GROUP_ID} from './converted.js'

const pinned = (version: string) => `terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "${version}" }
  }
}
`

const block = (type: string, lines: string) => `resource "azurerm_${type}" "this" {\nname = "this"\n${lines}\n}\n`

const IN_GROUP = 'resource_group_name = azurerm_resource_group.this.name'
const PLACED = `${IN_GROUP}\nlocation = "westeurope"`
const SUBNET = `${IN_GROUP}\nvirtual_network_name = "vnet"\naddress_prefixes = ["10.0.0.0/24"]`
const ACCOUNT = `${PLACED}\naccount_tier = "Standard"\naccount_replication_type = "LRS"`
const APP = `${PLACED}\nservice_plan_id = "${GROUP_ID}/providers/Microsoft.Web/serverfarms/plan"`

const SUBNETS = 'Microsoft.Network/virtualNetworks/subnets'

const ARM_TYPES = {
  cognitive_deployment: 'Microsoft.CognitiveServices/accounts/deployments',
  container_registry: 'Microsoft.ContainerRegistry/registries',
  kubernetes_cluster_node_pool: 'Microsoft.ContainerService/managedClusters/agentPools',
  lb: 'Microsoft.Network/loadBalancers',
  linux_web_app: 'Microsoft.Web/sites',
  monitor_diagnostic_setting: 'Microsoft.Insights/diagnosticSettings',
  public_ip: 'Microsoft.Network/publicIPAddresses',
  route_table: 'Microsoft.Network/routeTables',
  servicebus_queue: 'Microsoft.ServiceBus/namespaces/queues',
  storage_account: 'Microsoft.Storage/storageAccounts',
  subnet: SUBNETS,
}

async function bodyOf(type: keyof typeof ARM_TYPES, lines: string, version = '3.117.1') {
  const {resourcesOf} = await converted(pinned(version) + block(type, lines))
  const [resource] = resourcesOf(ARM_TYPES[type])
  expect(resource, `azurerm_${type} converts`).to.not.equal(undefined)
  return resource?.body
}

const BODIES = [
  ['public_ip', `${PLACED}\nallocation_method = "Dynamic"`, 'sku.name', 'Basic'],
  ['lb', PLACED, 'sku.name', 'Basic'],
  ['subnet', SUBNET, 'properties.privateEndpointNetworkPolicies', 'Enabled'],
  [
    'subnet',
    `${SUBNET}\nenforce_private_link_endpoint_network_policies = true`,
    'properties.privateEndpointNetworkPolicies',
    'Disabled',
  ],
  [
    'subnet',
    `${SUBNET}\nprivate_endpoint_network_policies_enabled = false`,
    'properties.privateEndpointNetworkPolicies',
    'Disabled',
  ],
  [
    'subnet',
    `${SUBNET}\nenforce_private_link_service_network_policies = true`,
    'properties.privateLinkServiceNetworkPolicies',
    'Disabled',
  ],
  ['route_table', `${PLACED}\ndisable_bgp_route_propagation = true`, 'properties.disableBgpRoutePropagation', true],
  ['route_table', `${PLACED}\nbgp_route_propagation_enabled = false`, 'properties.disableBgpRoutePropagation', true],
  ['storage_account', ACCOUNT, 'properties.allowCrossTenantReplication', true],
  [
    'storage_account',
    `${ACCOUNT}\nenable_https_traffic_only = false\nhttps_traffic_only_enabled = null`,
    'properties.supportsHttpsTrafficOnly',
    false,
  ],
  [
    'servicebus_queue',
    'namespace_id = "/namespace"\nenable_partitioning = true',
    'properties.enablePartitioning',
    true,
  ],
  [
    'container_registry',
    `${PLACED}\nsku = "Premium"\nretention_policy {\nenabled = true\n}`,
    'properties.policies.retentionPolicy',
    {status: 'enabled', days: 7},
  ],
  [
    'cognitive_deployment',
    'cognitive_account_id = "/account"\nmodel {\nformat = "OpenAI"\nname = "gpt"\n}\nscale {\ntype = "Standard"\n}',
    'sku',
    {name: 'Standard', capacity: 1},
  ],
  [
    'kubernetes_cluster_node_pool',
    'kubernetes_cluster_id = "/cluster"\nvm_size = "B2s"\nenable_auto_scaling = true\nmin_count = 1\nmax_count = 4',
    'properties.maxCount',
    4,
  ],
  [
    'linux_web_app',
    `${APP}\nsite_config {\napplication_stack {\ndocker_image = "web"\ndocker_image_tag = "2"\n}\n}`,
    'properties.siteConfig.linuxFxVersion',
    'DOCKER|web:2',
  ],
] as const

describe('the catalogue under azurerm 3', () => {
  before(loadParser)

  it('accounts for every argument, and has a fixture that sets each that it maps', () => {
    const types = catalogTypes().filter((type) => entryOf(type, 3))
    const gaps = types.flatMap((type) => coverageFindings(readFixture(shortType(type), recordedRelease(3)), 3))
    expect(types).to.include('azurerm_subnet')
    // azurerm 3 takes this one only in an update, which the oracle does not make.
    expect(gaps.map(({message}) => message)).to.deep.equal(['ingress.traffic_weight.revision_suffix'])
  })

  for (const [type, lines, path, sent] of BODIES) {
    it(`sends ${JSON.stringify(sent)} as ${path} of a ${type} that ends in ${lines.split('\n').at(-1)}`, async () => {
      expect(at(await bodyOf(type, lines), path)).to.deep.equal(sent)
    })
  }

  it('reads an attribute under a name that the code did not use to set it', async () => {
    const output = 'output "policies" {\nvalue = azurerm_subnet.this.private_endpoint_network_policies\n}\n'
    const subnet = block('subnet', `${SUBNET}\nenforce_private_link_endpoint_network_policies = true`)
    const {files} = await converted(pinned('~> 3.117') + subnet + output)
    expect(files['main.tf']).to.match(/value = "Disabled"/)
  })

  it('leaves a cluster on azurerm that signs in through its own applications', async () => {
    const lines = `${PLACED}\ndns_prefix = "apps"\ndefault_node_pool {\nname = "system"\nvm_size = "B2s"\n}
azure_active_directory_role_based_access_control {\nclient_app_id = "client"\n}`
    const {files} = await converted(pinned('~> 3.117') + block('kubernetes_cluster', lines))
    expect(files['main.tf']).to.include('resource "azurerm_kubernetes_cluster" "this"')
  })

  it('does not open a restricted app under a release that had no default action', async () => {
    const lines = `${APP}\nsite_config {\nip_restriction {\nip_address = "203.0.113.0/24"\n}\n}`
    const path = 'properties.siteConfig.ipSecurityRestrictionsDefaultAction'
    expect(at(await bodyOf('linux_web_app', lines, '3.90.0'), path)).to.equal(undefined)
    expect(at(await bodyOf('linux_web_app', lines, '3.95.0'), path)).to.equal('Allow')
  })

  it('sends a log block that is switched off', async () => {
    const body = 'target_resource_id = "/target"\nlog {\ncategory = "Audit"\nenabled = false\n}'
    const {files} = await converted(pinned('3.117.1') + block('monitor_diagnostic_setting', body), {})
    expect(files['main.tf']).to.match(/logs = concat\(\s*\[\s*\{\s*category += "Audit",?\s+enabled += false/)
  })

  describe('a subnet whose code is silent on its policies', () => {
    const id = (name: string) => `${GROUP_ID}/providers/Microsoft.Network/virtualNetworks/vnet/subnets/${name}`
    const deployed = async (version: string, attributes: object) => {
      const {resourcesOf} = await converted(pinned(version) + block('subnet', SUBNET), {
        'azurerm_resource_group.this': {id: GROUP_ID, name: 'rg', location: 'westeurope'},
        'azurerm_subnet.this': {id: id('this'), name: 'this', ...attributes},
      })
      return at(resourcesOf(SUBNETS)[0]?.body, 'properties')
    }

    it('keeps the value that the state has', async () => {
      const stored = {private_endpoint_network_policies: 'RouteTableEnabled', default_outbound_access_enabled: true}
      expect(await deployed('3.117.1', stored)).to.include({
        privateEndpointNetworkPolicies: 'RouteTableEnabled',
        defaultOutboundAccess: true,
      })
    })

    it('keeps it under an older name, and sends nothing that the release did not have', async () => {
      const properties = await deployed('3.75.0', {enforce_private_link_endpoint_network_policies: true})
      expect(properties).to.include({privateEndpointNetworkPolicies: 'Disabled'})
      expect(properties).to.not.have.property('defaultOutboundAccess')
    })
  })
})
