import {expect} from 'chai'
import fc from 'fast-check'

import {compareBodies} from '../../src/verify/compare/body-comparison.js'
import {formatPath, UNKNOWN} from '../../src/verify/evidence/planned-value.js'
import {compareRequests, requestOf} from '../../src/verify/request/azapi-request.js'

const SUBNET = 'Microsoft.Network/virtualNetworks/subnets@2024-05-01'
const VNET = 'Microsoft.Network/virtualNetworks@2024-05-01'
const NSG = 'Microsoft.Network/networkSecurityGroups@2024-05-01'
const DIAGNOSTICS = 'Microsoft.Insights/diagnosticSettings@2021-05-01-preview'
const STORAGE = 'Microsoft.Storage/storageAccounts@2024-01-01'
const HUB = 'Microsoft.EventHub/namespaces/eventhubs@2024-01-01'
const OTHER = 'Contoso.Widgets/widgets@2024-01-01'
const ID = '/subscriptions/s/resourceGroups/rg/providers/Microsoft.Network/things/one'

const subnets = [{name: 'a', properties: {addressPrefix: '10.0.1.0/24'}}]
const retained = (cleanupPolicy, retentionTimeInHours) => ({
  retentionDescription: {cleanupPolicy, retentionTimeInHours},
})
const ONE_DAY = {messageRetentionInDays: 1}
const rule = (name, priority) => ({name, properties: {priority}})
const summary = ({differences}) => differences.map(({kind, path}) => `${kind} ${formatPath(path)}`)
const compare = (type, live, sent) => compareBodies({properties: live}, {properties: sent}, type)

describe('comparing a live body with the one that a PUT sends', () => {
  const harmless = [
    ['empty values left out', OTHER, {a: '', b: [], c: {}, d: {e: null}}, {}],
    ['a retention in days only', HUB, {...ONE_DAY, ...retained('Delete', 24)}, ONE_DAY],
    ['a retention in hours only', HUB, {...ONE_DAY, ...retained('Delete', 5)}, retained('Delete', 5)],
    ['empty values added', OTHER, {}, {a: '', b: [], c: null, d: false}],
    [
      'server defaults left out',
      SUBNET,
      {defaultOutboundAccess: true, privateLinkServiceNetworkPolicies: 'Enabled'},
      {},
    ],
    ['a server default spelled out', SUBNET, {}, {privateLinkServiceNetworkPolicies: 'Enabled'}],
    ['a default that every service has', OTHER, {publicNetworkAccess: 'Enabled'}, {}],
    ['read-only echoes', OTHER, {provisioningState: 'Succeeded', etag: 'W/1'}, {}],
    [
      "an item's own id and type",
      NSG,
      {securityRules: [{...rule('one', 1), id: ID, type: 'Microsoft.Network/x'}]},
      {securityRules: [rule('one', 1)]},
    ],
    [
      'what Azure fills in within an item',
      SUBNET,
      {serviceEndpoints: [{service: 'S', locations: ['a']}]},
      {serviceEndpoints: [{service: 'S'}]},
    ],
    ['an id in another case', OTHER, {link: {id: ID}}, {link: {id: ID.toUpperCase()}}],
    ['a reference that Azure expands', OTHER, {link: {id: ID, location: 'x'}}, {link: {id: ID}}],
    ['a property name in another case', OTHER, {publicIPAddresses: ['a']}, {publicIpAddresses: ['a']}],
    ['an enumerated word in another case', OTHER, {protocol: 'Tcp'}, {protocol: 'TCP'}],
    ['a location respelled', OTHER, {location: 'westeurope'}, {location: 'West Europe'}],
    ['a number as text', OTHER, {port: '80'}, {port: 80}],
    ['one prefix as a list', SUBNET, {addressPrefix: '10.0.1.0/24'}, {addressPrefixes: ['10.0.1.0/24']}],
    ['a list of one prefix as text', SUBNET, {addressPrefixes: ['10.0.1.0/24']}, {addressPrefix: '10.0.1.0/24'}],
    [
      'a pool that Azure shows under both names',
      OTHER,
      {backendAddressPool: {id: ID}, backendAddressPools: [{id: ID}]},
      {backendAddressPool: {id: ID}},
    ],
    [
      'a prefix that a pool allocated',
      SUBNET,
      {addressPrefixes: ['a'], ipamPoolPrefixAllocations: [{n: 1}]},
      {ipamPoolPrefixAllocations: [{n: 1}]},
    ],
    ['settings that Azure never returns', 'Microsoft.Web/sites@2024-04-01', {}, {siteConfig: {alwaysOn: true}}],
    [
      'named items in another order',
      NSG,
      {securityRules: [rule('a', 1), rule('b', 2)]},
      {securityRules: [rule('b', 2), rule('a', 1)]},
    ],
    ['unnamed items in another order', OTHER, {rules: [{port: 1}, {port: 2}]}, {rules: [{port: 2}, {port: 1}]}],
    ['zones in another order', OTHER, {zones: ['1', '2']}, {zones: ['2', '1']}],
    [
      'log categories that are off',
      DIAGNOSTICS,
      {
        logs: [
          {category: 'A', enabled: true},
          {category: 'B', enabled: false},
        ],
      },
      {logs: [{category: 'A', enabled: true}]},
    ],
    ['subnets left out on a late API version', VNET, {subnets}, {}],
  ]
  for (const [name, type, live, sent] of harmless) {
    it(`raises no alarm for ${name}`, () => expect(summary(compare(type, live, sent))).to.deep.equal([]))
  }

  const harmful = [
    ['a setting of an unknown type', OTHER, {colour: 'teal'}, {}, 'dropped colour'],
    [
      'compaction, beside a retention in days',
      HUB,
      {...ONE_DAY, ...retained('Compact', 24)},
      ONE_DAY,
      'dropped retentionDescription',
    ],
    [
      'hours that are no whole days',
      HUB,
      {...ONE_DAY, ...retained('Delete', 5)},
      ONE_DAY,
      'dropped retentionDescription',
    ],
    ['a setting sent as null', OTHER, {colour: 'teal'}, {colour: null}, 'dropped colour'],
    ['false where the default is true', SUBNET, {defaultOutboundAccess: false}, {}, 'dropped defaultOutboundAccess'],
    [
      'false added where the default is true',
      SUBNET,
      {},
      {defaultOutboundAccess: false},
      'added defaultOutboundAccess',
    ],
    ['closed public access', OTHER, {publicNetworkAccess: 'Disabled'}, {}, 'dropped publicNetworkAccess'],
    ['a permission that is off', OTHER, {allowAnonymous: false}, {}, 'dropped allowAnonymous'],
    ['a resource that is switched off', OTHER, {enabled: false}, {}, 'dropped enabled'],
    ['a firewall', STORAGE, {networkAcls: {defaultAction: 'Deny', bypass: 'AzureServices'}}, {}, 'dropped networkAcls'],
    ['a link', SUBNET, {routeTable: {id: ID}}, {routeTable: {id: null}}, 'dropped routeTable.id'],
    ['subnets left out on an early API version', VNET.replace('2024', '2022'), {subnets}, {}, 'dropped subnets'],
    ['subnets sent as an empty list', VNET, {subnets}, {subnets: []}, 'dropped subnets'],
    ['subnets sent as null', VNET, {subnets}, {subnets: null}, 'dropped subnets'],
    ['security rules left out', NSG, {securityRules: [rule('a', 1)]}, {}, 'dropped securityRules'],
    [
      'one rule of two',
      NSG,
      {securityRules: [rule('a', 1), rule('b', 2)]},
      {securityRules: [rule('b', 2)]},
      'dropped securityRules["a"]',
    ],
    [
      'a value in a named item',
      NSG,
      {securityRules: [rule('a', 1)]},
      {securityRules: [rule('a', 2)]},
      'changed securityRules["a"].properties.priority',
    ],
    [
      'a log category switched off',
      DIAGNOSTICS,
      {logs: [{category: 'A', enabled: true}]},
      {logs: [{category: 'A', enabled: false}]},
      'changed logs["A"].enabled',
    ],
    ['name servers in another order', OTHER, {dnsServers: ['a', 'b']}, {dnsServers: ['b', 'a']}, 'changed dnsServers'],
    ['free text in another case', OTHER, {notes: 'Keep'}, {notes: 'keep'}, 'changed notes'],
    ['another prefix as a list', SUBNET, {addressPrefix: 'a'}, {addressPrefixes: ['b']}, 'changed addressPrefixes'],
    ['an unknown value', OTHER, {size: 1}, {size: UNKNOWN}, 'unknown size'],
    ['an unknown value inside a new object', OTHER, {}, {link: {id: UNKNOWN}}, 'added link'],
    ['a property named like a method of every object', OTHER, {constructor: 'x'}, {}, 'dropped constructor'],
  ]
  for (const [name, type, live, sent, expected] of harmful) {
    it(`reports ${name}`, () => {
      expect(summary(compare(type, live, sent))).to.deep.equal([expected.replace(' ', ' body.properties.')])
    })
  }

  it('names what it only assumes to be a default', () => {
    const {differences, assumed} = compare(OTHER, {verbose: false}, {})
    expect(differences).to.deep.equal([])
    expect(assumed).to.deep.equal([{path: ['body', 'properties', 'verbose'], why: 'assumed-default'}])
  })

  it('finds no difference between any body and itself', () => {
    const isSame = (value) => compare(OTHER, {value}, {value: structuredClone(value)}).differences.length === 0
    fc.assert(fc.property(fc.jsonValue(), isSame), {seed: 1, numRuns: 500})
  })
})

