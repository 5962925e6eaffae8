import {join} from 'node:path'

import {expect} from 'chai'

import {readGenerated} from '../../src/blocks/read.js'
import {Evaluation} from '../../src/config/evaluate/evaluation.js'
import {fromJson} from '../../src/config/evaluate/value.js'
import {loadModuleTree} from '../../src/config/load.js'
import {attributeOf} from '../../src/hcl/syntax.js'
import {formatAddress} from '../../src/model/address.js'
import {AzshiftError} from '../../src/model/diagnostic.js'
import type {JsonObject} from '../../src/model/json/json.js'
import {batch} from '../../src/workflows/batch/batch.js'
import {convert} from '../../src/workflows/convert/convert.js'
import {finish} from '../../src/workflows/finish/finish.js'
import {block, call, type Estate, type Instances, stateOf, SUBNETS, withEstate} from '../pair/estate.js'
import type {Files} from '../support/folder.js'

const FILE = 'azshift.imports.tf'
const [OURS, THEIRS] = ['11111111-1111-1111-1111-111111111111', '22222222-2222-2222-2222-222222222222']
const GROUPS = 'Microsoft.Resources/resourceGroups@2024-03-01'
const NETWORKS = 'Microsoft.Network/virtualNetworks@2024-05-01'

const groupId = (env: string, subscription = OURS) => `/subscriptions/${subscription}/resourceGroups/rg-${env}`
const networkId = (env: string, subscription?: string) =>
  `${groupId(env, subscription)}/providers/Microsoft.Network/virtualNetworks/net`
const subnetId = (env: string, subscription?: string) => `${networkId(env, subscription)}/subnets/a`
const importId = (env: string, subscription?: string) => `${subnetId(env, subscription)}?api-version=2024-05-01`

const HEAD = `terraform {
  backend "local" {}
  required_providers {
    azapi = { source = "Azure/azapi" }
  }
}
variable "env" {}
`
const group = (name: string) => `resource "azapi_resource" "group" {\n type = "${GROUPS}"\n name = ${name}\n}\n`
const network = (parent: string, name = '"net"') => block('net', NETWORKS, name, parent)
const SUBNET = block('subnet', SUBNETS, '"a"', 'azapi_resource.net.id')
const whole = (name: string) => group(name) + network('azapi_resource.group.id') + SUBNET
const CODE = {'main.tf': HEAD + whole('"rg-${var.env}"')}

/** The subnet is still azurerm, and is imported. */
const before = (env: string, prefix = '', subscription?: string): Instances => ({
  [`${prefix}azapi_resource.group`]: groupId(env, subscription),
  [`${prefix}azapi_resource.net`]: networkId(env, subscription),
  [`${prefix}azurerm_subnet.old`]: subnetId(env, subscription),
})

function after(env: string): Instances {
  const {'azurerm_subnet.old': id = '', ...rest} = before(env)
  return {...rest, 'azapi_resource.subnet': id}
}

function generateFor(estate: Estate, env: string, state = before(env)) {
  estate.set({[`${env}.tfstate`]: stateOf(state)})
  return estate.generate({state: join(estate.dir, `${env}.tfstate`), vars: [`env=${env}`], strategy: 'import'})
}

/** The ids that the file imports under these inputs, in a state that holds nothing but `stored`. */
async function importsUnder(estate: Estate, env: string, subscription = OURS, stored: Record<string, JsonObject> = {}) {
  const tree = await loadModuleTree(estate.dir)
  const {root} = new Evaluation(tree, {
    variables: new Map([['env', fromJson(env)]]),
    workspace: 'default',
    stored: (at) => (at.type.endsWith('_client_config') ? {subscription_id: subscription} : stored[formatAddress(at)]),
  })
  return tree.root.module.imports.flatMap(({block: one}) => {
    const each = root.evaluate(attributeOf(one, 'for_each')?.value)
    const items = Array.isArray(each) ? each : (each as {items?: unknown[]}).items
    if (!items) return 'unknown'
    return items.map((item: unknown) => (item === 'once' ? root.evaluate(attributeOf(one, 'id')?.value) : item))
  })
}

const inModule = (more: string, name: string): Files => ({
  'main.tf': HEAD + call('m', more),
  'm/main.tf': `variable "given" {}\n${whole(name)}`,
})

