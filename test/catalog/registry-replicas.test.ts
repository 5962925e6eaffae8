import {expect} from 'chai'

import {converted, GROUP_ID} from './converted.js'

const REPLICAS = 'Microsoft.ContainerRegistry/registries/replications'
const REGISTRY_ID = `${GROUP_ID}/providers/Microsoft.ContainerRegistry/registries/images`

const registry = (blocks: string) => `resource "azurerm_container_registry" "this" {
  name                = "images"
  resource_group_name = azurerm_resource_group.this.name
  location            = "westeurope"
  sku                 = "Premium"
${blocks}
}`

const listed = (locations: readonly string[]) =>
  registry(locations.map((location) => `georeplications {\nlocation = "${location}"\n}`).join('\n'))

const FROM_INPUT = `variable "replicas" {
  type = list(object({ location = string, zonal = optional(bool) }))
}

${registry(`dynamic "georeplications" {
  for_each = var.replicas
  content {
    location                = georeplications.value.location
    zone_redundancy_enabled = georeplications.value.zonal
  }
}`)}`

const CASES = {
  'no replicas': {locations: [], keys: []},
  'a display name': {locations: ['East US'], keys: ['eastus']},
  'two replicas': {locations: ['East US', 'westus'], keys: ['eastus', 'westus']},
  'the other order and spelling': {locations: ['West US', 'eastus'], keys: ['eastus', 'westus']},
  'one region in two spellings': {locations: ['East US', 'eastus'], keys: ['eastus']},
}

describe("a registry's replicas", () => {
  for (const [name, {locations, keys}] of Object.entries(CASES)) {
    const expected = keys.map((key) => [key, key, key])

    it(`are keyed and named by region, from blocks with ${name}`, async () => {
      const replicas = (await converted(listed(locations))).resourcesOf(REPLICAS)
      expect(replicas.map(({key, name, location}) => [key, name, location])).to.have.deep.members(expected)
    })

    it(`are keyed and named by region, from an input with ${name}`, async () => {
      const inputs = {replicas: locations.map((location) => ({location}))}
      const replicas = (await converted(FROM_INPUT)).resourcesOf(REPLICAS, inputs)
      expect(replicas.map(({key, name, location}) => [key, name, location])).to.have.deep.members(expected)
    })
  }

  it('have no block when the registry has none', async () => {
    const {files} = await converted(listed([]))
    expect(files['main.tf']).to.include('Microsoft.ContainerRegistry/registries@').and.not.include(REPLICAS)
  })

  it("keep their own settings, and azurerm's defaults", async () => {
    const inputs = {replicas: [{location: 'West US', zonal: true}, {location: 'eastus'}]}
    const replicas = (await converted(FROM_INPUT)).resourcesOf(REPLICAS, inputs)
    expect(Object.fromEntries(replicas.map(({key, body}) => [key, body]))).to.deep.equal({
      eastus: {properties: {regionEndpointEnabled: false, zoneRedundancy: 'Disabled'}},
      westus: {properties: {regionEndpointEnabled: false, zoneRedundancy: 'Enabled'}},
    })
  })

  it('are imported, each under its region', async () => {
    const {files} = await converted(listed(['West US', 'East US']), {
      'azurerm_resource_group.this': {id: GROUP_ID, name: 'rg', location: 'westeurope'},
      'azurerm_container_registry.this': {
        id: REGISTRY_ID,
        name: 'images',
        resource_group_name: 'rg',
        georeplications: [{location: 'eastus'}, {location: 'westus'}],
      },
    })
    const imports = [...(files['azshift.imports.tf'] ?? '').matchAll(/to = (\S+)\s+id = "([^?"]+)/g)]
    expect(imports.map(([, to, id]) => [to, id])).to.have.deep.members(
      ['eastus', 'westus'].map((key) => [`azapi_resource.replication["${key}"]`, `${REGISTRY_ID}/replications/${key}`]),
    )
  })
})
