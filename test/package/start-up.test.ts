import {readdirSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'
import {execa} from 'execa'

import {SERVICES} from '../../src/catalog/services/index.js'
import {convert} from '../../src/index.js'
import {type Files, readFiles} from '../support/folder.js'
import {PROJECT} from '../support/paths.js'
import {withFolder} from '../support/scratch.js'

const FOLDERS = join(PROJECT, 'src/catalog/services')
const NAMES = readdirSync(FOLDERS).filter((name) => !name.includes('.'))

describe('the list of services', () => {
  it('has each folder, with what the folder says of other majors', async () => {
    for (const name of NAMES) {
      const service = await import(`../../src/catalog/services/${name}/index.js`)
      expect(SERVICES.includes(service), name).to.equal(true)
      const majors = readdirSync(join(FOLDERS, name)).flatMap((file) => /^azurerm-(\d)\.ts$/.exec(file)?.[1] ?? [])
      expect(service, name).to.include.keys(...majors.map((major) => `azurerm${major}`), ...Object.keys(service))
    }
  })
})

const NETWORK = `resource "azurerm_resource_group" "this" {
  name     = "group"
  location = "westeurope"
}

resource "azurerm_virtual_network" "this" {
  name                = "network"
  resource_group_name = azurerm_resource_group.this.name
  location            = "westeurope"
  address_space       = ["10.0.0.0/16"]
}

resource "azurerm_subnet" "this" {
  name                 = "subnet"
  resource_group_name  = azurerm_resource_group.this.name
  virtual_network_name = azurerm_virtual_network.this.name
  address_prefixes     = ["10.0.1.0/24"]
}
`

const SPY = `process.on('exit', () => console.error(Object.keys(require.cache).filter((file) => file.endsWith('.cjs')).join('\\n')))`

async function servicesLoadedBy(args: readonly string[], dir: string): Promise<string[]> {
  const options = {cwd: dir, reject: false}
  const run = await execa(process.execPath, ['--require', './spy.cjs', join(PROJECT, 'bin/run.js'), ...args], options)
  expect(run.exitCode, run.stderr).to.equal(0)
  return [...run.stderr.matchAll(/dist[\\/]services[\\/]([\w-]+)\.cjs/g)].map(([, name = '']) => name).sort()
}

const inFolder = <Result>(files: Files, work: (dir: string) => Promise<Result>) =>
  withFolder({...files, 'spy.cjs': SPY}, work)

describe('the built command', function () {
  this.timeout(60_000)

  before(function () {
    if (process.env.AZSHIFT_TEST_BUILT !== '1') this.skip()
  })

  it('has no service in the files that every run may load', () => {
    const shared = Object.values(readFiles(join(PROJECT, 'dist/chunks'))).join('\n')
    expect(shared).to.contain('// src/catalog/entries.ts')
    expect(shared.match(/\/\/ src\/catalog\/services\/.*/g)).to.equal(null)
  })

  it('loads no service for the help', async () => {
    expect(await inFolder({}, (dir) => servicesLoadedBy(['convert', '--help'], dir))).to.deep.equal([])
  })

  it('loads the services of a state, and no other', async () => {
    const id = '/subscriptions/0/resourceGroups/g/providers/Microsoft.Search/searchServices/s'
    const provider = 'provider["registry.terraform.io/hashicorp/azurerm"]'
    const resources = [
      {mode: 'managed', type: 'azurerm_search_service', name: 'this', provider, instances: [{attributes: {id}}]},
    ]
    const state = JSON.stringify({version: 4, terraform_version: '1.11.0', serial: 1, lineage: 'l', resources})
    const loaded = await inFolder({state}, (dir) => servicesLoadedBy(['scan', '--state', 'state'], dir))
    expect(loaded).to.deep.equal(['search'])
  })

  for (const version of ['3.117.1', '4.74.0']) {
    it(`loads the services of a tree for azurerm ${version}, and writes what the source does`, async () => {
      const files = {
        'main.tf': NETWORK,
        '.terraform.lock.hcl': `provider "registry.terraform.io/hashicorp/azurerm" {\n  version = "${version}"\n}\n`,
      }
      const expected = await inFolder(files, async (dir) => {
        await convert({dir})
        return readFiles(dir)['main.tf']
      })
      expect(expected).to.contain('azapi_resource')
      await inFolder(files, async (dir) => {
        expect(await servicesLoadedBy(['convert'], dir)).to.deep.equal(['network', 'resources'])
        expect(readFiles(dir)['main.tf']).to.equal(expected)
      })
    })
  }
})
