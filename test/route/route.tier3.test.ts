import {expect} from 'chai'

import {routeOf} from '../../src/route/route.js'
import {describeTier, withSandbox} from '../support/index.js'
import {instanceOf, OWNER_CASES} from './instances.js'

const PROVIDERS = `terraform {
  required_providers {
    azapi = { source = "Azure/azapi" }
  }
}
provider "azurerm" {
  features {}
}`

describeTier(3, 'the routes, against azapi', () => {
  it('adopts each resource under the id that its route names', async () => {
    const cases = Object.values(OWNER_CASES).map(([type, given], index) => {
      const instance = instanceOf(type, given)
      const {route, armId} = routeOf(instance, {secrets: true}) ?? {}
      return {name: `case${index}`, instance, route, id: armId ?? expect.fail(`${type} has no id.`)}
    })
    const code = cases.map(({name, instance, route, id}) => {
      const block =
        route === 'move'
          ? `moved {\nfrom = ${instance.address.type}.${name}`
          : `import {\nid = "${id.text}?api-version=2020-01-01"`
      return `${block}\nto = azapi_resource.${name}\n}
        resource "azapi_resource" "${name}" {
          type                      = "${id.type}@2020-01-01"
          name                      = "${id.name}"
          parent_id                 = "${id.parentId}"
          schema_validation_enabled = false
        }`
    })
    const resources = cases
      .filter(({route}) => route === 'move')
      .map(({name, instance: {address, attributes}}) => ({
        mode: 'managed',
        type: address.type,
        name,
        provider: 'provider["registry.terraform.io/hashicorp/azurerm"]',
        instances: [{schema_version: 0, attributes}],
      }))
    const files = {
      'main.tf': [PROVIDERS, ...code, ''].join('\n'),
      'terraform.tfstate': JSON.stringify({version: 4, serial: 1, lineage: 'routes', resources}),
    }

    await withSandbox({files}, async (box) => {
      box.arm.store.load(cases.map(({id}) => [id.text.toLowerCase(), {id: id.text, name: id.name, type: id.type}]))
      await box.init()
      const {counts, json} = await box.plan()
      const changes: {name: string; change: {before: {id: string}}}[] = JSON.parse(json).resource_changes
      expect(counts).to.match(/^0\/\d+\/0$/)
      expect(new Map(changes.map(({name, change}) => [name, change.before.id]))).to.deep.equal(
        new Map(cases.map(({name, id}) => [name, id.text])),
      )
    })
  })
})
