import {mkdirSync, readdirSync, readFileSync, symlinkSync} from 'node:fs'
import {createServer} from 'node:http'
import {join} from 'node:path'

import {expect} from 'chai'
import {execa} from 'execa'

import {withRoot} from '../../src/workflows/root/root.js'
import {BINARY_NAMES, CLI, describeTier, readFiles, succeeded, withSandbox, writeFiles} from '../support/index.js'

const data = (input) => `resource "terraform_data" "a" {\n  input = ${input}\n}\n`
const actions = (plan) => plan.changes.map(({action}) => action)

/** Opens a root whose temporary files go where the test can see them. */
function inRoot(box, options, work) {
  mkdirSync(join(box.dir, 'tmp'), {recursive: true})
  return box.inside(() => {
    process.env.TMPDIR = join(box.dir, 'tmp')
    return withRoot({dir: box.root, ...options}, work)
  })
}

function filesUnder(dir) {
  return readdirSync(dir, {withFileTypes: true}).flatMap((entry) => {
    const path = join(dir, entry.name)
    return entry.isDirectory() ? filesUnder(path) : entry.isFile() ? [path] : []
  })
}

/** Terraform's http backend, holding one state. */
async function withBackend(work) {
  const backend = {state: undefined, requests: [], hold: undefined}
  const server = createServer(async (request, response) => {
    backend.requests.push(request.method)
    if (backend.hold) return backend.hold(request)
    if (request.method === 'POST') backend.state = Buffer.concat(await request.toArray())
    response.writeHead(backend.state ? 200 : 404).end(request.method === 'GET' ? backend.state : undefined)
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const block = `terraform {\n  backend "http" {\n    address = "http://127.0.0.1:${server.address().port}/"\n  }\n}\n`
  try {
    await work(backend, block)
  } finally {
    server.closeAllConnections()
    server.close()
  }
}

const ENCRYPTION = `terraform {
  encryption {
    key_provider "pbkdf2" "a" {
      passphrase = "a passphrase that is long enough"
      iterations = 200000
    }
    method "aes_gcm" "a" {
      keys = key_provider.pbkdf2.a
    }
    state {
      method = method.aes_gcm.a
    }
  }
}
`

describeTier(2, 'planning on a private copy', () => {
  for (const binary of BINARY_NAMES) {
    it(`follows links, ../ and a workspace, with pending edits, and writes nothing, on ${binary}`, () =>
      withSandbox({binary}, async (box) => {
        const outside = join(box.dir, 'my shared')
        writeFiles(outside, {
          'deep/linked/main.tf': 'module "sibling" {\n  source = "../sibling"\n}\n',
          'deep/sibling/main.tf': data('file("${path.module}/../../../notes/text.txt")'),
        })
        writeFiles(box.dir, {'notes/text.txt': 'read', 'a b.tfvars': 'size = "2"\n'})
        symlinkSync(join(outside, 'deep/linked'), box.path('linked'))
        box.write({
          'main.tf': `variable "size" {}\nmodule "linked" {\n  source = "./linked"\n}\n${data('[var.size, terraform.workspace]')}`,
          'zzz_override.tf': 'terraform {\n  backend "local" {\n    workspace_dir = "spaces"\n  }\n}\n',
        })
        await box.init()
        succeeded(await box.terraform(['workspace', 'new', 'prod']))
        await box.apply(['-var=size=2'])
        const snapshot = () => [box.root, outside].flatMap(filesUnder).map((path) => [path, readFileSync(path, 'utf8')])
        const before = snapshot()

        const edit = {path: join(outside, 'deep/sibling/main.tf'), before: '', after: data('"edited"')}
        await inRoot(box, {terraform: binary, varFiles: [join(box.dir, 'a b.tfvars')]}, async (root) => {
          expect(actions(await root.plan({pending: [edit]}))).to.deep.equal(['no-op', 'update'])
          expect(actions(await root.plan())).to.deep.equal(['no-op', 'no-op'])
          await root.plan()
          expect(root.usage).to.include({plans: 2, runs: 6})
        })
        expect(snapshot()).to.deep.equal(before)
        expect(readdirSync(join(box.dir, 'tmp'))).to.deep.equal([])
      }))

    it(`makes the likely next plan beside the first, with no second init, on ${binary}`, () =>
      withSandbox({binary}, async (box) => {
        writeFiles(box.dir, {'shared/main.tf': data('terraform.workspace')})
        symlinkSync(join(box.dir, 'shared'), box.path('linked'))
        box.write({'main.tf': 'module "linked" {\n  source = "./linked"\n}\nresource "random_pet" "a" {}\n'})
        await box.init()
        succeeded(await box.terraform(['workspace', 'new', 'prod']))
        await box.apply()
        const snapshot = () =>
          [box.root, join(box.dir, 'shared')].flatMap(filesUnder).map((path) => [path, readFileSync(path, 'utf8')])
        const before = snapshot()
        const adding = (text) => [{path: join(box.dir, 'shared/main.tf'), before: '', after: data(text)}]
        const additions = adding('"early"')
        const likelyNext = async () => ({additions})
        const inputIn = (plan) => plan.changes.at(-1).after.input
        await inRoot(box, {terraform: binary}, async (root) => {
          expect(actions(await root.plan({likelyNext}))).to.deep.equal(['no-op', 'no-op'])
          expect(root.usage.plans).to.equal(2)
          expect(actions(await root.plan({additions}))).to.deep.equal(['no-op', 'update'])
          expect(root.usage).to.include({plans: 2, runs: 6})

          await root.plan({unsuppressed: true, likelyNext})
          expect(inputIn(await root.plan({additions: adding('"other"')}))).to.equal('other')
          await root.plan({pending: adding('"last"'), likelyNext})
        })
        expect(snapshot()).to.deep.equal(before)
        expect(readdirSync(join(box.dir, 'tmp'))).to.deep.equal([])
      }))
  }

  it('only reads a remote backend, initialised or not', () =>
    withBackend((backend, block) =>
      withSandbox({files: {'main.tf': block + data(1)}}, async (box) => {
        expect(await inRoot(box, {}, (root) => root.stateIfAny())).to.equal(undefined)
        await box.init()
        await box.apply()
        backend.requests.length = 0
        expect(actions(await inRoot(box, {}, (root) => root.plan()))).to.deep.equal(['no-op'])
        expect(await inRoot(box, {}, (root) => root.workspaces())).to.deep.equal(['default'])
        expect(new Set(backend.requests)).to.deep.equal(new Set(['GET']))
      }),
    ))

  it('plans a root with a cloud block from a state that PowerShell saved', () =>
    withSandbox({files: {'main.tf': data(1)}}, async (box) => {
      await box.apply()
      const saved = Buffer.from(`\uFEFFa log line\r\n${box.read('terraform.tfstate')}`, 'utf16le')
      writeFiles(box.dir, {'saved.tfstate': saved})
      box.write({'cloud.tf': 'terraform {\n  cloud {}\n}\n'})
      await inRoot(box, {state: join(box.dir, 'saved.tfstate')}, async (root) => {
        expect(actions(await root.plan())).to.deep.equal(['no-op'])
        expect(root.warnings.map(({code}) => code)).to.deep.equal(['planned-locally'])
      })
    }))

  for (const where of ['local', 'remote']) {
    it(`never has an encrypted ${where} state in the clear on disk`, () =>
      withBackend((_, block) => {
        const files = {'main.tf': `${where === 'remote' ? block : ''}${ENCRYPTION}variable "a" {}\n${data('var.a')}`}
        return withSandbox({binary: 'tofu', files}, async (box) => {
          await box.init()
          await box.apply(['-var=a=MARKER'])
          const seen = new Map()
          const look = () => {
            for (const path of filesUnder(join(box.dir, 'tmp'))) seen.set(path, readFileSync(path, 'latin1'))
          }
          const plan = await inRoot(box, {vars: ['a=MARKER']}, async (root) => {
            await root.plan({likelyNext: async () => ({unsuppressed: true})})
            const second = await root.plan({unsuppressed: true})
            look()
            expect(root.usage.plans).to.equal(2)
            return second
          })
          expect(actions(plan)).to.deep.equal(['no-op'])
          expect([...seen.values()].join())
            .to.contain('encrypted_data')
            .and.not.to.contain('MARKER')
        })
      }))
  }

  it('returns a failed plan with its place, and with no secret', () =>
    withSandbox({files: {'main.tf': data(1)}}, async (box) => {
      await box.apply()
      box.write({
        'main.tf': `variable "db_password" {}\n${data('tonumber(var.db_password)')}`,
        'a.auto.tfvars': 'db_password = "MARKER"',
      })
      const {status, errors} = await inRoot(box, {}, (root) => root.plan())
      expect(status).to.equal('failed')
      expect(errors[0].place).to.include({file: box.path('main.tf'), line: 3})
      expect(errors[0].message).to.contain('(sensitive)').and.not.to.contain('MARKER')
    }))

  it('reuses the providers and modules that init installed, with no source to fetch them from', () =>
    withSandbox({}, async (box) => {
      writeFiles(box.dir, {'package/main.tf': 'resource "random_pet" "a" {}\n', 'none/empty': ''})
      await execa('tar', ['-czf', 'package.tgz', '-C', 'package', '.'], {cwd: box.dir})
      box.write({'main.tf': `module "m" {\n  source = "${join(box.dir, 'package.tgz')}"\n}\n`})
      await box.init()
      await box.apply()
      const rc = `provider_installation {\n  filesystem_mirror {\n    path = "${join(box.dir, 'none')}"\n  }\n}\n`
      writeFiles(box.dir, {'package.tgz': 'gone', 'none.rc': rc})
      const env = {TF_CLI_CONFIG_FILE: join(box.dir, 'none.rc')}
      expect(actions(await inRoot(box, {env}, (root) => root.plan()))).to.deep.equal(['no-op'])
    }))

  it('installs in the copy what the lock file lacks or pins too low', () =>
    withSandbox({files: {'main.tf': 'resource "random_pet" "a" {}\n'}}, async (box) => {
      await box.init()
      await box.apply()
      box.write({'.terraform.lock.hcl': box.read('.terraform.lock.hcl').replace(/version = ".*"/, 'version = "3.0.0"')})
      const files = box.files()
      const after =
        'terraform {\n  required_providers {\n    random = { version = ">= 3.5" }\n  }\n}\nresource "time_static" "a" {}\n'
      await inRoot(box, {}, async (root) => {
        const plan = await root.plan({pending: [{path: box.path('new.tf'), before: undefined, after}]})
        expect(actions(plan)).to.deep.equal(['no-op', 'create'])
        expect(root.warnings.map(({code}) => code)).to.deep.equal(['lock-file-stale'])
      })
      expect(box.files()).to.deep.equal(files)
    }))

  it('ends both plans, and removes both copies, when it is interrupted', () =>
    withBackend((backend, block) =>
      withSandbox({files: {'main.tf': data(1)}}, async (box) => {
        await box.apply()
        const address = /address = .*/.exec(block)[0]
        box.write({
          'held.tf': `data "terraform_remote_state" "a" {\n  backend = "http"\n  config = { ${address} }\n}\n`,
        })
        const stopping = new AbortController()
        const closed = []
        backend.hold = ({socket}) => {
          if (closed.push(new Promise((resolve) => socket.on('close', resolve))) === 2) stopping.abort()
        }
        const likelyNext = async () => ({unsuppressed: true})
        const error = await inRoot(box, {signal: stopping.signal}, (root) => root.plan({likelyNext})).catch((e) => e)
        expect(error.diagnostics[0].code).to.equal('interrupted')
        await Promise.all(closed)
        expect(readdirSync(join(box.dir, 'tmp'))).to.deep.equal([])
      }),
    ))

  it('leaves no process and no folder after Ctrl-C', () =>
    withBackend((backend, block) =>
      withSandbox({files: {'main.tf': block}}, async (box) => {
        mkdirSync(join(box.dir, 'tmp'))
        const asked = new Promise((resolve) => (backend.hold = resolve))
        const env = {...box.env, TMPDIR: join(box.dir, 'tmp')}
        const child = execa(process.execPath, [CLI, 'verify'], {cwd: box.root, env, extendEnv: false, reject: false})
        const {socket} = await asked
        // Terraform waits on this connection for as long as it lives.
        const closed = new Promise((resolve) => socket.on('close', resolve))
        child.kill('SIGINT')
        expect((await child).signal).to.equal('SIGINT')
        await closed
        expect(readdirSync(join(box.dir, 'tmp')).filter((name) => name.startsWith('azshift'))).to.deep.equal([])
        expect(Object.keys(readFiles(box.root))).to.deep.equal(['main.tf'])
      }),
    ))
})
