import {existsSync, mkdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {dirname, join, resolve} from 'node:path'

import {AzshiftError, type Diagnostic} from '../model/diagnostic.js'
import {type Progress, SILENT} from '../model/run/progress.js'
import {quoteHcl} from '../model/text/hcl-string.js'
import type {Binary} from './binary.js'
import {extraArgs, optionValues, withoutExtraArgs} from './cli-args.js'
import {hasProviders, initialisedBackend, pluginDirs, reuseBackend} from './data-dir.js'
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
  readonly backendConfig: readonly string[]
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

const NEEDS_INIT = /(terraform|tofu) init|initialization required|required plugins|lock file/i

/** For a backend with no state, Terraform prints nothing, or a state that was never written. */
function stateIn({stdout}: RunResult): Uint8Array | undefined {
  const isBlank = stdout.length < 1000 && /^\s*$|"lineage":\s*""/.test(new TextDecoder().decode(stdout))
  return isBlank ? undefined : stdout
}

/** Terraform, run in a private copy. Nothing here locks or writes the user's state. */
export class Session {
  readonly warnings: Diagnostic[] = []
  readonly #settings: SessionSettings
  readonly #copy: PrivateCopy
  readonly #runner: Runner
  #hasBackend = false

  constructor(copy: PrivateCopy, settings: SessionSettings) {
    const {runner, workspace, encrypted} = settings
    const env = {
      ...withoutExtraArgs(runner.env),
      TF_DATA_DIR: '.terraform',
      TF_WORKSPACE: workspace,
      TMPDIR: copy.scratchDir,
      // The name that Windows reads.
      TMP: copy.scratchDir,
      ...(encrypted && {TF_ENCRYPTION: withPlanEncryption(runner.env.TF_ENCRYPTION)}),
    }
    this.#copy = copy
    this.#settings = settings
    this.#runner = {...runner, env}
  }

  /** The state in the root's own backend; undefined if the workspace has none. Must come before `isolate`. */
  async pullFromBackend(): Promise<Uint8Array | undefined> {
    const {workspace, progress} = this.#settings
    progress.step('Reading the state from the backend')
    // Some backends create a workspace that they are asked to read.
    if (workspace !== 'default' && !(await this.workspaces()).includes(workspace)) return undefined
    return stateIn(await this.#succeeded(await this.#askBackend(['state', 'pull'])))
  }

  /** The workspaces in the root's own backend. Must come before `isolate`. */
  async workspaces(): Promise<string[]> {
    const listed = await this.#askBackend(['workspace', 'list', '-no-color'])
    if (/workspaces not supported/i.test(listed.stderr)) return ['default']
    const lines = new TextDecoder().decode((await this.#succeeded(listed)).stdout).matchAll(/^[* ] (\S+)\s*$/gm)
    return [...lines].map(([, name = '']) => name)
  }

  /** The copy's own state, decrypted, and in memory only. */
  async pull(): Promise<Uint8Array | undefined> {
    return stateIn(await this.#succeeded(await this.#run(['state', 'pull', ...this.#earlyVars()])))
  }

  /** Cuts the copy off from the root's backend, and gives it a state of its own. `providers` are as for `initialise`. */
  async isolate(
    state: string | Uint8Array,
    form: 'as-stored' | 'to-encrypt',
    providers?: readonly string[],
  ): Promise<void> {
    const {dir} = this.#copy
    const {workspace} = this.#settings
    const {path, workspaceDir} = this.#ownBackend
    const settings = `path = ${quoteHcl(path)}\nworkspace_dir = ${quoteHcl(workspaceDir)}`
    writeFileSync(join(dir, lastOverrideName(dir, 'backend')), `terraform {\nbackend "local" {\n${settings}\n}\n}\n`)
    const file = workspace === 'default' ? path : join(workspaceDir, workspace, 'terraform.tfstate')
    mkdirSync(dirname(file), {recursive: true})
    if (form === 'as-stored') writeFileSync(file, state)
    await this.initialise(providers)
    this.#requireOwnBackend(this.#copy)
    if (form === 'to-encrypt') {
      const input = typeof state === 'string' ? state : new TextDecoder().decode(state)
      await this.#succeeded(await this.#run(['state', 'push', '-force', ...this.#earlyVars(), '-'], {input}))
    }
  }

  /** Installs what the staged code needs and the user's `init` has not. Naming `providers` that it needs can save a run. */
  async initialise(providers: readonly string[] = []): Promise<void> {
    this.#settings.progress.step('Preparing a private copy')
    await this.#init([], providers)
  }

  /**
   * A silent session in a copy of this one's copy, which can plan while this one does. It reads this one's
   * state and providers, so it needs no `init`, and must end before this one's next. Must come after `isolate`.
   */
  beside(copy: PrivateCopy, stop: AbortSignal): Session {
    const {runner} = this.#settings
    this.#requireOwnBackend(copy)
    const signal = runner.signal ? AbortSignal.any([runner.signal, stop]) : stop
    return new Session(copy, {...this.#settings, runner: {...runner, signal}, progress: SILENT})
  }

  async installModules(): Promise<void> {
    this.#settings.progress.step('Fetching modules')
    await this.#succeeded(await this.#run(['get', '-no-color', ...this.#earlyVars()]))
  }

  async plan(env: Environment, generateConfig = false): Promise<PlanOutput> {
    const {runner, varArgs, progress} = this.#settings
    const file = join(this.#copy.scratchDir, 'plan')
    const log = followPlanLog(progress)
    const theirs = extraArgs(runner.env, 'plan').filter((arg) => !/^--?detailed-exitcode/.test(arg))
    const args = ['plan', ...theirs, '-json', '-input=false', '-lock=false', `-out=${file}`, ...varArgs]
    const generated = join(this.#copy.scratchDir, 'generated.tf')
    if (generateConfig) args.push(`-generate-config-out=${generated}`)
    runner.usage.plans += 1
    const {ok, stderr} = await this.#run(args, {env, onLine: log.onLine})
    rmSync(generated, {force: true})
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
      const mapped = place && {
        ...place,
        file: this.#copy.originOf(place.file) ?? resolve(rootDir, this.#copy.unmask(place.file)),
      }
      return diagnoseError({text: this.#copy.unmask(text), address, place: mapped}, scrub)
    })
  }

  get #ownBackend(): {path: string; workspaceDir: string} {
    const {scratchDir} = this.#copy
    return {path: join(scratchDir, 'terraform.tfstate'), workspaceDir: join(scratchDir, 'workspaces')}
  }

  #requireOwnBackend({dataDir}: PrivateCopy): void {
    if (initialisedBackend(dataDir)?.config.path === this.#ownBackend.path) return
    const remedy = 'Save a plan yourself, and pass it with --plan.'
    throw new AzshiftError({code: 'backend-not-replaced', message: 'The copy still uses your backend.', remedy})
  }

  async #askBackend(args: readonly string[]): Promise<RunResult> {
    const {userDataDir, runner, backendConfig} = this.#settings
    const ask = (): Promise<RunResult> => this.#run([...args, ...this.#earlyVars()])
    this.#hasBackend ||= backendConfig.length === 0 && reuseBackend(userDataDir, this.#copy.dataDir)
    const attempt = this.#hasBackend ? await ask() : undefined
    if (attempt && (attempt.ok || !NEEDS_INIT.test(attempt.stderr))) return attempt
    const configs = [...optionValues(extraArgs(runner.env, 'init'), 'backend-config'), ...backendConfig]
    await this.#init(configs.map((config) => `-backend-config=${config}`))
    this.#hasBackend = true
    return ask()
  }

  async #init(extra: readonly string[], providers: readonly string[] = []): Promise<void> {
    const {runner, rootDir, userDataDir} = this.#settings
    const init = (plugins: readonly string[]): Promise<RunResult> => {
      const args = ['init', '-input=false', '-no-color', '-reconfigure', ...extra, ...this.#earlyVars()]
      return withProviderCache(runner.env, (env) =>
        this.#run([...args, ...plugins.map((dir) => `-plugin-dir=${dir}`)], {env}),
      )
    }
    // Terraform asks the registry even about a provider that is locked and installed, unless it is told where to look.
    const mayHaveAll = hasProviders(userDataDir, providers) && existsSync(join(rootDir, LOCK_FILE))
    if (mayHaveAll && (await init([join(userDataDir, 'providers')])).ok) return

    const plugins = [...optionValues(extraArgs(runner.env, 'init'), 'plugin-dir'), ...pluginDirs(userDataDir)]
    const first = await init(plugins)
    const stale = [...first.stderr.matchAll(STALE_LOCK)].map(([, source = '']) => source)
    if (stale.length > 0) this.#unlock(stale)
    await this.#succeeded(stale.length > 0 ? await init(plugins) : first)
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
