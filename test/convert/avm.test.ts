import {expect} from 'chai'

import {typeKeyOf} from '../../src/convert/passes/avm/resource-types.js'
import {formatHcl} from '../../src/hcl/format.js'
import {readFiles} from '../support/folder.js'
import {fixture} from '../support/index.js'
import {bare, converting, ROOT, squeezed} from './snippets.js'

const INPUTS = `
terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.0" }
  }
}
variable "resource_group_name" { type = string }
variable "tags" {
  type    = map(string)
  default = null
}
`

const placed = (type: string, label: string, lines = ''): string =>
  bare(
    type,
    label,
    `name = "${label}"\nlocation = "westeurope"\nresource_group_name = var.resource_group_name\n${lines}`,
  )

const PREFIX = placed('public_ip_prefix', 'this', 'tags = var.tags\nzones = ["1", "2"]')
const IDENTITY = placed('user_assigned_identity', 'this', 'tags = var.tags')

async function styled(code: Record<string, string> | string, options = {}) {
  const files = typeof code === 'string' ? {'main.tf': INPUTS + code} : code
  const done = await converting(files, {style: 'avm', ...options})
  const whyUnmet = (rule: string): string =>
    (done.result.avm?.unmet ?? [])
      .flatMap((one) => (one.rule === rule ? `${one.address}: ${one.reason}` : []))
      .join('\n')
  return {...done, whyUnmet}
}

