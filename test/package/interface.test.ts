// What scripts, pipelines and programs rely on. A line that changes or goes in these snapshots breaks one of them.
import {readdirSync, readFileSync} from 'node:fs'
import {join} from 'node:path'

import type {Command} from '@oclif/core'
import {expect} from 'chai'

import {sourceConfig} from '../../scripts/source-config.js'
import * as library from '../../src/index.js'
import {OUTCOMES} from '../../src/model/run/outcome.js'
import {expectGolden, fixture, PROJECT, readFiles, type Sandbox, withSandbox} from '../support/index.js'
import {shapeOf} from './shape.js'

const snapshot = (name: string, lines: readonly string[]) =>
  expectGolden(`${lines.join('\n').trimEnd()}\n`, fixture('interface', `${name}.txt`))

function flagLine(flag: Command.Flag.Cached): string {
  const traits = [
    flag.char && `-${flag.char}`,
    flag.type === 'option' && (flag.options?.join('|') ?? 'VALUE'),
    flag.type === 'option' && flag.multiple && 'repeats',
    flag.default !== undefined && `default=${flag.default}`,
    flag.required && 'required',
    flag.exclusive && `excludes=${flag.exclusive}`,
    flag.dependsOn && `needs=${flag.dependsOn}`,
  ]
  return [`  --${flag.name}`, ...traits.filter(Boolean)].join(' ')
}

function commandLines({id, args, flags}: Command.Loadable): string[] {
  const words = Object.values(args).map(({name, required}) => (required ? name : `[${name}]`))
  return [[id, ...words].join(' '), ...Object.values(flags).map(flagLine).sort(), '']
}

/** Converts all that needs no import, and puts in a state that has nothing left to move. */
async function applyConversion(sandbox: Sandbox): Promise<void> {
  await library.convert({dir: sandbox.root, skip: ['azurerm_container_registry'], accept: ['safeguard-lost']})
  const instances = [{attributes: {id: '/subscriptions/s/resourceGroups/rg-one'}}]
  const provider = 'provider["example.test/azure/azapi"]'
  const resources = [{mode: 'managed', type: 'azapi_resource', name: 'group', provider, instances}]
  sandbox.write({'terraform.tfstate': JSON.stringify({version: 4, serial: 2, lineage: 'test', resources})})
}

const SAVED_PLANS = '--plan plans/plan.json --unsuppressed-plan plans/unsuppressed.json'

/** `migrate` needs Terraform, so its snapshot is taken in install.long.test.ts. */
const RUNS = [
  {name: 'scan', from: 'estate', args: 'scan', exitCode: 0},
  {name: 'convert', from: 'estate', args: 'convert --dry-run --skip azurerm_management_lock', exitCode: 0},
  {name: 'generate', from: 'generate/upgrade/after', args: 'generate --offline', exitCode: 4},
  {name: 'verify', from: 'verify/traps', args: `verify ${SAVED_PLANS}`, exitCode: 3},
  {name: 'finish', from: 'estate', args: 'finish', exitCode: 0, prepare: applyConversion},
  {name: 'batch', from: 'estate', args: 'batch --step convert', exitCode: 0},
  {name: 'failure', from: 'estate', args: 'scan --state main.tf', exitCode: 1},
  {name: 'usage', from: 'estate', args: 'scan --no-such-flag', exitCode: 2},
]

describe('the public interface', () => {
  it('keeps its commands and flags', async () => {
    const commands = (await sourceConfig()).commands.filter(({pluginName}) => pluginName === 'azshift')
    snapshot('commands', commands.toSorted((a, b) => (a.id < b.id ? -1 : 1)).flatMap(commandLines))
  })

  it('keeps its exit codes', () => {
    snapshot(
      'exit-codes',
      Object.entries(OUTCOMES)
        .map(([outcome, {exitCode}]) => `${exitCode} ${outcome}`)
        .sort(),
    )
  })

  it('keeps its exports', () => {
    const source = readFileSync(join(PROJECT, 'src/index.ts'), 'utf8')
    const names = [...source.matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(([, list]) =>
      list.match(/\w+(?=,|\s*$)/g),
    )
    snapshot('exports', names.map((name) => (name in library ? name : `type ${name}`)).sort())
    expect(names).to.include.members(Object.keys(library))
  })

  it('keeps the variables of its templates', () =>
    withSandbox({from: fixture('estate')}, async (sandbox) => {
      for (const file of readdirSync(join(PROJECT, 'templates'))) {
        const builtIn = readFileSync(join(PROJECT, 'templates', file), 'utf8')
        sandbox.write({[`../templates/${file}`]: `# ${file}:{{#each this}} {{@key}}{{/each}}\n${builtIn}`})
      }
      await library.convert({dir: sandbox.root, templates: sandbox.path('../templates')})
      const written = Object.values(readFiles(sandbox.root)).join('\n')
      snapshot('templates', [...new Set(written.match(/\w+\.hbs:.*/g))].sort())
    }))

  for (const {name, from, args, exitCode, prepare} of RUNS) {
    it(`keeps the --json and the exit code of ${name}`, () =>
      withSandbox({from: fixture(from)}, async (sandbox) => {
        await prepare?.(sandbox)
        const run = await sandbox.azshift([...args.split(' '), '--json'], {env: {PATH: ''}})
        expect(run.exitCode, run.stderr).to.equal(exitCode)
        snapshot(`json/${name}`, [shapeOf(JSON.parse(run.stdout))])
      }))
  }
})
