import {expect} from 'chai'

import {bare, converting} from '../convert/snippets.js'

const ACCOUNT = 'storage_account_id = "/account"'
const NAMED_ACCOUNT = 'storage_account_name = azurerm_storage_account.main.name'
const MAIN = bare(
  'storage_account',
  'main',
  'name = "main"\nresource_group_name = "rg"\nlocation = "westeurope"\naccount_tier = "Standard"\naccount_replication_type = "LRS"',
)
const GRANT = 'scope = "/scope"\nprincipal_id = "p"\nrole_definition_id = "r"'

describe('a block with no state', () => {
  const cases = [
    ['a queue with a URL for an id', 'storage_queue', `name = "q"\n${NAMED_ACCOUNT}`, 'removed'],
    ['a table with a URL for an id', 'storage_table', `name = "t"\n${NAMED_ACCOUNT}`, 'removed'],
    ['a queue with an ARM id', 'storage_queue', `name = "q"\n${ACCOUNT}`, 'moved'],
    ['a container, whose URL azapi reads', 'storage_container', `name = "c"\n${NAMED_ACCOUNT}`, 'moved'],
    [
      'a delegated assignment',
      'role_assignment',
      `${GRANT}\ndelegated_managed_identity_resource_id = "/id"`,
      'removed',
    ],
    ['any other assignment', 'role_assignment', GRANT, 'moved'],
  ] as const
  for (const [name, type, lines, route] of cases) {
    it(`is ${route} if it is ${name}`, async () => {
      const {text} = await converting(MAIN + bare(type, 'it', lines))
      expect(text).to.contain(`${route} { from = azurerm_${type}.it`)
    })
  }
})
