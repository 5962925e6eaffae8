import {expect} from 'chai'

import {describeTier, succeeded, withSandbox} from '../support/index.js'
import {bare, block, ROOT} from './snippets.js'

const IN_REGISTRY = `resource_group_name = azurerm_resource_group.this.name
container_registry_name = azurerm_container_registry.main.name`

const ESTATE = `${ROOT}
variable "retention" {
  type    = number
  default = null
}
variable "metadata" {
  type    = map(string)
  default = { owner = "data", team = "x" }
}
variable "edited" {
  type    = bool
  default = false
}
${block('log_analytics_workspace', 'logs', 'retention_in_days = var.retention\ndaily_quota_gb = var.edited ? 2 : 1')}
${block('storage_account', 'store', 'account_tier = "Standard"\naccount_replication_type = "LRS"')}
${bare('storage_container', 'data', 'name = "data"\nstorage_account_id = azurerm_storage_account.store.id\nmetadata = var.metadata')}
${block('container_registry', 'main', 'sku = "Premium"').replace('"main"\n', '"registry"\n')}
${bare('container_registry_scope_map', 'pull', `name = "pull-web"\n${IN_REGISTRY}\nactions = ["repositories/web/content/read"]`)}
${bare(
  'container_registry_token',
  'ci',
  `name = "ci-token"\n${IN_REGISTRY}\nscope_map_id = azurerm_container_registry_scope_map.pull.id\nenabled = !var.edited`,
)}
`

const PASSWORDS = {passwords: [{name: 'password1', creationTime: '2026-01-01T00:00:00Z'}]}

describeTier(3, 'what the code leaves alone, after the move', () => {
  it('survives a write, while a key that leaves a map goes', () =>
    withSandbox({files: {'main.tf': ESTATE}}, async (box) => {
      const {store} = box.arm
      const one = (type) => store.ofType(type)[0]
      const workspace = () => one('Microsoft.OperationalInsights/workspaces')
      const token = () => one('Microsoft.ContainerRegistry/registries/tokens')
      const container = () => one('Microsoft.Storage/storageAccounts/blobServices/containers')
      const settle = async (inputs) => {
        box.write({'terraform.tfvars.json': JSON.stringify(inputs)})
        await box.apply()
        expect((await box.plan()).counts).to.equal('0/0/0')
      }
      await box.init()
      await box.apply()
      succeeded(await box.azshift(['migrate', '--accept', 'safeguard-lost']))
      expect(box.read('main.tf')).not.to.contain('resource "azurerm_')
      await box.init()
      const written = box.arm.writes.length
      await box.apply()
      expect(box.arm.writes).to.have.length(written)

      store.patch(workspace().id, {properties: {retentionInDays: 90}})
      store.patch(token().id, {properties: {credentials: PASSWORDS}})
      await settle({edited: true, metadata: {owner: 'data'}})
      expect(workspace().properties).to.deep.nested.include({retentionInDays: 90, 'workspaceCapping.dailyQuotaGb': 2})
      expect(token().properties).to.deep.include({credentials: PASSWORDS, status: 'disabled'})
      expect(container().properties.metadata).to.deep.equal({owner: 'data'})

      store.patch(container().id, {properties: {metadata: {stray: 'yes'}}})
      await settle({retention: 60, metadata: {owner: 'data'}})
      expect(workspace().properties.retentionInDays).to.equal(60)
      expect(container().properties.metadata).to.deep.equal({owner: 'data'})
    }))
})
