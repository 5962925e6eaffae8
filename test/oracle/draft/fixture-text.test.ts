import {expect} from 'chai'

import {loadParser} from '../../../src/hcl/parse.js'
import {fieldsOf} from '../schema.js'
import {fixtureText} from './fixture-text.js'

const MANUAL = {
  shelf: 'terraform import azurerm_shelf.a /subscriptions/0/resourceGroups/g/providers/Microsoft.Example/shelves/shelf',
  thing: `\`\`\`hcl
resource "azurerm_box" "example" {
  name                = "box"
  resource_group_name = azurerm_resource_group.example.name
}

resource "azurerm_unused" "example" {}

resource "azurerm_thing" "example" {
  name   = "thing"
  box_id = azurerm_box.example.id
}
\`\`\`

## Arguments Reference

* \`is_open\` - (Optional) Defaults to \`true\`.
* \`spare_shelf_id\` - (Optional) A shelf.
* \`tier\` - (Optional) Possible values are \`Free\` and \`Gold\`. Defaults to \`Free\`.
`,
}

describe('drafting a fixture', () => {
  it("takes what is needed from the manual's example, and gives each other argument a value that is not its default", async () => {
    await loadParser()
    const [required, optional] = [
      {type: 'string', required: true},
      {type: 'string', optional: true},
    ]
    const attributes = {
      box_id: required,
      deprecated: optional,
      is_open: {...optional, type: 'bool'},
      name: required,
      spare_shelf_id: optional,
      tier: optional,
    }
    expect(fixtureText('thing', fieldsOf({attributes}), (name) => MANUAL[name] ?? '')).to.equal(
      `resource "azurerm_box" "example" {
  name                = "box\${local.suffix}"
  resource_group_name = azurerm_resource_group.oracle.name
}

resource "azurerm_thing" "minimal" {
  name   = "minimal\${local.suffix}"
  box_id = azurerm_box.example.id
}

resource "azurerm_thing" "full" {
  name           = "full\${local.suffix}"
  box_id         = azurerm_box.example.id
  is_open        = false
  spare_shelf_id = "\${azurerm_resource_group.oracle.id}/providers/Microsoft.Example/shelves/shelf2"
  tier           = "Gold"
}
`,
    )
  })
})
