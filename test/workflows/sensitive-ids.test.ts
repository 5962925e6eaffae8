import {expect} from 'chai'

import {generateText} from '../../src/report/generate.js'
import {PLAIN} from '../../src/report/terminal.js'
import {SensitiveIds} from '../../src/route/sensitive-ids.js'
import {parseState} from '../../src/state/read.js'
import {Judgement} from '../../src/verify/judge.js'
import {convert} from '../../src/workflows/convert/convert.js'
import {scan} from '../../src/workflows/scan.js'
import {block, stateOf, SUBSCRIPTION, withEstate} from '../pair/estate.js'
import {PAID} from '../support/paid.js'
import {azapi, entry, planOf} from '../verify/plan-builder.js'

const GROUP = `${SUBSCRIPTION}/resourceGroups/rg-marker`
const REGISTRY = `${GROUP}/providers/Microsoft.ContainerRegistry/registries/acr`
const GROUPS = 'Microsoft.Resources/resourceGroups@2024-03-01'

/** A state in which the first resource has these attributes marked. */
function marking(instances, ...names) {
  const state = JSON.parse(stateOf(instances))
  state.resources[0].instances[0].sensitive_attributes = names.map((value) => [{type: 'get_attr', value}])
  return JSON.stringify(state)
}

const group = {id: GROUP, name: 'rg-marker', location: 'westeurope'}
const STATE = marking(
  {
    'azurerm_resource_group.a': group,
    'azurerm_container_registry.a': {id: REGISTRY.replace('rg-marker', 'RG-MARKER'), name: 'acr'},
  },
  'name',
)

const idsOf = (text) => SensitiveIds.of(parseState(Buffer.from(text), 'state'))
const inEstate = (code, work) =>
  withEstate({'main.tf': code}, {}, (estate) => work(estate.set({'terraform.tfstate': STATE})))
const GROUP_CODE = `variable "name" { sensitive = true }\n${block('a', GROUPS, 'var.name', `"${SUBSCRIPTION}"`)}`

describe('a sensitive value inside an id', () => {
  it('is hidden by scan, also in the ids under it and in another case', () =>
    inEstate('', async ({dir}) => {
      expect((await scan({dir})).resources.map(({armId}) => armId)).to.deep.equal(
        [GROUP, REGISTRY].map((id) => id.replace('rg-marker', '(sensitive)')),
      )
    }))

  it('is known from the output of show -json too', () => {
    const resource = {
      mode: 'managed',
      type: 'azurerm_resource_group',
      name: 'a',
      values: group,
      sensitive_values: {name: true},
    }
    const shown = JSON.stringify({format_version: '1.0', values: {root_module: {resources: [resource]}}})
    expect(idsOf(shown).holds(REGISTRY)).to.equal(true)
  })

  it('is hidden however short it is, but not in an address or in plain words', () => {
    const ids = idsOf(
      marking({'azurerm_resource_group.db': {id: `${SUBSCRIPTION}/resourceGroups/db`, name: 'db'}}, 'name'),
    )
    const result = {address: 'a.b["db"]', reason: 'Its db is "db", at /x/db. It is not /x/dbs or /x/db.y, but: db'}
    expect(ids.hiddenIn(result)).to.deep.equal({
      address: 'a.b["db"]',
      reason: 'Its db is "(sensitive)", at /x/(sensitive). It is not /x/dbs or /x/db.y, but: (sensitive)',
    })
  })

  it('is the whole scope, where that is what is marked', () => {
    const id = `${GROUP}/providers/Microsoft.Authorization/locks/keep`
    const ids = idsOf(marking({'azurerm_management_lock.a': {id, scope: GROUP}}, 'scope'))
    expect(ids.hiddenIn([id, `${GROUP}2`])).to.deep.equal([id.replace(GROUP, '(sensitive)'), `${GROUP}2`])
  })

  it('is not made of a marked value that is in no id of its resource', () => {
    const state = marking({'azurerm_container_registry.a': {id: `${REGISTRY}`, sku: 'default'}}, 'sku')
    expect(idsOf(state).holds(`${REGISTRY}/things/default`)).to.equal(false)
  })

  it('is in nothing that generate shows or writes, with the HCL that keeps a resource', () =>
    inEstate(GROUP_CODE, async (estate) => {
      const result = await estate.generate()
      expect(estate.blocks()).to.deep.equal(['azurerm_resource_group.a -> azapi_resource.a'])
      expect(result.dropped[0].hcl).to.contain('resource "azurerm_container_registry"')
      expect(JSON.stringify([result, generateText(result, PLAIN)])).not.to.match(/marker/i)
    }))

  it('reaches an import only on request, and then stays there', () =>
    inEstate(GROUP_CODE, async (estate) => {
      const options = {strategy: 'import', map: {entries: [{from: 'azurerm_container_registry.a', to: 'forget'}]}}
      const withheld = await estate.generate(options)
      expect(withheld.outcome).to.equal('needs-decision')
      expect(withheld.diagnostics.map(({code}) => code)).to.include('import-sensitive')
      expect(JSON.stringify(withheld)).not.to.match(/marker/i)
      expect(estate.blocks()).to.include('forget azurerm_resource_group.a')

      const {edits, ...asked} = await estate.generate({...options, sensitiveIds: true})
      expect(estate.file('azshift.imports.tf')).to.contain(GROUP)
      expect(JSON.stringify(asked)).not.to.match(/marker/i)
      expect(await estate.generate(options)).to.deep.include({outcome: 'done', edits: []})
    }))

  it('keeps a block that needs an import on azurerm, until that is asked for', () =>
    inEstate(
      `variable "name" { sensitive = true }\nresource "azurerm_resource_group" "a" {\n name = var.name\n location = "westeurope"\n}\n`,
      async (estate) => {
        const options = {dir: estate.dir, strategy: 'import'}
        const result = await convert(options)
        expect(result).to.deep.include({outcome: 'done', converted: []})
        expect(result.stayed[0].reason).to.contain('--sensitive-ids')
        expect(JSON.stringify(result)).not.to.match(/marker/i)
        await convert({...options, ...PAID, sensitiveIds: true})
        expect(estate.file('azshift.imports.tf')).to.contain(GROUP)
      },
    ))

  it('is hidden in a verdict and in the entries that it offers, though the plan marks nothing', () => {
    const linked = (id) => azapi('A.B/c', `${SUBSCRIPTION}/providers/A.B/c/d`, {body: {properties: {target: id}}})
    const plan = planOf([
      entry('azapi_resource.b', 'update', {before: linked(GROUP), after: linked(REGISTRY.toUpperCase())}),
      ...['azurerm_resource_group.a', 'azurerm_container_registry.a'].map((address) =>
        entry(address, 'no-op', {before: {}, after: {}}),
      ),
    ])
    const verdict = new Judgement({plan, state: parseState(Buffer.from(STATE), 'state')}).verdict()
    expect(verdict.toAccept[0].new).to.contain('/(sensitive)/')
    expect(JSON.stringify(verdict)).not.to.match(/marker/i)
  })
})
