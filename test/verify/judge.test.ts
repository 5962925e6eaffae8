import {expect} from 'chai'

import {headline} from '../../src/report/verdict-wording.js'
import {parseState} from '../../src/state/read.js'
import {Judgement, mayBeDrift} from '../../src/verify/judge.js'
import {azapi, entry, GROUP, planOf} from './plan-builder.js'

const verdictOf = (entries, rest, allow) => new Judgement({plan: planOf(entries, rest)}).verdict(allow)
const codes = ({findings}) => findings.map(({code}) => code)

const VNET_ID = `${GROUP}/providers/Microsoft.Network/virtualNetworks/v`
const SUBNET_ID = `${VNET_ID}/subnets/a`
const NSG_ID = `${GROUP}/providers/Microsoft.Network/networkSecurityGroups/n`
const subnet = (rest) => azapi('Microsoft.Network/virtualNetworks/subnets', SUBNET_ID, rest)
const unchanged = (address, value, rest) => entry(address, 'no-op', {before: value, after: value, ...rest})
const put = (address, before, after, unknown, rest) =>
  entry(address, 'update', {before, after, change: {after_unknown: {output: true, ...unknown}}, ...rest})
const imported = {change: {importing: {id: 'x'}}}
const moved = {previous_address: 'azurerm_subnet.a'}

describe('grading one resource', () => {
  const action = (when) => ({when, id: 'x'})
  const provisioned = {configuration: {root_module: {resources: [{address: 'terraform_data.a', provisioners: [{}]}]}}}
  const cases = [
    ['an azurerm update', entry('azurerm_subnet.a', 'update', {before: {a: 1}, after: {a: 2}}), 'change'],
    ['an azurerm update with nothing to show', entry('azurerm_subnet.a', 'update', {before: {}, after: {}}), 'change'],
    ['an azurerm create', entry('azurerm_subnet.a', 'create', {after: {}}), 'change'],
    [
      "another provider's replacement",
      entry('google_storage_bucket.a', 'create,delete', {before: {}, after: {}}),
      'destructive',
    ],
    ['a deposed object', entry('azurerm_subnet.a', 'delete', {before: {}, deposed: '01'}), 'destructive'],
    ['an action from the future', entry('azapi_resource.a', 'transmute'), 'destructive'],
    ['a body that is unknown', put('azapi_resource.a', subnet(), subnet({body: undefined}), {body: true}), 'change'],
    ['a move on to another ARM type', put('azapi_resource.a', subnet(), subnet({type: 'A.B/c/d@1'})), 'change'],
    [
      'update headers, which are sent',
      entry('azapi_resource.a', 'update', {before: subnet(), after: subnet({update_headers: {a: 'b'}})}),
      'rewrite',
    ],
    [
      'timeouts while the output turns unknown',
      put('azapi_resource.a', subnet({output: {}}), subnet({timeouts: {read: '1m'}})),
      'rewrite',
    ],
    [
      'a change of sensitivity alone',
      entry('azurerm_subnet.a', 'update', {before: {a: 1}, after: {a: 1}, change: {after_sensitive: {a: true}}}),
      'state-only',
    ],
    ['a helper that goes', entry('time_sleep.a', 'delete', {before: {}}), 'state-only'],
    ['a generated password that goes', entry('random_password.a', 'delete', {before: {}}), 'destructive'],
    ['a helper with a provisioner', entry('terraform_data.a', 'create', {after: {}}), 'change', provisioned],
    ['an action that runs', entry('azapi_resource_action.a', 'create', {after: action('apply')}), 'change'],
    [
      'an action that runs on its removal',
      entry('azapi_resource_action.a', 'delete', {before: action('destroy')}),
      'destructive',
    ],
    [
      'an action that waits for its removal',
      entry('azapi_resource_action.a', 'create', {after: action('destroy')}),
      'state-only',
    ],
    ['a patch of unseen values', entry('azapi_update_resource.a', 'create', {after: subnet()}), 'change'],
  ]
  for (const [name, change, grade, rest] of cases) {
    it(`takes ${name} as ${grade}`, () => expect(verdictOf([change], rest).resources[0].grade).to.equal(grade))
  }

  it('says why a body that is unknown counts as a change', () => {
    const change = put('module.m.azapi_resource.a', subnet(), subnet({body: undefined}), {body: true})
    expect(verdictOf([change]).resources[0].causes.map(({code}) => code)).to.deep.equal(['unknown-value'])
  })

  it('names the list whose order makes a rewrite', () => {
    const [live, sent] = [
      ['a', 'b'],
      ['b', 'a'],
    ].map((addressPrefixes) => subnet({body: {properties: {addressPrefixes}}}))
    const [{grade, causes}] = verdictOf([put('azapi_resource.a', live, sent)]).resources
    expect(grade).to.equal('rewrite')
    expect(causes[0].message).to.match(/differently: body\.properties\.addressPrefixes\.$/)
  })

  it("takes azurerm 5's list of one prefix, over the prefix that azurerm 4 sent, as a rewrite", () => {
    const live = subnet({body: {properties: {addressPrefix: '10.0.1.0/24'}}})
    const sent = subnet({body: {properties: {addressPrefixes: ['10.0.1.0/24']}}})
    const verdict = verdictOf([put('azapi_resource.a', live, sent, {}, moved)])
    expect(verdict.findings).to.deep.equal([])
    expect(verdict.resources[0].grade).to.equal('rewrite')
    expect(verdict.resources[0].causes.map(({code}) => code)).to.deep.equal(['respelled'])
  })

  it('never passes an action that it does not know', () => {
    expect(verdictOf([entry('azapi_resource.a', 'create,forget')], {}, 'destructive').passed).to.equal(false)
  })

  it('names the API version when a moved resource is not found', () => {
    const drift = [entry('azapi_resource.a', 'delete', {before: subnet(), ...moved})]
    const {resources} = verdictOf([entry('azapi_resource.a', 'create', {after: subnet()})], {resource_drift: drift})
    expect(resources[0].causes[0].remedy).to.contain('--strategy import')
  })

  it('says so when a delete takes what an import adopts', () => {
    const changes = [
      entry('azurerm_subnet.a', 'delete', {before: {id: SUBNET_ID}}),
      unchanged('azapi_resource.a', subnet(), imported),
    ]
    expect(verdictOf(changes).resources[0].causes[0].code).to.equal('imported-and-deleted')
  })
})

