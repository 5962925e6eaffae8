import {request as httpRequest} from 'node:http'
import {request} from 'node:https'
import {text} from 'node:stream/consumers'
import {connect} from 'node:tls'

import {expect} from 'chai'

import {Emulator} from './arm/emulator.js'
import {GUID, ok} from './arm/service.js'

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
