import {expect} from 'chai'

import {GUID} from '../../src/emulator/service.js'
import {finish, migrate} from '../../src/index.js'
import {describeTier, withSandbox} from '../support/index.js'

const SHARED = `/subscriptions/${GUID}/resourceGroups/shared`
const NETWORK = `${SHARED}/providers/Microsoft.Network`
const POLICIES = {privateEndpointNetworkPolicies: 'Disabled', privateLinkServiceNetworkPolicies: 'Enabled'}

const EXISTING = {
  [SHARED]: {location: 'westeurope', tags: {owner: 'platform'}},
  [`${NETWORK}/virtualNetworks/hub`]: {
    location: 'westeurope',
    properties: {addressSpace: {addressPrefixes: ['10.0.0.0/16']}},
  },
  [`${NETWORK}/virtualNetworks/hub/subnets/web`]: {properties: {addressPrefix: '10.0.1.0/24', ...POLICIES}},
  [`${NETWORK}/virtualNetworks/hub/subnets/db`]: {properties: {addressPrefix: '10.0.2.0/24', ...POLICIES}},
  [`${NETWORK}/routeTables/empty`]: {location: 'westeurope', properties: {}},
  [`${NETWORK}/publicIPAddresses/bare`]: {
    location: 'westeurope',
    sku: {name: 'Standard'},
    properties: {publicIPAllocationMethod: 'Static'},
  },
}

const CODE = `terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.0" }
  }
}

provider "azurerm" {
  features {}
}

provider "azurerm" {
  alias   = "hub"
  use_msi = false
  features {}
}

variable "subnets" {
  type    = list(string)
  default = ["web", "db"]
}
variable "role" { default = "Reader" }
variable "stage" { default = "test" }
variable "subscription" { default = "" }

data "azurerm_client_config" "current" {}

data "azurerm_subscription" "current" {
  subscription_id = var.subscription
}

data "azurerm_resource_group" "shared" {
  name = "shared"
}

data "azurerm_virtual_network" "hub" {
  provider            = azurerm.hub
  count               = 1
  name                = "hub"
  resource_group_name = data.azurerm_resource_group.shared.name

  lifecycle {
    postcondition {
      condition     = contains(self.address_space, "10.0.0.0/16")
      error_message = "The hub has moved."
    }
  }
}

data "azurerm_subnet" "all" {
  for_each             = toset(var.subnets)
  name                 = each.key
  virtual_network_name = data.azurerm_virtual_network.hub[0].name
  resource_group_name  = data.azurerm_virtual_network.hub[0].resource_group_name
}

data "azurerm_route_table" "empty" {
  name                = "empty"
  resource_group_name = "shared"
}

data "azurerm_public_ip" "bare" {
  name                = "bare"
  resource_group_name = "shared"
}

data "azurerm_role_definition" "role" {
  name  = var.role
  scope = data.azurerm_subscription.current.id
}

data "azurerm_role_definition" "either" {
  for_each = {
    named = { name = "Contributor", id = null }
    given = { name = null, id = "acdd72a7-3385-48ef-bd42-f606fba81ae7" }
  }
  name               = each.value.name
  role_definition_id = each.value.id
}

resource "azurerm_user_assigned_identity" "app" {
  name                = "app"
  location            = data.azurerm_resource_group.shared.location
  resource_group_name = data.azurerm_resource_group.shared.name
  tags                = merge(data.azurerm_resource_group.shared.tags, { stage = var.stage })
}

locals {
  identity = azurerm_user_assigned_identity.app.name
}

data "azurerm_user_assigned_identity" "prompt" {
  name                = local.identity
  resource_group_name = "shared"
  depends_on          = [data.azurerm_resource_group.shared]
}

data "azurerm_subnet" "later" {
  name                 = "web"
  virtual_network_name = "hub"
  resource_group_name  = "shared"
  depends_on           = [azurerm_user_assigned_identity.app]
}

output "tenant" { value = data.azurerm_client_config.current.tenant_id }
output "role" { value = data.azurerm_role_definition.role.id }
output "roles" { value = [for role in data.azurerm_role_definition.either : [role.id, role.name, role.role_definition_id]] }
output "subnets" { value = data.azurerm_subnet.all }
output "prefixes" { value = { for name, subnet in data.azurerm_subnet.all : name => subnet.address_prefixes } }
output "networks" { value = data.azurerm_virtual_network.hub[*].dns_servers }
output "absent" { value = try(data.azurerm_virtual_network.hub[1].resource_group_name, "none") }
output "routes" { value = data.azurerm_route_table.empty }
output "address" { value = data.azurerm_public_ip.bare }
output "principal" { value = data.azurerm_user_assigned_identity.prompt.principal_id }
output "later_name" { value = data.azurerm_subnet.later.name }
output "later_place" {
  value = "\${data.azurerm_subnet.later.resource_group_name}/\${data.azurerm_subnet.later.virtual_network_name}"
}
output "later_id" { value = data.azurerm_subnet.later.id }
`

