import {expect} from 'chai'

import {at} from '../../src/emulator/document.js'
import {converted, GROUP_ID} from './converted.js'

const DEPLOYMENTS = 'Nginx.NginxPlus/nginxDeployments'

const deployment = (rest: string) => `resource "azurerm_nginx_deployment" "this" {
  name                = "web"
  resource_group_name = azurerm_resource_group.this.name
  location            = "westeurope"
${rest}
}`

const FROM_INPUTS = `variable "sku" {
  type = string
}

variable "capacity" {
  type = number
}

variable "profiles" {
  type = list(object({ name = string, min = number, max = number }))
}

${deployment(`sku      = var.sku
capacity = var.capacity

dynamic "auto_scale_profile" {
  for_each = var.profiles
  content {
    name         = auto_scale_profile.value.name
    min_capacity = auto_scale_profile.value.min
    max_capacity = auto_scale_profile.value.max
  }
}`)}`

const PROFILE = {name: 'day', min: 10, max: 40}
const AUTOSCALED = {profiles: [{name: 'day', capacity: {min: 10, max: 40}}]}

const CASES = [
  {name: 'a basic SKU', sku: 'basic_Monthly'},
  {name: 'a basic SKU with a capacity left in the code', sku: 'basic_Monthly', capacity: 20},
  {name: 'a fixed capacity', sku: 'standardv2_Monthly', capacity: 30, sent: {capacity: 30}},
  {name: 'an autoscale profile', sku: 'standardv2_Monthly', profile: PROFILE, sent: {autoScaleSettings: AUTOSCALED}},
]

function scalingOf(resources: readonly {body?: unknown}[]) {
  expect(resources).to.have.length(1)
  // A null sends nothing.
  const body = JSON.stringify(resources[0]?.body, (_, value) => value ?? undefined)
  return at(JSON.parse(body), 'properties.scalingProperties')
}

describe("an nginx deployment's scaling", () => {
  for (const {name, sku, capacity = null, profile, sent} of CASES) {
    it(`is ${sent ? 'kept' : 'left out'} for ${name}, in literals`, async () => {
      const block = profile ? `auto_scale_profile {\nname = "day"\nmin_capacity = 10\nmax_capacity = 40\n}` : ''
      const {resourcesOf} = await converted(deployment(`sku = "${sku}"\ncapacity = ${capacity}\n${block}`))
      expect(scalingOf(resourcesOf(DEPLOYMENTS))).to.deep.equal(sent)
    })

    it(`is ${sent ? 'kept' : 'left out'} for ${name}, from inputs`, async () => {
      const {resourcesOf} = await converted(FROM_INPUTS)
      const inputs = {sku, capacity, profiles: profile ? [profile] : []}
      expect(scalingOf(resourcesOf(DEPLOYMENTS, inputs))).to.deep.equal(sent)
    })
  }

  it("is Azure's own while the code has none, as under azurerm 4", async () => {
    const live = {scalingProperties: {capacity: 20}}
    const {resourcesOf} = await converted(deployment('sku = "standard_Monthly"'), undefined, {properties: live})
    expect(scalingOf(resourcesOf(DEPLOYMENTS))).to.deep.equal({capacity: 20})
  })

  it('is left out on a basic SKU whose azurerm 3 state holds a capacity of 20', async () => {
    const id = `${GROUP_ID}/providers/${DEPLOYMENTS}/web`
    const {files, resourcesOf} = await converted(deployment('sku = "basic_Monthly"'), {
      'azurerm_resource_group.this': {id: GROUP_ID, name: 'rg', location: 'westeurope'},
      'azurerm_nginx_deployment.this': {id, name: 'web', resource_group_name: 'rg', sku: 'basic_Monthly', capacity: 20},
    })
    expect(scalingOf(resourcesOf(DEPLOYMENTS))).to.equal(undefined)
    expect(files['main.tf']).to.include('from = azurerm_nginx_deployment.this').and.not.include('capacity')
  })
})
