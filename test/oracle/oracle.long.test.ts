// The oracle on trial: it must pass a conversion that is right, and name each way of spoiling it.
import {expect} from 'chai'

import {loadParser} from '../../src/hcl/parse.js'
import {describeTier} from '../support/index.js'
import {describeFindings} from './finding.js'
import {parseFixture} from './fixture.js'
import {knownConverter, registryFixture} from './known-conversion.js'
import {runOracle, withPlans} from './oracle.js'

async function verdicts(converter, plans = false, fixtures = [registryFixture()]) {
  const trials = await runOracle(fixtures, {converter})
  return (plans ? await withPlans(trials) : trials).map(({findings}) => describeFindings(findings))
}

const replacing = (right, wrong) => knownConverter((text) => text.replaceAll(right, wrong))

describeTier(2, 'the oracle', () => {
  before(loadParser)

  it('passes a right conversion, beside a fixture that azurerm refuses', async () => {
    const block = (label) => `resource "azurerm_route_table" "${label}" {\n  name = "no location"\n}\n`
    const broken = parseFixture('route_table', block('minimal') + block('full'))
    const [refused, ...others] = await verdicts(knownConverter(), false, [broken, registryFixture()])
    expect(refused).to.match(/azurerm cannot apply the fixture[^]*"location" is required/)
    expect(others).to.deep.equal(['', ''])
  })

  const faults = {
    'a wrong value': [
      'zoneRedundancy       = "Disabled"',
      'zoneRedundancy = "disabled"',
      /zoneRedundancy\n.*"Disabled"\n.*"disabled"/,
    ],
    'a value left out': [
      'dataEndpointEnabled  = false',
      '',
      /dataEndpointEnabled\n +expected false\n +actual +\(nothing\)/,
    ],
    'a value added': [
      'dataEndpointEnabled ',
      'extra = false\ndataEndpointEnabled',
      /properties.extra\n +expected \(nothing\)/,
    ],
    'another value than the default': ['"AzureServices"', '"None"', /networkRuleBypassOptions/],
    'lost tags': [/tags += \w+\.\w+\.tags/g, '', /tags.tier\n +expected "gold"/],
    'a lost identity': [
      /for_each = \w+\.\w+\.identity/g,
      'for_each = []',
      /identity.type\n +expected "SystemAssigned"/,
    ],
    'a lost child': [
      /in \w+\.full\.georeplications/g,
      'in []',
      /replications\/eastus\)\n +is not in the converted code/,
    ],
    'another parent': [
      /parent_id = azapi_resource.full.id(?=\n\n)/g,
      'parent_id = azapi_resource.minimal.id',
      /azurerm did not write it/,
    ],
    'another role': ["eq 'Reader'", "eq 'Owner'", /roleDefinitionId/],
    'a GUID that is not kept': ['ignore_changes = [name]', '', /roleAssignments.*\n +is not in the converted code/],
    'a mixed-up attribute': ['passwords[0]', 'passwords[1]', /full, as an output\n +admin_password/],
    'code that does not evaluate': ['.loginServer', '.loginHost', /cannot evaluate[^]*loginHost/],
    'a block that stayed': [/$/g, 'resource "azurerm_container_registry" "full" {}\n', /full stayed on azurerm/],
  }
  for (const [name, [right, wrong, finding]] of Object.entries(faults)) {
    it(`fails ${name}, in both forms`, async () => {
      const both = await verdicts(replacing(right, wrong))
      expect(
        both.filter((verdict) => finding.test(verdict)),
        both.join('\n'),
      ).to.have.length(2)
    })
  }

  it('fails a wrong default for null, in the lifted form alone', async () => {
    const [literal, lifted] = await verdicts(
      replacing('public_network_access_enabled, true', 'public_network_access_enabled, false'),
    )
    expect(literal).to.equal('')
    expect(lifted).to.match(/azapi_resource.minimal.*\n +properties.publicNetworkAccess\n +expected "Enabled"/)
  })
})

describeTier(3, 'the oracle, with azapi', () => {
  before(loadParser)

  it('passes a right conversion', async () => {
    expect(await verdicts(knownConverter(), true)).to.deep.equal(['', ''])
  })

  it('fails a child that is not imported', async () => {
    const [literal] = await verdicts(replacing(/^import \{[^}]*\}/gm, ''), true)
    expect(literal).to.include('azapi_resource.full_replication["eastus"] plans to create')
  })

  it('fails an update that changes no value', async () => {
    const [literal] = await verdicts(replacing('identity_ids = []', ''), true)
    expect(literal).to.match(/azapi_resource.full plans to update\n +identity\[0\].identity_ids/)
  })
})
