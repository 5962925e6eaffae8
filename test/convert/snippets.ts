import {convert} from '../../src/workflows/convert/convert.js'
import {readFiles} from '../support/folder.js'
import {PAID} from '../support/paid.js'
import {withFolder} from '../support/scratch.js'

export const UNPINNED_ROOT = `provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "this" {
  name     = "rg"
  location = "westeurope"
}
`

export const ROOT = `terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.0" }
  }
}

${UNPINNED_ROOT}`

/** A resource block in the root's group. */
export const block = (type, label, lines = '') => `
resource "azurerm_${type}" "${label}" {
  name                = "${label}"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.this.name
${lines}
}
`

/** An azurerm block whose lines are given whole. */
export const bare = (type, label, lines) => `\nresource "azurerm_${type}" "${label}" {\n${lines}\n}\n`

export const NETWORK =
  block('virtual_network', 'hub', 'address_space = ["10.0.0.0/16"]') + block('network_security_group', 'web')

export const subnet = (label, lines = '') =>
  bare(
    'subnet',
    label,
    `${lines}
  name                 = "${label}"
  resource_group_name  = azurerm_resource_group.this.name
  virtual_network_name = azurerm_virtual_network.hub.name
  address_prefixes     = ["10.0.1.0/24"]`,
  )

/** A DNS record whose body reads what Azure gives to a public IP address. */
export const RECORD_OF_ADDRESS =
  block('public_ip', 'web', 'allocation_method = "Static"') +
  bare('dns_zone', 'main', 'name = "example.org"\nresource_group_name = azurerm_resource_group.this.name') +
  bare(
    'dns_a_record',
    'www',
    `name                = "www"
  resource_group_name = azurerm_resource_group.this.name
  zone_name           = azurerm_dns_zone.main.name
  ttl                 = 300
  records             = [azurerm_public_ip.web.ip_address]`,
  )

/** A module that gives out an identity's client id, and a call of it whose `depends_on` can put off its lookups. */
export const HELD_BACK = {
  module: `variable "resource_group_name" {}
${block('user_assigned_identity', 'app').replace('azurerm_resource_group.this.name', 'var.resource_group_name')}
output "client_id" {
  value = azurerm_user_assigned_identity.app.client_id
}
`,
  call: `
module "app" {
  source              = "./app"
  resource_group_name = azurerm_resource_group.this.name
  depends_on          = [azurerm_resource_group.this]
}
`,
}

/** With white space folded, so that a test states what is said and not how it is aligned. */
export const squeezed = (text) => text.replaceAll(/\s+/g, ' ')

/** Converts files, or a root's extra code, at any price. Every conversion is also checked to be idempotent. */
export function converting(code, options = {}) {
  return withFolder(typeof code === 'string' ? {'main.tf': ROOT + code} : code, async (dir) => {
    const result = await convert({dir, ...PAID, ...options})
    const files = readFiles(dir)
    const again = await convert({dir, ...PAID, ...options})
    if (again.edits.length > 0) throw new Error(`A second run changed ${again.edits.map(({path}) => path)}.`)
    const stayed = Object.fromEntries(result.stayed.map(({address, code}) => [address, code]))
    return {result, files, stayed, text: squeezed(Object.values(files).join('\n'))}
  })
}
