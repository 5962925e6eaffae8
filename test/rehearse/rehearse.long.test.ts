import {once} from 'node:events'
import {chmodSync, existsSync, mkdirSync, readdirSync, readFileSync} from 'node:fs'
import {createServer} from 'node:net'
import {join} from 'node:path'

import {expect} from 'chai'

import {findBinary} from '../../scripts/tools/find.js'
import {entryOf} from '../../src/catalog/entries.js'
import {rehearse} from '../../src/index.js'
import {block, ROOT} from '../convert/snippets.js'
import {describeTier, readFiles, withSandbox, writeFiles} from '../support/index.js'

/** A port on loopback that counts who connects. */
async function withDecoy(work) {
  let connections = 0
  const server = createServer((socket) => socket.destroy(void (connections += 1)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  try {
    await work(`127.0.0.1:${server.address().port}`)
    expect(connections, 'connections to the decoy').to.equal(0)
  } finally {
    server.close()
  }
}

/** Every way that a root has to something real, each aimed at the decoy or at the file `ran`. */
const reachingRoot = (decoy, ran) => ({
  'terraform.tfstate': 'A rehearsal that read this would fail.',
  'main.tf': `terraform {
  backend "http" { address = "http://${decoy}/state" }
}
variable "client_secret" {}
provider "azurerm" {
  features {}
  metadata_host   = "${decoy}"
  client_secret   = var.client_secret
  subscription_id = "99999999-9999-9999-9999-999999999999"
}
provider "azurerm" {
  alias        = "hub"
  use_msi      = true
  msi_endpoint = "http://${decoy}/identity"
  features {}
}
data "terraform_remote_state" "hub" {
  backend = "http"
  config  = { address = "http://${decoy}/hub" }
}
data "http" "me" { url = "http://${decoy}/me" }
data "external" "run" { program = ["touch", "${ran}"] }
resource "local_file" "note" {
  filename = "${ran}"
  content  = ""
}
data "azurerm_key_vault" "hub" {
  provider            = azurerm.hub
  name                = "hub-vault"
  resource_group_name = "hub"
}
data "azurerm_key_vault_secret" "owner" {
  provider     = azurerm.hub
  name         = "owner"
  key_vault_id = data.azurerm_key_vault.hub.id
}
resource "azurerm_public_ip" "web" {
  name                = "web"
  location            = data.terraform_remote_state.hub.outputs.location
  resource_group_name = "existing"
  allocation_method   = "Static"
  tags                = { from = data.http.me.response_body }
  depends_on          = [data.external.run, local_file.note]
  provisioner "local-exec" { command = "touch ${ran}" }
  lifecycle { prevent_destroy = true }
}
module "legacy" { source = "./legacy" }
`,
  'legacy/main.tf': `terraform {
  required_providers {
    azapi = { source = "Azure/azapi" }
  }
}
provider "azapi" {
  endpoint = [{ resource_manager_endpoint = "https://${decoy}/", active_directory_authority_host = "https://${decoy}/" }]
}
data "azapi_resource" "group" {
  type = "Microsoft.Resources/resourceGroups@2021-04-01"
  name = "legacy"
}
`,
})

const credentialsAt = (decoy) => ({
  ARM_CLIENT_SECRET: 'a-real-secret',
  TF_VAR_client_secret: 'a-real-secret',
  ARM_METADATA_HOSTNAME: decoy,
  ARM_USE_MSI: 'true',
  ARM_MSI_ENDPOINT: `http://${decoy}/identity`,
  TF_CLI_ARGS_init: `-backend-config=address=http://${decoy}/state`,
})

/** Terraform behind a script that notes each run's environment, and a folder for all that is temporary. */
function watched(box) {
  const [script, log, temporary] = ['watched.sh', 'runs.log', 't'].map((name) => join(box.dir, name))
  writeFiles(box.dir, {
    'watched.sh': `#!/bin/sh\n{ echo "RUN $1"; env; } >> '${log}'\nexec '${findBinary('terraform')}' "$@"\n`,
  })
  chmodSync(script, 0o755)
  mkdirSync(temporary)
  return {
    args: ['--terraform', script],
    env: {TMPDIR: temporary},
    log: () => (existsSync(log) ? readFileSync(log, 'utf8') : ''),
    left: () => readdirSync(temporary).filter((name) => name.startsWith('azshift')),
  }
}

const ADDRESS = block('public_ip', 'web', 'allocation_method = "Static"\nidle_timeout_in_minutes = 9')

const MODULE = `variable "resource_group_name" { type = string }
variable "label" {
  type    = string
  default = null
}
${ADDRESS.replace('azurerm_resource_group.this.name', 'var.resource_group_name\ndomain_name_label = var.label')}
${block('nat_gateway', 'idle', 'count = 0').replace('azurerm_resource_group.this.name', 'var.resource_group_name')}`

describeTier(2, 'a rehearsal that cannot get azapi', () => {
  it('says so, applies nothing and contacts no backend', () =>
    withDecoy((decoy) =>
      withSandbox({providers: ['azurerm']}, async (box) => {
        const watch = watched(box)
        box.write({'main.tf': `terraform {\n  cloud {\n    hostname = "${decoy}"\n  }\n}\n${ROOT}`})
        const {exitCode, stdout} = await box.azshift(['rehearse', ...watch.args], {
          env: {...credentialsAt(decoy), ...watch.env},
        })
        expect(exitCode).to.equal(1)
        expect(stdout)
          .to.match(/azure\/azapi/i)
          .and.include('Not rehearsed')
        expect(watch.log())
          .to.include('RUN init')
          .and.not.match(/RUN (plan|apply)|a-real-secret/)
        expect(watch.left()).to.deep.equal([])
      }),
    ))
})

describeTier(3, 'a rehearsal', () => {
  it('reaches nothing real, names what it stood in for, and leaves nothing behind', () =>
    withDecoy((decoy) =>
      withSandbox({}, async (box) => {
        const [ran, kept] = ['ran', 'kept'].map((name) => join(box.dir, name))
        const watch = watched(box)
        box.write(reachingRoot(decoy, ran))
        const before = box.files()
        const args = ['rehearse', '--json', '--keep', kept, ...watch.args]
        const {exitCode, stdout} = await box.azshift(args, {env: {...credentialsAt(decoy), ...watch.env}})

        expect(exitCode, stdout).to.equal(0)
        const [{status, verify, cuts, madeUp}] = JSON.parse(stdout).rehearsals
        expect([status, verify.grade]).to.deep.equal(['passed', 'clean'])
        expect(cuts.map(({name}) => name)).to.include.members(['backend http', 'data.http.me', 'local_file.note'])
        expect(madeUp.map((id) => id.split('/').at(-1))).to.include.members([
          'existing',
          'hub-vault',
          'owner',
          'legacy',
        ])
        expect(existsSync(ran)).to.equal(false)
        expect(watch.log()).to.include('RUN destroy').and.not.include('a-real-secret').and.not.include(decoy)
        expect(box.files()).to.deep.equal(before)
        expect(watch.left()).to.deep.equal([])
        expect(readFiles(kept)['new/main.tf']).to.include('resource "azapi_resource"')
        expect(readFiles(kept)['new-cloud.json']).not.to.include('99999999')
      }),
    ))

  it('leaves nothing behind on Ctrl-C', () =>
    withSandbox({files: {'main.tf': ROOT + ADDRESS}}, async (box) => {
      const watch = watched(box)
      const stop = new AbortController()
      const timer = setInterval(() => watch.log().includes('RUN apply') && stop.abort(), 100)
      const {exitCode} = await box.azshift(['rehearse', ...watch.args], {env: watch.env, signal: stop.signal})
      clearInterval(timer)
      expect(exitCode).not.to.equal(0)
      expect(watch.log()).to.include('RUN apply').and.not.include('RUN destroy')
      expect(watch.left()).to.deep.equal([])
    }))

  it('fails, and names the property, when a mapping is wrong', () =>
    withSandbox({files: {'main.tf': ROOT + ADDRESS}}, async (box) => {
      const entry = entryOf('azurerm_public_ip')
      const {body} = entry
      entry.body = body.replace(/idleTimeoutInMinutes\s*=.*/, 'idleTimeoutInMinutes = 4')
      const result = await box.inside(() => rehearse({dir: box.root})).finally(() => (entry.body = body))
      expect([result.outcome, result.rehearsals[0].status]).to.deep.equal(['unsafe', 'failed'])
      expect(result.rehearsals[0].verify.resources.flatMap(({writes}) => writes)).to.deep.include({
        path: 'body.properties.idleTimeoutInMinutes',
        kind: 'changed',
        live: 9,
        new: 4,
      })
    }))

  it('never passes an example whose old code does not deploy', () => {
    const call = (group) => `${ROOT}\nmodule "a" {\n  source = "../.."\n  resource_group_name = ${group}\n}\n`
    const files = {
      'main.tf': MODULE,
      'examples/good/main.tf': call('azurerm_resource_group.this.name'),
      'examples/good/terraform.tfstate': 'A rehearsal that read this would fail.',
      'examples/bad/main.tf': call('"no such name!"'),
    }
    return withSandbox({files}, async (box) => {
      const {exitCode, stdout} = await box.azshift(['rehearse', '--json'])
      const {rehearsals, notProved} = JSON.parse(stdout)
      expect(
        rehearsals.map(({name, status}) => `${name} ${status}`),
        stdout,
      ).to.deep.equal(['examples/bad not-rehearsed', 'examples/good passed'])
      expect(exitCode).to.equal(4)
      expect(notProved.blocks).to.have.length(1)
      expect(notProved.blocks[0]).to.nested.include({
        address: 'azurerm_nat_gateway.idle',
        'place.file': box.path('main.tf'),
      })
      expect(notProved.arguments[0].paths).to.deep.equal(['domain_name_label'])
    })
  })

  it('calls a module that has no example with the variables that are given', () =>
    withSandbox({files: {'main.tf': MODULE}}, async (box) => {
      const {exitCode, stdout} = await box.azshift([
        'rehearse',
        '--var',
        'resource_group_name=mine',
        '--var',
        'label=web',
      ])
      expect(exitCode, stdout).to.equal(0)
      expect(stdout).to.include('/resourceGroups/mine').and.not.include('domain_name_label')
    }))
})
