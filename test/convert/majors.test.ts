import {join} from 'node:path'

import {expect} from 'chai'

import {schemaOf} from '../../src/catalog/schema.js'
import {convertText} from '../../src/report/convert.js'
import {convertTogether} from '../../src/workflows/convert/convert.js'
import {Root} from '../../src/workflows/root/root.js'
import {PAID} from '../support/paid.js'
import {withFolder} from '../support/scratch.js'
import {bare, block, converting, NETWORK, squeezed, subnet} from './snippets.js'

const GROUP_ID = '/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg'
const GROUP = bare('resource_group', 'this', 'name = "rg"\nlocation = "westeurope"')
const PROVIDER = 'provider "azurerm" {\n  features {}\n}\n'
const BACKEND = 'terraform {\n  backend "azurerm" {}\n}\n'
const PUBLIC = 'allow_nested_items_to_be_public'

const requiring = (version) =>
  `terraform {\n  required_providers {\n    azurerm = { source = "hashicorp/azurerm", version = "${version}" }\n  }\n}\n`
const lock = (version, host = 'registry.terraform.io') =>
  `provider "${host}/hashicorp/azurerm" {\n  version = "${version}"\n}\n`
const account = (lines = '') =>
  block('storage_account', 'data', `account_tier = "Standard"\naccount_replication_type = "LRS"\n${lines}`)
const root = (version, code = account()) => (version ? requiring(version) : '') + PROVIDER + GROUP + code

/** A resource as a provider of that major stores it, with every attribute that it has. */
function stored(type, name, major, values, module) {
  const attributes = {
    ...Object.fromEntries([...schemaOf(type, major).keys()].map((key) => [key, null])),
    timeouts: null,
  }
  const provider = 'provider["registry.terraform.io/hashicorp/azurerm"]'
  return {module, mode: 'managed', type, name, provider, instances: [{attributes: {...attributes, name, ...values}}]}
}

const storedAccount = (major, values, module) =>
  stored(
    'azurerm_storage_account',
    'data',
    major,
    {id: `${GROUP_ID}/providers/Microsoft.Storage/storageAccounts/data`, ...values},
    module,
  )
const state = (...resources) => JSON.stringify({version: 4, serial: 1, lineage: 'x', resources})
const followed = ({result}) => result.azurerm.map(({major, source}) => `${major} ${source}`).join()
const codesOf = ({result}) => result.diagnostics.map(({code}) => code)