describe('the AVM style', () => {
  describe('on a module with a submodule', () => {
    let done: Awaited<ReturnType<typeof styled>>
    before(async () => (done = await styled(readFiles(fixture('convert/avm/module')))))

    it('meets each rule but those that it gives a reason for', () => {
      const broken = done.result.rules?.filter(({breaches}) => breaches.length > 0).map(({id}) => id)
      expect(broken).to.have.members(['TFFR5', 'TFFR9', 'RMFR4'])
      expect(done.whyUnmet('TFFR9')).to.match(/^azapi_resource.this: .* live tags would change/)
    })

    it('writes files that are formatted, with no long line', () => {
      for (const [path, text] of Object.entries(done.files).filter(([name]) => name.endsWith('.tf'))) {
        expect(formatHcl(text), path).to.equal(text)
        expect(text, path).not.to.match(/.{141}/)
      }
    })

    it('passes the standard inputs down, and leaves the versions to the submodule', () => {
      const key = 'managedidentity_user_assigned_identities'
      expect(squeezed(done.files['main.tf'])).to.include(
        `retry = var.retry timeouts = var.timeouts resource_types = var.resource_types.${key} ignore_body_changes = var.ignore_body_changes.${key}`,
      )
      expect(squeezed(done.files['variables.tf'])).to.include(
        `${key} = optional(object({ ${key} = optional(string) }), {})`,
      )
    })

    it('splits the output resource, but not where another module reads it', () => {
      const removal = done.result.avm?.changes.filter(({change}) => change === 'removed')
      expect(removal?.map(({successors}) => successors)).to.deep.equal([
        {id: 'resource_id', name: 'name', resource_guid: 'resource_guid'},
      ])
      expect(done.files['modules/identity/outputs.tf']).to.include('principal_id').and.not.include('location')
    })

    it('takes a nested parent as a required id', () => {
      expect(done.text)
        .to.include('parent_id = each.value.parent_id')
        .and.include('name = string parent_id = string }))')
      expect(done.result.avm?.changes.find(({name}) => name === 'records.*.parent_id')).to.deep.include({
        replaces: ['resource_group_name', 'zone_name'],
        idPattern:
          '/subscriptions/{subscription}/resourceGroups/{resource_group_name}/providers/Microsoft.Network/privateDnsZones/{zone_name}',
      })
    })

    it('keeps what azurerm waited for as defaults', () => {
      expect(done.text)
        .to.include('retry = merge({ error_message_regex = ["PrincipalNotFound"] }, var.retry)')
        .and.include('create = try(coalesce(var.timeouts.create), "60m")')
    })

    it('heeds the type of every block, and so lists a PUT', () => {
      expect(done.text).not.to.match(/ignore_changes = \[[^\]]*\btype\b/)
      expect(done.files['UPGRADE.md']).to.include('| `azapi_resource.this` | updated in place | a PUT |')
    })
  })

  it('requires its providers in the order of the alphabet', async () => {
    const {text} = await styled({'main.tf': INPUTS.replace('azurerm =', 'random = {}\nazurerm =') + IDENTITY})
    expect(text).to.match(/required_providers \{ azapi = .* random = /)
  })

  it('adds no output for a value that the module gives already', async () => {
    const outputs = ['resource', 'client'].map(
      (name, at) => `output "${name}" {\nvalue = azurerm_user_assigned_identity.this${at ? '.client_id' : ''}\n}\n`,
    )
    const {result} = await styled(IDENTITY + outputs.join(''))
    expect(result.avm?.changes.find(({name}) => name === 'resource')?.successors).to.include({client_id: 'client'})
  })

  it('gives a block that stays on azurerm the name in parent_id, and takes no name beside it', async () => {
    const {files, text} = await styled(IDENTITY + placed('route_table', 'stays'), {skip: ['azurerm_route_table']})
    expect(text)
      .to.include('resource_group_name = local.resource_group_name')
      .and.not.include('var.resource_group_name')
    expect(files['locals.tf']).to.include('resource_group_name = split("/", var.parent_id)[4]')
    expect(files['UPGRADE.md']).to.include('Delete the input `resource_group_name`')
  })

  it('spells the keys of resource_types as the specification does', () => {
    const types = [
      'KeyVault/vaults/secrets',
      'Network/publicIPAddresses',
      'Network/privateDnsZones/AAAA',
      'DBforPostgreSQL/flexibleServers',
    ]
    expect(types.map((type) => typeKeyOf(`Microsoft.${type}@2024-01-01`))).to.deep.equal([
      'keyvault_vaults_secrets',
      'network_public_ip_addresses',
      'network_private_dns_zones_aaaa',
      'dbforpostgresql_flexible_servers',
    ])
  })

  describe('and replace_triggers_refs', () => {
    it('watches a set in no order, in the place of a guard', async () => {
      const {text} = await styled(PREFIX)
      expect(text).to.include('"sort(zones || `[]`)"').and.not.include('terraform_data')
    })

    it('does not watch a path that the code ignores', async () => {
      const {text} = await styled(
        placed('public_ip_prefix', 'this', 'zones = ["1"]\nlifecycle {\nignore_changes = [zones]\n}'),
      )
      expect(text).to.include('"sku.name"').and.not.include('sort(zones')
    })

    const kept = {
      'an id, whose letter case Azure may change': [
        'variable "id" {}' +
          bare(
            'private_dns_zone_virtual_network_link',
            'this',
            'name = "a"\nresource_group_name = var.resource_group_name\nprivate_dns_zone_name = "a.b"\nvirtual_network_id = var.id',
          ),
        'letter for letter',
      ],
      'a change that replaces in one direction': [
        placed('service_plan', 'this', 'os_type = "Linux"\nsku_name = "P1v3"'),
        'Only some changes',
      ],
      'a body that can be unknown': [
        'variable "plan_id" {}' +
          placed(
            'public_ip',
            'this',
            'allocation_method = "Static"\nddos_protection_mode = "Enabled"\nddos_protection_plan_id = var.plan_id',
          ),
        'can be unknown',
      ],
    }
    for (const [name, [code = '', reason]] of Object.entries(kept)) {
      it(`keeps the guard for ${name}`, async () => {
        const {text, whyUnmet} = await styled(code)
        expect(text).not.to.include('replace_triggers_refs =')
        expect(text).to.include('replace_triggered_by')
        expect(whyUnmet('TFFR5')).to.include(reason)
      })
    }
  })

  it("adds no update that would put off one of the module's own data sources", async () => {
    const {text, whyUnmet} = await styled(
      `${PREFIX}data "external" "owner" {\nprogram = [azurerm_public_ip_prefix.this.name]\n}\n`,
    )
    expect(text).to.include('ignore_changes = [response_export_values]').and.not.include('replace_triggers_refs =')
    expect(whyUnmet('TFFR5')).to.include('data.external.owner')
    expect(whyUnmet('TFFR9')).to.include('data.external.owner')
  })

  it('leaves a root plain, and spends no write of its modules that it has not allowed', async () => {
    const call = 'module "it" {\nsource = "./it"\nresource_group_name = azurerm_resource_group.this.name\n}\n'
    const {files, whyUnmet} = await styled({'main.tf': ROOT + call, 'it/main.tf': INPUTS + PREFIX}, {allow: undefined})
    expect(files['main.tf']).not.to.match(/response_export_values|var\.retry/)
    expect(files['it/main.tf']).to.include('var.resource_types').and.not.include('replace_triggers_refs =')
    expect(whyUnmet('TFFR5')).to.include('--allow rewrite')
  })

  describe("and the module's own azapi blocks", () => {
    const own =
      'resource "azapi_resource" "extra" {\ntype = "Microsoft.Network/routeTables@2024-05-01"\nname = "a"\n}\n'

    it('exports what is read, at no cost to an instance that exists', async () => {
      const {text} = await styled(
        `${IDENTITY}${own}output "guid" {\nvalue = azapi_resource.extra.output.properties.resourceGuid\n}\n`,
      )
      expect(text).to.include('type = var.resource_types.network_route_tables')
      expect(text).to.match(
        /response_export_values = \["properties.resourceGuid"\][^]*ignore_changes = \[response_export_values\]/,
      )
    })

    for (const value of [
      'azapi_resource.extra',
      'azapi_resource.extra.output',
      '[for one in [azapi_resource.extra] : one.output.id]',
    ]) {
      it(`leaves the exports alone under ${value}`, async () => {
        const {whyUnmet} = await styled(`${IDENTITY}${own}output "all" {\nvalue = ${value}\n}\n`)
        expect(whyUnmet('TFFR4')).to.include('azapi_resource.extra')
      })
    }
  })

  describe('and inputs that the module has', () => {
    const record = bare(
      'private_dns_a_record',
      'www',
      'for_each = var.records\nname = each.key\nresource_group_name = each.value.resource_group_name\nzone_name = each.value.zone_name\nttl = 1\nrecords = []',
    )
    const records = (group: string): string =>
      `variable "records" {\ntype = map(object({ resource_group_name = ${group}, zone_name = string }))\n}\n${record}`
    const cases = {
      'is optional': [records('optional(string, "rg")'), {}, 'It is optional.'],
      'a local reads too': [`${records('string')}locals {\nall = var.records\n}\n`, {}, 'Other code reads it too.'],
      'is to be kept': [records('string'), {keepInputs: true}, 'stay as they are'],
    } as const
    for (const [name, [code, options, reason]] of Object.entries(cases)) {
      it(`keeps a nested group name that ${name}`, async () => {
        const {text, whyUnmet} = await styled(code, options)
        expect(text).to.include('each.value.resource_group_name')
        expect(whyUnmet('TFRMFR1')).to.include(reason)
      })
    }

    it('gives no block the defaults of a timeouts input that it did not have', async () => {
      const {text, whyUnmet} = await styled(
        `variable "timeouts" {\ntype = object({ create = optional(string, "1m") })\ndefault = {}\n}\n${IDENTITY}`,
      )
      expect(text).not.to.include('dynamic "timeouts"')
      expect(whyUnmet('TFFR7')).to.include('var.timeouts')
    })

    it("puts a block's own timeouts before the module's, and those before azurerm's", async () => {
      const waits =
        'dynamic "timeouts" {\nfor_each = var.own == null ? [] : [var.own]\ncontent {\ncreate = timeouts.value.create\n}\n}'
      const {text} = await styled(
        `variable "own" {}${placed('user_assigned_identity', 'app', waits)}${placed('nat_gateway', 'this', waits)}`,
      )
      expect(text)
        .to.include('for_each = var.own == null && var.timeouts == null ? [] : [var.own]')
        .and.include('create = try(coalesce(timeouts.value.create), var.timeouts.create, null)')
        .and.include('create = try(coalesce(var.own.create), coalesce(var.timeouts.create), "60m")')
    })

    it('lists the update that a timeouts input of its own now gives each block, also in a submodule', async () => {
      const input =
        'variable "timeouts" {\ntype = object({ zones = optional(object({ read = optional(string) }), {}) })\ndefault = {}\n}\n'
      const call = 'module "it" {\nsource = "./it"\nresource_group_name = var.resource_group_name\n}\n'
      const identity = placed('user_assigned_identity', 'this')
      const {files} = await styled({'main.tf': INPUTS + input + identity + call, 'it/main.tf': INPUTS + identity})
      for (const address of ['azapi_resource.this', 'module.it.azapi_resource.this']) {
        expect(files['UPGRADE.md']).to.include(
          `| \`${address}\` | perhaps updated in place | nothing | to store its timeouts |`,
        )
      }
    })

    it('validates a standard interface within another input, and a vault only if it can be no managed HSM', async () => {
      const inputs = `variable "pools" {
type = map(object({ managed_identities = optional(object({ user_assigned_resource_ids = optional(set(string), []) })) }))
nullable = false
}
variable "customer_managed_key" {\ntype = object({ key_vault_resource_id = string })\n}\n${IDENTITY}`
      expect((await styled(inputs)).text)
        .to.include(
          'v.managed_identities == null ? true : alltrue([ for id in v.managed_identities.user_assigned_resource_ids :',
        )
        .and.include('"Microsoft.KeyVault/vaults"')
      expect((await styled(`${inputs}variable "is_hsm" {}\n`)).text).not.to.include('"Microsoft.KeyVault/vaults"')
    })

    it('validates an id by where it went, unless another input decided that', async () => {
      const link = (label: string, count: string): string =>
        `variable "${label}" {\ntype = string\n}\n` +
        bare(
          'private_dns_zone_virtual_network_link',
          label,
          `count = ${count}\nname = "a"\nresource_group_name = var.resource_group_name\nprivate_dns_zone_name = "a.b"\nvirtual_network_id = var.${label}`,
        )
      const {text} = await styled(
        `variable "is_network" {}\n${link('hub', 'var.hub == null ? 0 : 1')}${link('any', 'var.is_network ? 1 : 0')}`,
      )
      expect(text).to.include(
        'var.hub == null || can(provider::azapi::parse_resource_id("Microsoft.Network/virtualNetworks", var.hub))',
      )
      expect(text).not.to.include('var.any))')
    })

    it('makes no heredoc of a description that could be read as YAML', async () => {
      const {files} = await styled(
        `${IDENTITY}output "identity" {\ndescription = "See: ${'more '.repeat(20)}"\nvalue = azurerm_user_assigned_identity.this\n}\n`,
      )
      expect(files['outputs.tf']).to.include('description = "See: more').and.not.include('<<')
    })

    it('keeps a description valid beside a comment', async () => {
      const {files} = await styled(
        `${IDENTITY}output "identity" {\ndescription = "${'Long. '.repeat(20)}" # Why.\nvalue = azurerm_user_assigned_identity.this\n}\n`,
      )
      expect(files['outputs.tf']).to.match(/description = "Long.*`principal_id`.*" # Why\./)
    })
  })
})
