import {expect} from 'chai'

import {parseArmId} from '../../src/model/arm-id.js'
import {describeTier, Sandbox} from '../support/index.js'

const SUBSCRIPTION = '/subscriptions/11111111-1111-1111-1111-111111111111'
const GROUP = `${SUBSCRIPTION}/resourceGroups/rg/providers`
const CONTAINERS = `${GROUP}/Microsoft.Storage/storageAccounts/data/blobServices/default/containers`
const LINK = `${GROUP}/Microsoft.Network/routeTables/routes`
const EMPTY_STATE = JSON.stringify({version: 4, terraform_version: '1.8.0', serial: 1, lineage: 'l', resources: []})
const rule = (more) => ({
  if: {field: 'type', equals: 'x'},
  then: {effect: 'modify', details: {operations: [], ...more}},
})
const WEB = {Application_Type: 'web', WorkspaceResourceId: `${GROUP}/Microsoft.OperationalInsights/workspaces/logs`}
const insights = {id: `${GROUP}/Microsoft.Insights/components`, version: '2020-02-02', beside: {kind: 'web'}}

/** An import with no version reads with azapi's newest, as a move does. `lost` is under `body.properties`. */
const CASES = {
  server_like_key: {
    id: CONTAINERS,
    version: '2025-01-01',
    live: {metadata: {owner: 'data', createdby: 'etl', etag: ''}, leaseState: 'Available'},
    code: {metadata: {owner: 'data'}},
    lost: ['metadata.createdby', 'metadata.etag'],
  },
  whole_map: {id: CONTAINERS, version: '2025-01-01', live: {metadata: {a: 'b'}}, code: {metadata: {a: 'b'}}, lost: []},
  policy_rule: {
    id: `${SUBSCRIPTION}/providers/Microsoft.Authorization/policyDefinitions`,
    version: '2023-04-01',
    live: {policyRule: rule({publicNetworkAccess: 'Enabled', enabled: false}), metadata: {category: 'c'}},
    code: {policyRule: rule({}), metadata: {category: 'c'}},
    lost: ['policyRule.then.details.enabled', 'policyRule.then.details.publicNetworkAccess'],
  },
  switched_off: {
    id: `${GROUP}/Microsoft.SignalRService/signalR/hub/replicas`,
    version: '2024-03-01',
    location: 'westeurope',
    live: {regionEndpointEnabled: 'Disabled', resourceStopped: 'false'},
    code: {resourceStopped: 'false'},
    lost: ['regionEndpointEnabled'],
  },
  newer_property: {
    id: `${GROUP}/Microsoft.Network/virtualNetworks/vnet/subnets`,
    version: '2022-01-01',
    live: {addressPrefix: '10.0.0.0/24', defaultOutboundAccess: false, routeTable: {id: LINK}},
    code: {addressPrefix: '10.0.0.0/24', routeTable: {id: LINK}},
    lost: [],
  },
  read_only_when_read: {
    ...insights,
    location: 'westeurope',
    live: {...WEB, RetentionInDays: 730},
    code: WEB,
    lost: ['RetentionInDays'],
  },
  read_only_and_set: {
    ...insights,
    location: 'westeurope',
    live: {...WEB, RetentionInDays: 730},
    code: {...WEB, RetentionInDays: 730},
    lost: [],
  },
}

describeTier(3, 'what a property is, with real azapi', () => {
  let box, result

  before(async () => {
    box = await Sandbox.open({providers: ['azapi']})
    const blocks = Object.entries<(typeof CASES)[keyof typeof CASES]>(CASES).map(([label, each]) => {
      const {id, version, live, code, location, beside} = {location: undefined, beside: {}, ...each}
      const {text, type, name, parentId} = parseArmId(`${id}/${label.replaceAll('_', '')}`)!
      box.arm.store.put(text, {...beside, location, properties: live})
      return `
        resource "azapi_resource" "${label}" {
          type      = "${type}@${version}"
          name      = "${name}"
          parent_id = "${parentId}"
          ${location ? `location = "${location}"` : ''}
          body      = ${JSON.stringify({...beside, properties: code})}
        }
        import {
          to = azapi_resource.${label}
          id = "${text}"
        }`
    })
    const providers = 'terraform {\n required_providers {\n azapi = {source = "Azure/azapi"}\n }\n}'
    box.write({'main.tf': [providers, ...blocks, ''].join('\n'), 'terraform.tfstate': EMPTY_STATE})
    const run = await box.azshift(['verify', '--json'])
    expect(run.exitCode, run.stdout + run.stderr).to.equal(3)
    result = JSON.parse(run.stdout)
  })
  after(() => box.close())

  it('plans no write', () => expect(result.grade).to.equal('clean'))

  for (const [label, {lost}] of Object.entries(CASES)) {
    it(`finds ${lost.join(' and ') || 'nothing'} lost for ${label}`, () => {
      const findings = result.findings.filter(({address}) => address === `azapi_resource.${label}`)
      const paths = findings.flatMap(({writes}) => writes.map(({path}) => path.replace('body.properties.', '')))
      expect(paths).to.have.members(lost)
    })
  }

  it("does not call checked what the code's API version lacks", () => {
    const {subjects} = result.notChecked.find(({code}) => code === 'other-api-version')
    expect(subjects).to.deep.equal(['azapi_resource.newer_property: body.properties.defaultOutboundAccess'])
  })
})
