import {tmpdir} from 'node:os'
import {join} from 'node:path'

import {expect} from 'chai'
import fc from 'fast-check'

import {formatAddress, formatModuleAddress} from '../../src/model/address.js'
import {AzshiftError} from '../../src/model/diagnostic.js'
import {unflatten} from '../../src/state/flatmap.js'
import {parseState, readStateFile} from '../../src/state/read.js'
import type {State} from '../../src/state/state.js'

const AZURERM = 'provider["registry.terraform.io/hashicorp/azurerm"]'
const read = (document: unknown) => parseState(Buffer.from(JSON.stringify(document)), 'in.tfstate')
const version4 = (...resources: object[]) => ({version: 4, serial: 7, lineage: 'l', resources})
const resource = (more: object = {}) => ({
  mode: 'managed',
  type: 'azurerm_subnet',
  name: 'a',
  provider: AZURERM,
  instances: [{attributes: {id: 'x'}}],
  ...more,
})
const listed = ({instances}: State) =>
  instances.map(({address, status, hasDeposed}) => `${formatAddress(address)} ${status}${hasDeposed ? '+' : ''}`)

describe('reading a state', () => {
  const expected = [
    'data.azurerm_subnet.a current',
    'module.m.module.n.azurerm_subnet.a[0] tainted',
    'module.m.module.n.azurerm_subnet.a[1] current+',
    'module.m.module.n.azurerm_subnet.a[1] deposed+',
  ]

  it('reads version 4', () => {
    const instances = [{index_key: 0, status: 'tainted'}, {index_key: 1}, {index_key: 1, deposed: '00a1'}]
    const state = read(version4(resource({mode: 'data'}), resource({module: 'module.m.module.n', instances})))
    expect(listed(state)).to.deep.equal(expected)
    expect(state).to.deep.include({format: 'v4', serial: 7, lineage: 'l', diagnostics: []})
  })

  it('reads version 3', () => {
    const nested = {
      'azurerm_subnet.a.0': {primary: {id: 'x', tainted: true}},
      'azurerm_subnet.a.1': {primary: {id: 'y', attributes: {'tags.%': '1', 'tags.a': 'b'}}, deposed: [{id: 'z'}]},
    }
    const modules = [
      {path: ['root'], resources: {'data.azurerm_subnet.a': {primary: {id: 'd'}}}},
      {path: ['root', 'm', 'n'], resources: nested},
    ]
    const state = read({version: 3, modules})
    expect(listed(state)).to.deep.equal(expected)
    expect(state.instances[2]).to.deep.include({flat: true, attributes: {id: 'y', tags: {a: 'b'}}})
    expect(state.diagnostics[0].remedy).to.match(/replace-provider[^]*apply -refresh-only/)
  })

  it('reads the output of show -json', () => {
    const shown = {mode: 'managed', type: 'azurerm_subnet', name: 'a', provider_name: 'registry.x/hashicorp/azurerm'}
    const resources = [{index: 0, tainted: true}, {index: 1}, {index: 1, deposed_key: '00a1'}]
    const inner = {address: 'module.m.module.n', resources: resources.map((each) => ({...shown, ...each}))}
    const root = {resources: [{...shown, mode: 'data'}], child_modules: [{address: 'module.m', child_modules: [inner]}]}
    expect(listed(read({format_version: '1.0', values: {root_module: root}}))).to.deep.equal(expected)
    expect(read({format_version: '1.0'}).instances).to.deep.equal([])
  })

  it('keeps keys of any text, and tells "0" from 0', () => {
    const keys = fc.oneof(fc.string({unit: 'binary'}), fc.constantFrom('0', 'a"].b', '${x}', '$${', '\\'), fc.nat())
    const survives = (outer: number | string, key: number | string) => {
      const module = [{name: 'm', key: outer}]
      const state = read(version4(resource({module: formatModuleAddress(module), instances: [{index_key: key}]})))
      expect(state.instances[0].address).to.deep.include({module, key})
    }
    fc.assert(fc.property(keys, keys, survives), {seed: 3})
  })

  const providers = {
    [`${AZURERM}.west`]: {name: 'azurerm', alias: 'west'},
    'module.provider.provider["registry.opentofu.org/hashicorp/azurerm"]': {name: 'azurerm'},
    'provider["registry.terraform.io/azure/azapi"]': {name: 'azapi'},
    'module.m.provider.azurerm.west': {name: 'azurerm', alias: 'west'},
    'provider.google': {name: 'google'},
    'provider. null': {name: 'null'},
    'azurerm.west': {name: 'azurerm', alias: 'west'},
    '': {name: 'azurerm'},
  }
  for (const [provider, parsed] of Object.entries(providers)) {
    it(`reads the provider '${provider}'`, () => {
      expect(read(version4(resource({provider}))).instances[0].provider).to.deep.equal(parsed)
    })
  }

  it('reads the provider that OpenTofu names on each instance', () => {
    const instances = [{provider: `${AZURERM}.by_region["eu.west"]`}]
    const {provider} = read(version4(resource({provider: undefined, instances}))).instances[0]
    expect(provider).to.deep.equal({name: 'azurerm', alias: 'by_region'})
  })

  it('names only the upgrade steps that the state needs', () => {
    const steps = (more: object) =>
      read(version4(resource(more)))
        .diagnostics.map(({remedy}) => remedy)
        .join()
    const flat = [{attributes_flat: {id: 'x'}}]
    expect(steps({instances: flat}))
      .to.include('-refresh-only')
      .and.not.include('replace-provider')
    expect(steps({provider: 'provider.azurerm'}))
      .to.include('replace-provider')
      .and.not.include('-refresh-only')
    expect(steps({provider: 'provider.null', instances: flat})).to.equal('')
  })

  it('nests flat lists, sets and maps', () => {
    const flat = {'l.#': '2', 'l.10.x': 'b', 'l.9.x': 'a', 'none.#': '0', 'm.%': '1', 'm.a.b': 'c', '__proto__.%': '0'}
    expect(JSON.stringify(unflatten(flat))).to.equal(
      '{"l":[{"x":"a"},{"x":"b"}],"none":[],"m":{"a.b":"c"},"__proto__":{}}',
    )
  })

  it('never rounds a serial', () => {
    const bytes = Buffer.from('{"version": 4, "serial": 9007199254740993, "resources": []}')
    expect(parseState(bytes, 'in').serial).to.equal(undefined)
  })

  const refusals = {
    'version 1': [{version: 1, modules: []}, 'old-state'],
    'version 5': [{version: 5, lineage: 'l'}, 'future-state'],
    'a future Terraform': [{...version4(), terraform_version: '999.0.0'}, 'future-terraform'],
    'an encrypted state': [
      {serial: 1, lineage: 'l', encrypted_data: 'MARKER', encryption_version: 'v0'},
      'encrypted-state',
    ],
    'a backend stub': [{version: 3, backend: {config: {access_key: 'MARKER'}}, modules: []}, 'backend-stub'],
    'a JSON plan': [{format_version: '1.2', planned_values: {}}, 'json-plan'],
    'provider schemas': [{format_version: '1.0', provider_schemas: {}}, 'not-a-state'],
    'an empty object': [{}, 'not-a-state'],
    'a list': [[], 'not-a-state'],
    'resources that are no list': [{version: 4, resources: 'MARKER'}, 'damaged-state'],
    'a name that would break out of HCL': [version4(resource({name: 'a\n} MARKER {'})), 'damaged-state'],
    'a module that is no address': [version4(resource({module: 'MARKER'})), 'damaged-state'],
    'one address twice': [version4(resource(), resource()), 'damaged-state'],
  } as const
  for (const [name, [document, code]] of Object.entries(refusals)) {
    it(`refuses ${name}, and quotes none of it`, () => {
      const thrown = expect(() => read(document)).to.throw(AzshiftError)
      thrown.with.nested.property('diagnostics[0].code', code)
      expect(() => read(document)).to.throw(/^(?![^]*MARKER)/)
    })
  }

  it('reads a version 3 state that records its backend beside its resources', () => {
    const modules = [{path: ['root'], resources: {'azurerm_subnet.a': {primary: {id: 'x'}}}}]
    expect(read({version: 3, backend: {type: 'azurerm'}, modules}).instances).to.have.length(1)
  })

  it('names the field that is damaged', () => {
    const document = version4(resource(), resource({name: 'b', instances: [{}, {index_key: 1.5}]}))
    expect(() => read(document)).to.throw('resources[1].instances[1].index_key is not text or a whole number')
  })

  it('refuses a binary plan', () => {
    expect(() => parseState(Buffer.from('PK\u0003\u0004rest'), 'in')).to.throw('This is a saved plan')
  })

  for (const [path, cause] of [
    [tmpdir(), 'it is a folder'],
    [join(tmpdir(), 'no', 'such.tfstate'), 'no such file'],
  ]) {
    it(`says of a path that ${cause}`, async () => {
      expect(await readStateFile(path).catch((error) => error.message)).to.include(cause)
    })
  }
})
