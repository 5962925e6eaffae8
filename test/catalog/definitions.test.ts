import {expect} from 'chai'

import {mergeShapes} from '../../scripts/definitions/merge-shapes.js'
import {statedDefault} from '../../scripts/definitions/stated-default.js'
import {apiVersionsOf, definitionOf} from '../../src/catalog/arm/definitions/index.js'

const at = (type, path) => definitionOf(type).at(path.split('.'))
const ACCOUNT = 'Microsoft.Storage/storageAccounts@2023-05-01'
const CONTAINER = 'Microsoft.Storage/storageAccounts/blobServices/containers@2023-05-01'

describe("Microsoft's type definitions", () => {
  it('know a type in any letter case, and no type or version that Azure lacks', () => {
    expect(definitionOf(ACCOUNT.toUpperCase()).kind).to.equal('object')
    const unknown = ['Contoso.Widgets/widgets@2024-01-01', 'Microsoft.Storage/storageAccounts@1999-01-01', '../x@1', '']
    for (const type of unknown) expect(definitionOf(type), type).to.equal(undefined)
    expect(apiVersionsOf('Microsoft.Storage/storageAccounts')).to.include('2023-05-01')
  })

  it('tell versions apart', () => {
    const path = 'properties.defaultOutboundAccess'
    expect(at('Microsoft.Network/virtualNetworks/subnets@2024-05-01', path).kind).to.equal('boolean')
    expect(at('Microsoft.Network/virtualNetworks/subnets@2022-01-01', path)).to.equal(undefined)
  })

  it('mark what is read-only, write-only and enumerated', () => {
    expect(at(ACCOUNT, 'properties.creationTime')).to.include({readOnly: true, writeOnly: false})
    expect(at('Microsoft.Sql/servers@2021-11-01', 'properties.administratorLoginPassword').writeOnly).to.equal(true)
    expect(at(ACCOUNT, 'properties.networkAcls.defaultAction').words).to.deep.equal(['Allow', 'Deny'])
    expect(at(ACCOUNT, 'properties.networkAcls.ipRules.value')).to.include({words: undefined, required: true})
  })

  it('take any key in a map, in its own letter case', () => {
    const metadata = at(CONTAINER, 'properties.metadata')
    expect(metadata.isMap).to.equal(true)
    expect(metadata.spellingOf('createdBy')).to.equal(undefined)
    expect(metadata.property('constructor')).to.include({kind: 'string', readOnly: false})
    expect(at(CONTAINER, 'properties').spellingOf('METADATA')).to.equal('metadata')
  })

  it('narrow an object to its variant', () => {
    const policy = at('Microsoft.RecoveryServices/vaults/backupPolicies@2024-04-01', 'properties')
    expect(policy.discriminator).to.equal('backupManagementType')
    expect(policy.properties).to.include.members(['instantRpRetentionRangeInDays', 'subProtectionPolicy'])
    expect(policy.variant('AzureIaasVM').properties).not.to.include('subProtectionPolicy')
  })

  it("take a key for the user's own, if any possible variant makes it so", () => {
    const config = definitionOf('Microsoft.Web/sites/config@2024-04-01')
    expect(config.property('properties').spellingOf('machineKey')).to.equal(undefined)
    expect(config.at(['properties', 'machineKey']).readOnly).to.equal(false)
    expect(config.variant('web').at(['properties', 'machineKey']).readOnly).to.equal(true)
  })

  it('are merged only where no lookup could tell two shapes apart', () => {
    const ring = (next, leaf) => ({kind: 'object', properties: {leaf: [leaf], next: [next]}})
    const {numbers} = mergeShapes([{kind: 'string'}, {kind: 'boolean'}, ring(2, 0), ring(3, 0), ring(5, 0), ring(4, 1)])
    expect(numbers).to.deep.equal([0, 1, 2, 2, 3, 4])
  })

  const descriptions = [
    ['Whether it is on. Default value is false.', {kind: 'boolean'}, false],
    ['If omitted, the default is <code>4</code>.', {kind: 'integer'}, 4],
    ["The tier. Defaults to 'hot' if not specified.", {kind: 'string', words: ['Cool', 'Hot']}, 'Hot'],
    ['The default is true if the system is Linux.', {kind: 'boolean'}, undefined],
    ['The default is true. For Windows the default is false.', {kind: 'boolean'}, undefined],
    ['The default is 4 minutes.', {kind: 'integer'}, undefined],
  ]
  for (const [text, shape, value] of descriptions) {
    it(`read ${value} as the default in "${text}"`, () => expect(statedDefault(text, shape)).to.equal(value))
  }
})
