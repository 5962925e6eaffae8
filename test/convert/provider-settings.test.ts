import {expect} from 'chai'

import {describeTier, succeeded, withSandbox} from '../support/index.js'
import {converting, ROOT, squeezed} from './snippets.js'

const GUID = '11111111-2222-3333-4444-555555555555'
const INPUTS = `
variable "any" {
  type    = string
  default = null
}

variable "checked" {
  default = "china"
  validation {
    condition     = contains(["public", "china"], var.checked)
    error_message = "No such cloud."
  }
}
`

/** azurerm's settings, azapi's, and what the warning names. */
const CASES = [
  ['environment = "China"', 'environment = "China"'],
  ['environment = "global"', 'environment = "public"'],
  ['environment = "canary"', 'environment = "public"'],
  ['environment = "USGovernmentL4"', 'environment = "usgovernment"'],
  ['environment = "usgovernmentl5"', 'environment = "usgovernment"'],
  ['environment = var.any == null ? "dod" : "public"', 'environment = var.any == null ? "usgovernment" : "public"'],
  ['environment = var.checked', 'environment = var.checked'],
  [
    'environment = var.any',
    `environment = try({ canary = "public" global = "public" dod = "usgovernment" usgovernmentl4 = "usgovernment"
    usgovernmentl5 = "usgovernment" }[lower(var.any)], var.any)`,
  ],
  ['environment = "public"\nmetadata_host = "management.chinacloudapi.cn"', 'environment = "china"'],
  ['metadata_host = "management.stack.example"', 'environment = "custom"', 'metadata_host'],
  [`partner_id = "pid-${GUID}-partnercenter"`, `partner_id = "${GUID}"`],
  ['ado_pipeline_service_connection_id = var.any', 'oidc_azure_service_connection_id = var.any'],
  ['use_msi = true\nmsi_endpoint = "http://localhost:1"', 'use_msi = true', 'msi_endpoint'],
  ['use_msi = true\nmsi_api_version = "2019-08-01"', 'use_msi = true', 'msi_api_version'],
  [
    'use_aks_workload_identity = true\noidc_token = var.any',
    'use_aks_workload_identity = true use_oidc = true oidc_token = var.any',
  ],
  ['skip_provider_registration = true', 'skip_provider_registration = true'],
  ['resource_provider_registrations = "none"', 'skip_provider_registration = true'],
  ['resource_provider_registrations = var.any', 'skip_provider_registration = var.any == "none"'],
  ['resource_provider_registrations = "none"\nresource_providers_to_register = ["Microsoft.Web"]', ''],
  ['resource_provider_registrations = "core"\nstorage_use_azuread = true', ''],
  ['invented_later = true', '', 'invented_later'],
]

const providerWith = (settings, at) => `provider "azurerm" {\nalias = "p${at}"\nfeatures {}\n${settings}\n}\n`
const convertingAll = () => converting(INPUTS + CASES.map(([settings], at) => providerWith(settings, at)).join(''))

describe("translating azurerm's provider settings", () => {
  let converted
  before(async () => {
    converted = await convertingAll()
  })

  for (const [at, [settings, wanted]] of CASES.entries()) {
    it(squeezed(settings), () => {
      expect(converted.text).to.contain(squeezed(`provider "azapi" { alias = "p${at}" ${wanted} }`))
    })
  }

  it('warns of each that azapi lacks, and of no other', () => {
    const messages = converted.result.diagnostics.map(({message}) => message)
    const lacking = CASES.flatMap(([, , name]) => name ?? [])
    expect(messages).to.have.length(lacking.length)
    for (const [at, name] of lacking.entries()) expect(messages[at]).to.contain(name)
  })

  it('takes a twin that spells the same cloud in its own way', async () => {
    const root = ROOT.replace('features {}', 'features {}\n  environment = "dod"')
    const {result} = await converting({'main.tf': `${root}\nprovider "azapi" {\n  environment = "usgovernment"\n}\n`})
    expect(result.diagnostics).to.deep.equal([])
  })
})

describeTier(3, "azurerm's provider settings, translated", () => {
  it('are valid for azapi', async () => {
    const {files} = await convertingAll()
    const twins = files['main.tf'].match(/^provider "azapi" \{[^]*?^\}/gm)
    const readers = twins.map((_, at) => `data "azapi_client_config" "p${at}" {\nprovider = azapi.p${at}\n}`)
    const required = 'terraform {\nrequired_providers {\nazapi = { source = "Azure/azapi" }\n}\n}'
    const code = [required, INPUTS, ...twins, ...readers].join('\n')
    await withSandbox({files: {'main.tf': code}, providers: ['azapi']}, async (sandbox) => {
      await sandbox.init()
      succeeded(await sandbox.terraform(['validate', '-no-color']))
    })
    expect(twins).to.have.length(CASES.length)
  })
})