describe('an import', () => {
  const LAYOUTS: Record<string, [Files, ((env: string) => string)?]> = {
    'the root': [CODE],
    'a module with no outputs': [inModule('given = "rg-${var.env}"', 'var.given'), () => 'module.m.'],
    'a module that takes an object': [
      inModule('for_each = { x = { name = var.env } }\ngiven = each.value', '"rg-${var.given.name}"'),
      () => 'module.m["x"].',
    ],
    'a module whose key alone differs': [
      inModule('for_each = toset([var.env])\ngiven = each.key', '"rg-${var.given}"'),
      (env) => `module.m["${env}"].`,
    ],
    'a root whose group stays on azurerm': [
      {
        'main.tf': `${HEAD}resource "azurerm_resource_group" "this" {\n name = "rg-\${var.env}"\n}\n${network('azurerm_resource_group.this.id')}${SUBNET}`,
      },
    ],
  }
  for (const [title, [files, prefix = () => '']] of Object.entries(LAYOUTS)) {
    it(`runs in its own state alone, in ${title}`, () =>
      withEstate(files, {}, async (estate) => {
        const stateFor = (env: string): Instances => {
          const {'azapi_resource.group': id, ...rest} = before(env, prefix(env))
          const type = title.includes('azurerm') ? 'azurerm_resource_group.this' : 'azapi_resource.group'
          return id ? {...rest, [type]: id} : rest
        }
        for (const env of ['dev', 'prod']) {
          expect((await generateFor(estate, env, stateFor(env))).outcome).to.equal('done')
        }
        expect(await importsUnder(estate, 'dev')).to.deep.equal([importId('dev')])
        expect(await importsUnder(estate, 'prod')).to.deep.equal([importId('prod')])
        expect(await importsUnder(estate, 'test')).to.deep.equal([])
        expect(await importsUnder(estate, 'dev', THEIRS)).to.deep.equal([])
        for (const env of ['dev', 'prod']) {
          expect((await generateFor(estate, env, stateFor(env))).edits).to.deep.equal([])
        }
      }))
  }

  it('tells apart states that differ only by subscription', () =>
    withEstate(CODE, {}, async (estate) => {
      for (const one of [OURS, THEIRS]) await generateFor(estate, 'dev', before('dev', '', one))
      for (const one of [OURS, THEIRS]) {
        expect(await importsUnder(estate, 'dev', one)).to.deep.equal([importId('dev', one)])
      }
    }))

  it("reads the provider's own subscription where the code gives it", () => {
    const provider = `provider "azapi" {\n subscription_id = var.env == "dev" ? "${OURS}" : "${THEIRS}"\n}\n`
    return withEstate({'main.tf': HEAD + provider + whole('"rg-dev"')}, {}, async (estate) => {
      await generateFor(estate, 'dev')
      expect(estate.file(FILE)).not.to.include('client_config')
      expect(await importsUnder(estate, 'dev')).to.deep.equal([importId('dev')])
      expect(await importsUnder(estate, 'prod')).to.deep.equal([])
    })
  })

  describe('whose names are all drawn in a module', () => {
    const drawn = `resource "random_pet" "name" {}\n${whole('random_pet.name.id')}`
    const state = {...before('dev', 'module.m.'), 'module.m.random_pet.name': 'rg-dev'}

    it('is tied to an output', () => {
      const output = 'output "group_id" {\n value = azapi_resource.group.id\n}\n'
      return withEstate({'main.tf': HEAD + call('m'), 'm/main.tf': drawn + output}, {}, async (estate) => {
        await generateFor(estate, 'dev', state)
        const held = (env: string) => ({'module.m.azapi_resource.group': {id: groupId(env)}})
        expect(await importsUnder(estate, 'dev', OURS, held('dev'))).to.deep.equal([importId('dev')])
        expect(await importsUnder(estate, 'dev', OURS, held('other'))).to.deep.equal([])
      })
    })

    it('is withheld where there is none', () =>
      withEstate({'main.tf': HEAD + call('m'), 'm/main.tf': drawn}, {}, async (estate) => {
        const {outcome, diagnostics} = await generateFor(estate, 'dev', state)
        expect([outcome, estate.file(FILE)]).to.deep.equal(['needs-decision', undefined])
        expect(diagnostics.find(({code}) => code === 'import-untied')?.remedy).to.include(importId('dev'))
      }))
  })

  it('lends nothing to code that is converted later', () =>
    withEstate(CODE, {}, async (estate) => {
      await generateFor(estate, 'dev')
      const imports = estate.file(FILE)
      estate.set({
        'more.tf': `resource "azurerm_user_assigned_identity" "x" {\n name = "x"\n location = "westeurope"\n resource_group_name = "shared"\n}\n`,
      })
      await convert({dir: estate.dir})
      expect(estate.file('more.tf')).to.include('data.azapi_client_config.current')
      expect(estate.file(FILE)).to.equal(imports)
    }))

  const CALLERS = {
    'a root': {'envs/dev/main.tf': 'module "m" {\n source = "../../app"\n}\n'},
    'a Terragrunt unit': {'live/terragrunt.hcl': 'terraform {\n source = "${get_repo_root()}//app"\n}\n'},
  }
  for (const [title, caller] of Object.entries(CALLERS)) {
    it(`is not written into a folder that ${title} calls`, () =>
      withEstate({'app/main.tf': CODE['main.tf'], ...caller}, before('dev'), async (estate) => {
        const [dir, state] = [join(estate.dir, 'app'), join(estate.dir, 'terraform.tfstate')]
        const {outcome, diagnostics} = await estate.generate({dir, state, vars: ['env=dev'], strategy: 'import'})
        expect([outcome, estate.file(`app/${FILE}`)]).to.deep.equal(['needs-decision', undefined])
        const place = diagnostics.find(({code}) => code === 'import-in-module')?.place
        expect(place?.file).to.equal(join(estate.dir, Object.keys(caller)[0] ?? ''))
      }))
  }
})

