import {relative} from 'node:path'

import {expect} from 'chai'

import {loadModuleTree} from '../../src/config/load.js'
import {parseHcl} from '../../src/hcl/parse.js'
import {seal} from '../../src/rehearse/seal/index.js'
import {squeezed} from '../convert/snippets.js'
import {refusalOf, withFolder} from '../support/scratch.js'

function sealing(files, options = {}) {
  return withFolder(typeof files === 'string' ? {'main.tf': files} : files, async (dir) => {
    const {edits, cuts, inputs} = seal(await loadModuleTree(dir), options)
    // The result must be code too.
    for (const {path, after = ''} of edits) parseHcl(path, after)
    const after = Object.fromEntries(edits.map((edit) => [relative(dir, edit.path), edit.after]))
    const text = squeezed(Object.values(after).join('\n'))
    return {after, text, inputs, cuts: cuts.map(({kind, name}) => `${kind} ${name}`)}
  })
}

const DECOY = 'decoy.example'

describe('sealing code for a rehearsal', () => {
  const reaching = {
    'a backend': `terraform {\n backend "http" { address = "${DECOY}" }\n}`,
    'a cloud block': `terraform {\n cloud { hostname = "${DECOY}" }\n}`,
    'a key provider': `terraform {\n encryption {\n key_provider "external" "a" { command = ["${DECOY}"] }\n }\n}`,
    'a remote state': `data "terraform_remote_state" "a" { config = { address = "${DECOY}" } }`,
    "azurerm's endpoint": `provider "azurerm" {\n features {}\n metadata_host = "${DECOY}"\n}`,
    "an aliased azapi's endpoint": `provider "azapi" {\n alias = "b"\n endpoint = [{ resource_manager_endpoint = "${DECOY}" }]\n}`,
    'a setting that is yet to be invented': `provider "azurerm" { new_way_to_sign_in = "${DECOY}" }`,
    'a provisioner': `resource "terraform_data" "a" {\n provisioner "local-exec" { command = "${DECOY}" }\n}`,
    'a connection': `resource "null_resource" "a" {\n connection { host = "${DECOY}" }\n}`,
    'a provisioner of a removed block': `removed {\n from = null_resource.a\n provisioner "local-exec" { command = "${DECOY}" }\n}`,
    'an action': `action "local_command" "a" {\n config { command = "${DECOY}" }\n}`,
    'a check': `check "a" {\n data "http" "a" { url = "${DECOY}" }\n}`,
    'an external program': `data "external" "a" { program = ["${DECOY}"] }`,
    'an ephemeral resource': `ephemeral "vault_token" "a" { path = "${DECOY}" }`,
    "tls's one call": `data "tls_certificate" "a" { url = "${DECOY}" }`,
    "azapi's data plane": `resource "azapi_data_plane_resource" "a" { parent_id = "${DECOY}" }`,
    'another provider under a known name': `terraform {\n required_providers {\n random = { source = "acme/random" }\n }\n}\nresource "random_id" "a" { url = "${DECOY}" }`,
    'a known type under another provider': `resource "random_id" "a" {\n provider = acme.b\n url = "${DECOY}"\n}`,
    'an import': `import {\n to = random_id.a\n id = "${DECOY}"\n}`,
  }
  for (const [title, code] of Object.entries(reaching)) {
    for (const path of ['main.tf', 'main_override.tf', 'child/main.tf']) {
      it(`takes out ${title} in ${path}`, async () => {
        const {text} = await sealing({
          'call.tf': 'module "a" { source = "./child" }',
          'child/empty.tf': '',
          [path]: code,
        })
        expect(text).not.to.include(DECOY)
      })
    }
  }

  it('keeps the lines, and what only computes', async () => {
    const code = `resource "random_id" "a" {\n  provisioner "local-exec" {\n    command = "x"\n  }\n  byte_length = 2\n}\n`
    const {after, cuts} = await sealing(code)
    expect(after['main.tf'].split('\n')[4]).to.equal('  byte_length = 2')
    expect(cuts).to.deep.equal(['provisioner random_id.a'])
  })

  it("leaves alone a provider's own block that is called connection", async () => {
    const {text} = await sealing('resource "azurerm_x" "a" {\n routing {\n connection { id = "kept" }\n }\n}')
    expect(text).to.include('kept')
  })

  it('gives each subscription another, and needs no value for a credential', async () => {
    const variables = ['secret', 'subscription', 'purges']
      .map((name) => `variable "${name}" { type = string }\n`)
      .join('')
    const {text, inputs} = await sealing(`${variables}provider "azurerm" {
      client_secret   = var.secret
      subscription_id = var.subscription
      features {
        key_vault { purge_soft_delete_on_destroy = var.purges }
      }
    }`)
    expect(text).to.include('subscription_id = try(uuidv5("oid", var.subscription), null)')
    expect(text).to.include('variable "secret" { default = null }').and.include('variable "purges" { type = string }')
    expect(inputs).to.deep.equal(['purges'])
  })

  it('gives the real content of a file that is only read, and keeps a sensitive one so', async () => {
    const {text} = await sealing(`data "local_file" "regions" { filename = "regions.json" }
    data "local_sensitive_file" "key" { filename = "key.pem" }
    locals {
      both = [data.local_file.regions.content, data.local_sensitive_file.key.content_base64]
    }`)
    expect(text)
      .to.include('content = try(file("regions.json"), "standin")')
      .and.include('content_base64 = sensitive(try(filebase64("key.pem"), "standin"))')
  })

  it('stands in for a block with just what is read of it', async () => {
    const {text, cuts} = await sealing(`resource "azuread_group" "a" {
      for_each     = var.groups
      display_name = "team-\${each.key}"
      owners       = ["unread"]
    }
    data "terraform_remote_state" "hub" {}
    resource "random_id" "b" {
      keepers = {
        name   = azuread_group.a["x"].display_name
        id     = azuread_group.a["x"].object_id
        subnet = data.terraform_remote_state.hub.outputs.subnet_ids["web"]
        source = provider::modtm::module_source(path.module)
        own    = [for azuread_group in var.list : azuread_group.a]
      }
      lifecycle { replace_triggered_by = [azuread_group.a["x"].id, random_id.c] }
    }`)
    expect(cuts).to.deep.equal(['stand-in azuread_group.a', 'stand-in data.terraform_remote_state.hub'])
    expect(text)
      .to.include('name = local.stand_in_azuread_group_a["x"].display_name')
      .and.include('display_name = "team-${instance_key}"')
      .and.match(/object_id = uuidv5\("oid", "[^"]*\$\{instance_key\}"\)/)
      .and.match(/web = "\/subscriptions\/[^"]*\/subnets\/standin"/)
      .and.include('source = "standin"')
      .and.include(': azuread_group.a]')
      .and.include('replace_triggered_by = [random_id.c]')
      .and.not.include('unread')
  })

  it('calls a downloaded module by the path of its sealed files', async () => {
    const manifest = {Modules: [{Key: 'a', Source: 'acme/a/azurerm', Version: '1.0.0', Dir: '.terraform/modules/a'}]}
    const {after} = await sealing({
      'main.tf':
        'module "a" {\n source = "acme/a/azurerm"\n version = "1.0.0"\n providers = { modtm = modtm, azurerm = azurerm.b }\n}',
      '.terraform/modules/modules.json': JSON.stringify(manifest),
      '.terraform/modules/a/main.tf': `data "http" "a" { url = "${DECOY}" }`,
    })
    expect(squeezed(after['main.tf'])).to.equal(
      'module "a" { source = "./.terraform/modules/a/" providers = { azurerm = azurerm.b } }',
    )
    expect(after['.terraform/modules/a/main.tf']).to.equal('')
  })

  it('keeps only the imports that azshift wrote, and only when asked', async () => {
    const block = (id) => `import {\n to = random_id.a\n id = "${id}"\n}`
    const files = {'main.tf': block('theirs'), 'azshift.imports.tf': block('ours')}
    expect((await sealing(files, {keepsImports: true})).text)
      .to.include('ours')
      .and.not.include('theirs')
    expect((await sealing(files)).text).not.to.include('ours')
  })

  it('takes away a file that only Terraform would read', async () => {
    const {after} = await sealing({'main.tofu': '', 'main.tf': reaching['an external program']})
    expect(after).to.have.property('main.tf', undefined)
  })

  const refused = {
    'a provisioner in JSON': {'a.tf.json': '{"resource": {"null_resource": {"a": {"provisioner": []}}}}'},
    'a credential in JSON': {'a.tf.json': '{"provider": {"azurerm": {"use_msi": true}}}'},
    'another provider in JSON': {'a.tf.json': '{"data": {"external": {"a": {}}}}'},
    'a check in JSON': {'a.tf.json': '{"check": {"a": {}}}'},
    'an unknown kind of block': {'main.tf': 'webhook "a" {}'},
    'a module that is not installed': {'main.tf': 'module "a" { source = "acme/a/azurerm" }'},
  }
  for (const [title, files] of Object.entries(refused)) {
    it(`refuses ${title}, with its place`, async () => {
      const [{code, place}] = await refusalOf(sealing(files))
      expect(code).to.equal('not-sealable')
      expect(place.file.endsWith(Object.keys(files)[0])).to.equal(true)
    })
  }
})
