import {readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'

import {AzshiftError} from '../../src/model/diagnostic.js'
import {configJsonSchema, readBatchConfig} from '../../src/workflows/batch/config.js'
import {selectRoots} from '../../src/workflows/batch/selection.js'
import {openStates} from '../../src/workflows/batch/states.js'
import {PROJECT, withSandbox} from '../support/index.js'

const ROOT = 'provider "azurerm" {}\n'

describe('a batch config', () => {
  it('has the published JSON Schema', () => {
    const file = join(PROJECT, 'schemas/batch.schema.json')
    if (process.env.UPDATE_GOLDEN === '1') writeFileSync(file, JSON.stringify(configJsonSchema(), undefined, 2))
    expect(JSON.parse(readFileSync(file, 'utf8'))).to.deep.equal(configJsonSchema())
  })

  it('gives each workspace of the example its own settings', () => {
    const config = readFileSync(join(PROJECT, 'examples/azshift.yaml'), 'utf8')
    const roots = ['platform/hub', 'platform/sandbox', 'apps/shop', 'apps/blog'].map((dir) => [`${dir}/main.tf`, ROOT])
    return withSandbox({files: {'azshift.yaml': config, ...Object.fromEntries(roots)}}, async (box) => {
      const found = (await selectRoots({config: box.path('azshift.yaml')})).groups.flat()
      expect(found.map(({name}) => name)).to.deep.equal(['apps/blog', 'apps/shop', 'platform/hub'])

      const [dev, prod] = found[1] ? await openStates(found[1], {}) : []
      expect(dev?.root.options).to.deep.include({
        workspace: 'dev',
        vars: [],
        varFiles: [box.path('apps/shop/dev.tfvars')],
      })
      expect(prod?.root.options).to.deep.include({
        vars: ['replicas=3'],
        backendConfig: [box.path('apps/shop/backend.hcl')],
      })
      expect(prod?.settings).to.include({allow: 'clean', map: box.path('apps/shop/azshift.map')})
    })
  })

  it('may be JSON, as PowerShell saves it', () =>
    withSandbox({}, async (box) => {
      writeFileSync(box.path('c.json'), '\uFEFF{\r\n\t"version": 1,\r\n\t"roots": ["a"]\r\n}', 'utf16le')
      expect(await readBatchConfig(box.path('c.json'))).to.deep.equal({version: 1, roots: ['a']})
    }))

  const faults: Record<string, [text: string, line: number, message: RegExp]> = {
    'a misspelled setting': ['version: 1\nroots:\n  - dir: a\n    varfiles: [x]\n', 4, /roots\[0\].*varfiles/],
    'a wrong grade': ['version: 1\nroots: [a]\ndefaults:\n  allow: fine\n', 4, /defaults\.allow/],
    'a workspace twice': ['version: 1\nroots:\n  - dir: a\n    workspaces: [x, {name: x}]\n', 4, /listed twice/],
    'no version': ['roots: [a]\n', 1, /^version/],
    'a later version': ['roots: [a]\nversion: 2\nnew: true\n', 2, /of version 2/],
    'no roots': ['version: 1\nroots: []\n', 2, /^roots/],
    'a key twice': ['version: 1\nroots: [a]\nroots: [b]\n', 3, /unique/],
    'nothing at all': ['', 1, /The config/],
  }
  for (const [name, [text, line, message]] of Object.entries(faults)) {
    it(`is refused, with the line, for ${name}`, () =>
      withSandbox({files: {'c.yaml': text}}, async (box) => {
        const error: unknown = await readBatchConfig(box.path('c.yaml')).catch((thrown) => thrown)
        if (!(error instanceof AzshiftError)) return expect.fail(`Got ${String(error)}`)
        expect(error.diagnostics[0]?.message).to.match(message)
        expect(error.diagnostics[0]?.place?.line).to.equal(line)
      }))
  }
})
