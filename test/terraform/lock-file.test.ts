import {rmSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'

import {findBinary} from '../../scripts/tools/find.js'
import type {Binary} from '../../src/terraform/binary.js'
import {LOCK_FILE, lockedVersions, lockEntries, withEntry, withoutProviders} from '../../src/terraform/lock-file.js'
import {type HashSource, pinsOtherVersions, updatedLock} from '../../src/terraform/lock-update.js'
import {hashesOf} from '../../src/terraform/provider-hashes.js'
import {originsOf} from '../../src/terraform/provider-origins.js'
import {finish} from '../../src/workflows/finish/finish.js'
import {subnet, subnetId, withEstate} from '../pair/estate.js'
import {BINARY_NAMES, describeTier, succeeded, withSandbox, writeFiles} from '../support/index.js'

const [AZAPI, AZURERM] = ['registry.terraform.io/azure/azapi', 'registry.terraform.io/hashicorp/azurerm']

const lockOf = (entries: Record<string, string[]>, version = '1.0.0'): string =>
  Object.entries(entries).reduce(
    (text, [source, hashes]) => withEntry(text, {source, version, constraints: undefined, hashes}),
    '# A header.\n',
  )

const hashesIn = (text: string, source: string) => lockEntries(text).find((one) => one.source === source)?.hashes

describe('a committed lock file', () => {
  const unasked: HashSource = () => Promise.reject(new Error('Nothing should be fetched.'))

  it('takes what init wrote, where a plain init made the rest', async () => {
    const committed = lockOf({[AZURERM]: ['h1:mac', 'zh:all']}).replaceAll('\n', '\r\n')
    const planned = lockOf({[AZURERM]: ['h1:here', 'h1:mac', 'zh:all'], [AZAPI]: ['h1:here', 'zh:any']})
    const {text} = await updatedLock(committed, planned, unasked)
    expect(hashesIn(text, AZAPI)).to.deep.equal(['h1:here', 'zh:any'])
    expect(withoutProviders(text, [AZAPI])).to.equal(committed)
  })

  it("gets the registry's hashes where a cache gave init none", async () => {
    const committed = lockOf({[AZURERM]: ['h1:mac', 'zh:all']})
    const {text} = await updatedLock(committed, lockOf({[AZAPI]: ['h1:here']}), async () => ['h1:here', 'zh:any'])
    expect(hashesIn(text, AZAPI)).to.deep.equal(['h1:here', 'zh:any'])
  })

  it('has an old azapi raised, and no other provider', async () => {
    const hashes = {[AZURERM]: ['h1:a', 'zh:a'], [AZAPI]: ['h1:b', 'zh:b']}
    const {text} = await updatedLock(lockOf(hashes), lockOf(hashes, '2.0.0'), unasked)
    expect(lockEntries(text).map(({version}) => version)).to.deep.equal(['2.0.0', '1.0.0'])
  })

  it('is stale after its update only while another provider than azapi is behind', async () => {
    const hashes = {[AZURERM]: ['h1:a', 'zh:a'], [AZAPI]: ['h1:b', 'zh:b']}
    const isStale = async (planned: string) =>
      pinsOtherVersions((await updatedLock(lockOf(hashes), planned, unasked)).text, planned)
    const newAzapi = withEntry(lockOf(hashes), {
      source: AZAPI,
      version: '2.0.0',
      constraints: undefined,
      hashes: hashes[AZAPI],
    })
    expect([await isStale(newAzapi), await isStale(lockOf(hashes, '2.0.0'))]).to.deep.equal([false, true])
  })

  const FINISHED: Record<string, [object, string, string[]]> = {
    'loses azurerm at finish': [{}, '', ['azapi']],
    'keeps azurerm while the code needs it': [{}, 'data "azurerm_client_config" "x" {}\n', ['azapi', 'azurerm']],
    'keeps azurerm while a state needs it': [{'data.azurerm_client_config.x': 'x'}, '', ['azapi', 'azurerm']],
  }
  for (const [title, [stored, code, left]] of Object.entries(FINISHED)) {
    it(title, () => {
      const files = {
        'main.tf': subnet('y', '"a"') + code,
        [LOCK_FILE]: lockOf({[AZAPI]: ['h1:a'], [AZURERM]: ['h1:b']}),
      }
      return withEstate(files, {'azapi_resource.y': subnetId('a'), ...stored}, async ({dir}) => {
        await finish({dir})
        expect(lockedVersions(dir)).to.have.all.keys(left)
      })
    })
  }

  it('is filled only from where the CLI configuration allows', () => {
    const config = `provider_installation {
  # direct {}
  network_mirror {
    url     = "https://mirror.example/"
    include = ["azure/*"]
  }
  direct {
    exclude = ["registry.terraform.io/azure/*"]
  }
}`
    return withEstate({rc: config}, {}, async ({dir}) => {
      const settings = {
        product: 'Terraform',
        env: {TF_CLI_CONFIG_FILE: join(dir, 'rc')},
        rootDir: dir,
        dataDir: dir,
      } as const
      expect(originsOf(AZAPI, settings)).to.deep.equal([['-net-mirror=https://mirror.example/']])
      expect(originsOf(AZURERM, settings)).to.deep.equal([[]])
    })
  })
})

describeTier(2, 'a lock file of several platforms', () => {
  for (const name of BINARY_NAMES) {
    it(`comes out as ${name} itself would write it`, () =>
      withSandbox({binary: name, providers: []}, async (box) => {
        // Locking runs no provider, so any file will do for a package.
        const mirror = join(box.dir, 'mirror')
        const packageOf = (source: string, platform: string) =>
          `${name === 'tofu' ? 'registry.opentofu.org' : 'registry.terraform.io'}/${source}/1.0.0/${platform}`
        for (const source of ['azure/azapi', 'hashicorp/azurerm']) {
          for (const platform of ['darwin_arm64', 'linux_amd64', 'linux_arm64', 'windows_amd64']) {
            const file = `${packageOf(source, platform)}/terraform-provider-${source.split('/')[1]}`
            writeFiles(mirror, {[file]: platform})
          }
        }
        const locked = async (required: string, platforms: string[]): Promise<string> => {
          rmSync(box.path(LOCK_FILE), {force: true})
          box.write({'main.tf': `terraform {\nrequired_providers {\n${required}}\n}\n`})
          const args = platforms.map((platform) => `-platform=${platform}`)
          succeeded(await box.terraform(['providers', 'lock', `-fs-mirror=${mirror}`, ...args]))
          return box.read(LOCK_FILE)
        }
        const azurerm = 'azurerm = { source = "hashicorp/azurerm" }\n'
        const both = `${azurerm}azapi = { source = "Azure/azapi", version = "~> 1.0" }\n`
        const covered = ['darwin_arm64', 'linux_amd64', 'windows_amd64']
        const committed = await locked(azurerm, covered)
        const planned = await locked(both, ['linux_amd64'])

        const binary = {path: findBinary(name), product: name === 'tofu' ? 'OpenTofu' : 'Terraform'} as Binary
        const runner = {env: box.env, usage: {runs: 0, plans: 0, milliseconds: 0}, signal: undefined}
        const settings = {binary, runner, rootDir: box.root, dataDir: box.path('.terraform')}
        const update = (source: HashSource) => updatedLock(committed, planned, source)
        const real: HashSource = (provider, platform) => hashesOf(provider, platform, settings)
        expect(await update(real)).to.deep.equal({text: await locked(both, covered), incomplete: []})

        const lacking: HashSource = async (provider, platform) =>
          provider.source.endsWith('azapi') && platform === 'windows_amd64' ? [] : real(provider, platform)
        expect((await update(lacking)).incomplete).to.have.length(1)
      }))
  }
})
