import {expect} from 'chai'

import {at} from '../../src/emulator/document.js'
import {bare} from '../convert/snippets.js'
import {converted, GROUP_ID} from './converted.js'

const RULES = 'Microsoft.Insights/scheduledQueryRules'

const AZURERM_3 = `terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "3.117.1" }
  }
}
`

const ALERT = bare(
  'monitor_scheduled_query_rules_alert_v2',
  'slow',
  `name = "slow"
  resource_group_name = azurerm_resource_group.this.name
  location = "westeurope"
  scopes = ["${GROUP_ID}"]
  severity = 3
  evaluation_frequency = "PT5M"
  window_duration = "PT5M"
  criteria {
    query = "Heartbeat"
    time_aggregation_method = "Count"
    operator = "LessThan"
    threshold = 1
  }
  action {
    custom_properties = { team = "ops" }
  }`,
)

const SUBJECT = {'Email.Subject': 'Slow'}

async function bodyBeside(actions: Record<string, Record<string, string>>, pin = '') {
  const {resourcesOf} = await converted(pin + ALERT, undefined, {properties: {actions}})
  return resourcesOf(RULES)[0]?.body
}

describe('a log query alert', () => {
  it('forces a write while Azure has other custom properties, or a subject that the code lacks', async () => {
    expect(await bodyBeside({customProperties: {team: 'ops'}})).to.have.keys('kind', 'properties')
    expect(await bodyBeside({customProperties: {team: 'ops', level: 'high'}})).to.have.property('name', null)
    expect(await bodyBeside({customProperties: {team: 'ops'}, actionProperties: SUBJECT})).to.have.property(
      'name',
      null,
    )
  })

  it("keeps Azure's subject under azurerm 3, which has no argument for it", async () => {
    const body = await bodyBeside({customProperties: {team: 'ops'}, actionProperties: SUBJECT}, AZURERM_3)
    expect(at(body, 'properties.actions.actionProperties')).to.deep.equal(SUBJECT)
    expect(body).to.have.keys('kind', 'properties')
  })
})
