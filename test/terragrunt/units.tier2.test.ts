import {once} from 'node:events'
import {existsSync} from 'node:fs'
import {createServer} from 'node:http'
import type {AddressInfo} from 'node:net'
import {pathToFileURL} from 'node:url'

import {expect} from 'chai'

import {batch} from '../../src/workflows/batch/batch.js'
import {listRoots} from '../../src/workflows/batch/selection.js'
import {convert} from '../../src/workflows/convert/convert.js'
import {generate} from '../../src/workflows/generate/generate.js'
import {rehearse} from '../../src/workflows/rehearse/rehearse.js'
import {withRoot} from '../../src/workflows/root/root.js'
import {scan} from '../../src/workflows/scan.js'
import {verify} from '../../src/workflows/verify/verify.js'
import {commitAll, useBareGitConfig} from '../edits/git.js'
import {describeTier, type Files, PAID, readFiles, type Sandbox, withSandbox} from '../support/index.js'
import {refusalOf} from '../support/scratch.js'
import {
  BY_GROUP_NAME,
  CASE,
  caseFile,
  changed,
  MODULE,
  ROOT,
  stateWith,
  SUBSCRIPTION,
  terragrunt,
  UNITS,
} from './units.js'

const [DEV = '', PROD = '', APP = ''] = UNITS

const inCase = (files: Files, work: (box: Sandbox) => Promise<void>) =>
  withSandbox({from: CASE, files}, (box) => box.inside(() => work(box)))
const convertAll = (box: Sandbox, settings = {}) => {
  box.write({'repo/azshift.yaml': 'version: 1\nroots: [.]\n'})
  return batch({config: box.path('repo/azshift.yaml'), step: 'convert', settings})
}
const rendered = async (box: Sandbox, unit: string) => JSON.parse(await terragrunt(box, unit, 'render', '--json'))
const withProvider = (settings: string): string =>
  caseFile(ROOT).replace(/contents {2}= .*/, () => `contents  = <<EOF\nprovider "azurerm" {\n${settings}\n}\nEOF`)

/** Only Terragrunt can tell this source, and it ends as the units' own folders do. */
const BY_LOCAL = `locals {\n  modules = "../../../modules"\n}\n${caseFile(`${DEV}/terragrunt.hcl`).replace('../../../modules', '${local.modules}')}`

