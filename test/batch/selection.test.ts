import {symlinkSync} from 'node:fs'
import {relative} from 'node:path'

import {expect} from 'chai'
import fc from 'fast-check'

import {dealt, groupsOf} from '../../src/workflows/batch/groups.js'
import {type SelectionOptions, selectRoots} from '../../src/workflows/batch/selection.js'
import {type Files, type Sandbox, withSandbox} from '../support/index.js'

const PROVIDER = 'provider "azurerm" {}\n'
const calling = (source: string) => `module "m" {\n  source = "${source}"\n}\n`

async function groupsIn(box: Sandbox, {roots = ['.'], ...rest}: SelectionOptions = {}): Promise<string[][]> {
  const {groups} = await selectRoots({roots: roots.map((root) => box.path(root)), ...rest})
  return groups.map((group) => group.map(({dir}) => relative(box.root, dir)))
}

describe('the roots of a batch', () => {
  const cases: Record<string, {files: Files; options?: SelectionOptions; groups: string[][]}> = {
    'have a provider, a backend or a state': {
      files: {
        'a/main.tf': PROVIDER,
        'b/main.tofu': 'terraform {\n  backend "azurerm" {}\n}\n',
        'c/main.tf.json': '{}',
        'c/terraform.tfstate': '',
        'uncalled/main.tf': 'variable "x" {}\n',
      },
      groups: [['a'], ['b'], ['c']],
    },
    'are not modules, even those with a provider block': {
      files: {'a/main.tf': PROVIDER + calling('../m'), 'm/main.tf': PROVIDER},
      options: {roots: ['a', 'm']},
      groups: [['a']],
    },
    'are not in caches': {
      files: Object.fromEntries(
        ['a', 'a/.terraform/modules/x', 'a/.terragrunt-cache/x', 'node_modules/x'].map((dir) => [
          `${dir}/main.tf`,
          PROVIDER,
        ]),
      ),
      groups: [['a']],
    },
    'include Terragrunt units, and not the file that they include': {
      files: {
        'live/terragrunt.hcl': 'remote_state {}\n',
        'live/a/terragrunt.hcl': 'include "root" {}\nterraform {\n  source = "../..//m"\n}\n',
        'm/main.tf': PROVIDER,
      },
      groups: [['live/a']],
    },
    'come from a glob, which may match files too': {
      files: {'e/a/main.tf': PROVIDER, 'e/b c/main.tf': PROVIDER, 'e/notes.md': '', 'f/main.tf': PROVIDER},
      options: {roots: ['e/*']},
      groups: [['e/a'], ['e/b c']],
    },
    "come from a shell's glob, with the files among them passed over": {
      files: {'e/a/main.tf': PROVIDER, 'e/notes.md': ''},
      options: {roots: ['e/a', 'e/notes.md']},
      groups: [['e/a']],
    },
    'may be named, with no sign of being a root': {files: {'a/main.tf': ''}, options: {roots: ['a']}, groups: [['a']]},
    'go together when they share a module, at any depth': {
      files: {
        'a/main.tf': PROVIDER + calling('../outer'),
        'b/main.tf': PROVIDER,
        'c/main.tf': PROVIDER + calling('../inner'),
        'outer/main.tf': calling('../inner'),
        'inner/main.tf': '',
      },
      groups: [['a', 'c'], ['b']],
    },
    'go together though one does not parse': {
      files: {
        'a/main.tf': PROVIDER + calling('../m'),
        'b/main.tf': `${PROVIDER + calling('../m')}oops {`,
        'm/main.tf': '',
      },
      groups: [['a', 'b']],
    },
    'go apart for a step that edits no module': {
      files: {'a/main.tf': PROVIDER + calling('../m'), 'b/main.tf': PROVIDER + calling('../m'), 'm/main.tf': ''},
      options: {step: 'verify'},
      groups: [['a'], ['b']],
    },
  }
  for (const [name, {files, options, groups}] of Object.entries(cases)) {
    it(name, () => withSandbox({files}, async (box) => expect(await groupsIn(box, options)).to.deep.equal(groups)))
  }

  it('go together when they link to one file', () =>
    withSandbox({files: {'a/main.tf': PROVIDER, 'b/main.tf': PROVIDER, 'a/shared.tf': ''}}, async (box) => {
      symlinkSync('../a/shared.tf', box.path('b/shared.tf'))
      expect(await groupsIn(box)).to.deep.equal([['a', 'b']])
    }))

  it('each fall in one shard, and no file falls in two', () => {
    const roots = fc.array(fc.record({files: fc.array(fc.nat(30).map(String), {maxLength: 3})}), {maxLength: 40})
    const property = fc.property(roots, fc.integer({min: 1, max: 9}), (all, count) => {
      const shards = dealt(groupsOf(all), count).map((groups) => groups.flat())
      expect(shards.flat()).to.have.members(all)
      const files = shards.flatMap((shard) => [...new Set(shard.flatMap((root) => root.files))])
      expect(new Set(files).size).to.equal(files.length)
    })
    fc.assert(property, {seed: 5})
  })
})
