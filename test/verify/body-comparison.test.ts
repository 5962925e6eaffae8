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
const RULE = 'Microsoft.Network/networkSecurityGroups/securityRules@2024-05-01'
const BALANCER = 'Microsoft.Network/loadBalancers@2024-05-01'
const CONTAINER = 'Microsoft.Storage/storageAccounts/blobServices/containers@2025-01-01'
const SETTINGS = 'Microsoft.Web/sites/config@2024-04-01'
const POLICY = 'Microsoft.Authorization/policyDefinitions@2023-04-01'
const ASSIGNMENT = 'Microsoft.Authorization/roleAssignments@2022-04-01'
const APP = 'Microsoft.App/containerApps@2025-01-01'
const INSIGHTS = 'Microsoft.Insights/components@2020-02-02'
// Outside the catalogue: only the definitions know it.
const REDIS = 'Microsoft.Cache/redis@2024-11-01'
const OTHER = 'Contoso.Widgets/widgets@2024-01-01'
const ID = '/subscriptions/s/resourceGroups/rg/providers/Microsoft.Network/things/one'

const GUID = 'acdd72a7-3385-48ef-bd42-f606fba81ae7'
const GROUP = '/subscriptions/s/resourceGroups/rg/providers/Microsoft.Network/networkSecurityGroups/g'
const ECHO = {id: `${GROUP}/securityRules/one`, type: 'Microsoft.Network/networkSecurityGroups/securityRules'}

const subnets = [{name: 'a', properties: {addressPrefix: '10.0.1.0/24'}}]
const retained = (cleanupPolicy, retentionTimeInHours) => ({
  retentionDescription: {cleanupPolicy, retentionTimeInHours},
})
const ONE_DAY = {messageRetentionInDays: 1}
const rule = (name, priority) => ({name, properties: {priority}})
const summary = ({differences}) => differences.map(({kind, path}) => `${kind} ${formatPath(path)}`)
const compare = (type, live, sent, readAs = type, output = undefined) =>
  compareBodies(
    {type: readAs, body: {properties: live}, output: {properties: output}},
    {type, body: {properties: sent}},
  )
const doubts = ({assumed}) => assumed.map(({why, path}) => `${why} ${formatPath(path)}`)
const inApp = (container) => ({template: {containers: [{name: 'app', ...container}]}})
const attached = (disk) => ({storageProfile: {dataDisks: [{lun: 0, ...disk}]}})
const pooled = (properties) => ({loadBalancingRules: [{name: 'r', properties}]})

