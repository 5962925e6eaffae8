import {existsSync, mkdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {dirname, join, resolve} from 'node:path'

import {AzshiftError, type Diagnostic} from '../model/diagnostic.js'
import {quoteHcl} from '../model/hcl-string.js'
import type {Progress} from '../model/progress.js'
import type {Binary} from './binary.js'
import {extraArgs, optionValues, withoutExtraArgs} from './cli-args.js'
import {initialisedBackend, pluginDirs, reuseBackend} from './data-dir.js'
import {withPlanEncryption} from './encryption.js'
import {diagnoseError, errorsInText, type Scrub, type TerraformError} from './failure.js'
import {LOCK_FILE, withoutProviders} from './lock-file.js'
import {lastOverrideName} from './override-name.js'
import {followPlanLog} from './plan-log.js'
import type {PrivateCopy} from './private-copy.js'
import {type Environment, type Invocation, run, type Runner, type RunResult} from './process.js'
import {withProviderCache} from './provider-cache.js'

export interface SessionSettings {
  readonly binary: Binary
  readonly runner: Runner
  readonly rootDir: string
  readonly userDataDir: string
  readonly workspace: string
  /** `-var` and `-var-file` arguments, with absolute paths. */
  readonly varArgs: readonly string[]
  /** Whether OpenTofu encrypts this root's state. */
  readonly encrypted: boolean
  readonly progress: Progress
  /** Asked for only when something has failed. */
  readonly scrub: () => Promise<Scrub>
}

export interface PlanOutput {
  readonly ok: boolean
  /** `show -json`, if Terraform got far enough to save a plan. */
  readonly json: Uint8Array | undefined
  readonly errors: readonly TerraformError[]
}

const STALE_LOCK = /locked provider\s+(\S+)\s+\S+\s+does\s+not\s+match\s+configured\s+version\s+constraint/g

/** Terraform, run in a private copy. Nothing here locks or writes the user's state. */
export class Session {
  readonly warnings: Diagnostic[] = []
  readonly #settings: SessionSettings
  readonly #copy: PrivateCopy
  readonly #runner: Runner
  #isolated = false

  constructor(copy: PrivateCopy, settings: SessionSettings) {
    const {runner, workspace, encrypted} = settings
    const env = {
      ...withoutExtraArgs(runner.env),
      TF_DATA_DIR: '.terraform',
      TF_WORKSPACE: workspace,
      TMPDIR: copy.scratchDir,
      ...(encrypted && {TF_ENCRYPTION: withPlanEncryption(runner.env.TF_ENCRYPTION)}),
    }
    this.#copy = copy
    this.#settings = settings
    this.#runner = {...runner, env}
  }

  /** The state in the root's own backend; undefined if the workspace has none. Must come before `isolate`. */
  async pullFromBackend(backendConfig: readonly string[]): Promise<Uint8Array | undefined> {
    const {userDataDir, runner, workspace, progress} = this.#settings
    progress.step('Reading the state from the backend')
    const configs = [...optionValues(extraArgs(runner.env, 'init'), 'backend-config'), ...backendConfig]
    const list = (): Promise<RunResult> => this.#run(['workspace', 'list', '-no-color', ...this.#earlyVars()])
    let listed = backendConfig.length === 0 && reuseBackend(userDataDir, this.#copy.dataDir) ? await list() : undefined
    if (!listed || /terraform init|tofu init|initialization required/i.test(listed.stderr)) {
      await this.#init(configs.map((config) => `-backend-config=${config}`))
      listed = await list()
    }
    // Some backends create a workspace that they are asked to read.
    const names = new TextDecoder().decode((await this.#succeeded(listed)).stdout).split('\n')
    const exists = names.some((name) => name.replace(/^\*/, '').trim() === workspace)
    return exists || workspace === 'default' ? this.pull() : undefined
  }

  /** The state, decrypted if need be, and in memory only. */
  async pull(): Promise<Uint8Array | undefined> {
    let result = await this.#run(['state', 'pull', ...this.#earlyVars()])
    if (!result.ok && !this.#isolated && /terraform init|tofu init|required plugins/i.test(result.stderr)) {
      await this.#init(['-backend=false'], false)
      result = await this.#run(['state', 'pull', ...this.#earlyVars()])
    }
    const {stdout} = await this.#succeeded(result)
    return stdout.length > 1 ? stdout : undefined
  }

  /** Cuts the copy off from the root's backend, and gives it a state of its own. */
  async isolate(state: string | Uint8Array, form: 'as-stored' | 'to-encrypt'): Promise<void> {
    const {scratchDir, dir, dataDir} = this.#copy
    const {workspace} = this.#settings
    const [path, workspaceDir] = [join(scratchDir, 'terraform.tfstate'), join(scratchDir, 'workspaces')]
    const settings = `path = ${quoteHcl(path)}\nworkspace_dir = ${quoteHcl(workspaceDir)}`
    writeFileSync(join(dir, lastOverrideName(dir, 'backend')), `terraform {\nbackend "local" {\n${settings}\n}\n}\n`)
    this.#isolated = true

    const file = workspace === 'default' ? path : join(workspaceDir, workspace, 'terraform.tfstate')
    mkdirSync(dirname(file), {recursive: true})
    if (form === 'as-stored') writeFileSync(file, state)
    await this.initialise()
    if (initialisedBackend(dataDir)?.config.path !== path) {
      const remedy = 'Save a plan yourself, and pass it with --plan.'
      throw new AzshiftError({code: 'backend-not-replaced', message: 'The copy still uses your backend.', remedy})
    }
    if (form === 'to-encrypt') {
      const input = typeof state === 'string' ? state : new TextDecoder().decode(state)
      await this.#succeeded(await this.#run(['state', 'push', '-force', ...this.#earlyVars(), '-'], {input}))
    }
  }

  /** Installs what the staged code needs and the user's `init` has not. */
  async initialise(): Promise<void> {
    this.#settings.progress.step('Preparing a private copy')
    await this.#init([])
  }

  async installModules(): Promise<void> {
    this.#settings.progress.step('Fetching modules')
    await this.#succeeded(await this.#run(['get', '-no-color', ...this.#earlyVars()]))
  }

  async plan(env: Environment): Promise<PlanOutput> {
    const {runner, varArgs, progress} = this.#settings
    const file = join(this.#copy.scratchDir, 'plan')
    const log = followPlanLog(progress)
    const theirs = extraArgs(runner.env, 'plan').filter((arg) => !/^--?detailed-exitcode/.test(arg))
    const args = ['plan', ...theirs, '-json', '-input=false', '-lock=false', `-out=${file}`, ...varArgs]
    runner.usage.plans += 1
    const {ok, stderr} = await this.#run(args, {env, onLine: log.onLine})
    const errors = ok || log.errors.length > 0 ? log.errors : errorsInText(stderr)
    if (!existsSync(file)) return {ok: false, json: undefined, errors}

    const shown = await this.#run(['show', '-json', '-no-color', ...this.#earlyVars(), file])
    rmSync(file)
    if (shown.ok) return {ok, json: shown.stdout, errors}
    return {ok: false, json: undefined, errors: ok ? errorsInText(shown.stderr) : errors}
  }

  /** Terraform's errors with no secret, a cure where one is known, and the user's paths. */
  diagnose(errors: readonly TerraformError[], scrub: Scrub): Diagnostic[] {
    const {rootDir} = this.#settings
    return errors.map(({text, address, place}) => {
      const mapped = place && {...place, file: resolve(rootDir, this.#copy.unmask(place.file))}
      return diagnoseError({text: this.#copy.unmask(text), address, place: mapped}, scrub)
    })
  }

  async #init(extra: readonly string[], reconfigure = true): Promise<void> {
    const {runner, userDataDir} = this.#settings
    const plugins = [...optionValues(extraArgs(runner.env, 'init'), 'plugin-dir'), ...pluginDirs(userDataDir)]
    const args = ['init', '-input=false', '-no-color', ...(reconfigure ? ['-reconfigure'] : []), ...extra]
    args.push(...plugins.map((dir) => `-plugin-dir=${dir}`), ...this.#earlyVars())
    const init = (): Promise<RunResult> => withProviderCache(runner.env, (env) => this.#run(args, {env}))
    const first = await init()
    const stale = [...first.stderr.matchAll(STALE_LOCK)].map(([, source = '']) => source)
    if (stale.length > 0) this.#unlock(stale)
    await this.#succeeded(stale.length > 0 ? await init() : first)
  }

  /** Frees only these providers: `init -upgrade` would also change the versions that the user tested. */
  #unlock(sources: readonly string[]): void {
    const path = join(this.#copy.dir, LOCK_FILE)
    writeFileSync(path, withoutProviders(readFileSync(path, 'utf8'), sources))
    this.warnings.push({
      severity: 'warning',
      code: 'lock-file-stale',
      message: `The lock file pins a version of ${sources.join(' and ')} that the code no longer allows.`,
      remedy: 'The plan used the newest allowed. Run terraform init -upgrade before you apply.',
      place: {file: join(this.#settings.rootDir, LOCK_FILE)},
    })
  }

  /** From 1.8, OpenTofu reads variables in backends, module sources and encryption, so every command needs them. */
  #earlyVars(): readonly string[] {
    const {binary, varArgs} = this.#settings
    return binary.product === 'OpenTofu' && !/^1\.[67]\./.test(binary.version) ? varArgs : []
  }

  #run(args: readonly string[], call: Omit<Invocation, 'cwd'> = {}): Promise<RunResult> {
    return run(this.#runner, this.#settings.binary.path, args, {...call, cwd: this.#copy.dir})
  }

  async #succeeded(result: RunResult): Promise<RunResult> {
    if (result.ok) return result
    throw new AzshiftError(this.diagnose(errorsInText(result.stderr), await this.#settings.scrub()))
  }
}
