import {readFileSync, symlinkSync, truncateSync, writeFileSync} from 'node:fs'
import {basename, join} from 'node:path'

import {expect} from 'chai'

import {convert} from '../../src/workflows/convert/convert.js'
import {finish} from '../../src/workflows/finish/finish.js'
import {block, converting, squeezed, UNPINNED_ROOT as ROOT} from '../convert/snippets.js'
import {readFiles} from '../support/folder.js'
import {PAID} from '../support/paid.js'
import {refusalOf, withFolder} from '../support/scratch.js'

const OUTPUT = 'output "name" {\n  value = azurerm_resource_group.this.name\n}\n'
const PROVIDER = 'provider "azurerm" {\n  features {}\n}\n'
const GROUP = ROOT.replace(PROVIDER, '')
const APPLIED = JSON.stringify({version: 4, terraform_version: '1.11.4', serial: 1, lineage: 'test', resources: []})

const warningsOf = ({diagnostics}) => diagnostics.map(({code, place}) => `${code} ${basename(place.file)}`)

describe('converting files as people have them', () => {
  const CODE = `${ROOT}\n# Größe, 日本\n${OUTPUT}`
  const saved = {
    'a byte order mark': (text) => Buffer.from(`\uFEFF${text}`),
    'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
    CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  }
  for (const [name, save] of Object.entries(saved)) {
    it(`keeps ${name}, in a folder with spaces in its name`, async () => {
      const clean = await converting({'main.tf': CODE})
      await withFolder({'my röot/main.tf': ''}, async (top) => {
        const dir = join(top, 'my röot')
        writeFileSync(join(dir, 'main.tf'), save(CODE))
        await convert({dir, ...PAID})
        expect(readFileSync(join(dir, 'main.tf'))).to.deep.equal(save(clean.files['main.tf']))
      })
    })
  }

  it('needs no final newline', async () => {
    const [clean, cut] = [await converting({'main.tf': CODE}), await converting({'main.tf': CODE.trimEnd()})]
    expect(cut.files).to.deep.equal(clean.files)
  })

  it('opens a one-line block to add to it', async () => {
    const {files} = await converting({'main.tf': `terraform { required_version = ">= 1.9" }\n${ROOT}`})
    expect(files['main.tf']).to.include('terraform {\n  required_version = ">= 1.9"\n\n  required_providers {\n')
  })

  it('rounds no large integer', async () => {
    const tags = 'tags = { a = 12345678901234567890123, b = 9007199254740993 }'
    const {text} = await converting(block('network_security_group', 'web', tags))
    expect(text).to.include('a = 12345678901234567890123').and.include('b = 9007199254740993')
  })

  it('rewrites a reference in an override file', async () => {
    const {files} = await converting({'main.tf': ROOT + OUTPUT, 'my_override.tf': OUTPUT})
    expect(files['my_override.tf']).to.include('azapi_resource.this.name')
  })

  it("leaves an override file's provider settings in that file", async () => {
    const {files} = await converting({
      'main.tf': ROOT.replace('features {}', 'features {}\n  use_cli = false'),
      'override.tf': 'provider "azurerm" {\n  client_secret = "mine"\n}\n',
    })
    expect(squeezed(files['main.tf'])).to.include('provider "azapi" { use_cli = false }')
    expect(squeezed(files['override.tf'])).to.include('provider "azapi" { client_secret = "mine" }')
  })

  it('adds nothing to a file that a .tofu file hides', async () => {
    const {files} = await converting({'main.tofu': ROOT, 'terraform.tofu': '# Settings.\n'})
    expect(files).to.have.keys('main.tofu', 'terraform.tofu')
    expect(files['terraform.tofu']).to.include('Azure/azapi')
  })

  const call = {source: './group', providers: {azurerm: 'azurerm.other'}}
  const staying = {
    'a root that is all JSON': [
      {'main.tf.json': JSON.stringify({resource: {azurerm_resource_group: {this: {name: 'rg', location: 'x'}}}})},
      {'azurerm_resource_group.this': 'not-editable'},
    ],
    'a block that JSON reads': [
      {'main.tf': ROOT, 'out.tf.json': JSON.stringify({output: {id: {value: '${azurerm_resource_group.this.id}'}}})},
      {'azurerm_resource_group.this': 'not-editable'},
    ],
    'a module whose providers are passed in JSON': [
      {'main.tf.json': JSON.stringify({module: {group: call}}), 'group/main.tf': GROUP},
      {'module.group.azurerm_resource_group.this': 'provider'},
    ],
  }
  for (const [name, [files, expected]] of Object.entries(staying)) {
    it(`leaves and reports ${name}`, async () => {
      const {stayed, result} = await converting(files)
      expect(stayed).to.deep.equal(expected)
      expect(result.edits).to.deep.equal([])
    })
  }

  it('warns of the shadowed files and the tests that it leaves behind', async () => {
    const {result} = await converting({
      'main.tf': ROOT,
      'outputs.tf': OUTPUT,
      'outputs.tofu': OUTPUT,
      'other.tf': '# Not about Azure.\n',
      'other.tofu': '# Nor this.\n',
      'tests/unit/plan.tftest.hcl': 'mock_provider "azurerm" {}\n',
      'tests/names.tftest.hcl': 'run "names" {}\n',
    })
    expect(warningsOf(result)).to.deep.equal(['shadowed-file outputs.tf', 'test-file plan.tftest.hcl'])
  })

  it('converts a module through a link', () =>
    withFolder(
      {'root/main.tf': `${PROVIDER}module "group" {\n  source = "./group"\n}\n`, 'far/main.tf': GROUP},
      async (top) => {
        symlinkSync('../far', join(top, 'root/group'))
        await convert({dir: join(top, 'root'), ...PAID})
        expect(readFileSync(join(top, 'far/main.tf'), 'utf8')).to.include('resource "azapi_resource" "this"')
      },
    ))

  it('warns of a file that other roots link to, and finishes it only when told', () => {
    const shared = PROVIDER.replace('features {}', 'features {}\n  use_cli = false')
    return withFolder({'root/main.tf': GROUP, 'providers.tf': shared, 'state.json': APPLIED}, async (top) => {
      const [dir, state] = [join(top, 'root'), join(top, 'state.json')]
      const providers = () => readFileSync(join(top, 'providers.tf'), 'utf8')
      symlinkSync('../providers.tf', join(dir, 'providers.tf'))
      expect(warningsOf(await convert({dir, ...PAID}))).to.deep.equal(['linked-file providers.tf'])
      expect(warningsOf(await finish({dir, state}))).to.deep.equal(['module-outside-root providers.tf'])
      expect(providers()).to.include('provider "azurerm"')
      await finish({dir, state, sharedModules: true})
      expect(providers()).not.to.include('azurerm')
    })
  })
})