describe('comparing a live body with the one that a PUT sends', () => {
  const harmless = [
    ['empty values left out', SUBNET, {addressPrefix: '', delegations: [], routeTable: {id: null}}, {}],
    ['empty values added', SUBNET, {}, {addressPrefix: '', delegations: [], routeTable: null}],
    ['an empty map', CONTAINER, {metadata: {}}, {}],
    ['a retention in days only', HUB, {...ONE_DAY, ...retained('Delete', 24)}, ONE_DAY],
    ['a retention in hours only', HUB, {...ONE_DAY, ...retained('Delete', 5)}, retained('Delete', 5)],
    [
      'server defaults left out',
      SUBNET,
      {defaultOutboundAccess: true, privateLinkServiceNetworkPolicies: 'Enabled'},
      {},
    ],
    ['a server default spelled out', SUBNET, {}, {privateLinkServiceNetworkPolicies: 'Enabled'}],
    ['a default that the definitions state', REDIS, {updateChannel: 'Stable'}, {}],
    ['what the definitions call read-only', REDIS, {hostName: 'a', sslPort: 6380}, {}],
    ['what ARM gives every resource', OTHER, {provisioningState: 'Succeeded'}, {}],
    [
      "an item's own id and type",
      NSG,
      {securityRules: [{...rule('one', 1), ...ECHO}]},
      {securityRules: [rule('one', 1)]},
    ],
    [
      'what Azure fills in within an item',
      SUBNET,
      {serviceEndpoints: [{service: 'S', locations: ['a']}]},
      {serviceEndpoints: [{service: 'S'}]},
    ],
    ['an id in another case', REDIS, {subnetId: ID}, {subnetId: ID.toUpperCase()}],
    ['a GUID in another case', ASSIGNMENT, {principalId: GUID}, {principalId: GUID.toUpperCase()}],
    [
      'a role under another scope',
      ASSIGNMENT,
      {roleDefinitionId: `/subscriptions/s/r/${GUID}`},
      {roleDefinitionId: `/r/${GUID}`},
    ],
    ['a reference that Azure expands', SUBNET, {routeTable: {id: ID, location: 'x'}}, {routeTable: {id: ID}}],
    ['a property name in another case', REDIS, {staticIP: 'a'}, {staticIp: 'a'}],
    ['an enumerated word in another case', RULE, {protocol: 'Tcp'}, {protocol: 'TCP'}],
    [
      'a location respelled',
      SUBNET,
      {serviceEndpoints: [{service: 'S', locations: ['westeurope', 'eastus']}]},
      {serviceEndpoints: [{service: 'S', locations: ['East US', 'West Europe']}]},
    ],
    ['a number as text', RULE, {destinationPortRange: '80'}, {destinationPortRange: 80}],
    ['one prefix as a list', SUBNET, {addressPrefix: '10.0.1.0/24'}, {addressPrefixes: ['10.0.1.0/24']}],
    ['a list of one prefix as text', SUBNET, {addressPrefixes: ['10.0.1.0/24']}, {addressPrefix: '10.0.1.0/24'}],
    [
      "one prefix as a list, in a network's own subnet",
      VNET,
      {subnets},
      {subnets: [{name: 'a', properties: {addressPrefixes: ['10.0.1.0/24']}}]},
    ],
    [
      'a pool that Azure shows under both names',
      BALANCER,
      pooled({backendAddressPool: {id: ID}, backendAddressPools: [{id: ID}]}),
      pooled({backendAddressPool: {id: ID}}),
    ],
    [
      'a prefix that a pool allocated',
      SUBNET,
      {addressPrefixes: ['a'], ipamPoolPrefixAllocations: [{numberOfIpAddresses: '8'}]},
      {ipamPoolPrefixAllocations: [{numberOfIpAddresses: '8'}]},
    ],
    [
      'what Azure shows of an attached disk',
      'Microsoft.Compute/virtualMachines@2024-11-01',
      attached({toBeDetached: false, managedDisk: {id: ID, storageAccountType: 'Premium_LRS'}}),
      attached({managedDisk: {id: ID}}),
    ],
    ['settings that Azure never returns', 'Microsoft.Web/sites@2024-04-01', {}, {siteConfig: {alwaysOn: true}}],
    [
      'child resources in another order',
      NSG,
      {securityRules: [rule('a', 1), rule('b', 2)]},
      {securityRules: [rule('b', 2), rule('a', 1)]},
    ],
    [
      'a set of items in another order',
      STORAGE,
      {networkAcls: {ipRules: [{value: 'a'}, {value: 'b'}]}},
      {networkAcls: {ipRules: [{value: 'b'}, {value: 'a'}]}},
    ],
    ['a set of words in another order', RULE, {sourcePortRanges: ['1', '2']}, {sourcePortRanges: ['2', '1']}],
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
    [
      'a switch that is off, with no known default',
      REDIS,
      {redisConfiguration: {'aad-enabled': 'false'}},
      {},
      'dropped redisConfiguration',
    ],
    ['false, with no known default', OTHER, {verbose: false}, {}, 'dropped verbose'],
    ['false added, with no known default', OTHER, {}, {verbose: false}, 'added verbose'],
    ["another type's default", OTHER, {publicNetworkAccess: 'Enabled'}, {}, 'dropped publicNetworkAccess'],
    [
      "a map key named like a server's field",
      CONTAINER,
      {metadata: {a: 'x', createdby: 'etl'}},
      {metadata: {a: 'x'}},
      'dropped metadata.createdby',
    ],
    ['a map key with an empty value', CONTAINER, {metadata: {a: ''}}, {}, 'dropped metadata'],
    ['a map key whose value is emptied', CONTAINER, {metadata: {a: 'x'}}, {metadata: {a: ''}}, 'changed metadata.a'],
    [
      'a map value named like an enumeration',
      CONTAINER,
      {metadata: {tier: 'Gold'}},
      {metadata: {tier: 'gold'}},
      'changed metadata.tier',
    ],
    [
      'a map value that is an id',
      CONTAINER,
      {metadata: {id: ID}},
      {metadata: {id: ID.toLowerCase()}},
      'changed metadata.id',
    ],
    [
      'a map that looks like a reference',
      CONTAINER,
      {metadata: {id: ID, a: 'x'}},
      {metadata: {id: ID}},
      'dropped metadata.a',
    ],
    [
      "an app setting named like ARM's own field",
      SETTINGS,
      {a: 'x', provisioningState: 'x'},
      {a: 'x'},
      'dropped provisioningState',
    ],
    ['an app setting named like a site setting', SETTINGS, {a: 'x', machineKey: 'k'}, {a: 'x'}, 'dropped machineKey'],
    ['an app setting that is off', SETTINGS, {a: 'x', DEBUG: 'Off'}, {a: 'x'}, 'dropped DEBUG'],
    [
      'an empty value in a policy rule',
      POLICY,
      {policyRule: {if: {field: 'f', in: []}}},
      {policyRule: {if: {field: 'f'}}},
      'dropped policyRule.if.in',
    ],
    [
      'a number as text in a policy rule',
      POLICY,
      {policyRule: {equals: 1}},
      {policyRule: {equals: '1'}},
      'changed policyRule.equals',
    ],
    [
      "a parameter's values in another order",
      POLICY,
      {parameters: {p: {defaultValue: {zones: ['1', '2']}}}},
      {parameters: {p: {defaultValue: {zones: ['2', '1']}}}},
      'changed parameters.p.defaultValue.zones',
    ],
    [
      'a variable that holds a GUID',
      APP,
      inApp({env: [{name: 'K', value: GUID}]}),
      inApp({env: [{name: 'K', value: GUID.toUpperCase()}]}),
      'changed template.containers["app"].env["K"].value',
    ],
    [
      'a variable renamed by case',
      APP,
      inApp({env: [{name: 'K'}]}),
      inApp({env: [{name: 'k'}]}),
      'changed template.containers["app"].env["K"].name',
    ],
    ['an empty argument', APP, inApp({args: ['']}), inApp({}), 'dropped template.containers["app"].args'],
    [
      'start-up steps in another order',
      APP,
      {template: {initContainers: [{name: 'a'}, {name: 'b'}]}},
      {template: {initContainers: [{name: 'b'}, {name: 'a'}]}},
      'changed template.initContainers',
    ],
    [
      'items of an unknown list in another order',
      OTHER,
      {rules: [{port: 1}, {port: 2}]},
      {rules: [{port: 2}, {port: 1}]},
      'changed rules',
    ],
    ["another type's idle item", OTHER, {logs: [{category: 'B', enabled: false}]}, {}, 'dropped logs'],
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

  it('takes map keys in two letter cases for two keys', () => {
    expect(summary(compare(CONTAINER, {metadata: {Owner: 'a'}}, {metadata: {owner: 'a'}}))).to.deep.equal([
      'added body.properties.metadata.owner',
      'dropped body.properties.metadata.Owner',
    ])
  })

  it('finds no loss in a switch that azurerm sends as off, and a loss in the same switch when on', () => {
    const disk = (on) => ({creationData: {createOption: 'Empty', performancePlus: on}, optimizedForFrequentAttach: on})
    const lost = (on) =>
      summary(compare('Microsoft.Compute/disks@2024-03-02', disk(on), {creationData: {createOption: 'Empty'}}))
    expect(lost(false)).to.deep.equal([])
    expect(lost(true)).to.have.length(2)
  })

  it("reads a resource's zones as a set, and its SKU in any case", () => {
    const side = (zones, name) => ({type: 'Microsoft.Network/publicIPAddresses@2024-05-01', body: {zones, sku: {name}}})
    expect(summary(compareBodies(side(['1', '2'], 'Basic'), side(['2', '1'], 'basic')))).to.deep.equal([])
  })

  it("reads a site's config as its name says", () => {
    const under = (name) => {
      const side = (ftpsState) => ({type: SETTINGS, id: `${ID}/config/${name}`, body: {properties: {ftpsState}}})
      return summary(compareBodies(side('Disabled'), side('disabled')))
    }
    expect(under('web')).to.deep.equal([])
    expect(under('appsettings')).to.deep.equal(['changed body.properties.ftpsState'])
  })

  it('cannot check what the definitions call write-only', () => {
    const result = compare('Microsoft.Sql/servers@2021-11-01', {}, {administratorLoginPassword: 'x'})
    expect(summary(result)).to.deep.equal([])
    expect(doubts(result)).to.deep.equal(['write-only-body body.properties.administratorLoginPassword'])
  })

  it('finds no difference between any body and itself', () => {
    const isSame = (value) =>
      compare(POLICY, {policyRule: value}, {policyRule: value}, POLICY.replace('2023-04', '2021-06')).differences
        .length === 0
    fc.assert(fc.property(fc.jsonValue(), isSame), {seed: 1, numRuns: 500})
  })
})

describe('comparing a body that was read with one API version, and is written with another', () => {
  const OLD_SUBNET = SUBNET.replace('2024-05', '2022-01')
  const PREVIEW = `${INSIGHTS}-preview`

  it("does not call lost, or checked, what the code's version lacks", () => {
    const result = compare(OLD_SUBNET, {defaultOutboundAccess: false}, {}, SUBNET)
    expect(summary(result)).to.deep.equal([])
    expect(doubts(result)).to.include('other-api-version body.properties.defaultOutboundAccess')
  })

  it('says nothing of such a value when it is the default', () => {
    const result = compare(OLD_SUBNET, {defaultOutboundAccess: true}, {}, SUBNET)
    expect([...summary(result), ...doubts(result)].join()).not.to.contain('defaultOutboundAccess')
  })

  it('leaves it out of the live value that it shows', () => {
    const live = {subnets: [{name: 'a', properties: {addressPrefix: 'p', defaultOutboundAccess: false}}]}
    const [{live: shown}] = compare(VNET.replace('2024-05', '2022-01'), live, {}, VNET).differences
    expect(shown).to.deep.equal([{name: 'a', properties: {addressPrefix: 'p'}}])
  })

  it("marks a loss whose word the code's version does not allow", () => {
    const [difference] = compare(STORAGE.replace('2024-01', '2021-09'), {accessTier: 'Cold'}, {}, STORAGE).differences
    expect(difference).to.include({kind: 'dropped', needsOtherVersion: true})
  })

  it('finds a setting in the output, when only the reading version calls it read-only', () => {
    const path = 'body.properties.RetentionInDays'
    const against = (sent) => summary(compare(INSIGHTS, {}, sent, PREVIEW, {RetentionInDays: 730}))
    expect(against({})).to.deep.equal([`dropped ${path}`])
    expect(against({RetentionInDays: 90})).to.deep.equal([`changed ${path}`])
    expect(against({RetentionInDays: 730})).to.deep.equal([])
  })

  it('does not call it checked when there is no output', () => {
    for (const sent of [{}, {RetentionInDays: 90}]) {
      expect(doubts(compare(INSIGHTS, {}, sent, PREVIEW))).to.include(
        'other-api-version body.properties.RetentionInDays',
      )
    }
  })

  it('reads a version that the definitions lack like one that they have', () => {
    const future = CONTAINER.replace('2025', '2099')
    expect(summary(compare(future, {leaseState: 'Available', metadata: {etag: 'x'}}, {}))).to.deep.equal([
      'dropped body.properties.metadata',
    ])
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
