import {expect} from 'chai'

import {converted} from './converted.js'

const PLACE = `resource_group_name = azurerm_resource_group.this.name
  location = "westeurope"`

/** Whether the block writes while Azure has these properties. */
async function forcesWrite(code, armType, properties) {
  const [resource] = (await converted(code, undefined, {properties})).resourcesOf(armType)
  expect(resource.body).to.have.property('properties')
  return 'name' in resource.body
}

describe("an argument that is JSON of the user's own", () => {
  const DASHBOARDS = 'Microsoft.Portal/dashboards'
  const dashboard = (json: string) => `resource "azurerm_portal_dashboard" "overview" {
    name = "overview"
    ${PLACE}
    dashboard_properties = ${json}
  }`

  it('goes into the body as an object, where the code only encoded it', async () => {
    const {files, resourcesOf} = await converted(dashboard('jsonencode({ lenses = { "0" = { order = 0 } } })'))
    expect(files['main.tf']).not.to.include('jsondecode')
    expect(resourcesOf(DASHBOARDS)[0].body).to.deep.equal({properties: {lenses: {0: {order: 0}}}})
  })

  it('is decoded, where it is a text', async () => {
    const {files} = await converted(dashboard('file("dashboard.json")'))
    expect(files['main.tf']).to.match(/jsondecode\(.*file\("dashboard\.json"\)/)
  })

  it('makes a dashboard write while Azure has a part that the code has dropped', async () => {
    const code = dashboard('jsonencode({ lenses = { "0" = { order = 0 } } })')
    const stated = {0: {order: 0}}
    expect(await forcesWrite(code, DASHBOARDS, {lenses: stated, provisioningState: 'Succeeded'})).to.equal(false)
    expect(await forcesWrite(code, DASHBOARDS, {lenses: {...stated, 1: {order: 1}}})).to.equal(true)
  })
})

describe('a data collection rule', () => {
  const RULES = 'Microsoft.Insights/dataCollectionRules'
  const rule = (sources = '') => `resource "azurerm_monitor_data_collection_rule" "metrics" {
    name = "metrics"
    ${PLACE}
    destinations {
      azure_monitor_metrics {
        name = "metrics"
      }
    }
    data_flow {
      streams = ["Microsoft-InsightsMetrics"]
      destinations = ["metrics"]
    }
    ${sources}
  }`

  it('states that it has no sources, so that one which is added in Azure shows', async () => {
    const [{body}] = (await converted(rule())).resourcesOf(RULES)
    expect(body).to.have.nested.property('properties.dataSources', null)
  })

  it('writes while Azure has a filter on labels that the code lacks', async () => {
    const code = rule(`data_sources {
      prometheus_forwarder {
        name = "prometheus"
        streams = ["Microsoft-PrometheusMetrics"]
      }
    }`)
    const holding = (labelIncludeFilter) => ({
      dataSources: {prometheusForwarder: [{name: 'prometheus', labelIncludeFilter}]},
      destinations: {azureMonitorMetrics: {name: 'metrics'}},
    })
    expect(await forcesWrite(code, RULES, holding({}))).to.equal(false)
    expect(await forcesWrite(code, RULES, holding({microsoft_metrics_include_label: 'web'}))).to.equal(true)
  })
})
