import {expect} from 'chai'

import {bare, block, converting} from './snippets.js'

const input = (name, type) => `\nvariable "${name}" {\n  type    = ${type}\n  default = null\n}\n`

describe('a value that azurerm leaves alone', () => {
  it('is read from Azure while its input is null', async () => {
    const code = block('log_analytics_workspace', 'logs', 'retention_in_days = var.days') + input('days', 'number')
    const {text} = await converting(code)
    expect(text)
      .to.match(/data "azapi_resource" "\w+_current" \{[^}]+ignore_not_found = true/)
      .and.to.contain('retentionInDays = "properties.retentionInDays"')
      .and.to.match(
        /retentionInDays = \(? ?var\.days == null \? try\(data\.[\w.]+\.retentionInDays, null\) : var\.days/,
      )
  })

  it('needs no lookup where the code never sets it', async () => {
    const {text} = await converting(block('log_analytics_workspace', 'logs'))
    expect(text).to.contain('retentionInDays = null').and.not.to.contain('data "')
    expect(text).to.match(/ignore_changes = \[[^\]]*body\.properties\.retentionInDays/)
  })

  it('is always read from Azure where others own it', async () => {
    const lines =
      'name = "ci"\nresource_group_name = "rg"\ncontainer_registry_name = azurerm_container_registry.main.name'
    const {text} = await converting(
      block('container_registry', 'main', 'sku = "Premium"') +
        bare('container_registry_token', 'ci', `${lines}\nscope_map_id = "/scope"`),
    )
    expect(text).to.match(/credentials = try\(data\.[\w.]+\.credentials, null\)/)
  })
})

describe('a free-form map', () => {
  it('is written while Azure holds other keys than the code', async () => {
    const lines = 'name = "data"\nstorage_account_id = var.account\nmetadata = var.metadata'
    const {text} = await converting(
      bare('storage_container', 'data', lines) + input('account', 'string') + input('metadata', 'map(string)'),
    )
    expect(text).to.match(/sort\(data\.[\w.]+\.metadataKeys\)\) != join\(",", keys\(var\.metadata\)\)/)
    expect(text).to.contain('? { name = null } : {}')
  })
})

describe('an argument that azurerm enforces, and the code leaves out', () => {
  const account = (lines) =>
    converting(
      block('storage_account', 'store', `account_tier = "Standard"\naccount_replication_type = "LRS"\n${lines}`),
    )

  it('is stated as empty, so that drift shows', async () => {
    const {text} = await converting(block('virtual_network', 'hub', 'address_space = ["10.0.0.0/16"]'))
    expect(text)
      .to.contain('flowTimeoutInMinutes = null')
      .and.not.to.match(/ignore_changes = [^\]]*flowTimeout/)
    expect((await account('network_rules {\ndefault_action = "Deny"\n}')).text).to.contain('resourceAccessRules = []')
  })

  it('is not stated for a block, which Azure may return as turned off', async () => {
    expect((await account('')).text)
      .to.contain('allowedCopyScope = null')
      .and.not.to.contain('immutableStorageWithVersioning')
  })
})

describe('a setting that is unset', () => {
  const app = (lines) =>
    converting(block('linux_web_app', 'web', `service_plan_id = "/plan"\n${lines}`) + input('on', 'bool'), {
      secrets: true,
    })

  it('is turned off where Azure has it, and only there', async () => {
    const {text} = await converting(block('container_registry', 'main', 'sku = "Premium"'))
    expect(text).to.contain(`trustPolicy = "properties.policies.trustPolicy && { status: 'disabled' }"`)
  })

  it('is sent as empty where Azure keeps a null', async () => {
    const {text} = await app('site_config {\nhealth_check_path = var.on ? "/up" : null\n}')
    expect(text).to.contain('healthCheckPath = var.on ? "/up" : ""')
  })

  it('keeps the update resource that must reset it', async () => {
    const {text} = await app('site_config {}\nftp_publish_basic_authentication_enabled = var.on')
    expect(text).to.contain('allow = coalesce(var.on, true)').and.not.to.contain('count =')
  })

  it('gets an update resource that turns it off, if its block can go', async () => {
    const content = 'app_setting_names = ["SLOT"]'
    const fixed = await app(`site_config {}\nsticky_settings {\n${content}\n}`)
    expect(fixed.text).not.to.contain('sticky_settings_off')
    const {text} = await app(
      `site_config {}\ndynamic "sticky_settings" {\nfor_each = var.on ? [1] : []\ncontent {\n${content}\n}\n}`,
    )
    expect(text).to.match(
      /sticky_settings_off" \{ count = (var\.on \? 0 : 1|!var\.on \? 1 : 0) [^}]+appSettingNames = \[\]/,
    )
  })

  it('is wiped and filled again, if it is a key in a map that is merged', async () => {
    const soa = 'soa_record {\nemail = "dns.example.org"\ntags = { owner = "network" }\n}'
    const {text} = await converting(
      bare('dns_zone', 'main', `name = "example.org"\nresource_group_name = "rg"\n${soa}`),
    )
    expect(text)
      .to.match(/keys\(local\.soa_record_metadata\),? ?\),? ?\) > 0,? false,? ?\) \? null : local\.soa_record_metadata/)
      .and.to.contain('sensitive_body = { properties = { metadata = local.soa_record_metadata } }')
  })

  it('is watched for a lost key there too, also when its block is dynamic', async () => {
    const soa =
      'dynamic "soa_record" {\nfor_each = var.soa\ncontent {\nemail = "dns.example.org"\ntags = soa_record.value\n}\n}'
    const {stayed, text} = await converting(
      bare('dns_zone', 'main', `name = "example.org"\nresource_group_name = "rg"\n${soa}`) +
        input('soa', 'list(map(string))'),
    )
    expect(stayed).to.deep.equal({})
    expect(text).to.match(/name = local\.\w*drifted(\[.*?])? \? null : try\( ?data\./)
  })
})
