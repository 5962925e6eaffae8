import {expect} from 'chai'

import {converted} from './converted.js'

const assignmentAt = (scope: string) => `resource "azurerm_user_assigned_identity" "web" {
  name                = "web"
  resource_group_name = azurerm_resource_group.this.name
  location            = "westeurope"
}

resource "azurerm_role_assignment" "reader" {
  scope                = ${scope}
  principal_id         = "22222222-2222-2222-2222-222222222222"
  role_definition_name = "Reader"
}

variable "scope" {
  type = string
}`

const CASES = [
  {name: 'in the group of a resource, whose edits then leave it alone', scope: 'azurerm_user_assigned_identity.web.id'},
  {name: 'in a group that is the scope', scope: 'azurerm_resource_group.this.id'},
  {name: 'at any other scope itself', scope: 'var.scope', asked: 'var.scope'},
]

describe('a role given by name', () => {
  for (const {name, scope, asked} of CASES) {
    it(`is looked up ${name}`, async () => {
      const text = (await converted(assignmentAt(scope))).files['main.tf'] ?? ''
      const group = /from = azurerm_resource_group\.this\s+to\s+= (\S+)/.exec(text)?.[1]
      const parent = /data "azapi_resource_list"[^}]*?parent_id\s+= (\S+)/.exec(text)?.[1]
      const local = new RegExp(`${parent?.replace('local.', '')} = (\\S+)`).exec(text)?.[1]
      expect(asked ? parent : local).to.equal(asked ?? `${group}.id`)
    })
  }

  it('is not looked up if the same module makes it', async () => {
    const role = `resource "azurerm_role_definition" "operator" {
      name  = "operator"
      scope = azurerm_resource_group.this.id
    }`
    const code = assignmentAt('var.scope').replace('"Reader"', 'azurerm_role_definition.operator.name')
    const text = (await converted(`${code}\n${role}`)).files['main.tf'] ?? ''
    expect(text).not.to.contain('value[0].id')
    expect(text).to.match(/roleDefinitionId\s+= data\.azapi_resource\.\w+\.output\.id/)
  })
})