describe('code that convert refuses', () => {
  const cases = {
    'file-encoding': (path) => writeFileSync(path, `# Größe\n${ROOT}`, 'latin1'),
    'hcl-syntax': (path) => writeFileSync(path, `${ROOT}locals {\n  a = "open\n}\n`),
    'too-deep': (path) => writeFileSync(path, `${ROOT}locals {\n  a = ${'['.repeat(2000)}${']'.repeat(2000)}\n}\n`),
    'too-large': (path) => truncateSync(path, 65 * 1024 * 1024),
  }
  for (const [code, damage] of Object.entries(cases)) {
    it(`is ${code}, with the file and a cure, and nothing is written`, () =>
      withFolder({'main.tf': '', 'outputs.tf': OUTPUT}, async (dir) => {
        const path = join(dir, 'main.tf')
        damage(path)
        const before = readFileSync(path)
        const [problem] = await refusalOf(convert({dir, ...PAID}))
        expect([problem.code, problem.place.file]).to.deep.equal([code, path])
        expect(problem.remedy).to.match(/\w/)
        expect(readFileSync(path).equals(before)).to.equal(true)
        expect(readFiles(dir)).to.have.keys('main.tf', 'outputs.tf').and.include({'outputs.tf': OUTPUT})
      }))
  }

  it('is no-code, in a folder that has none', () =>
    withFolder({'README.md': ''}, async (dir) => {
      expect(await refusalOf(convert({dir}))).to.have.nested.property('0.code', 'no-code')
    }))
})

describe('a chain of local values', () => {
  const chain = (length, order) => {
    const links = Array.from(
      {length},
      (_, at) => `  l${at} = ${at ? `lower("\${local.l${at - 1}}")` : '"westeurope"'}\n`,
    )
    return {'main.tf': `${ROOT.replace('"westeurope"', `local.l${length - 1}`)}locals {\n${order(links).join('')}}\n`}
  }
  for (const [name, order] of Object.entries({forwards: (links) => links, backwards: (links) => links.toReversed()})) {
    it(`converts at the limit, written ${name}`, async () => {
      expect((await converting(chain(200, order))).result.converted).to.have.length(1)
    })

    it(`is refused past it, with a place, written ${name}`, () =>
      withFolder(chain(20_000, order), async (dir) => {
        const [problem] = await refusalOf(convert({dir}))
        expect(problem.code).to.equal('too-deep')
        expect(problem.place).to.include({file: join(dir, 'main.tf'), column: 3})
      }))
  }
})
