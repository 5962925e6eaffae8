import {expect} from 'chai'

import {withRoot} from '../../src/workflows/root/root.js'
import {withSandbox} from '../support/index.js'

const state = (serial) => JSON.stringify({version: 4, serial, lineage: 'l', resources: []})
const backend = (path) => `terraform {\n  backend "local" {\n    path = "${path}"\n  }\n}\n`
const read = (files, options = {}) =>
  withSandbox({files: {'terraform.tfstate': state(1), ...files}}, (box) =>
    withRoot({dir: box.root, env: {PATH: '', HOME: box.dir, XDG_CACHE_HOME: box.dir}, ...options}, (root) =>
      root.state(),
    ),
  )

describe('a local state, with no binary', () => {
  const prod = {'terraform.tfstate.d/prod/terraform.tfstate': state(2)}
  const record = JSON.stringify({backend: {type: 'local', config: {path: 'b.json'}}})
  const cases = [
    ['the default one', {}, {}, 1],
    ['a named workspace', prod, {workspace: 'prod'}, 2],
    ['the selected workspace', {...prod, '.terraform/environment': 'prod'}, {}, 2],
    ["the backend's path", {'main.tf': backend('a.json'), 'a.json': state(3)}, {}, 3],
    [
      "an override file's path",
      {'main.tf': backend('a.json'), 'a_override.tf': backend('b.json'), 'b.json': state(4)},
      {},
      4,
    ],
    [
      'the path that init was given',
      {'main.tf': backend('a.json'), '.terraform/terraform.tfstate': record, 'b.json': state(4)},
      {},
      4,
    ],
  ]
  for (const [name, files, options, serial] of cases) {
    it(`is found as ${name}`, async () => expect(await read(files, options)).to.include({serial}))
  }

  it('lists its workspaces', () =>
    withSandbox({files: prod}, async (box) => {
      expect(await withRoot({dir: box.root}, (root) => root.workspaces())).to.deep.equal(['default', 'prod'])
    }))

  const refusals = [
    ['no-state', {}, {workspace: 'other'}],
    ['invalid-workspace', {}, {workspace: '../other'}],
    ['state-locked', {'.terraform.tfstate.lock.info': '{}'}, {}],
    ['terraform-missing', {'main.tf': 'terraform {\n  backend "azurerm" {}\n}\n'}, {}],
  ]
  for (const [code, files, options] of refusals) {
    it(`fails with ${code}`, async () => {
      expect(await read(files, options).catch((error) => error.diagnostics[0].code)).to.equal(code)
    })
  }
})