describe('comparing what lies outside the body', () => {
  const assigned = {type: 'UserAssigned', identity_ids: [ID]}
  const cases = [
    ['a tag with an empty value', {tags: {a: ''}}, {tags: null}, ['dropped tags.a']],
    ['a tag in another case', {tags: {a: 'x'}}, {tags: {a: 'X'}}, ['changed tags.a']],
    ['no tags and an empty map', {tags: null}, {tags: {}}, []],
    ['tags moved into the body', {tags: {a: 'x'}}, {body: {tags: {a: 'x'}}}, []],
    ['unknown tags', {tags: {a: 'x'}}, {tags: UNKNOWN}, ['unknown tags']],
    ['an identity left out', {identity: [{type: 'SystemAssigned'}]}, {identity: []}, ['dropped identity.type']],
    [
      'an identity moved into the body',
      {identity: [assigned]},
      {body: {identity: {type: 'UserAssigned', userAssignedIdentities: {[ID]: {}}}}},
      [],
    ],
    ['a location respelled', {location: 'westeurope'}, {location: 'West Europe'}, []],
    ['another location', {location: 'westeurope'}, {location: 'eastus'}, ['changed location']],
    [
      'null subnets that are never sent',
      {body: {properties: {subnets}}},
      {body: {properties: {subnets: null}}, ignore_null_property: true},
      [],
    ],
  ]
  for (const [name, live, sent, expected] of cases) {
    it(name, () => {
      const [a, b] = [live, sent].map((attributes) => requestOf({type: VNET, ...attributes}))
      expect(summary(compareRequests(a, b))).to.deep.equal(expected)
    })
  }
})
