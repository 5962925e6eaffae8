import {join} from 'node:path'

import {expect} from 'chai'

import {convertText} from '../../src/report/convert.js'
import {PLAIN} from '../../src/report/terminal.js'
import {convert} from '../../src/workflows/convert/convert.js'
import {finish} from '../../src/workflows/finish/finish.js'
import {bare, ROOT} from '../convert/snippets.js'
import {PAID} from '../support/paid.js'
import {refusalOf, withFolder} from '../support/scratch.js'

const GROUP_ID = '/subscriptions/11111111-1111-1111-1111-111111111111/resourceGroups/rg'
const MARKERS = ['marker-a', 'marker-b', 'marker-c', 'marker-d', 'marker-e']

const stored = (mode, type, attributes) => ({
  mode,
  type: `azurerm_${type}`,
  name: 'this',
  provider: 'provider["registry.terraform.io/hashicorp/azurerm"]',
  instances: [{schema_version: 0, attributes}],
})

// Older states mark nothing as sensitive, and neither does this one.
const STATE = JSON.stringify({
  version: 4,
  terraform_version: '1.11.4',
  serial: 1,
  lineage: 'test',
  resources: [
    stored('managed', 'resource_group', {id: GROUP_ID, name: 'rg', location: 'westeurope'}),
    stored('managed', 'dns_a_record', {id: `${GROUP_ID}/providers/Microsoft.Network/dnsZones/example.com/A/web`}),
    stored('data', 'key_vault_secret', {name: 'hosts', value: MARKERS.join(',')}),
  ],
})

/** All that convert and finish show or write, for a set whose order convert would like to state in the code. */
function outputsFor(records, declaration) {
  const record = bare(
    'dns_a_record',
    'this',
    `name = "web"\nresource_group_name = "rg"\nzone_name = "example.com"\nttl = 60\nrecords = ${records}`,
  )
  const files = {
    'main.tf': `${ROOT}${record}${declaration}\n`,
    'terraform.tfvars': ['hosts', 'api_tokens'].map((name) => `${name} = ${JSON.stringify(MARKERS)}\n`).join(''),
    'state.json': STATE,
  }
  return withFolder(files, async (dir) => {
    const options = {dir, state: join(dir, 'state.json')}
    const preview = await convert({...options, ...PAID, dryRun: true})
    const result = await convert({...options, ...PAID})
    expect(result.converted.map(({address}) => address)).to.include('azurerm_dns_a_record.this')
    return JSON.stringify([preview, result, convertText(result, PLAIN), await refusalOf(finish(options))])
  })
}

describe('the order that convert states for a set', () => {
  it('comes from an ordinary variable', async () => {
    expect(await outputsFor('var.hosts', 'variable "hosts" {}')).to.include('marker-a')
  })

  const secrets = {
    'a sensitive variable': ['var.hosts', 'variable "hosts" { sensitive = true }'],
    'a variable that is named like a secret': ['var.api_tokens', 'variable "api_tokens" {}'],
    'the pieces of a secret in the state': [
      'split(",", data.azurerm_key_vault_secret.this.value)',
      'data "azurerm_key_vault_secret" "this" { name = "hosts" }',
    ],
  }
  for (const [name, [records, declaration]] of Object.entries(secrets)) {
    it(`never comes from ${name}`, async () => {
      expect(await outputsFor(records, declaration)).not.to.include('marker-')
    })
  }
})
