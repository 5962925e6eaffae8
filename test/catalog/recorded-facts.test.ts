import {readFileSync} from 'node:fs'

import {expect} from 'chai'

import {areFacts, NEVER_RETURNED, SERVER_SET} from '../../src/catalog/arm/fact.js'
import {factWithin, isDefault, labelledFactsOf} from '../../src/catalog/arm/index.js'
import {constantIn, RECORDED_FACTS, recordedOf} from '../../src/catalog/arm/recorded.js'
import {RECORDED_FILE} from '../../src/emulator/recorded.js'
import {packageFile} from '../../src/model/files/package-file.js'
import {compareBodies} from '../../src/verify/compare/body-comparison.js'
import {formatPath, type Planned} from '../../src/verify/evidence/planned-value.js'

const GROUP = '/subscriptions/s/resourceGroups/g'

function omitting(type: string, live: Planned, situation = {}, sent: Planned = {}) {
  const {differences, assumed} = compareBodies({type, body: live, ...situation}, {type, body: sent})
  return {lost: differences.map(({path}) => formatPath(path)), doubts: assumed.map(({why}) => why)}
}

describe('facts from recordings of Azure', () => {
  const text = readFileSync(packageFile(RECORDED_FACTS), 'utf8')

  it('have no model-labelled twin, and none that they refute', () => {
    const twins = Object.keys(JSON.parse(text).types).flatMap((type) =>
      Object.entries(recordedOf(type) ?? {}).flatMap(([path, recorded]) => {
        const labelled = path
          .split('.')
          .reduce(
            (outer, key) => (areFacts(outer) ? factWithin(outer, key) : undefined),
            factWithin({x: labelledFactsOf(type)}, 'x'),
          )
        const isTwin =
          (isDefault(labelled) && constantIn(recorded) !== undefined) ||
          (labelled === NEVER_RETURNED && recorded.neverReturned) ||
          (labelled === SERVER_SET && (recorded.kept || recorded.reset))
        return isTwin ? [`${type} ${path}`] : []
      }),
    )
    expect(twins).to.deep.equal([])
  })

  it('hold no id, address, date or test name of a recording', () => {
    for (const file of [text, readFileSync(RECORDED_FILE, 'utf8')]) {
      const facts = JSON.stringify(JSON.parse(file).types)
      expect(/[\da-f]{8}-[\da-f]{4}-|\d+\.\d+\.\d+\.\d+|\d{4}-\d\d-\d\dT|asotest|@/i.exec(facts)?.[0]).to.equal(
        undefined,
      )
    }
  })

  it("take a default for the SKU of a resource's parent, and for no other", () => {
    const queue = (parentSku?: string) =>
      omitting(
        'Microsoft.ServiceBus/namespaces/queues@2024-01-01',
        {properties: {defaultMessageTimeToLive: 'P14D'}},
        {parentSku},
      )
    expect(queue('Basic')).to.deep.equal({lost: [], doubts: []})
    for (const sku of ['Standard', 'Premium', undefined]) {
      expect(queue(sku).lost).to.deep.equal(['body.properties.defaultMessageTimeToLive'])
    }
  })

  it("tell the workspace that Azure made for a component from one of the user's", () => {
    const id = `${GROUP}/providers/Microsoft.Insights/components/shop`
    const lostWith = (group: string, name: string) => {
      const WorkspaceResourceId = `/subscriptions/s/resourceGroups/${group}/providers/Microsoft.OperationalInsights/workspaces/${name}`
      return omitting('Microsoft.Insights/components@2020-02-02', {properties: {WorkspaceResourceId}}, {id}).lost
    }
    const guid = '01234567-89ab-cdef-0123-456789abcdef'
    expect(lostWith(`ai_shop_${guid}_managed`, 'managed-shop-ws')).to.deep.equal([])
    expect(lostWith(`ai_other_${guid}_managed`, 'managed-other-ws')).to.have.length(1)
    expect(lostWith('g', 'logs')).to.have.length(1)
  })

  it('vouch for the recorded value only, and report as not checked what another SKU showed', () => {
    const service = (name: string, semanticSearch: string) =>
      omitting(
        'Microsoft.Search/searchServices@2023-11-01',
        {sku: {name}, properties: {semanticSearch}},
        {},
        {sku: {name}},
      )
    expect(service('standard', 'free')).to.deep.equal({lost: [], doubts: []})
    expect(service('basic', 'free')).to.deep.equal({lost: [], doubts: ['assumed-default']})
    expect(service('standard', 'standard').lost).to.deep.equal(['body.properties.semanticSearch'])
  })

  it('cover types that the catalogue lacks', () => {
    const topic = (inputSchema: string) =>
      omitting('Microsoft.EventGrid/topics@2020-06-01', {properties: {inputSchema}}).lost
    expect(topic('EventGridSchema')).to.deep.equal([])
    expect(topic('CloudEventSchemaV1_0')).to.have.length(1)
  })
})
