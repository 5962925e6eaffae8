import {expect} from 'chai'

import {valueAt} from '../../src/model/json/json-path.js'
import {converted, GROUP_ID} from './converted.js'

describe('a body that must say what Azure gives back', () => {
  it("has Azure's Consumption profile beside any other, and only once", async () => {
    const {resourcesOf} = await converted(`
variable "profiles" { type = map(string) }

resource "azurerm_container_app_environment" "this" {
  name                = "apps"
  resource_group_name = azurerm_resource_group.this.name
  location            = "westeurope"
  dynamic "workload_profile" {
    for_each = var.profiles
    content {
      name                  = workload_profile.key
      workload_profile_type = workload_profile.value
    }
  }
}`)
    const names = (profiles: Record<string, string>) => {
      const [environment] = resourcesOf('Microsoft.App/managedEnvironments', {profiles})
      const list = valueAt(environment?.body, ['properties', 'workloadProfiles'])
      return Array.isArray(list) && list.map(({name}) => name)
    }
    expect(names({big: 'D4'})).to.deep.equal(['big', 'Consumption'])
    expect(names({Consumption: 'Consumption'})).to.deep.equal(['Consumption'])
    expect(names({})).to.deep.equal([])
  })

  it("names a database's SKU in parts", async () => {
    const {resourcesOf} = await converted(`
variable "sku" { type = string }

resource "azurerm_mssql_database" "this" {
  name      = "db"
  server_id = "${GROUP_ID}/providers/Microsoft.Sql/servers/s"
  sku_name  = var.sku
}`)
    const skuFor = (sku: string) => valueAt(resourcesOf('Microsoft.Sql/servers/databases', {sku})[0]?.body, ['sku'])
    expect(skuFor('GP_S_Gen5_2')).to.deep.equal({name: 'GP_S_Gen5', capacity: 2})
    expect(skuFor('S1')).to.deep.equal({name: 'Standard', capacity: 20})
    expect(skuFor('ElasticPool')).to.deep.equal({name: 'ElasticPool'})
  })

  it("lists a diagnostic setting's idle categories, by a lookup that no edit of its target puts off", async () => {
    const {files} = await converted(`
resource "azurerm_monitor_diagnostic_setting" "this" {
  name               = "audit"
  target_resource_id = azurerm_resource_group.this.id
  storage_account_id = "${GROUP_ID}/providers/Microsoft.Storage/storageAccounts/logs"
  enabled_log {
    category = "AuditEvent"
  }
}`)
    const [code = '', lookup = ''] = String(files['main.tf']).split('data "azapi_resource" "idle_categories"')
    expect(code).to.include('try(data.azapi_resource.idle_categories.output.logs, [])')
    expect(code).to.include('this_id = azapi_resource.this.id')
    expect(lookup).to.match(/parent_id += local\.this_id\n +ignore_not_found = true/)
    expect(lookup).to.include('jsonencode(["AuditEvent"])')
  })
})