describeTier(2, 'Terragrunt units', () => {
  useBareGitConfig()

  it('converts a shared source once, and writes what is true of one state into its unit', () =>
    inCase({[`${DEV}/terragrunt.hcl`]: BY_LOCAL}, async (box) => {
      const before = box.files()
      const {outcome, roots} = await convertAll(box, PAID)
      expect(outcome).to.equal('done')
      expect(roots[0]?.workspaces[0]?.summary).to.include('nothing to migrate')
      expect(changed(before, box.files())).to.deep.equal([
        'repo/azshift.yaml',
        ...[DEV, PROD].map((unit) => `${unit}/azshift.imports.tf`),
        MODULE,
      ])
      expect(JSON.stringify(readFiles(box.path('repo/modules')))).to.not.match(/rg-dev|rg-prod|1111|provider \\"/)
      expect(box.read(`${PROD}/azshift.imports.tf`))
        .to.include('acrprod')
        .and.not.include('acrdev')

      const once = box.files()
      await convertAll(box, PAID)
      expect(changed(once, box.files())).to.deep.equal([])
    }))

  it("passes parent_id for a group's name, from a dependency or an include, also after another unit has converted", () => {
    const unit = (name: string, rest: string) => caseFile(`${name}/terragrunt.hcl`).replace(/inputs.*/, rest)
    const files = {
      [MODULE]: BY_GROUP_NAME,
      'repo/live/dev/group/terragrunt.hcl': unit(DEV, '').replace('//registry', '//app'),
      'states/tg-dev-group.tfstate': stateWith({name: 'rg-dev'}),
      [`${DEV}/terragrunt.hcl`]: unit(
        DEV,
        'dependency "group" {\n  config_path = "../group"\n}\n' +
          'inputs = {\n  resource_group_name = dependency.group.outputs.name\n  env                 = "dev"\n}',
      ),
      'repo/live/prod/env.hcl': 'inputs = { resource_group_name = "rg-prod" }\n',
      [`${PROD}/terragrunt.hcl`]: unit(
        PROD,
        'include "env" {\n  path = "../env.hcl"\n}\ninputs = merge({ env = "prod" })',
      ),
    }
    return inCase(files, async (box) => {
      for (const dir of [DEV, PROD]) await convert({dir: box.path(dir)})
      const group = `/subscriptions/${SUBSCRIPTION}/resourceGroups/`
      expect(box.read(`${DEV}/terragrunt.hcl`))
        .to.include(`parent_id = "${group}\${dependency.group.outputs.name}"`)
        .and.not.include('resource_group_name')
      expect((await rendered(box, PROD)).inputs).to.include({env: 'prod', parent_id: `${group}rg-prod`})
    })
  })

  it('generates an azapi provider from the same expressions as azurerm, and never writes a secret', () => {
    const settings = 'features {}\nsubscription_id = "${local.subscription}"\nclient_secret = "${get_env("SECRET")}"'
    const root = `locals {\n  subscription = "${SUBSCRIPTION}"\n}\n${withProvider(settings)}`
    const fromFile = root.replace(/<<EOF\n(.*)\nEOF/s, (_, text) => `trimspace(<<EOF\n${text}\nEOF\n)`)
    return inCase({[ROOT]: root}, async (box) => {
      const env = {SECRET: 'hunter2hunter2'}
      Object.assign(box.env, env)
      await convert({dir: box.path(DEV), env})
      expect(box.read(`${DEV}/terragrunt.hcl`)).to.include('${include.root.locals.subscription}')
      expect((await rendered(box, DEV)).generate.azapi_provider.contents)
        .to.include(SUBSCRIPTION)
        .and.include(env.SECRET)

      box.write({[ROOT]: fromFile})
      const {diagnostics} = await convert({dir: box.path(PROD), env})
      expect(diagnostics.find(({code}) => code === 'provider-differs')?.message).to.include('no client_secret')
      expect(box.read(`${PROD}/terragrunt.hcl`)).to.include(`subscription_id = "${SUBSCRIPTION}"`)
      expect(JSON.stringify(box.files())).to.not.include(env.SECRET)
    })
  })

  it('requires azapi in the unit where Terragrunt generates required_providers', () => {
    const [versions = ''] = /^terraform \{.*?\n\}\n/s.exec(caseFile(MODULE)) ?? []
    const block = `generate "versions" {\n  path = "versions.tf"\n  if_exists = "overwrite"\n  contents = <<EOF\n${versions}EOF\n}\n`
    return inCase({[ROOT]: caseFile(ROOT) + block, [MODULE]: caseFile(MODULE).replace(versions, '')}, async (box) => {
      expect((await convert({dir: box.path(DEV)})).converted).to.have.length(1)
      expect(JSON.stringify(readFiles(box.path('repo/modules/registry')))).to.not.include('required_providers')
      expect((await rendered(box, DEV)).generate.azapi_requirement).to.include({path: 'azapi_override.tf'})
    })
  })

  it("passes each unit's own azurerm features to the source that they share", () => {
    const vault = `resource "azurerm_key_vault" "this" {
      name                = "kv"
      location            = "westeurope"
      resource_group_name = "rg"
      tenant_id           = "${SUBSCRIPTION}"
      sku_name            = "standard"
    }\n`
    const features =
      'features {\nkey_vault {\npurge_soft_delete_on_destroy = ${path_relative_to_include() == "dev/registry"}\n}\n}'
    const root = withProvider(`${features}\nsubscription_id = "${SUBSCRIPTION}"`).replace('/tg-', '/none-')
    return inCase({[ROOT]: root, [MODULE]: vault}, async (box) => {
      await convertAll(box, {...PAID, only: ['azurerm_key_vault']})
      expect((await rendered(box, DEV)).inputs).to.deep.equal({env: 'dev', subscription_id: SUBSCRIPTION})
      expect((await rendered(box, PROD)).inputs).to.include({purge_key_vault_on_destroy: false})
    })
  })

  it('only reads a remote backend whose settings Terragrunt passes to init', async () => {
    const methods = new Set<string | undefined>()
    const server = createServer(({method, url}, response) => {
      methods.add(method)
      response.end(stateWith({id: `of ${url}`}))
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/\${path_relative_to_include()}`
    const unit =
      'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\nterraform {\n  source = "../code"\n}\n'
    const files = {
      'root.hcl': `remote_state {\n  backend = "http"\n  config = { address = "${address}", lock_address = "${address}" }\n}\n`,
      'code/main.tf': 'terraform {\n  backend "http" {}\n}\nvariable "id" {\n  default = ""\n}\n',
      'a/terragrunt.hcl': unit,
      'b/terragrunt.hcl': `${unit}dependency "a" {\n  config_path = "../a"\n}\ninputs = { id = dependency.a.outputs["id"] }\n`,
    }
    await withSandbox({files}, (box) =>
      box.inside(async () => {
        const {variables, outputs} = await withRoot({dir: box.path('b')}, (root) => root.plan())
        expect([variables.id, outputs[0]?.before]).to.deep.equal(['of /a', 'of /b'])
        expect(changed(files, box.files())).to.deep.equal([])
        expect([...methods]).to.deep.equal(['GET'])
        // The report's own way to save the state.
        expect(JSON.parse(await terragrunt(box, 'a', 'run', '--', 'state', 'pull')).outputs.id.value).to.equal('of /a')
      }),
    ).finally(() => server.close())
  })

  it('leaves on azurerm what a file of any one unit reads', () =>
    inCase(
      {[`${PROD}/extra.tf`]: 'output "sku" {\n  value = azurerm_container_registry.this.sku\n}\n'},
      async (box) => {
        const {roots} = await convertAll(box)
        expect(box.read(MODULE)).to.equal(caseFile(MODULE))
        expect(roots[1]?.diagnostics.map(({message}) => message).join()).to.include('extra.tf')
      },
    ))

  it('writes the blocks for a remote source into the unit', () =>
    inCase({}, async (box) => {
      await convert({dir: box.path(DEV)})
      const converted = readFiles(box.path('repo/modules'))
      box.write(Object.fromEntries(Object.entries(converted).map(([path, text]) => [`remote/${path}`, text])))
      commitAll(box.path('remote'))
      const source = `git::${pathToFileURL(box.path('remote'))}//registry?ref=HEAD`
      box.write({
        [`${PROD}/terragrunt.hcl`]: caseFile(`${PROD}/terragrunt.hcl`).replace('../../../modules//registry', source),
      })

      const before = readFiles(box.path('repo'))
      const result = await generate({dir: box.path(PROD), offline: true})
      expect([result.outcome, result.blocks.import]).to.deep.equal(['done', 2])
      expect(changed(before, readFiles(box.path('repo')))).to.deep.equal(['live/prod/registry/azshift.imports.tf'])
    }))

  it('plans with what terragrunt plan would, and runs no hook, and writes nothing', () => {
    const hooks = `before_hook "mark" {
      commands = ["terragrunt-read-config", "init-from-module", "init", "plan", "output"]
      execute  = ["touch", "\${get_env("HOME")}/hooked"]
    }`
    const backend = `generate "backend" {
      path      = "backend.tf"
      if_exists = "overwrite"
      contents  = "terraform {\\n backend \\"local\\" {\\n path = \\"\${get_terragrunt_dir()}/unit.tfstate\\"\\n }\\n}\\n"
    }`
    const names = ['merged', 'nothing', 'from_dependency', 'mocked', 'from_files', 'automatic', 'command']
    const files = {
      'live/root.hcl': `${backend}\nterraform {\n${hooks}\n}\ninputs = { merged = { a = "$\${x}", n = 1 } }\n`,
      'live/base/terragrunt.hcl': 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n',
      'live/base/main.tf': '',
      'live/base/unit.tfstate': stateWith({id: 'real'}),
      'live/new/terragrunt.hcl': 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n',
      'live/new/main.tf': '',
      'live/unit/unit.tfstate': stateWith({}),
      'live/unit/first.tfvars': 'from_files = "first"\n',
      'live/unit/last.tfvars': 'from_files = "last"\n',
      'live/unit/own.auto.tfvars': 'automatic = "own"\n',
      'live/unit/terragrunt.hcl': `include "root" {
          path           = find_in_parent_folders("root.hcl")
          merge_strategy = "deep"
        }
        terraform {
          source = "\${get_terragrunt_dir()}/../../code//deep/module"
          extra_arguments "z" {
            commands           = ["plan"]
            required_var_files = ["first.tfvars"]
          }
          extra_arguments "a" {
            commands           = get_terraform_commands_that_need_vars()
            optional_var_files = ["\${get_terragrunt_dir()}/last.tfvars", "absent.tfvars"]
          }
        }
        dependency "base" {
          config_path  = "../base"
          mock_outputs = { id = "mock" }
        }
        dependency "new" {
          config_path  = "../new"
          mock_outputs = { id = "mock" }
        }
        inputs = {
          merged          = { b = true }
          nothing         = null
          from_dependency = dependency.base.outputs.id
          mocked          = dependency.new.outputs.id
          command         = run_cmd("sh", "-c", "touch left-behind; printf ran")
        }\n`,
      'code/deep/module/main.tf':
        names
          .map(
            (name) =>
              `variable "${name}" {\n  type = ${name === 'merged' ? 'any' : 'string'}\n  default = "unset"\n}\n`,
          )
          .join('') + 'module "sibling" {\n  source = "../../sibling"\n}\n',
      'code/sibling/main.tf': '',
    }
    return withSandbox({files}, (box) =>
      box.inside(async () => {
        const dir = box.path('live/unit')
        const {variables} = await withRoot({dir}, (root) => root.plan())
        expect(variables).to.deep.equal({
          merged: {a: '${x}', b: true, n: 1},
          nothing: null,
          from_dependency: 'real',
          mocked: 'mock',
          from_files: 'last',
          automatic: 'own',
          command: 'ran',
        })
        const {diagnostics, grade} = await verify({dir})
        expect([grade, ...diagnostics.map(({code}) => code)]).to.deep.equal(['clean', 'hooks-not-run', 'mock-outputs'])
        expect(changed(files, box.files())).to.deep.equal([])
        expect(existsSync(`${box.env.HOME}/hooked`)).to.equal(false)
      }),
    )
  })

  it('stops where an output is missing, though terragrunt render only warns', () =>
    inCase({'states/tg-dev-registry.tfstate': stateWith({})}, async (box) => {
      const [problem] = await refusalOf(verify({dir: box.path(APP)}))
      expect(problem).to.include({code: 'terragrunt-failed'})
      expect(problem.remedy).to.include(DEV)
    }))

  it('scans a unit, keeps it with its dependency, and does not take its source for a root', () =>
    inCase({'repo/modules/registry/backend.tf': 'terraform {\n  backend "local" {}\n}\n'}, async (box) => {
      expect((await scan({dir: box.path(PROD)})).counts).to.include({move: 1, split: 1})
      const {roots, shards} = await listRoots({roots: [box.path('repo')]})
      expect([roots.length, shards.length]).to.deep.equal([3, 1])
      expect(await refusalOf(rehearse({dir: box.path(DEV)}))).to.have.nested.property('[0].code', 'unit-not-rehearsed')
    }))
})
