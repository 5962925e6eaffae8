import {expect} from 'chai'

import {loadModuleTree} from '../../src/config/load.js'
import {Estate} from '../../src/convert/analysis/estate.js'
import {moduleDraft} from '../../src/convert/draft/draft.js'
import {mendUnknowns} from '../../src/convert/finish/mends/unknowns.js'
import {printEdits} from '../../src/convert/print/module.js'
import {withFolder} from '../support/scratch.js'
import {converting, RECORD_OF_ADDRESS, squeezed} from './snippets.js'

const CODE = `provider "azapi" {}

resource "azapi_resource" "identity" {
  for_each = toset(["a"])
  type     = "Microsoft.ManagedIdentity/userAssignedIdentities@2024-11-30"
}

resource "azapi_resource" "address" {
  type = "Microsoft.Network/publicIPAddresses@2025-01-01"
}

data "azapi_resource" "address" {
  type        = azapi_resource.address.type
  resource_id = azapi_resource.address.id
}

resource "azapi_resource" "rule" {
  type = "Microsoft.Network/networkSecurityGroups/securityRules@2025-01-01"
  body = {
    properties = {
      sourceAddressPrefix = data.azapi_resource.address.output.ip_address
      description         = join(",", [for one in azapi_resource.identity : one.output.properties.clientId])
    }
  }
}

output "client_id" {
  value = azapi_resource.identity["a"].output.properties.clientId
}
${Object.entries({user_assigned_identity: 'identity', public_ip: 'address', network_security_rule: 'rule'})
  .map(([type, label]) => `\nmoved {\n  from = azurerm_${type}.this\n  to   = azapi_resource.${label}\n}\n`)
  .join('')}`

const mending = (code: string) =>
  withFolder({'main.tf': code}, async (dir) => {
    const estate = Estate.of([await loadModuleTree(dir)])
    const plain = estate.modules.map((module) => moduleDraft(module))
    const {drafts, hazards} = mendUnknowns(plain, estate)
    return {code: drafts.flatMap(printEdits)[0]?.after ?? code, blocks: hazards.map(({block}) => block)}
  })

describe('mending what an edit makes unknown', () => {
  it('reads reported values in the plan, and steadies the body that takes them', async () => {
    const {code, blocks} = await mending(CODE)
    expect(blocks).to.have.members(['data.azapi_resource.address', 'azapi_resource.identity', 'azapi_resource.rule'])
    expect(squeezed(code))
      .to.contain('resource_id = local.address_id')
      .and.contain(
        'for key, one in azapi_resource.identity : data.azapi_resource.identity[key].output.properties.clientId',
      )
      .and.contain('which azapi needs after a move. body = try({')
      .and.contain('stop ignoring type. type = "Microsoft.Network/networkSecurityGroups/securityRules@')
      .and.contain('ignore_changes = [type]')
      .and.contain('value = azapi_resource.identity["a"].output.properties.clientId')
  })

  it('finds nothing in its own result, nor in what convert writes', async () => {
    expect((await mending((await mending(CODE)).code)).blocks).to.deep.equal([])
    expect((await mending((await converting(RECORD_OF_ADDRESS)).files['main.tf'])).blocks).to.deep.equal([])
  })
})
