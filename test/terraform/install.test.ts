import {execFileSync} from 'node:child_process'
import {existsSync, mkdtempSync, readdirSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'

import {expect} from 'chai'
import {generateKey, type PrivateKey, readKey, reformatKey} from 'openpgp'

import {cacheFolder} from '../../src/terraform/install/cache.js'
import {HASHICORP_KEY} from '../../src/terraform/install/hashicorp-key.js'
import {cachedTerraform, type InstallOptions, installTerraform} from '../../src/terraform/install/index.js'
import {causeOf} from '../../src/terraform/install/release-server.js'
import {ReleaseServer, zip} from './release-server.js'

const userIDs = [{name: 'Test'}]
const newKey = async () => (await generateKey({userIDs, format: 'object', date: new Date('2021-01-01')})).privateKey

describe('installing Terraform', () => {
  let key: PrivateKey
  let server: ReleaseServer
  let env: Record<string, string>
  let paths: Awaited<ReturnType<ReleaseServer['publish']>>
  const {no_proxy: outerNoProxy = ''} = process.env

  before(async () => {
    key = await newKey()
    process.env.no_proxy = '127.0.0.1'
  })
  after(() => (process.env.no_proxy = outerNoProxy))
  beforeEach(async () => {
    server = new ReleaseServer()
    env = {AZSHIFT_RELEASES_URL: await server.start(), XDG_CACHE_HOME: mkdtempSync(join(tmpdir(), 'azshift-cache-'))}
    paths = await server.publish('1.10.2', key)
  })
  afterEach(() => {
    server.stop()
    rmSync(env.XDG_CACHE_HOME, {recursive: true})
  })

  const install = (more: Partial<InstallOptions> = {}) =>
    installTerraform({accepts: () => true, wanted: '>= 9', env, key: key.toPublic().armor(), ...more})
  const cached = () => (existsSync(cacheFolder(env)) ? readdirSync(cacheFolder(env)) : [])
  const versionOf = (path = '') => execFileSync(path, {encoding: 'utf8'}).trim()

  it("carries the key with HashiCorp's published fingerprint", async () => {
    const published = await readKey({armoredKey: HASHICORP_KEY})
    expect(published.getFingerprint()).to.equal('c874011f0ab405110d02105534365d9472d7468f')
    expect((await published.getSigningKey(undefined, new Date('2027-01-01'))).getKeyID().toHex()).to.equal(
      'c820c6d5cd27ab87',
    )
  })

  it('installs the newest accepted release, and then finds it with no network', async () => {
    for (const version of ['1.9.8', '1.11.0-rc1', '1.12.0']) await server.publish(version, key)
    const accepts = (version: string) => version !== '1.12.0'
    expect(await cachedTerraform(accepts, env)).to.equal(undefined)
    const installed = await install({accepts})
    expect(versionOf(installed?.path)).to.equal('Terraform v1.10.2')
    server.stop()
    expect(await cachedTerraform(accepts, env)).to.deep.equal(installed)
  })

  it('downloads nothing if the user declines', async () => {
    const asked: string[] = []
    expect(await install({confirm: async (version) => asked.push(version) === 0})).to.equal(undefined)
    expect([asked, server.requests]).to.deep.equal([['1.10.2'], ['/terraform/index.json']])
  })

  it('takes a release that was signed before the key was extended', async () => {
    await server.publish('1.10.2', key, new Date('2023-01-01'))
    const {publicKey} = await reformatKey({privateKey: key, userIDs, date: new Date('2024-01-01')})
    expect(await install({key: publicKey})).to.include({version: '1.10.2'})
  })

  it('lets several runs install at once', async () => {
    const all = await Promise.all([install(), install(), install()])
    expect(all.map((each) => versionOf(each?.path))).to.deep.equal(Array(3).fill('Terraform v1.10.2'))
    expect(cached()).to.deep.equal(['1.10.2'])
  })

  it('mends a cache from which the executable was deleted', async () => {
    rmSync((await install())?.path ?? '')
    expect(versionOf((await install())?.path)).to.equal('Terraform v1.10.2')
  })

  const copyFrom = async (version: string) => {
    const other = await server.publish(version, key)
    for (const file of ['archive', 'sums', 'signature'] as const) {
      server.files.set(paths[file], server.files.get(other[file]) as Buffer)
    }
  }
  const failures: Record<string, [prepare: () => unknown, message: string, options?: Partial<InstallOptions>]> = {
    'a wrong sum': [() => server.files.set(paths.archive, zip({terraform: 'other'})), 'SHA-256'],
    'a wrong key': [async () => server.publish('1.10.2', await newKey()), 'not signed'],
    "any key but HashiCorp's, by default": [() => {}, 'not signed', {key: undefined}],
    'sums changed after signing': [() => server.files.set(paths.sums, Buffer.from('0  other\n')), 'not signed'],
    'an empty signature': [() => server.files.set(paths.signature, Buffer.alloc(0)), 'not signed'],
    'a missing signature': [() => server.files.delete(paths.signature), 'status 404'],
    'the signed files of another release': [() => copyFrom('1.0.0'), 'SHA-256'],
    'a cut download': [
      () =>
        server.files.set(paths.archive, (response) =>
          response.writeHead(200, {'content-length': 999}).write('PK', () => response.destroy()),
        ),
      'the connection was cut',
    ],
    'a download that stalls': [
      () => server.files.set(paths.archive, (response) => response.write('PK')),
      'sent nothing',
      {stallMs: 300},
    ],
    'a server that never answers': [() => server.files.set('index.json', () => {}), 'sent nothing', {stallMs: 100}],
    'a server that is down': [() => server.stop(), 'the connection was refused'],
    "a proxy's page for a list": [() => server.files.set('index.json', Buffer.from('<html>')), 'is not JSON'],
    'a constraint that nothing meets': [() => {}, 'meets >= 9', {accepts: () => false}],
  }
  for (const [name, [prepare, message, options]] of Object.entries(failures)) {
    it(`refuses ${name}, and leaves nothing behind`, async () => {
      await prepare()
      const error = await install(options).catch((thrown) => thrown)
      expect(error).to.have.nested.property('diagnostics[0].message').that.includes(message)
      expect(cached()).to.deep.equal([])
    })
  }

  it('stops when it is told to, and leaves nothing behind', async () => {
    const stop = new AbortController()
    server.files.set(paths.archive, (response) => response.write('PK', () => stop.abort()))
    expect(await install({signal: stop.signal}).catch((error) => error.name)).to.equal('AbortError')
    expect(cached()).to.deep.equal([])
  })

  it('says that the machine may be offline when no host name resolves', () => {
    expect(causeOf(Object.assign(new Error('getaddrinfo'), {code: 'EAI_AGAIN'}))).to.include('offline')
  })
})
