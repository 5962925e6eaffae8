import {pathToFileURL} from 'node:url'

import {expect} from 'chai'

import {commitAll, useBareGitConfig} from '../edits/git.js'
import {describeTier, readFiles, succeeded, withSandbox} from '../support/index.js'
import {KEYS, Terminal, withTerminal} from '../ui/terminal.js'
import {
  BY_GROUP_NAME,
  CASE,
  caseFile,
  MODULE,
  planOf,
  ROOT,
  stateWith,
  SUBSCRIPTION,
  terragrunt,
  UNITS,
} from './units.js'

const [DEV = '', PROD = '', APP = ''] = UNITS

const [REQUIREMENTS = ''] = /^terraform \{.*?\n\}\n/s.exec(BY_GROUP_NAME) ?? []

function withoutGroup(path: string): string {
  const state = JSON.parse(caseFile(path))
  const resources = state.resources.filter(({type}: {type: string}) => type !== 'azurerm_resource_group')
  return JSON.stringify({...state, resources}).replaceAll('"azurerm_resource_group.this"', '')
}

const unitWith = (rest: string): string => `include "root" {
  path = find_in_parent_folders("root.hcl")
}
${rest}
`

/** Terragrunt generates the requirements and a provider with settings, and the inputs come from three files. */
const LAYERED = {
  [ROOT]: `${caseFile(ROOT).replace(/generate "provider".*/s, '')}
terraform_binary = "terraform"
locals {
  env = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals
}
generate "provider" {
  path      = "provider.tf"
  if_exists = "overwrite_terragrunt"
  contents  = <<EOF
${REQUIREMENTS}provider "azurerm" {
  features {}
  subscription_id = "\${local.env.subscription}"
}
EOF
}
inputs = merge(local.env, { resource_group_name = "rg-\${local.env.env}" })
`,
  ...Object.fromEntries(
    ['dev', 'prod'].flatMap((env) => [
      [`repo/live/${env}/env.hcl`, `locals {\n  env = "${env}"\n  subscription = "${SUBSCRIPTION}"\n}\n`],
      [`states/tg-${env}-registry.tfstate`, withoutGroup(`states/tg-${env}-registry.tfstate`)],
    ]),
  ),
  [MODULE]: BY_GROUP_NAME.replace(REQUIREMENTS, ''),
  'repo/live/dev/group/terragrunt.hcl': unitWith(''),
  'repo/live/dev/group/main.tf': 'output "name" {\n  value = "rg-dev"\n}\n',
  'states/tg-dev-group.tfstate': stateWith({name: 'rg-dev'}),
  [`${DEV}/terragrunt.hcl`]: unitWith(`terraform {
  source = "../../../modules//registry"
}
dependency "group" {
  config_path  = "../group"
  mock_outputs = { name = "mock" }
}
inputs = {
  resource_group_name = dependency.group.outputs.name
}`),
}

describeTier(3, 'a tree of Terragrunt units', () => {
  useBareGitConfig()

  it("is migrated by one batch run, after which Terragrunt's own plans are empty, and is then finished", () =>
    withSandbox({from: CASE}, async (box) => {
      const batch = async (...args: string[]) =>
        JSON.parse(succeeded(await box.azshift(['batch', '--json', ...args], {cwd: 'repo'})).stdout)
      await terragrunt(box, APP, 'apply', '-auto-approve')
      const states = () =>
        ['dev-registry', 'prod-registry', 'dev-app'].map((name) => box.read(`states/tg-${name}.tfstate`))
      const before = states()

      const {roots} = await batch()
      expect(roots.map(({root, workspaces}: never) => [root, workspaces[0]['grade']])).to.deep.equal([
        ['live/dev/app', 'clean'],
        ['live/dev/registry', 'clean'],
        ['live/prod/registry', 'clean'],
      ])
      expect(states()).to.deep.equal(before)
      expect(box.read('repo/modules/registry/main.tf')).to.include('resource "azapi_resource"')
      expect(await planOf(box, DEV)).to.equal('0/0/0, 2 imported')
      expect(await planOf(box, PROD)).to.equal('0/0/0, 2 imported')
      expect(await planOf(box, APP)).to.equal('0/0/0, 0 imported')

      for (const unit of [DEV, PROD]) await terragrunt(box, unit, 'apply', '-auto-approve')
      const finished = await batch('--step', 'finish', '--shared-modules')
      expect(finished.roots[1].edited).to.include('live/dev/registry/azshift.imports.tf')
      await terragrunt(box, PROD, 'apply', '-auto-approve')
      expect(await planOf(box, PROD)).to.equal('0/0/0, 0 imported')
    }))

  it('is migrated with a generated provider and merged inputs, and a unit then takes the module from git', () =>
    withSandbox({from: CASE, files: LAYERED}, async (box) => {
      succeeded(await box.azshift(['migrate'], {cwd: DEV}))
      expect(await planOf(box, DEV)).to.equal('0/0/0, 2 imported')

      const modules = Object.entries(readFiles(box.path('repo/modules')))
      box.write(Object.fromEntries(modules.map(([path, text]) => [`remote/modules/${path}`, text])))
      commitAll(box.path('remote'))
      const source = `git::${pathToFileURL(box.path('remote'))}//modules/registry?ref=main`
      box.write({[`${PROD}/terragrunt.hcl`]: unitWith(`terraform {\n  source = "${source}"\n}`)})
      succeeded(await box.azshift(['generate'], {cwd: PROD}))
      expect(JSON.parse(succeeded(await box.azshift(['verify', '--json'], {cwd: PROD})).stdout).grade).to.equal('clean')
      expect(await planOf(box, PROD)).to.equal('0/0/0, 2 imported')
    }))

  it('has a unit migrated by the wizard', () =>
    withSandbox({from: CASE}, (box) =>
      withTerminal(new Terminal(box, ['wizard', PROD]), async (terminal) => {
        await terminal.answer('Give up that safeguard', 'n', KEYS.enter)
        await terminal.declinesToRead()
        await terminal.answer('What should become of the edits?', KEYS.enter)
        await terminal.answer('Write a report', 'n', KEYS.enter)
        expect(await terminal.exitCode, terminal.text).to.equal(0)
        expect(box.read(`${PROD}/azshift.imports.tf`)).to.include('acrprod')
        expect(terminal.text).to.include('terragrunt run --')
      }),
    ))
})
