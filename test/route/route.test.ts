import {expect} from 'chai'
import fc from 'fast-check'

import {AZAPI_TYPES} from '../../src/catalog/ids/azapi-types.generated.js'
import {azapiType} from '../../src/catalog/ids/azapi-types.js'
import {idRulesIn, isInlineChild} from '../../src/catalog/ids/index.js'
import {routeOf} from '../../src/route/route.js'
import type {RouteOptions} from '../../src/route/routing.js'
import type {State, StateInstance} from '../../src/state/state.js'
import {GROUP, inGroup, instanceOf, OWNER_CASES} from './instances.js'

function routed(instance: StateInstance, options?: RouteOptions) {
  const routing = routeOf(instance, options) ?? expect.fail('It has no route.')
  return {...routing, armId: routing.armId?.text, children: routing.children.map(({text}) => text)}
}

const SUBNET = inGroup('Network/virtualNetworks/v/subnets/s')
const NIC = inGroup('Network/networkInterfaces/nic')
const BALANCER = inGroup('Network/loadBalancers/lb')
const NSG = inGroup('Network/networkSecurityGroups/nsg')
const VAULT = inGroup('KeyVault/vaults/kv')
const ACCOUNT = inGroup('Storage/storageAccounts/acc')
const REGISTRY = inGroup('ContainerRegistry/registries/r')

describe("azapi's schema", () => {
  it('has each of its types, in whatever case it spells the namespace', () => {
    const types = Object.entries(AZAPI_TYPES).flatMap(([namespace, paths]) =>
      paths
        .trim()
        .split(/\s+/)
        .map((word) => `${namespace}/${word.replaceAll(/^!|[@+].*/g, '')}`),
    )
    expect(types).to.have.length.above(1000)
    expect(types.filter((type) => !azapiType(type.toUpperCase()))).to.deep.equal([])
  })
})

