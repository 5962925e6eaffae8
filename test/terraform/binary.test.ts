import {chmodSync, mkdtempSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {delimiter, join} from 'node:path'

import {expect} from 'chai'

import {meetsConstraint} from '../../src/model/version-constraint.js'
import {withRoot} from '../../src/workflows/root/root.js'
import {verify} from '../../src/workflows/verify/verify.js'
import {writeFiles} from '../support/index.js'

describe('version constraints', () => {
  const cases = [
    ['1.9.0', '~> 1.8', true],
    ['1.9.0', '~> 1.8.0', false],
    ['2.0.0', '~> 1.8', false],
    ['1.10.1', '>= 1.9, < 2.0', true],
    ['1.10.1', '>= 1.9, != 1.10.1', false],
    ['1.9.0', '1.9.0', true],
    ['1.9.0-beta1', '>= 1.9', true],
    ['1.9.0', '> 1.9.0', false],
  ]
  for (const [version, constraint, met] of cases) {
    it(`${version} ${met ? 'meets' : 'fails'} ${constraint}`, () =>
      expect(meetsConstraint(version, constraint)).to.equal(met))
  }
})

describe('choosing the binary', () => {
  let dir
  beforeEach(() => (dir = mkdtempSync(join(tmpdir(), 'azshift-binary-'))))
  afterEach(() => rmSync(dir, {recursive: true}))

  /** Programs that only tell their version, in folders a and b of PATH. */
  function rootWith(programs, files = {}, options = {}) {
    for (const [path, banner] of Object.entries(programs)) {
      writeFiles(dir, {[path]: `#!/bin/sh\necho "${banner}"\n`})
      chmodSync(join(dir, path), 0o755)
    }
    writeFiles(dir, {'root/main.tf': '', ...files})
    const env = {PATH: [join(dir, 'a'), join(dir, 'b')].join(delimiter), HOME: dir, XDG_CACHE_HOME: dir}
    return {dir: join(dir, 'root'), env, ...options}
  }
  const failure = (work) =>
    work.then(
      () => expect.fail('It was meant to fail.'),
      (error) => error.diagnostics[0],
    )

  const both = {'a/terraform': 'Terraform v1.9.0', 'b/terraform': 'Terraform v1.12.0', 'b/tofu': 'OpenTofu v1.11.0'}
  const cases = [
    ['the first on PATH', both, {}, '1.9.0'],
    [
      'one that meets required_version',
      both,
      {'root/main.tf': 'terraform {\n required_version = ">= 1.10"\n}'},
      '1.12.0',
    ],
    ['the one that .terraform-version pins, from a folder above', both, {'.terraform-version': '1.12.0\n'}, '1.12.0'],
    ['OpenTofu for a root with .tofu files', both, {'root/a.tofu': ''}, '1.11.0'],
    ['one that can move across types', {...both, 'a/terraform': 'Terraform v1.5.7'}, {}, '1.12.0'],
  ]
  for (const [name, programs, files, version] of cases) {
    it(`takes ${name}`, async () => {
      expect(await withRoot(rootWith(programs, files), (root) => root.binary())).to.include({version})
    })
  }

  const moved = 'moved {\n from = azurerm_subnet.a\n to = azapi_resource.a\n}\nresource "azapi_resource" "a" {}\n'
  const lock = 'provider "registry.terraform.io/azure/azapi" {\n  version = "2.4.0"\n}\n'
  const refusals = [
    ['no binary', {}, {}, {}, 'terraform-missing', '--install-terraform'],
    ['none that fits', both, {'.terraform-version': '1.3.0'}, {}, 'terraform-missing', '= 1.3.0'],
    ['a wrong path', {}, {}, {terraform: './nowhere'}, 'terraform-missing', 'no such program'],
    ['another program', {'a/other': 'hello'}, {}, {terraform: 'other'}, 'terraform-missing', 'neither'],
    [
      'a binary that cannot move',
      {'a/tofu': 'OpenTofu v1.9.1'},
      {'root/main.tf': moved},
      {},
      'terraform-too-old',
      '--strategy import',
    ],
    [
      'an old azapi',
      both,
      {'root/main.tf': moved, 'root/.terraform.lock.hcl': lock},
      {},
      'azapi-too-old',
      'init -upgrade',
    ],
  ]
  for (const [name, programs, files, options, code, words] of refusals) {
    it(`gives the cure for ${name}`, async () => {
      const problem = await failure(verify(rootWith(programs, files, options)))
      expect(problem.code).to.equal(code)
      expect(`${problem.message} ${problem.remedy}`).to.contain(words)
    })
  }
})
