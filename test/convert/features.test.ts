import {expect} from 'chai'

import {bare, block, converting, ROOT} from './snippets.js'

const withFeatures = (features: string): string => ROOT.replace('features {}', `features {\n${features}\n}`)
const purging = (value: string): string => withFeatures(`key_vault {\npurge_soft_delete_on_destroy = ${value}\n}`)

const vault = (lines = ''): string => block('key_vault', 'main', `tenant_id = "t"\nsku_name = "standard"\n${lines}`)
const LONE_VAULT = vault().replace('azurerm_resource_group.this.name', '"rg"')
const CALL = 'module "inner" {\n  source = "./inner"\n}\n'
const INPUT = 'variable "on" {\n  type = bool\n  nullable = false\n}\n'

const MACHINE = block(
  'linux_virtual_machine',
  'main',
  `size = "Standard_B1s"
  admin_username = "operator"
  network_interface_ids = ["/n"]
  source_image_id = "/i"
  os_disk {
    caching = "None"
    storage_account_type = "Standard_LRS"
  }`,
)

describe("azurerm's features", () => {
  it('purge a vault after its delete, at the price of an add', async () => {
    const {text} = await converting(vault())
    expect(text).to.include('depends_on = [azapi_resource_action.purge]').and.include('deletedVaults/main"')
    const {result} = await converting(vault(), {allow: undefined})
    expect(result.stayed.map(({prices}) => prices)).to.deep.equal([['rewrite']])
  })

  it('purge no vault that azurerm would not have', async () => {
    for (const code of [purging('false') + vault(), ROOT + vault('purge_protection_enabled = true')]) {
      const {text, stayed} = await converting({'main.tf': code}, {allow: undefined})
      expect([text.includes('deletedVaults'), stayed]).to.deep.equal([false, {}])
    }
  })

  it('keep their own expression', async () => {
    const {text} = await converting({'main.tf': purging('var.on') + INPUT + vault()})
    expect(text).to.include('count = var.on ? 1 : 0')
  })

  it('reach a nested module as an input, unless they are constant', async () => {
    const files = {'outer/main.tf': CALL, 'outer/inner/main.tf': LONE_VAULT}
    const root = (value: string): string => purging(value) + INPUT + CALL.replaceAll('inner', 'outer')
    const varying = await converting({...files, 'main.tf': root('var.on')})
    expect(varying.files['main.tf']).to.match(/purge_key_vault_on_destroy += var\.on/)
    expect(varying.files['outer/main.tf']).to.match(/purge_key_vault_on_destroy += var\.purge_key_vault_on_destroy/)
    expect(varying.files['outer/inner/main.tf']).to.include('count = var.purge_key_vault_on_destroy ? 1 : 0')
    expect((await converting({...files, 'main.tf': root('false')})).text).to.not.include('purge_key_vault')
  })

  it('keep a block whose module cannot be told', async () => {
    const files = {'main.tf': purging('var.on') + INPUT + CALL, 'inner/main.tf': LONE_VAULT}
    const {stayed} = await converting(files, {keepInputs: true})
    expect(stayed).to.deep.equal({'module.inner.azurerm_key_vault.main': 'provider'})
  })

  it("are an input of a module with no state, which its consumers' notes name", async () => {
    const {files} = await converting({'main.tf': LONE_VAULT})
    expect(files['variables.tf']).to.match(/"purge_key_vault_on_destroy" \{\n.*\n +default += true/)
    expect(files['UPGRADE.md'])
      .to.include('set `purge_key_vault_on_destroy = false`')
      .and.include('| `azapi_resource_action.purge` | created | nothing |')
  })

  it('replace a purge with what it purges', async () => {
    const lines = 'kind = "Face"\nsku_name = "S0"\nlifecycle {\nreplace_triggered_by = [terraform_data.era]\n}'
    const {text} = await converting(`${block('cognitive_account', 'main', lines)}resource "terraform_data" "era" {}\n`)
    expect(text.match(/replace_triggered_by = \[terraform_data\.era\]/g)).to.have.length(2)
  })

  it('delete an OS disk with its machine, and never by turning that off', async () => {
    const deleting = (value: string): string =>
      withFeatures(`virtual_machine {\ndelete_os_disk_on_deletion = ${value}\n}`)
    expect((await converting(MACHINE)).text).to.include('deleteOption = "Delete"')
    expect((await converting({'main.tf': deleting('false') + MACHINE})).text).to.not.include('deleteOption')
    const {text} = await converting({'main.tf': deleting('var.on') + INPUT + MACHINE})
    expect(text).to.include('deleteOption = var.on ? "Delete" : "Detach"').and.not.include('count =')
  })

  it('delete a workspace for good where azurerm did', async () => {
    const workspace = block('log_analytics_workspace', 'logs')
    expect((await converting(workspace)).text).to.not.include('delete_query_parameters')
    const {text} = await converting({'main.tf': ROOT.replace('~> 4.0', '~> 3.0') + workspace})
    expect(text).to.include('delete_query_parameters = { force = ["true"] }')
  })

  it("keep a topic's subscription whose default rule azurerm deletes", async () => {
    const subscription = bare('servicebus_subscription', 'a', 'name = "a"\ntopic_id = "/t"\nmax_delivery_count = 1')
    const features = withFeatures('servicebus {\nauto_delete_subscription_default_rule = true\n}')
    expect((await converting(subscription)).stayed).to.deep.equal({})
    expect((await converting({'main.tf': features + subscription})).stayed).to.have.keys(
      'azurerm_servicebus_subscription.a',
    )
  })
})
