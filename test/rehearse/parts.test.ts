import {expect} from 'chai'

import {loadModuleTree} from '../../src/config/load.js'
import {Emulator} from '../../src/emulator/emulator.js'
import {MadeUp} from '../../src/emulator/made-up.js'
import {rehearse} from '../../src/index.js'
import {cloudDifferences} from '../../src/rehearse/clouds.js'
import {unexercised} from '../../src/rehearse/coverage.js'
import {tagEdits} from '../../src/rehearse/tag-edit.js'
import {rehearseJunit, rehearseMarkdown} from '../../src/report/rehearse/files.js'
import {rehearseText} from '../../src/report/rehearse/text.js'
import {PLAIN} from '../../src/report/terminal.js'
import {installingEnv, refuseSystemTrust, sealedEnv} from '../../src/workflows/rehearse/environment.js'
import {ROOT, squeezed} from '../convert/snippets.js'
import {moduleWith} from '../repository/sample.js'
import {refusalOf, withFolder} from '../support/scratch.js'

const GROUP = '/subscriptions/s/resourceGroups/hub'
const NETWORK = `${GROUP}/providers/Microsoft.Network/virtualNetworks/core`

async function withEmulator(work) {
  const emulator = await Emulator.start()
  try {
    return await work(emulator)
  } finally {
    await emulator.stop()
  }
}

describe("a rehearsal's environment", () => {
  const user = {
    PATH: '/bin',
    HOME: '/home/me',
    ARM_CLIENT_SECRET: 'real',
    AZURE_FEDERATED_TOKEN_FILE: 'real',
    AWS_SECRET_ACCESS_KEY: 'real',
    MSI_ENDPOINT: 'real',
    TF_CLOUD_HOSTNAME: 'real',
    TF_REATTACH_PROVIDERS: 'real',
    TF_VAR_client_secret: 'real',
    TF_VAR_name: 'web',
    TF_CLI_CONFIG_FILE: '/mirror.tfrc',
  }

  it('gives init only what it needs to install', () => {
    expect(installingEnv(user)).to.have.all.keys('PATH', 'HOME', 'TF_CLI_CONFIG_FILE')
  })

  it('gives an apply no credential and no home, but the inputs that the code reads', () =>
    withEmulator((emulator) =>
      withFolder({}, async (dir) => {
        const env = sealedEnv(emulator, dir, user, ['name'])
        expect(Object.values(env)).not.to.include('real').and.not.include('/home/me')
        expect(env).to.include({TF_VAR_name: 'web', ARM_USE_CLI: 'false', ARM_USE_MSI: 'false'})
      }),
    ))

  it('is refused where Go takes no certificate from a file', () => {
    expect(() => refuseSystemTrust('darwin')).to.throw(/macOS/)
    expect(() => refuseSystemTrust('win32')).to.throw(/Windows/)
    expect(() => refuseSystemTrust('linux')).not.to.throw()
  })
})

describe('what a rehearsal makes up', () => {
  const logged = (method, path, status) => ({method, path, status, host: '127.0.0.1', body: {}})

  it('is what a failed read names, with all that it lies in, and not what was about to be made', () =>
    withEmulator((emulator) => {
      const madeUp = new MadeUp(emulator)
      const own = `${GROUP}/providers/Microsoft.Network/publicIPAddresses/own`
      emulator.requests.push(
        logged('GET', `${NETWORK}/subnets/web`, 404),
        logged('GET', own, 404),
        logged('PUT', own, 400),
      )
      const errors = ['Subnet "web" was not found', 'creating "own": refused']
      expect(madeUp.missedBy(errors)).to.equal(true)
      expect(madeUp.ids).to.deep.equal([GROUP, NETWORK, `${NETWORK}/subnets/web`])
      expect(madeUp.missedBy(errors)).to.equal(false)
    }))

  it('is what a body names, but no part of what was deployed', () =>
    withEmulator((emulator) => {
      const madeUp = new MadeUp(emulator)
      const balancer = `${GROUP}/providers/Microsoft.Network/loadBalancers/own`
      emulator.store.put(balancer, {properties: {a: `${NETWORK}/subnets/web`, b: `${balancer}/probes/p`}})
      madeUp.close()
      expect(madeUp.ids).to.deep.equal([GROUP, NETWORK, `${NETWORK}/subnets/web`])
    }))
})

describe("a rehearsal's tag edit", () => {
  it('reaches each azapi resource that has tags or a location', () => {
    const block = (name, line) => `resource "azapi_resource" "${name}" {\n  ${line}\n}\n`
    const code = block('a', 'tags = var.tags') + block('b', 'location = "x"') + block('c', 'name = "child"')
    return withFolder({'main.tf': code}, async (dir) => {
      const [{after}] = tagEdits(await loadModuleTree(dir))
      expect(squeezed(after))
        .to.include('tags = merge(var.tags, { azshift_rehearsal = "edited" })')
        .and.include('tags = { azshift_rehearsal = "edited" } location')
        .and.include('{ name = "child" }')
    })
  })
})