describe('findings', () => {
  const association = {id: SUBNET_ID, subnet_id: SUBNET_ID, network_security_group_id: NSG_ID}
  const ASSOCIATION = 'azurerm_subnet_network_security_group_association.a'
  const forgotten = entry(ASSOCIATION, 'forget', {before: association})
  const forgottenSubnet = entry('azurerm_subnet.a', 'forget', {before: {id: SUBNET_ID}})
  const linked = (property) => subnet({body: {properties: {[property]: {id: NSG_ID}}}})
  const network = (subnets) => azapi('Microsoft.Network/virtualNetworks', VNET_ID, {body: {properties: {subnets}}})
  const output = (change) => ({output_changes: {a: {actions: ['update'], ...change}}})
  const cases = [
    [
      'a forget with an import of the same id, in another case',
      [forgottenSubnet, unchanged('azapi_resource.a', subnet({id: SUBNET_ID.toLowerCase()}), imported)],
      [],
    ],
    [
      'a forget whose successor would be created',
      [forgottenSubnet, entry('azapi_resource.a', 'create', {after: subnet({parent_id: VNET_ID})})],
      ['orphaned'],
    ],
    [
      "a forgotten child that its parent's body declares",
      [forgottenSubnet, put('azapi_resource.v', network([{name: 'a'}]), network([{name: 'a'}]))],
      [],
    ],
    ["another provider's forget", [entry('google_storage_bucket.a', 'forget', {before: {id: 'b'}})], ['orphaned']],
    ['a forgotten helper', [entry('random_uuid.a', 'forget', {before: {id: 'b'}})], []],
    [
      'an association whose owner stays on azurerm',
      [forgotten, unchanged('azurerm_subnet.a', {id: SUBNET_ID})],
      ['orphaned'],
    ],
    [
      'an association that the body holds',
      [forgotten, put('azapi_resource.a', subnet(), linked('networkSecurityGroup'))],
      [],
    ],
    [
      'an association whose id is elsewhere in the body',
      [forgotten, put('azapi_resource.a', subnet(), linked('routeTable'))],
      ['orphaned'],
    ],
    [
      'an import beside azurerm',
      [unchanged('azurerm_subnet.a', {id: SUBNET_ID}), unchanged('azapi_resource.a', subnet(), imported)],
      ['double-owned'],
    ],
    [
      'an association that stays beside its owner',
      [unchanged(ASSOCIATION, association), unchanged('azapi_resource.a', subnet(), moved)],
      [],
    ],
    [
      'a moved association',
      [unchanged('azapi_resource.a', subnet(), {previous_address: ASSOCIATION})],
      ['double-owned'],
    ],
    [
      'a move that was not refreshed',
      [unchanged('azapi_resource.a', subnet({body: null}), moved)],
      ['incomplete-plan'],
    ],
    ['a plan that Terraform calls incomplete', [], ['incomplete-plan'], {complete: false}],
    ['deferred changes', [], ['incomplete-plan'], {deferred_changes: [{}]}],
    ['an output in another case', [], ['output-changed'], output({before: 'a', after: 'A'})],
    ['an output that goes', [], ['output-changed'], output({actions: ['delete'], before: 'a'})],
    ['a new output', [], [], output({actions: ['create'], after: 'a'})],
  ]
  for (const [name, changes, expected, rest] of cases) {
    it(`has ${expected[0] ?? 'none'} for ${name}`, () =>
      expect(codes(verdictOf(changes, rest))).to.deep.equal(expected))
  }

  it('leaves an unknown output as not checked', () => {
    const {notChecked} = verdictOf([], output({before: 'a', after_unknown: true}))
    expect(notChecked).to.have.nested.property('[0].code', 'unknown-output')
  })

  it('finds a replica that a moved registry leaves behind', () => {
    const id = `${GROUP}/providers/Microsoft.ContainerRegistry/registries/r`
    const instances = [{attributes: {id, georeplications: [{location: 'East US'}]}}]
    const provider = 'provider["registry.terraform.io/hashicorp/azurerm"]'
    const resources = [{mode: 'managed', type: 'azurerm_container_registry', name: 'r', provider, instances}]
    const state = parseState(Buffer.from(JSON.stringify({version: 4, lineage: 'l', resources})), 'state')
    const registry = azapi('Microsoft.ContainerRegistry/registries', id)
    const plan = planOf([unchanged('azapi_resource.r', registry, {previous_address: 'azurerm_container_registry.r'})])
    expect(new Judgement({plan, state}).verdict().findings[0].message).to.contain('replications/eastus')
  })

  it('does not call a plan that moves nothing a finished migration', () => {
    expect(headline(verdictOf([unchanged('azurerm_subnet.a', {id: SUBNET_ID})]))).to.contain('migrates nothing')
  })
})

