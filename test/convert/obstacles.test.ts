import {expect} from 'chai'

import {parseFile} from '../../src/config/module-files.js'
import {readOnlyReaders} from '../../src/convert/obstacles.js'
import {loadParser} from '../../src/hcl/parse.js'

describe('an import block in a file that Terragrunt supplies', () => {
  before(loadParser)

  it('reads what its id names, and not what it imports to', () => {
    const text = 'import {\n  to = azurerm_subnet.web\n  id = "${azurerm_virtual_network.hub.id}/subnets/web"\n}\n'
    const files = [{...parseFile('imports.tf', text), suppliedBy: 'generate'}]
    expect([...readOnlyReaders({files}).keys()]).to.deep.equal(['azurerm_virtual_network.hub'])
  })
})