describe("converting for the user's azurerm", () => {
  describe('takes the major', () => {
    const cases = {
      'from the constraint': [{'main.tf': root('~> 5.2')}, '5 constraint', false],
      'from an older constraint': [{'main.tf': root('>= 4.10, < 5.0')}, '4 constraint', true],
      'from the lock file': [{'main.tf': root('>= 4.0'), '.terraform.lock.hcl': lock('4.74.0')}, '4 lock-file', true],
      "from OpenTofu's lock file": [
        {'main.tf': root(), '.terraform.lock.hcl': lock('4.74.0', 'registry.opentofu.org')},
        '4 lock-file',
        true,
      ],
      'from a state of 4': [
        {'main.tf': root(), 'terraform.tfstate': state(storedAccount(4, {[PUBLIC]: true}))},
        '4 state',
        true,
      ],
      'from a state of 5': [
        {'main.tf': root('>= 4'), 'terraform.tfstate': state(storedAccount(5, {[PUBLIC]: false}))},
        '5 state',
        false,
      ],
      'from a state of 3': [
        {'main.tf': root('>= 3'), 'terraform.tfstate': state(storedAccount(3, {[PUBLIC]: true}))},
        '3 state',
        true,
      ],
      "from a called module's constraint": [
        {
          'main.tf': root('>= 4.0', `${account()}module "a" {\n  source = "./a"\n}\n`),
          'a/main.tf': requiring('< 5.0.0'),
        },
        '4 constraint',
        true,
      ],
      'from arguments that the newer one refuses': [
        {
          'main.tf': root(
            '>= 4.0',
            account() + block('log_analytics_workspace', 'logs', 'internet_query_enabled = false'),
          ),
        },
        '4 code',
        true,
      ],
    }
    for (const [name, [files, major, isPublic]] of Object.entries(cases)) {
      it(name, async () => {
        const run = await converting(files)
        expect(followed(run)).to.equal(major)
        expect(run.text).to.include(`allowBlobPublicAccess = ${isPublic}`)
        expect(run.result.outcome).to.equal('done')
      })
    }
  })

  it("sends a subnet's sole prefix under the key that the major uses", async () => {
    const code = NETWORK + subnet('web')
    expect((await converting({'main.tf': root('~> 4.0', code)})).text).to.include('addressPrefix = "10.0.1.0/24"')
    expect((await converting({'main.tf': root('~> 5.0', code)})).text).to.include('addressPrefixes = ["10.0.1.0/24"]')
  })

  it('says which, and from where', async () => {
    const {result} = await converting({'main.tf': root(), '.terraform.lock.hcl': lock('5.2.0')})
    expect(convertText(result, (_, text) => text)).to.include('azurerm 5, from the lock file (5.2.0).')
  })

  it('follows the lock file over the state, and says that they differ', async () => {
    const files = {'.terraform.lock.hcl': lock('5.2.0'), 'terraform.tfstate': state(storedAccount(4, {[PUBLIC]: true}))}
    const run = await converting({...files, 'main.tf': root()})
    expect(followed(run)).to.equal('5 lock-file')
    expect(codesOf(run)).to.include('azurerm-version')
  })

  it('does not follow a lock file that the constraint has left behind', async () => {
    const run = await converting({'main.tf': root('~> 5.0'), '.terraform.lock.hcl': lock('4.74.0')})
    expect(followed(run)).to.equal('5 constraint')
    expect(codesOf(run)).to.include('azurerm-version')
  })

  describe('where majors that disagree are allowed', () => {
    const variable = 'variable "public" {\n  type    = bool\n  default = null\n}\n'

    it("takes the newest for a module, and lists what touches the module's code", async () => {
      const run = await converting({'main.tf': requiring('>= 4.0') + GROUP + account()})
      expect(run.result.outcome).to.equal('done')
      expect(run.files['UPGRADE.md'].split('another major')[1].match(/^ *- .*/gm)).to.deep.equal([
        '- `azurerm_storage_account.data`',
        '  - `body.properties.allowBlobPublicAccess` is `false`; under azurerm 4 it is `true`.',
      ])
    })

    it('lists a default that a null input falls back on', async () => {
      const {files} = await converting({
        'main.tf': requiring('>= 4.0') + variable + GROUP + account(`${PUBLIC} = var.public`),
      })
      expect(files['UPGRADE.md']).to.include('allowBlobPublicAccess')
    })

    it('lists nothing that the code settles', async () => {
      const run = await converting({'main.tf': requiring('>= 4.0') + GROUP + account(`${PUBLIC} = true`)})
      expect(run.files['UPGRADE.md']).not.to.include('another major')
      expect(run.result.differences).to.deep.equal([])
    })

    it("lists them for a module's consumers whatever its own lock file holds", async () => {
      const {files} = await converting({
        'main.tf': requiring('>= 4.0') + GROUP + account(),
        '.terraform.lock.hcl': lock('4.74.0'),
      })
      expect(files['UPGRADE.md']).to.include('is `true`; under azurerm 5 it is `false`')
    })

    for (const constraint of ['>= 4.0', undefined]) {
      it(`asks for a decision in a root with ${constraint ?? 'no constraint'}, whose state is out of reach`, async () => {
        const run = await converting({'main.tf': root(constraint) + BACKEND})
        expect(run.result.outcome).to.equal('needs-decision')
        expect(run.result.diagnostics.find(({code}) => code === 'azurerm-guessed').message).to.include(
          'allowBlobPublicAccess',
        )
      })
    }

    it('only warns in a root that has deployed nothing', async () => {
      const run = await converting({'main.tf': root('>= 4.0')})
      expect(run.result.outcome).to.equal('done')
      expect(codesOf(run)).to.include('azurerm-version')
    })

    it('asks for none where the guess changes nothing', async () => {
      expect((await converting({'main.tf': root(undefined, BACKEND)})).result.outcome).to.equal('done')
    })
  })

  describe('in roots of two majors that share a module', () => {
    function together(code, states = {}) {
      const calling = (version) => `${requiring(version)}${PROVIDER}module "m" {\n  source = "../m"\n}\n`
      const files = {
        'm/main.tf': GROUP + code,
        'old/main.tf': calling('~> 4.0'),
        'new/main.tf': calling('~> 5.0'),
        ...states,
      }
      return withFolder(files, async (dir) => {
        const roots = ['old', 'new'].map((name) => new Root({dir: join(dir, name)}))
        const result = await convertTogether(roots, PAID).finally(() => Promise.all(roots.map((one) => one.close())))
        const text = squeezed(result.edits.map(({after}) => after).join(''))
        return {result, text, stayed: result.stayed.map(({address, code}) => `${address} ${code}`)}
      })
    }
    const states = (inOld, inNew) => ({
      'old/terraform.tfstate': state(storedAccount(4, {[PUBLIC]: inOld}, 'module.m')),
      'new/terraform.tfstate': state(storedAccount(5, {[PUBLIC]: inNew}, 'module.m')),
    })

    for (const [name, given] of Object.entries({
      'with no states': {},
      'with states that differ': states(true, false),
    })) {
      it(`keeps a block that they would deploy differently, ${name}`, async () => {
        const {result, stayed} = await together(account(), given)
        expect(stayed).to.deep.equal(['module.m.azurerm_storage_account.data azurerm-version'])
        expect(result.outcome).to.equal('needs-decision')
      })
    }

    it('converts it where the states agree', async () => {
      expect((await together(account(), states(true, true))).text).to.include('allowBlobPublicAccess = true')
    })

    it('converts it where the code settles the default', async () => {
      expect((await together(account(`${PUBLIC} = false`))).stayed).to.deep.equal([])
    })
  })

  describe('where a default changed within a major', () => {
    const id = `${GROUP_ID}/providers/Microsoft.OperationalInsights/workspaces/logs`
    const workspace = (enabled) =>
      state(stored('azurerm_log_analytics_workspace', 'logs', 4, {id, local_authentication_enabled: enabled}))
    const cases = [
      ['the release that changed it', '4.40.0', undefined, true],
      ['a release before', '4.30.0', undefined, false],
      ['a release after', '4.74.0', undefined, false],
      ['the state over a later release', '4.60.0', workspace(false), true],
      ['the state over that release', '4.40.0', workspace(true), false],
    ]
    for (const [name, release, tfstate, refusesKeys] of cases) {
      it(`follows ${name}`, async () => {
        const files = {
          'main.tf': root('~> 4.0', block('log_analytics_workspace', 'logs')),
          '.terraform.lock.hcl': lock(release),
        }
        const {text} = await converting({...files, ...(tfstate && {'terraform.tfstate': tfstate})})
        expect(text).to.include(`disableLocalAuth = ${refusesKeys}`)
      })
    }

    it('sends a new argument only for a release that has it', async () => {
      const registry = block('container_registry', 'images', 'sku = "Basic"')
      expect((await converting({'main.tf': root('~> 4.81', registry)})).text).to.include('"LegacyRegistryPermissions"')
      expect((await converting({'main.tf': root('~> 4.0', registry)})).text).not.to.include('LegacyRegistryPermissions')
    })
  })

  describe('for a major that is not catalogued', () => {
    const link = (lines = '') =>
      bare(
        'private_dns_zone_virtual_network_link',
        'link',
        `name = "link"\nprivate_dns_zone_id = "/z"\nvirtual_network_id = "/v"\n${lines}`,
      )
    const id = `${GROUP_ID}/providers/Microsoft.Network/privateDnsZones/z/virtualNetworkLinks/link`
    const deployed = (values) => ({
      'main.tf': root('~> 6.0', link()),
      'terraform.tfstate': state(stored('azurerm_private_dns_zone_virtual_network_link', 'link', 5, {id, ...values})),
    })
    const STAYS = {'azurerm_private_dns_zone_virtual_network_link.link': 'azurerm-version'}

    it('keeps a block that relies on a default', async () => {
      const run = await converting({'main.tf': root('~> 6.0', link())})
      expect(run.stayed).to.deep.equal(STAYS)
      expect(run.result.stayed[0].reason).to.include('azurerm 6').and.include('registration_enabled')
      expect(run.result.outcome).to.equal('needs-decision')
    })

    it('converts one whose code settles each', async () => {
      expect(
        (await converting({'main.tf': root('~> 6.0', link('registration_enabled = false'))})).stayed,
      ).to.deep.equal({})
    })

    it("takes the state's value", async () => {
      expect((await converting(deployed({registration_enabled: true}))).text).to.include('registrationEnabled = true')
    })

    it('keeps one whose state holds a setting that no catalogued major has', async () => {
      expect((await converting(deployed({registration_enabled: true, fallback: 'On'}))).stayed).to.deep.equal(STAYS)
    })

    it('knows a state of azurerm 2 by its attributes', async () => {
      const old = storedAccount(3, {allow_blob_public_access: false, [PUBLIC]: undefined})
      const run = await converting({'main.tf': root('>= 2.0'), 'terraform.tfstate': state(old)})
      expect(followed(run)).to.equal('2 state')
      expect(run.stayed).to.deep.equal({'azurerm_storage_account.data': 'azurerm-version'})
    })
  })
})
