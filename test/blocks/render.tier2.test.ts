import {expect} from 'chai'
import fc from 'fast-check'

import {loadRenderer} from '../../src/blocks/templates.js'
import {statementEdits} from '../../src/blocks/write.js'
import {loadModuleTree} from '../../src/config/load.js'
import {writeEdits} from '../../src/edits/write.js'
import type {InstanceKey, ResourceAddress} from '../../src/model/address.js'
import {BY_WORKSPACE, type Statements} from '../../src/model/statements.js'
import {BINARY_NAMES, describeTier, type Sandbox, succeeded, withSandbox} from '../support/index.js'

const PIECES = [...'a Z"\'\\$%{}#/*.[]\n\r\t\u0001\u007fé😀\u2028', '${', '%{', '$${', '\\n', '\\u0041']
const KEYS = [
  ...new Set(fc.sample(fc.string({unit: fc.constantFrom(...PIECES), maxLength: 6}), {seed: 3, numRuns: 120})),
]

const at = (name: string, key?: InstanceKey): ResourceAddress => ({
  module: [],
  mode: 'managed',
  type: 'terraform_data',
  name,
  key,
})

async function write(sandbox: Sandbox, statements: Partial<Statements>): Promise<void> {
  const {module} = (await loadModuleTree(sandbox.root)).root
  const all = {moves: [], removals: [], imports: [], ...statements}
  await writeEdits(sandbox.root, statementEdits(module, all, await loadRenderer(), new Map()))
  succeeded(await sandbox.terraform(['fmt', '-check', '-diff']))
}

interface Change {
  index: string
  previous_address?: string
  change: {importing?: {id: string}}
}

const changesIn = async (sandbox: Sandbox, env = {}): Promise<Change[]> =>
  JSON.parse((await sandbox.plan([], {env})).json).resource_changes

describeTier(2, 'rendered blocks', () => {
  for (const binary of BINARY_NAMES) {
    it(`give ${binary} any key as the same text`, () => {
      const files = {
        'keys.json': JSON.stringify(KEYS),
        'main.tf': `resource "terraform_data" "old" {\n  count = ${KEYS.length}\n}\n`,
      }
      return withSandbox({binary, files}, async (sandbox) => {
        await sandbox.apply()
        sandbox.write({
          'main.tf': 'resource "terraform_data" "new" {\n  for_each = toset(jsondecode(file("keys.json")))\n}\n',
        })
        await write(sandbox, {
          moves: KEYS.map((key, index) => ({from: at('old', index), to: at('new', key), why: 'Why.'})),
        })
        const sources = new Map((await changesIn(sandbox)).map((change) => [change.index, change.previous_address]))
        expect(sources).to.deep.equal(new Map(KEYS.map((key, index) => [key, `terraform_data.old[${index}]`])))
      })
    })

    it(`import on ${binary} only in their own states`, () => {
      const files = {'main.tf': 'resource "terraform_data" "x" {\n  count = 2\n}\n'}
      return withSandbox({binary, files}, async (sandbox) => {
        const byName = (value: string, id: string) => ({witness: BY_WORKSPACE, value, id})
        const shared = [
          byName('default', 'one'),
          {witness: 'upper(terraform.workspace)', value: 'PROD-EU', id: 'two ${x}'},
        ]
        await write(sandbox, {
          imports: [
            {to: at('x', 0), ids: shared},
            {to: at('x', 1), ids: [byName('default', 'three')]},
          ],
        })
        const imported = async (TF_WORKSPACE: string) =>
          (await changesIn(sandbox, {TF_WORKSPACE})).map(({change}) => change.importing?.id)
        expect(await imported('default')).to.deep.equal(['one', 'three'])
        expect(await imported('prod-eu')).to.deep.equal(['two ${x}', undefined])
        expect(await imported('other')).to.deep.equal([undefined, undefined])
      })
    })
  }
})
