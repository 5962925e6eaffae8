import {chmodSync, cpSync, existsSync, mkdtempSync, rmSync, symlinkSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {delimiter, join, relative} from 'node:path'
import {pathToFileURL} from 'node:url'

import {expect} from 'chai'
import {execa} from 'execa'

import {describeTier, expectGolden, fixture, PROJECT, succeeded, withSandbox, writeFiles} from '../support/index.js'
import {shapeOf} from './shape.js'

const COMPILERS = ['cc', 'c++', 'gcc', 'g++', 'clang', 'clang++', 'make']
const NOT_SOURCE = ['.git', 'coverage', 'dist', 'node_modules', 'oclif.manifest.json']
const INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund']

const PROGRAM = `
import {AzshiftError, convert, type ConvertResult} from 'azshift'

const result: ConvertResult = await convert({dir: 'root', dryRun: true})
// @ts-expect-error: the types are not \`any\`
result.noSuchField
const refusal = await convert({dir: 'no-such-folder'}).catch((error: unknown) => error)
console.log(result.outcome, result.delivery, refusal instanceof AzshiftError)
`

/** A copy of the source as a clone has it, an empty project to install into, and a PATH whose compilers all fail. */
function openWorkshop() {
  const dir = mkdtempSync(join(tmpdir(), 'azshift-install-'))
  // In `lib`, the project also sees what is installed globally with `dir` as the prefix.
  const [source, consumer] = [join(dir, 'source'), join(dir, 'lib')]
  cpSync(PROJECT, source, {recursive: true, filter: (path) => !NOT_SOURCE.includes(relative(PROJECT, path))})
  writeFiles(consumer, {'package.json': '{"type": "module"}'})
  for (const name of COMPILERS) {
    writeFiles(dir, {[`compilers/${name}`]: `#!/bin/sh\ntouch '${dir}/compiled'\nexit 1\n`})
    chmodSync(join(dir, 'compilers', name), 0o755)
  }
  // Under `npm run`, the environment would point npm back at this project.
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)/.test(name))
  const env = {...Object.fromEntries(inherited), PATH: [join(dir, 'compilers'), process.env.PATH].join(delimiter)}
  const run = (cwd: string, command: string, args: string[]) => execa(command, args, {cwd, env, extendEnv: false})
  return {dir, source, consumer, run}
}

type Workshop = ReturnType<typeof openWorkshop>

async function tarball({dir, source, run}: Workshop): Promise<string> {
  symlinkSync(join(PROJECT, 'node_modules'), join(source, 'node_modules'))
  const {stdout} = await run(source, 'npm', ['pack', '--silent', '--pack-destination', dir])
  return join(dir, stdout.trim())
}

async function gitUrl({source, run}: Workshop): Promise<string> {
  const settings = ['user.name=test', 'user.email=test@example.test', 'commit.gpgSign=false']
  for (const args of [['init'], ['add', '.'], ['commit', '--no-verify', '-m', 'Source']]) {
    await run(source, 'git', [...settings.flatMap((setting) => ['-c', setting]), ...args])
  }
  return `git+${pathToFileURL(source)}`
}

async function packedGitUrl(workshop: Workshop): Promise<string> {
  const {dir, run} = workshop
  const {stdout} = await run(dir, 'npm', ['pack', '--silent', '--prefer-offline', await gitUrl(workshop)])
  return join(dir, stdout.trim())
}

const WAYS = [
  {way: 'a tarball', offer: tarball, isGlobal: false},
  {way: 'a git URL', offer: gitUrl, isGlobal: false},
  {way: 'a packed git URL, globally', offer: packedGitUrl, isGlobal: true},
]

for (const {way, offer, isGlobal} of WAYS) {
  describe(`azshift installed from ${way}`, function () {
    this.timeout('15m')
    let workshop: Workshop
    const bin = () => join(workshop.dir, isGlobal ? 'bin/azshift' : 'lib/node_modules/.bin/azshift')

    before(async () => {
      workshop = openWorkshop()
      const where = isGlobal ? ['--global', '--prefix', workshop.dir] : []
      await workshop.run(workshop.consumer, 'npm', [...INSTALL, ...where, await offer(workshop)])
      rmSync(workshop.source, {recursive: true})
    })
    after(() => rmSync(workshop.dir, {force: true, recursive: true}))

    it('ran no compiler, and has the schema of the batch config', () => {
      expect(existsSync(join(workshop.dir, 'compiled'))).to.equal(false)
      expect(existsSync(join(workshop.consumer, 'node_modules/azshift/schemas/batch.schema.json'))).to.equal(true)
    })

    it('prints the help that oclif renders from the source', () =>
      withSandbox({}, async (sandbox) => {
        for (const args of [['--help'], ['migrate', '--help'], ['autocomplete', '--help']]) {
          const fromSource = succeeded(await sandbox.run(process.execPath, [join(PROJECT, 'bin/dev.js'), ...args]))
          expect(await sandbox.run(bin(), args)).to.deep.equal(fromSource)
        }
      }))

    it('is a typed library, which converts with its own grammar, schema and templates', async () => {
      const {consumer, run} = workshop
      cpSync(fixture('demo'), join(consumer, 'root'), {recursive: true})
      writeFiles(consumer, {'program.ts': PROGRAM})
      const tsc = join(PROJECT, 'node_modules/typescript/bin/tsc')
      await run(consumer, process.execPath, [tsc, '--strict', '--module', 'nodenext', 'program.ts'])
      expect((await run(consumer, process.execPath, ['program.js'])).stdout).to.equal('done patch true')
    })

    describeTier(3, `migrate, installed from ${way}`, () => {
      it('leaves an empty plan', () =>
        withSandbox({from: fixture('migrate/registry-module')}, async (sandbox) => {
          const {stdout} = succeeded(await sandbox.run(bin(), ['migrate', '--json']))
          expect(JSON.parse(stdout)).to.include({delivery: 'written'})
          expectGolden(shapeOf(JSON.parse(stdout)), fixture('interface/json/migrate.txt'))
          await sandbox.init()
          expect(await sandbox.plan()).to.include({counts: '0/0/0', imports: 2})
        }))

      if (way !== 'a tarball') return
      it('rehearses, with its own emulator', () =>
        withSandbox({from: fixture('migrate/registry-module')}, async (sandbox) => {
          const {stdout} = succeeded(await sandbox.run(bin(), ['rehearse', '--json']))
          expect(JSON.parse(stdout)).to.nested.include({'rehearsals[0].status': 'passed'})
        }))
    })
  })
}

describe('a global install straight from a git URL', function () {
  this.timeout('15m')

  it('is refused with the cure', async () => {
    const workshop = openWorkshop()
    const args = [...INSTALL, '--global', '--prefix', workshop.dir, await gitUrl(workshop)]
    const {stderr} = await workshop.run(workshop.dir, 'npm', args).catch((error) => error)
    rmSync(workshop.dir, {recursive: true})
    expect(stderr).to.contain('npm pack --silent git+URL')
  })
})
