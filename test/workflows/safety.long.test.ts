import {execFileSync} from 'node:child_process'
import {mkdirSync, readdirSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'

import {block, ROOT} from '../convert/snippets.js'
import {describeTier, fixture, PAID_FLAGS, type Sandbox, succeeded, withSandbox} from '../support/index.js'

const MARKER = /marker-\w+/gi
const SECRET_INPUTS = /^(terraform\.tf(vars|state)|azshift\.yaml)/

const ESTATE = `${ROOT}
variable "from_file" { sensitive = true }
variable "from_flag" { sensitive = true }
variable "from_env" { sensitive = true }

resource "random_password" "made" {
  length           = 16
  keepers          = { seed = var.from_env }
}
${block('mssql_server', 'sql', 'version = "12.0"\nadministrator_login = "boss"\nadministrator_login_password = var.from_file')}
${block('user_assigned_identity', 'app', 'tags = { flag = var.from_flag, env = var.from_env }')}
${block('log_analytics_workspace', 'logs')}
${block('network_security_group', 'web', 'tags = { made = random_password.made.result }')}
output "key" {
  value     = azurerm_log_analytics_workspace.logs.primary_shared_key
  sensitive = true
}
`

/** The secrets that the providers made, which no marker can stand for. */
function madeSecrets(box: Sandbox): string[] {
  const {resources, outputs} = JSON.parse(box.read('terraform.tfstate'))
  return [resources.find(({type}) => type === 'random_password').instances[0].attributes.result, outputs.key.value]
}

/** The command lines of the processes that work in or on this folder. */
function processesIn(dir: string): string[] {
  const lines = execFileSync('ps', ['-A', '-ww', '-o', 'args='], {encoding: 'utf8'}).split('\n')
  return lines.filter((line) => line.includes(dir))
}

describeTier(3, 'the safety rules', () => {
  it('shows and writes no secret of the state, the plans or the variables, whether the plan passes or not', () =>
    withSandbox({files: {'main.tf': ESTATE, 'terraform.tfvars': 'from_file = "Marker-file1!"\n'}}, async (box) => {
      const env = {TF_VAR_from_env: 'marker-env'}
      const flag = ['--var', 'from_flag=marker-flag']
      const terraformFlag = ['-var', 'from_flag=marker-flag']
      await box.init()
      await box.apply(terraformFlag, {env})
      const secrets = madeSecrets(box)
      expect(box.read('terraform.tfstate').match(MARKER)).to.include.members(['Marker-file1', 'marker-flag'])

      const expectDiscreet = async (args: string[], exitCode = 0, moreEnv = {}) => {
        const run = await box.azshift([...args, '--debug'], {env: {...env, ...moreEnv}})
        const written = Object.entries(box.files()).filter(([path]) => !SECRET_INPUTS.test(path))
        const everything = [run.stdout, run.stderr, ...written.flat()].join('\n')
        expect(run.exitCode, `${args.join(' ')}\n${run.stderr}`).to.equal(exitCode)
        expect(everything.match(MARKER), args.join(' ')).to.equal(null)
        for (const secret of secrets) expect(everything, args.join(' ')).not.to.include(secret)
        return run
      }

      await expectDiscreet(['scan'])
      await expectDiscreet(['scan', '--json'])
      await expectDiscreet(['convert', '--secrets', '--dry-run', ...PAID_FLAGS, ...flag])
      await expectDiscreet(['migrate', '--secrets', '--dry-run', '--json', ...PAID_FLAGS, ...flag])
      box.write({'azshift.yaml': 'version: 1\nroots: [{dir: ., vars: {from_flag: marker-flag}, allow: rewrite}]\n'})
      const reports = ['--report', 'batch.md', '--junit', 'batch.xml', '--json-report', 'batch.json']
      await expectDiscreet(['batch', '--config', 'azshift.yaml', '--secrets', ...reports])
      expect(Object.keys(box.files()).join()).to.include('.azshift/')

      const changed = {TF_VAR_from_env: 'marker-changed', TF_VAR_from_flag: 'marker-other'}
      const {stdout} = await expectDiscreet(['verify', '--report', 'verify.md'], 3, changed)
      expect(stdout).to.include('(sensitive)')
      await expectDiscreet(['verify', '--json'], 3, changed)

      await box.init()
      await box.apply(terraformFlag, {env})
      await expectDiscreet(['finish', '--json'])
    }))

  it('leaves no process, no folder and no edit after Ctrl-C in the middle of a plan', () =>
    withSandbox({from: fixture('migrate/registry-module')}, async (box) => {
      await box.init()
      const before = box.files()
      const temporary = join(box.dir, 't')
      mkdirSync(temporary)
      const interrupt = new AbortController()
      let running: string[] = []
      box.arm.intercept({
        path: /\/registries\//i,
        answer: () => {
          if (!interrupt.signal.aborted) running = processesIn(box.dir)
          interrupt.abort()
          return undefined
        },
      })

      const {exitCode} = await box.azshift(['migrate'], {env: {TMPDIR: temporary}, signal: interrupt.signal})
      expect(running.join('\n'), 'while it plans').to.include('plan')
      expect(exitCode, 'ended by the signal').to.equal(undefined)
      expect(processesIn(box.dir)).to.deep.equal([])
      expect(readdirSync(temporary).filter((name) => name.startsWith('azshift'))).to.deep.equal([])
      expect(box.files()).to.deep.equal(before)
      succeeded(await box.azshift(['migrate']))
    }))
})