describe("a rehearsal's two clouds", () => {
  const id = `${NETWORK}/subnets/web`
  const cloud = (properties) => [
    [id.toLowerCase(), {id, name: 'web', type: 'Microsoft.Network/virtualNetworks/subnets', properties}],
  ]
  const paths = (made) =>
    cloudDifferences(cloud({addressPrefix: '10.0.1.0/24'}), cloud(made), {instances: []}).map(({path}) => path)

  it("differ in a subnet's prefix, but not in the key that holds it", () => {
    expect(paths({addressPrefixes: ['10.0.1.0/24']})).to.deep.equal([])
    expect(paths({addressPrefixes: ['10.0.2.0/24']})).to.deep.equal(['properties.addressPrefixes[0]'])
  })
})

describe('what a rehearsal did not exercise', () => {
  it('is each block with no instance, and each input that was null or the default in all of them', () => {
    const code = `resource "azurerm_public_ip" "a" {
      name                    = var.name
      domain_name_label       = var.label
      reverse_fqdn            = var.reverse
      idle_timeout_in_minutes = var.timeout
      sku                     = "Standard"
    }
    resource "azurerm_public_ip" "b" {}`
    return withFolder({'main.tf': code}, async (dir) => {
      const tree = await loadModuleTree(dir)
      const converted = [...tree.root.module.resources].map(([address, {place}]) => ({address, place}))
      const instance = (attributes) => ({
        address: {module: [], mode: 'managed', type: 'azurerm_public_ip', name: 'a'},
        attributes: {name: 'a', idle_timeout_in_minutes: 4, sku: 'Standard', reverse_fqdn: '', ...attributes},
      })
      const deployed = [{domain_name_label: null}, {domain_name_label: 'web'}].map((one) => ({
        tree,
        state: {instances: [instance(one)]},
      }))
      const found = unexercised(converted, deployed)
      expect(found.blocks.map(({address}) => address)).to.deep.equal(['azurerm_public_ip.b'])
      expect(found.arguments[0].paths).to.have.members(['idle_timeout_in_minutes', 'reverse_fqdn'])
    })
  })
})

describe('a rehearsal that is asked for wrongly', () => {
  const example = moduleWith({'examples/default/main.tf': ROOT})
  const cases = {
    'an unknown example': [example, {examples: ['defualt']}, 'no-example'],
    'an example of a root': [{'main.tf': ROOT}, {examples: ['default']}, 'no-example'],
    'a variable that no example has': [example, {vars: ['nmae=a']}, 'invalid-variable'],
    'a missing file of variables': [{'main.tf': ROOT}, {varFiles: ['none.tfvars']}, 'file-access'],
    'a folder with no code': [{'README.md': ''}, {}, 'no-code'],
  }
  for (const [title, [files, options, code]] of Object.entries(cases)) {
    it(`is refused for ${title}`, () =>
      withFolder(files, async (dir) => {
        expect((await refusalOf(rehearse({dir, ...options})))[0].code).to.equal(code)
      }))
  }

  it('keeps nothing in a folder that has files', () =>
    withFolder({'main.tf': ROOT}, async (dir) => {
      expect((await refusalOf(rehearse({dir, keep: dir})))[0].message).to.include('new or empty')
    }))
})

describe("a rehearsal's reports", () => {
  const plain = {instances: 3, differences: [], madeUp: [], cuts: [], refusedHosts: [], diagnostics: []}
  const verify = {passed: true, grade: 'rewrite', counts: {add: 0, change: 1, destroy: 0}, notChecked: []}
  const difference = {id: NETWORK, path: 'properties.flowTimeoutInMinutes', old: 5}
  const result = {
    outcome: 'unsafe',
    subject: 'module',
    rehearsals: [
      {...plain, name: 'examples/a', status: 'passed', verify},
      {...plain, name: 'examples/<b>|', status: 'failed', stoppedAt: 'fresh', verify, differences: [difference]},
      {...plain, name: 'examples/c', status: 'not-rehearsed', stoppedAt: 'deploy', instances: 0},
    ],
    converted: [],
    stayed: [],
    notProved: {blocks: [{address: 'azurerm_subnet.idle'}], arguments: [], types: []},
    diagnostics: [],
  }

  it('end on one table, after the cause and what is not proved', () => {
    const text = rehearseText(result, PLAIN)
    expect(squeezed(text)).to.match(/flowTimeoutInMinutes: 5 -> \(none\).*azurerm_subnet\.idle.*not Azure/)
    expect(text.split('\n').slice(-6)).to.deep.equal([
      'Rehearsed      Instances  Plan   Grade    Result',
      'examples/a     3          0/1/0  rewrite  passed',
      'examples/<b>|  3          0/1/0  rewrite  failed: a new deployment differs',
      'examples/c     -          -      -        not rehearsed: the old code does not deploy',
      '',
      'The rehearsal failed in 1 of 3 examples.',
    ])
  })

  it('keep a name as text, and never show what was not rehearsed as green', () => {
    expect(rehearseMarkdown(result)).not.to.include('<b>|')
    expect(rehearseJunit(result)).to.include('tests="3" failures="1" errors="1"').and.not.include('<b>')
  })
})