describe('an imports file of format 1', () => {
  const written = (guard: string, id: string) => ({
    ...CODE,
    [FILE]: `# Generated by azshift (format 1).
# Each import runs only in the workspace that it names. Delete after the apply.

# Imported as asked.
import {
  for_each = ${guard}

  to = azapi_resource.subnet
  id = ${id}
}
`,
  })
  const DEV = written('terraform.workspace == "default" ? toset(["once"]) : []', `"${importId('dev')}"`)

  for (const [title, state] of Object.entries({before: before('dev'), after: after('dev')})) {
    it(`is upgraded by its own state ${title} the apply`, () =>
      withEstate(DEV, {}, async (estate) => {
        await generateFor(estate, 'dev', state)
        expect(estate.file(FILE)).to.include('(format 2)').and.not.include('terraform.workspace')
        expect(await importsUnder(estate, 'dev')).to.deep.equal([importId('dev')])
        expect(await importsUnder(estate, 'prod')).to.deep.equal([])
      }))
  }

  it('is upgraded, and kept, by another state of the same workspace name', () =>
    withEstate(DEV, {}, async (estate) => {
      await generateFor(estate, 'prod')
      for (const env of ['dev', 'prod']) expect(await importsUnder(estate, env)).to.deep.equal([importId(env)])
      expect(await importsUnder(estate, 'test')).to.deep.equal([])
    }))

  it('loses, with a warning, what would run in the wrong state and cannot be tied', () =>
    withEstate(DEV, {}, async (estate) => {
      const {diagnostics} = await generateFor(estate, 'prod', after('prod'))
      expect(diagnostics.map(({code}) => code)).to.include('imports-retired')
      expect(await importsUnder(estate, 'prod')).to.deep.equal([])
    }))

  it('keeps the ids of workspaces that the run does not see', () => {
    const table = `"default" = ["${importId('dev')}"]\n"prod" = ["${importId('prod')}"]`
    return withEstate(written(`lookup({\n${table}\n}, terraform.workspace, [])`, 'each.value'), {}, async (estate) => {
      const {diagnostics} = await generateFor(estate, 'dev')
      expect(diagnostics.map(({code}) => code)).to.include('workspace-unsure')
      const [only] = readGenerated((await loadModuleTree(estate.dir)).root.module).statements.imports
      expect(only?.ids.map(({value}) => value)).to.deep.equal([networkId('dev').toLowerCase(), 'prod'])
    })
  })

  it('is read by finish', () =>
    withEstate(DEV, after('dev'), async (estate) => {
      expect((await finish({dir: estate.dir})).dropped.import).to.equal(1)
      expect(estate.file(FILE)).to.equal(undefined)
    }))
})

describe('the states of one root', () => {
  const configOf = (settings: string) => `version: 1\nroots:\n  - dir: .\n    varFiles: ['{state}.tfvars']\n${settings}`
  const FILES = {
    ...CODE,
    'azshift.yaml': configOf("    states: [dev, prod]\n    backendConfig: ['path={state}.tfstate']\n"),
    ...Object.fromEntries(['dev', 'prod'].map((env) => [`${env}.tfvars`, `env = "${env}"\n`])),
    ...Object.fromEntries(['dev', 'prod'].map((env) => [`${env}.tfstate`, stateOf(before(env))])),
  }
  const run = ({dir}: Estate, step: 'finish' | 'generate') =>
    batch({config: join(dir, 'azshift.yaml'), step, settings: {offline: true, strategy: 'import'}})

  it('get their imports from one batch, and finish waits for each', () =>
    withEstate(FILES, {}, async (estate) => {
      const {roots} = await run(estate, 'generate')
      expect(roots[0]?.workspaces.map(({state, outcome}) => `${state} ${outcome}`)).to.eql(['dev done', 'prod done'])
      for (const env of ['dev', 'prod']) expect(await importsUnder(estate, env)).to.deep.equal([importId(env)])

      estate.set({'dev.tfstate': stateOf(after('dev'))})
      expect((await run(estate, 'finish')).roots[0]?.diagnostics[0]?.message).to.include('State "prod" has not applied')
      estate.set({'prod.tfstate': stateOf(after('prod'))})
      const alone: unknown = await finish({dir: estate.dir, backendConfig: ['path=dev.tfstate']}).catch(
        (error) => error,
      )
      expect(alone).to.be.instanceOf(AzshiftError).with.property('message').that.includes('rg-prod')

      expect((await run(estate, 'finish')).outcome).to.equal('done')
      expect(estate.file(FILE)).to.equal(undefined)
    }))

  it('must differ in more than their names', () =>
    withEstate({...FILES, 'azshift.yaml': configOf('    states: [dev, prod]\n')}, {}, async (estate) => {
      expect((await run(estate, 'generate')).roots[0]?.diagnostics[0]?.message).to.include('one and the same state')
    }))
})
