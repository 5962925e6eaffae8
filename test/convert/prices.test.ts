import {join} from 'node:path'

import {expect} from 'chai'

import {convertText} from '../../src/report/convert.js'
import {PLAIN} from '../../src/report/terminal.js'
import {convert, convertTogether} from '../../src/workflows/convert/convert.js'
import {Root} from '../../src/workflows/root/root.js'
import {readFiles} from '../support/folder.js'
import {PAID} from '../support/paid.js'
import {withFolder} from '../support/scratch.js'
import {block, converting, ROOT, squeezed} from './snippets.js'

const UNPAID = {allow: undefined, accept: undefined}

const ACCOUNT = `account_tier = "Standard"
  account_replication_type = "LRS"
  blob_properties {
    versioning_enabled = true
  }`

const ESTATE = block('storage_account', 'logs', ACCOUNT) + block('user_assigned_identity', 'app')

const withFeatures = (features: string): string => ROOT.replace('features {}', `features {\n${features}\n}`)

const groupGuard = (value: string): string => `resource_group {\nprevent_deletion_if_contains_resources = ${value}\n}`

describe('a block with a price', () => {
  it('stays in a root, with the flag that pays it, while the rest converts', async () => {
    const {result} = await converting(ESTATE, UNPAID)
    expect(result.outcome).to.equal('done')
    expect(result.converted.map(({address}) => address)).to.deep.equal(['azurerm_user_assigned_identity.app'])
    expect(result.stayed.map(({address, code, prices}) => [address, code, prices])).to.deep.equal([
      ['azurerm_resource_group.this', 'price', ['safeguard-lost']],
      ['azurerm_storage_account.logs', 'price', ['rewrite']],
    ])
    expect(squeezed(convertText(result, PLAIN)))
      .to.include('--allow rewrite converts 1 of them')
      .and.include('--accept safeguard-lost converts 1 of them')
  })

  for (const first of [{allow: PAID.allow}, {accept: PAID.accept}, {}]) {
    it(`converts in a later run, after one with ${JSON.stringify(first)}`, () =>
      withFolder({'main.tf': ROOT + ESTATE}, async (dir) => {
        await convert({dir, ...first})
        expect((await convert({dir, ...PAID})).stayed).to.deep.equal([])
        const code = readFiles(dir)['main.tf'] ?? ''
        expect(code.replaceAll(/^ +from += .*/gm, '')).to.not.include('azurerm_')
        expect(code.match(/parent_id += azapi_resource\.this\.id/g)).to.have.length(2)
      }))
  }

  it('is paid for by an entry for its new block', async () => {
    const entry = {code: 'safeguard-lost', address: 'azapi_resource.this', reason: 'It holds only ours.'}
    expect((await converting('', {...UNPAID, accept: [entry]})).stayed).to.deep.equal({})
    const other = {...entry, address: 'azapi_resource.other'}
    expect((await converting('', {...UNPAID, accept: [other]})).stayed).to.have.keys('azurerm_resource_group.this')
  })

  it('converts in a module with no state, with its guards and a warning', async () => {
    const group = ROOT.replace(/provider "azurerm" \{[^]*?\n\}\n/, '')
    const {result, stayed, text} = await converting({'main.tf': group + ESTATE}, UNPAID)
    expect(stayed).to.deep.equal({})
    expect(text).to.include('replace_triggered_by')
    expect(result.diagnostics.map(({code}) => code)).to.include('safeguard-lost')
  })

  it('converts in a shared module only when every root pays', () => {
    const root = `${ROOT}module "logs" {\n  source = "../logs"\n}\n`
    const logs = block('storage_account', 'logs', ACCOUNT).replace('azurerm_resource_group.this.name', '"rg"')
    return withFolder({'a/main.tf': root, 'b/main.tf': root, 'logs/main.tf': logs}, async (dir) => {
      const converted = async (allow?: 'rewrite') => {
        const roots = [new Root({dir: join(dir, 'a'), allow: 'change'}), new Root({dir: join(dir, 'b'), allow})]
        const result = await convertTogether(roots).finally(() => Promise.all(roots.map((one) => one.close())))
        return result.converted.map(({address}) => address)
      }
      expect(await converted()).to.deep.equal([])
      expect(await converted('rewrite')).to.deep.equal(['module.logs.azurerm_storage_account.logs'])
    })
  })
})

describe("a group's safeguard", () => {
  const cases: Record<string, [code: string, stays: boolean]> = {
    'is on by default': [ROOT, true],
    'is off where features say so': [withFeatures(groupGuard('false')), false],
    'is read through a local': [`${withFeatures(groupGuard('local.on'))}locals {\n  on = false\n}\n`, false],
    'may be on where an input decides': [
      `${withFeatures(groupGuard('var.on'))}variable "on" {\n  default = false\n}\n`,
      true,
    ],
    'may be on in a dynamic block': [withFeatures('dynamic "resource_group" {\nfor_each = []\ncontent {}\n}'), true],
  }
  for (const [name, [code, stays]] of Object.entries(cases)) {
    it(name, async () => {
      expect((await converting({'main.tf': code}, UNPAID)).result.stayed).to.have.length(stays ? 1 : 0)
    })
  }

  it('follows the provider that a module is given', async () => {
    const calls = `provider "azurerm" {
  alias = "lax"
  features {\n${groupGuard('false')}\n}
}
module "lax" {
  source    = "./lax"
  providers = { azurerm = azurerm.lax }
}
module "strict" {
  source = "./strict"
}
`
    const group = 'resource "azurerm_resource_group" "this" {\n  name = "rg"\n  location = "westeurope"\n}\n'
    const {stayed} = await converting({'main.tf': ROOT + calls, 'lax/main.tf': group, 'strict/main.tf': group}, UNPAID)
    expect(stayed).to.have.keys('azurerm_resource_group.this', 'module.strict.azurerm_resource_group.this')
  })
})