describe('drift', () => {
  const bucket = (location, id = 'b') =>
    entry('google_storage_bucket.a', 'delete,create', {
      before: {id, location: 'EU'},
      after: {location},
      change: {replace_paths: [['location']]},
    })
  const judgement = new Judgement({plan: planOf([bucket('eu')])})

  it('fails a plan with no baseline, and asks for one', () => {
    expect(judgement.verdict()).to.include({passed: false, grade: 'destructive'})
    expect(mayBeDrift(judgement.verdict())).to.equal(true)
  })

  it('is not held against the migration, and is not called zero diff', () => {
    const verdict = judgement.verdict('state-only', planOf([bucket('eu')]))
    expect(verdict).to.deep.include({passed: true, grade: 'clean', drift: ['google_storage_bucket.a']})
    expect(headline(verdict)).to.contain('also makes 1 change').and.not.to.contain('Zero diff')
  })

  for (const [name, earlier] of [
    ['other values', bucket('us')],
    ['another object', bucket('eu', 'c')],
  ]) {
    it(`is not excused by a baseline with ${name}`, () => {
      expect(judgement.verdict('state-only', planOf([earlier])).passed).to.equal(false)
    })
  }

  it('needs no baseline for a plan that passes', () => expect(mayBeDrift(verdictOf([]))).to.equal(false))
})

describe('secrets in a write', () => {
  const random = 'MARKERq8Zr3Lw0Xv7Tn2Bk5Yh9Gd4Fs6Jm1Pc'
  const cases = [
    ['marked', {a: 'MARKER'}, {a: true}],
    ['marked, as a number', {a: 73_737_373}, {a: true}],
    ['marked, as the key of a map', {a: {MARKER: 'x'}}, {a: true}],
    ['marked, in a named item', {a: [{name: 'MARKER', b: 1}]}, {a: [{name: true}]}],
    ['named like one', {storageAccountKey: 'MARKER'}],
    ['inside an object named like one', {credentials: {user: 'MARKER'}}],
    ['in a SAS URL', {link: 'https://a/b?sv=1&sig=MARKER'}],
    ['in the user part of a URL', {link: 'https://me:MARKER@host/'}],
    ['in a command line', {settings: {run: 'login -p MARKER'}}],
    ['that only looks random', {a: random}],
  ]
  for (const [name, properties, marks] of cases) {
    it(`hides one that is ${name}`, () => {
      const [empty, full] = [subnet(), subnet({body: {properties}})]
      const sensitive = {body: {properties: marks}}
      const update = (address, before, after, change) => entry(address, 'update', {before, after, change})
      const verdict = verdictOf([
        update('azapi_resource.added', empty, full, {after_sensitive: sensitive}),
        update('azapi_resource.dropped', full, empty, {before_sensitive: sensitive}),
        update('azurerm_subnet.a', full, empty, {before_sensitive: sensitive}),
      ])
      expect(verdict.resources.map(({writes}) => writes.length > 0)).to.deep.equal([true, true, true])
      expect(JSON.stringify(verdict)).not.to.match(/MARKER|73737373/)
    })
  }
})