const outputsIn = ({
  json,
}: {
  json: string
}): [string, {actions: string[]} & Record<'after' | 'after_unknown' | 'before', unknown>][] =>
  Object.entries(JSON.parse(json).output_changes)
const unknownIn = (plan: {json: string}): string[] =>
  outputsIn(plan).flatMap(([name, change]) => (JSON.stringify(change.after_unknown).includes('true') ? [name] : []))

describeTier(3, 'converted data sources', () => {
  it('plan nothing, are known when they were, fail for what is missing, and free the root of azurerm', function () {
    this.timeout('20m')
    return withSandbox({files: {'main.tf': CODE}}, async (box) => {
      for (const [id, body] of Object.entries(EXISTING)) box.arm.store.put(id, body, '2025-01-01')
      await box.init()
      // A read through a local does not wait, under azurerm either.
      await box.apply(['-target=azurerm_user_assigned_identity.app'])
      await box.apply()
      const edit = ['-var', 'stage=live']
      expect(unknownIn(await box.plan(edit))).to.deep.equal(['later_id'])

      const {convert, verify} = await box.inside(() => migrate({dir: box.root, force: true}))
      expect(convert.dataSources.stayed).to.deep.equal([])
      expect([verify.grade, verify.findings]).to.deep.equal(['clean', []])
      await box.init()
      const first = await box.plan()
      expect(first.counts).to.equal('0/0/0')
      for (const [name, {before, after}] of outputsIn(first)) expect(after, name).to.deep.equal(before)
      // These hold a null or an empty collection, whose type Terraform stores again and does not show.
      const stored = outputsIn(first).flatMap(([name, {actions}]) => (actions.join() === 'no-op' ? [] : name))
      expect(stored).to.deep.equal(['address', 'networks', 'routes', 'subnets'])
      await box.apply()

      expect((await box.inside(() => finish({dir: box.root}))).freedOfAzurerm).to.deep.equal([box.root])
      expect(unknownIn(await box.plan(edit))).to.deep.equal(['later_id'])
      const {exitCode, stderr} = await box.terraform([
        'plan',
        '-no-color',
        '-var',
        'subnets=["gone"]',
        '-var',
        'role=Nobody',
      ])
      expect(exitCode).to.equal(1)
      expect(stderr).to.include('Resource not found').and.include('Invalid index')
    })
  })

  it('free a root that has nothing else', function () {
    this.timeout('20m')
    const code = `${CODE.slice(0, CODE.indexOf('variable'))}data "azurerm_subscription" "hub" {
  provider = azurerm.hub
}

output "tenant" { value = data.azurerm_subscription.hub.tenant_id }
`
    return withSandbox({files: {'main.tf': code}}, async (box) => {
      await box.init()
      await box.apply()
      const {verify} = await box.inside(() => migrate({dir: box.root, force: true}))
      expect([verify.grade, verify.findings]).to.deep.equal(['clean', []])
      // The state still names azurerm's data source, and the provider block that read it is gone.
      await box.inside(() => finish({dir: box.root}))
      expect(
        Object.values(box.files()).filter((text) => /(provider|data) "azurerm|hashicorp.azurerm", v/.test(text)),
      ).to.deep.equal([])
      await box.init()
      expect(outputsIn(await box.plan()).map(([, {actions}]) => actions)).to.deep.equal([['no-op']])
    })
  })
})