describe('routeOf', () => {
  it('gives no route to data sources and other providers', () => {
    const group = instanceOf('resource_group', GROUP)
    expect(routeOf({...group, address: {...group.address, mode: 'data'}})).to.equal(undefined)
    expect(routeOf({...group, provider: {name: 'azurestack'}})).to.equal(undefined)
  })

  for (const [name, [type, attributes, route, armId]] of Object.entries(OWNER_CASES)) {
    it(`routes ${name} as ${route}`, () => {
      expect(routed(instanceOf(type, attributes), {secrets: true})).to.include({route, armId})
    })
  }

  it('imports an app, which a move would read with an API version of another shape', () => {
    const app = instanceOf('linux_web_app', inGroup('Web/sites/app'))
    expect(routed(app)).to.include({route: 'import', code: 'reshaped-api'})
  })

  const pool = `${BALANCER}/backendAddressPools/p`
  const folds = [
    ['subnet_network_security_group_association', {id: SUBNET, network_security_group_id: NSG}, SUBNET, [NSG]],
    ['network_interface_backend_address_pool_association', `${NIC}/ipConfigurations/c|${pool}`, NIC, [pool]],
    ['lb_rule', `${BALANCER}/loadBalancingRules/http`, BALANCER, ['http']],
    ['lb_backend_address_pool_address', `${pool}/addresses/a`, pool, ['a']],
    ['key_vault_access_policy', {id: `${VAULT}/objectId/o`, object_id: 'o', application_id: ''}, VAULT, ['o']],
    ['storage_account_customer_managed_key', {id: ACCOUNT, key_vault_key_id: 'https://kv/keys/k/1'}, ACCOUNT, ['k']],
    [
      'storage_account_network_rules',
      {id: ACCOUNT, default_action: 'Deny', ip_rules: ['1.2.3.4']},
      ACCOUNT,
      ['Deny', '1.2.3.4'],
    ],
  ] as const
  for (const [type, attributes, armId, foldedValues] of folds) {
    it(`folds ${type} into its owner`, () => {
      expect(routed(instanceOf(type, attributes))).to.deep.include({route: 'fold', armId, foldedValues})
    })
  }

  it('finds the owner when other parts of the id have the name of its type', () => {
    const owner = inGroup('Network/virtualNetworks/subnets/subnets/subnets').replace('/rg/', '/subnets/')
    expect(routed(instanceOf('subnet_route_table_association', owner)).armId).to.equal(owner)
  })

  const registry = instanceOf('container_registry', {id: REGISTRY, georeplications: [{location: 'East US 2'}]})
  const replicas = [`${REGISTRY}/replications/eastus2`]

  it('splits off replicas by normalised location, and DNS zone groups by name', () => {
    expect(routed(registry)).to.deep.include({route: 'split', armId: REGISTRY, children: replicas})
    const id = inGroup('Network/privateEndpoints/pe')
    const endpoint = instanceOf('private_endpoint', {id, private_dns_zone_group: [{name: 'dns'}]})
    expect(routed(endpoint)).to.deep.include({route: 'split', children: [`${id}/privateDnsZoneGroups/dns`]})
    expect(routed(instanceOf('private_endpoint', {id, private_dns_zone_group: []})).route).to.equal('move')
  })

  it('lists the ARM type of every inline child', () => {
    const inlineTypes = idRulesIn().flatMap(([, rule]) => (rule.kind === 'own' && rule.childType) || [])
    for (const [name, rule] of idRulesIn()) {
      const type = name.replace('azurerm_', '')
      const blocks = Object.keys((rule.kind === 'own' && rule.children) || {})
      const attributes = Object.fromEntries(blocks.map((block) => [block, [{name: 'n', location: 'l'}]]))
      for (const child of routeOf(instanceOf(type, {...attributes, id: REGISTRY}))?.children ?? []) {
        const path = child.type.replace('Microsoft.ContainerRegistry/registries', '')
        expect(
          inlineTypes.filter((listed) => listed.endsWith(path) && isInlineChild(listed)),
          `${type}${path}`,
        ).not.to.have.length(0)
      }
    }
  })

  it('imports both sides of an object replication', () => {
    const [source, copy] = ['a', 'b'].map((name) => `${ACCOUNT}${name}/objectReplicationPolicies/p`)
    const routing = routed(instanceOf('storage_object_replication', `${source};${copy}`))
    expect(routing).to.deep.include({route: 'import', armId: source, children: [copy]})
  })

  const keeps = {
    'a secret, by default': ['key_vault_secret', 'https://kv.vault.azure.net/secrets/s/1', 'key-material'],
    'a blob': ['storage_blob', 'https://acc.blob.core.windows.net/c/b', 'data-plane'],
    'a slot swap': ['web_app_active_slot', inGroup('Web/sites/s'), 'action'],
    'a link that has no GET': [
      'api_management_product_api',
      inGroup('ApiManagement/service/s/products/p/apis/a'),
      'no-get',
    ],
    'an unknown type whose ARM type has no PUT': ['future_probe', `${BALANCER}/probes/p`, 'no-put'],
    'an unknown association': ['subnet_future_association', SUBNET, 'borrowed-id'],
    "an unknown type under its argument's id": ['subnet_future', {id: SUBNET, subnet_id: SUBNET}, 'borrowed-id'],
    'an unknown type with two ids': ['future_pair', `${SUBNET}|${NSG}`, 'odd-id'],
    'a name that azapi would read as part of a URL': [
      'management_lock',
      `${GROUP}/providers/Microsoft.Authorization/locks/a#1`,
      'url-characters',
    ],
    'an instance with no id': ['subnet', {}, 'no-id'],
  } as const
  for (const [name, [type, attributes, code]] of Object.entries(keeps)) {
    it(`keeps ${name}`, () => expect(routed(instanceOf(type, attributes))).to.include({route: 'keep', code}))
  }

  it('keeps a certificate even when secrets may go', () => {
    const id = 'https://kv.vault.azure.net/certificates/c/1'
    const certificate = instanceOf('key_vault_certificate', {id, resource_versionless_id: `${VAULT}/certificates/c`})
    expect(routed(certificate, {secrets: true}).route).to.equal('keep')
  })

  it("finds an old table's account elsewhere in the state", () => {
    const id = "https://acc.table.core.windows.net/Tables('t')"
    const table = instanceOf('storage_table', {id, name: 't', storage_account_name: 'acc'})
    const state = {instances: [instanceOf('storage_account', ACCOUNT), table]} as unknown as State
    expect(routed(table)).to.include({route: 'keep', code: 'no-id'})
    expect(routed(table, {state})).to.include({route: 'import', armId: `${ACCOUNT}/tableServices/default/tables/t`})
  })

  const conditions = [
    [{status: 'tainted'}, {}, 'keep', 'tainted'],
    [{status: 'deposed'}, {}, 'keep', 'deposed'],
    [{hasDeposed: true}, {}, 'keep', 'deposed'],
    [{flat: true}, {}, 'import', 'flat-state'],
    [{}, {strategy: 'import'}, 'import', 'strategy'],
    [{}, {crossTypeMoves: false}, 'import', 'old-binary'],
  ] as const
  for (const [more, options, route, code] of conditions) {
    it(`turns a split into ${route} for ${JSON.stringify({...more, ...options})}`, () => {
      const children = route === 'import' ? replicas : []
      expect(routed({...registry, ...more}, options)).to.deep.include({route, code, armId: REGISTRY, children})
    })
  }

  it("moves only under the id's spelling of the type, and imports under any other", () => {
    const plan = instanceOf('service_plan', inGroup('Web/serverFarms/p'))
    expect(routed(plan).reason).to.include('Microsoft.Web/serverFarms, not Microsoft.Web/serverfarms')
    expect(routed(plan, {targetType: 'Microsoft.Web/serverFarms'}).route).to.equal('move')
    const respelled = routed(plan, {targetType: 'Microsoft.Web/serverfarms'})
    expect(respelled).to.include({route: 'import', armId: inGroup('Web/serverfarms/p')})
  })

  const ruled = idRulesIn().map(([type]) => type.replace('azurerm_', ''))

  it('has one rule at most for each type', () => expect(new Set(ruled).size).to.equal(ruled.length))

  it('never moves a joined id or a URL that azapi does not translate', () => {
    const types = fc.constantFrom('subnet', 'future', ...ruled.filter((type) => type !== 'role_definition'))
    const part = fc.constantFrom(SUBNET, NSG, ACCOUNT, REGISTRY)
    const joined = fc.tuple(part, fc.constantFrom('|', ';'), part).map((parts) => parts.join(''))
    const stays = (type: string, id: string) =>
      !['move', 'split'].includes(routed(instanceOf(type, id), {secrets: true}).route)
    fc.assert(fc.property(types, fc.oneof(joined, fc.webUrl()), stays), {seed: 4, numRuns: 3000})
  })
})
