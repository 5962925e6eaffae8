import {request as httpRequest} from 'node:http'
import {request} from 'node:https'
import {text} from 'node:stream/consumers'
import {connect} from 'node:tls'

import {expect} from 'chai'

import {Emulator} from '../../src/emulator/emulator.js'
import {Overlaps} from '../../src/emulator/overlaps.js'
import {type ArmRequest, GUID, ok} from '../../src/emulator/service.js'

const GROUP = `/subscriptions/${GUID}/resourceGroups/rg`
const NETWORK = `${GROUP}/providers/Microsoft.Network`

describe('the ARM emulator', () => {
  let arm
  beforeEach(async () => (arm = await Emulator.start()))
  afterEach(() => arm.stop())

  function send(url, options, body?) {
    return new Promise((resolve, reject) => {
      const read = async (reply) => resolve({status: reply.statusCode, body: JSON.parse(await text(reply))})
      request(url, options, read).on('error', reject).end(JSON.stringify(body))
    })
  }
  const call = (method, path, body?) => send(`https://${arm.address}${path}`, {method, ca: arm.certificate.cert}, body)

  function tunnel(target) {
    return new Promise((resolve, reject) => {
      httpRequest(arm.env.HTTPS_PROXY, {method: 'CONNECT', path: target})
        .on('connect', (reply, socket) => resolve({status: reply.statusCode, socket}))
        .on('error', reject)
        .end()
    })
  }

  it('drops what a PUT omits, and keeps what a PATCH omits', async () => {
    await call('PUT', GROUP, {location: 'West Europe', managedBy: 'me', tags: {a: '1'}})
    const patched = await call('PATCH', GROUP, {tags: {b: '2'}})
    expect(patched.body).to.deep.include({location: 'westeurope', managedBy: 'me', tags: {b: '2'}})
    await call('PUT', GROUP, {location: 'westeurope'})
    expect((await call('GET', GROUP.toUpperCase())).body).to.not.have.any.keys('managedBy', 'tags')
  })

  const omissions = {
    'security rules': ['networkSecurityGroups/n', 'securityRules', '2024-05-01', {}, 404],
    'subnets, before 2023-09-01': ['virtualNetworks/v', 'subnets', '2023-05-01', {}, 404],
    'subnets, from 2023-09-01': ['virtualNetworks/v', 'subnets', '2023-09-01', {}, 200],
    'subnets, sent as null': ['virtualNetworks/v', 'subnets', '2023-09-01', {subnets: null}, 404],
    'subnets, sent as []': ['virtualNetworks/v', 'subnets', '2023-09-01', {subnets: []}, 404],
  }
  for (const [name, [parent, array, version, properties, status]] of Object.entries(omissions)) {
    it(`${status === 200 ? 'keeps' : 'deletes'} the children that a parent's PUT leaves out: ${name}`, async () => {
      await call('PUT', `${NETWORK}/${parent}`, {properties: {[array]: [{name: 'a'}]}})
      expect((await call('GET', `${NETWORK}/${parent}/${array}/a`)).status).to.equal(200)
      await call('PUT', `${NETWORK}/${parent}?api-version=${version}`, {properties})
      expect((await call('GET', `${NETWORK}/${parent}/${array}/a`)).status).to.equal(status)
    })
  }

  it('remembers what the server set, also once a client has sent it back', async () => {
    const id = `${NETWORK}/virtualNetworks/v`
    const {body} = await call('PUT', id, {location: 'westeurope'})
    await call('PUT', id, body)
    const {serverSet} = arm.store.provenance.get(id.toLowerCase())
    expect(serverSet).to.include({'properties.provisioningState': 'Succeeded'}).and.not.have.property('location')
  })

  it('refuses to delete under a lock', async () => {
    await call('PUT', `${NETWORK}/routeTables/t`, {})
    await call('PUT', `${GROUP}/providers/Microsoft.Authorization/locks/l`, {})
    expect((await call('DELETE', `${NETWORK}/routeTables/t`)).body.error.code).to.equal('ScopeLocked')
  })

  const codeOf = async (method, path, body?) => (await call(method, path, body)).body.error?.code
  const VNET = `${NETWORK}/virtualNetworks/v`
  const SUBNET = `${VNET}/subnets/s`
  const NIC = `${NETWORK}/networkInterfaces/n`
  const inSubnet = (id) => ({properties: {ipConfigurations: [{name: 'a', properties: {subnet: {id}}}]}})

  it('refuses to delete what is in use, by any road, and changes nothing', async () => {
    arm.store.put(GROUP, {})
    arm.store.put(VNET, {properties: {subnets: [{name: 's'}]}})
    arm.store.put(
      NIC.replace('/rg/', '/other/'),
      inSubnet(SUBNET.toUpperCase().replace('SUBSCRIPTIONS', 'subscriptions')),
    )
    const before = arm.store.snapshot()
    expect(await codeOf('DELETE', SUBNET)).to.equal('InUseSubnetCannotBeDeleted')
    expect(await codeOf('DELETE', VNET)).to.equal('InUseSubnetCannotBeDeleted')
    expect(await codeOf('PUT', VNET, {properties: {subnets: []}})).to.equal('InUseSubnetCannotBeDeleted')
    expect(await codeOf('DELETE', GROUP)).to.equal('ResourceGroupDeletionBlocked')
    expect(arm.store.snapshot()).to.deep.equal(before)
  })

  it('lists what a group holds, and deletes all of it with the group', async () => {
    arm.store.put(GROUP, {location: 'westeurope'})
    arm.store.put(VNET, {location: 'westeurope', properties: {subnets: [{name: 's'}]}})
    arm.store.put(NIC, {location: 'westeurope', ...inSubnet(SUBNET)})
    expect((await call('GET', `${GROUP}/resources`)).body.value.map(({id}) => id)).to.deep.equal([VNET, NIC])
    await call('DELETE', GROUP)
    expect(arm.store.snapshot()).to.deep.equal([])
    expect(await codeOf('PUT', VNET, {})).to.equal('ResourceGroupNotFound')
  })

  it('refuses a reference to a missing child or to what was deleted, and presumes any other', async () => {
    expect(await codeOf('PUT', NIC, inSubnet(`${NETWORK}/virtualNetworks/older/subnets/s`))).to.equal(undefined)
    arm.store.put(VNET, {})
    expect(await codeOf('PUT', NIC, inSubnet(SUBNET))).to.equal('InvalidResourceReference')
    arm.store.delete(VNET)
    expect(await codeOf('PUT', NIC, inSubnet(SUBNET))).to.equal('InvalidResourceReference')
    expect(await codeOf('PUT', SUBNET, {})).to.equal('ParentResourceNotFound')
  })

  it("refuses a balancer's rule whose pool the same PUT lacks", async () => {
    const id = `${NETWORK}/loadBalancers/b`
    const loadBalancingRules = [{name: 'r', properties: {backendAddressPool: {id: `${id}/backendAddressPools/p`}}}]
    expect(await codeOf('PUT', id, {properties: {loadBalancingRules}})).to.equal('InvalidResourceReference')
    const properties = {loadBalancingRules, backendAddressPools: [{name: 'p'}]}
    expect(await codeOf('PUT', id, {properties})).to.equal(undefined)
  })

  const ACCOUNT = `${GROUP}/providers/Microsoft.Storage/storageAccounts/a`
  const ASSIGNMENT = `${GROUP}/providers/Microsoft.Authorization/roleAssignments/${GUID}`
  const ADDRESS = `${NETWORK}/publicIPAddresses/p`
  const edits = [
    [ADDRESS, {location: 'westeurope'}, {location: 'North Europe'}, 'InvalidResourceLocation'],
    [ADDRESS, {location: 'westeurope'}, {location: 'West Europe'}, undefined],
    [ADDRESS, {}, {zones: ['1']}, 'PropertyChangeNotAllowed'],
    [ADDRESS, {zones: ['2', '1']}, {zones: ['1', '2']}, undefined],
    [ACCOUNT, {sku: {name: 'Standard_LRS'}}, {sku: {name: 'Standard_ZRS'}}, 'StorageAccountTypeConversionNotAllowed'],
    [ACCOUNT, {sku: {name: 'Standard_LRS'}}, {sku: {name: 'Standard_GRS'}}, undefined],
    [ACCOUNT, {}, {properties: {isHnsEnabled: true}}, 'AccountPropertyCannotBeUpdated'],
    [ACCOUNT, {}, {properties: {isHnsEnabled: false}}, undefined],
    [
      ASSIGNMENT,
      {properties: {principalId: 'a'}},
      {properties: {principalId: 'b'}},
      'RoleAssignmentUpdateNotPermitted',
    ],
  ] as const
  for (const [id, from, to, code] of edits) {
    it(`${code ? 'refuses' : 'takes'} ${JSON.stringify(to)} over ${JSON.stringify(from)}`, async () => {
      arm.store.put(id, from)
      expect(await codeOf('PUT', id, to)).to.equal(code)
    })
  }

  it('refuses the second of two writes at once under one network, and only there', () => {
    const overlaps = new Overlaps()
    const put = (path) => overlaps.inTurn({method: 'PUT', path} as ArmRequest, arm.store, () => ok({})).status
    expect([SUBNET, `${VNET}/subnets/t`, VNET, `${VNET}2/subnets/s`].map(put)).to.deep.equal([200, 409, 409, 200])
  })

  it('replaces a free-form map in a PATCH, unless a key is given as null', async () => {
    const id = `${ACCOUNT}/blobServices/default/containers/c`
    const patch = async (metadata) => (await call('PATCH', id, {properties: {metadata}})).body.properties.metadata
    arm.store.put(id, {properties: {metadata: {a: '1'}}})
    expect(await patch({b: '2', c: '3'})).to.deep.equal({b: '2', c: '3'})
    expect(await patch({b: null})).to.deep.equal({c: '3'})
  })

  const PROVIDERS = `/subscriptions/${GUID}/providers`
  const softDeleted = [
    ['Microsoft.KeyVault/vaults', 'ConflictError', 'POST', 'deletedVaults/x/purge'],
    [
      'Microsoft.CognitiveServices/accounts',
      'FlagMustBeSetForRestore',
      'DELETE',
      'resourceGroups/rg/deletedAccounts/x',
    ],
  ] as const
  for (const [type, code, method, purge] of softDeleted) {
    it(`keeps the name of a deleted one of ${type} until it is purged`, async () => {
      const id = `${GROUP}/providers/${type}/x`
      arm.store.put(id, {location: 'westeurope'})
      await call('DELETE', id)
      expect(await codeOf('PUT', id, {location: 'westeurope'})).to.equal(code)
      await call(method, `${PROVIDERS}/${type.split('/')[0]}/locations/westeurope/${purge}`)
      expect(arm.store.snapshot()).to.deep.equal([])
    })
  }

  for (const [deleteOption, left] of [
    ['Detach', 1],
    ['Delete', 0],
  ] as const) {
    it(`makes a machine's disk, and leaves ${left} behind for ${deleteOption}`, async () => {
      const id = `${GROUP}/providers/Microsoft.Compute/virtualMachines/m`
      await call('PUT', id, {
        properties: {storageProfile: {osDisk: {name: 'os', createOption: 'FromImage', deleteOption}}},
      })
      expect(await codeOf('DELETE', `${GROUP}/providers/Microsoft.Compute/disks/os`)).to.equal('OperationNotAllowed')
      await call('DELETE', id)
      expect(arm.store.snapshot()).to.have.length(left)
    })
  }

  it("keeps what a machine's PUT leaves out, and shows its user data only on request", async () => {
    const id = `${GROUP}/providers/Microsoft.Compute/virtualMachines/m`
    const host = {id: `${GROUP}/providers/Microsoft.Compute/hostGroups/g/hosts/h`}
    const read = async (query = '') => (await call('GET', `${id}${query}`)).body.properties
    await call('PUT', id, {properties: {host, userData: 'YQ=='}})
    await call('PUT', id, {properties: {host: null}})
    expect(await read())
      .to.deep.include({host})
      .and.not.have.property('userData')
    await call('PUT', id, {properties: {host: {}}})
    expect(await read('?$expand=userData'))
      .to.include({userData: 'YQ=='})
      .and.not.have.property('host')
  })

  it('refuses API versions and credentials when told to, and logs no sign-in', async () => {
    expect((await call('POST', `/${GUID}/oauth2/v2.0/token`)).status).to.equal(200)
    arm.refuseCredentials()
    arm.refuseApiVersions((version) => version.endsWith('-preview'))
    expect((await call('POST', `/${GUID}/oauth2/v2.0/token`)).status).to.equal(401)
    await call('PUT', `${NETWORK}/routeTables/t?api-version=2025-01-01-preview`, {})
    await call('PUT', `${NETWORK}/routeTables/t?api-version=2025-01-01`, {})
    expect(arm.requests.map(({status}) => status)).to.deep.equal([400, 200])
  })

  it('answers a data-plane host through its proxy', async () => {
    const host = 'probe.vault.localhost'
    arm.intercept({host: /^probe\./, path: /^\/ping$/, answer: () => ok({pong: true})})
    const {socket} = await tunnel(`${host}:443`)
    const createConnection = () => connect({socket, servername: host, ca: arm.certificate.cert})
    expect((await send(`https://${host}/ping`, {createConnection})).body).to.deep.equal({pong: true})
  })

  it('refuses a tunnel to any other place', async () => {
    const {status, socket} = await tunnel(arm.address)
    socket.destroy()
    expect(status).to.equal(403)
    expect(arm.refusedHosts).to.deep.equal([arm.address])
  })
})
