import {symlinkSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'

import {loadModuleTree} from '../../src/config/load.js'
import {printExpression} from '../../src/hcl/print.js'
import {refusalOf, withFolder} from '../support/scratch.js'

const call = (name, source) => `module "${name}" {\n  source = "${source}"\n}\n`
const argumentsOf = ({block}) =>
  Object.fromEntries(block.attributes.map(({name, value}) => [name, printExpression(value)]))

describe('loading a module tree', () => {
  it('has one module for a folder, however it is reached', () =>
    withFolder({'main.tf': call('a', './my module') + call('b', './link'), 'my module/main.tf': ''}, async (dir) => {
      symlinkSync(join(dir, 'my module'), join(dir, 'link'))
      const {root} = await loadModuleTree(dir)
      expect(root.children.get('a').module).to.equal(root.children.get('b').module)
    }))

  it('finds installed modules, and warns of the others', () => {
    const manifest = JSON.stringify({Modules: [{Key: 'a', Dir: '.terraform/modules/a'}]})
    const files = {
      'main.tf': call('a', 'org/a/azure') + call('b', 'org/b/azure'),
      '.terraform/modules/modules.json': manifest,
      '.terraform/modules/a/main.tf': call('inner', './inner'),
      '.terraform/modules/a/inner/main.tf': '',
    }
    return withFolder(files, async (dir) => {
      const {nodes, diagnostics} = await loadModuleTree(dir)
      expect(nodes.map(({path, module}) => [path.join('.'), module.downloaded])).to.deep.equal([
        ['', false],
        ['a', true],
        ['a.inner', true],
      ])
      expect(diagnostics.map(({code, place}) => [code, place.line])).to.deep.equal([['module-not-installed', 4]])
    })
  })

  const bumps = {
    'the same version': ['source = "Org/a/azure"\nversion = "~> 1.0"', true],
    'a later version': ['source = "Org/a/azure"\nversion = "2.0.0"', false],
    'another source': ['source = "Org/b/azure"', false],
  }
  for (const [name, [lines, isRead]] of Object.entries(bumps)) {
    it(`${isRead ? 'reads' : 'does not read'} an installed module when the call asks for ${name}`, () => {
      const record = {Key: 'a', Dir: 'installed', Source: 'registry.example/Org/a/azure', Version: '1.2.0'}
      const manifest = {'.terraform/modules/modules.json': JSON.stringify({Modules: [record]})}
      return withFolder(
        {...manifest, 'main.tf': `module "a" {\n${lines}\n}\n`, 'installed/main.tf': ''},
        async (dir) => {
          expect((await loadModuleTree(dir)).root.children.has('a')).to.equal(isRead)
        },
      )
    })
  }

  it('merges overrides, prefers .tofu, and reads JSON and UTF-16', () => {
    const files = {
      'a_override.tf': 'resource "x_y" "a" {\n  two = 3\n}\n',
      'main.tf': 'resource "x_y" "a" {\n  one = 1\n  two = 2\n}\n',
      'other.tf': 'resource "x_y" "hidden" {}\n',
      'other.tofu': 'resource "x_y" "shown" {}\n',
      'more.tf.json': JSON.stringify({
        resource: {x_y: {json: {id: '${x_y.a.id}', name: 'n-${var.n}', depends_on: ['x_y.a']}}},
      }),
    }
    return withFolder(files, async (dir) => {
      writeFileSync(join(dir, 'wide.tf'), Buffer.from('\uFEFFresource "x_y" "wide" {}\r\n', 'utf16le'))
      const {resources} = (await loadModuleTree(dir)).root.module
      expect([...resources.keys()]).to.have.members(['x_y.a', 'x_y.json', 'x_y.shown', 'x_y.wide'])
      expect(argumentsOf(resources.get('x_y.a'))).to.deep.equal({one: '1', two: '3'})
      expect(argumentsOf(resources.get('x_y.json'))).to.deep.equal({
        id: 'x_y.a.id',
        name: '"n-${var.n}"',
        depends_on: '[x_y.a]',
      })
    })
  })

  it('reads pending edits as if they were written', () =>
    withFolder({'old.tf': 'resource "x_y" "old" {}\n'}, async (dir) => {
      const pending = [
        {path: join(dir, 'old.tf'), after: undefined},
        {path: join(dir, 'new.tf'), after: 'resource "x_y" "new" {}\n'},
      ]
      expect([...(await loadModuleTree(dir, {pending})).root.module.resources.keys()]).to.deep.equal(['x_y.new'])
    }))

  const faults = {
    'module-cycle': {'main.tf': call('a', './a'), 'a/main.tf': call('back', '../')},
    'module-missing': {'main.tf': call('a', './nowhere')},
    'duplicate-block': {'a.tf': 'variable "v" {}\n', 'b.tf': 'variable "v" {}\n'},
    'invalid-block': {'main.tf': 'moved {\n  from = 1\n  to   = a.b\n}\n'},
    'hcl-syntax': {'main.tf': 'resource "a" {{\n'},
  }
  for (const [code, files] of Object.entries(faults)) {
    it(`refuses with ${code}, a place and a remedy`, () =>
      withFolder(files, async (dir) => {
        const [diagnostic] = await refusalOf(loadModuleTree(dir))
        expect(diagnostic).to.include({code}).and.have.property('remedy')
        expect(diagnostic.place).to.include({line: 1})
      }))
  }
})
