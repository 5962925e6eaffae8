import {cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {delimiter, join, resolve} from 'node:path'
import {createInterface} from 'node:readline'

import {execa} from 'execa'

import {findBinary, PROVIDERS, searchPath} from '../../scripts/tools/find.js'
import {Emulator} from '../../src/emulator/emulator.js'
import {providerEnv} from '../../src/emulator/provider-env.js'
import {type Files, readFiles, writeFiles} from './folder.js'
import {linkMirror} from './mirror.js'
import {PROJECT} from './paths.js'
import type {BinaryName, ProviderName} from './tiers.js'

/** The built CLI under `npm test`, and the source otherwise. */
export const CLI = join(PROJECT, 'bin', process.env.AZSHIFT_TEST_BUILT === '1' ? 'run.js' : 'dev.js')

export interface SandboxOptions {
  /** A folder to copy into the root. Its `store.json`, if it has one, seeds the emulator. */
  readonly from?: string
  /** Written after the copy. */
  readonly files?: Files
  /** What `terraform()`, `init()`, `apply()` and `plan()` run. */
  readonly binary?: BinaryName
  /** What `init` can install; by default, all that this machine has. */
  readonly providers?: readonly ProviderName[]
}

export interface RunOptions {
  /** Relative to the root. */
  readonly cwd?: string
  readonly env?: Readonly<Record<string, string | undefined>>
  readonly input?: string
  /** Called with each line of standard output as it comes. */
  readonly onLine?: (line: string) => void
  /** Interrupts the process, as Ctrl-C does. */
  readonly signal?: AbortSignal
}

export interface Run {
  /** Undefined if a signal ended the process, or it never started. */
  readonly exitCode: number | undefined
  readonly stdout: string
  readonly stderr: string
}

export interface PlanRun {
  /** Such as `2/0/1`: to add, to change, to destroy. */
  readonly counts: string
  readonly imports: number
  /** The output of `show -json`. */
  readonly json: string
  readonly text: string
}

export function succeeded(run: Run): Run {
  if (run.exitCode !== 0) throw new Error(`Exit code ${run.exitCode}\n${run.stderr}\n${run.stdout.slice(-2000)}`)
  return run
}

function countsOf(json: string): Pick<PlanRun, 'counts' | 'imports'> {
  const plan: {resource_changes?: {change: {actions: string[]; importing?: object}}[]} = JSON.parse(json)
  const changes = (plan.resource_changes ?? []).map(({change}) => change)
  const count = (action: string) => changes.filter(({actions}) => actions.includes(action)).length
  return {
    counts: ['create', 'update', 'delete'].map(count).join('/'),
    imports: changes.filter(({importing}) => importing).length,
  }
}

function replaceEnv(env: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name)
  Object.assign(process.env, env)
}

/** A temporary root, an emulator of its own, and an environment in which Terraform reaches nothing else. */
export class Sandbox {
  readonly root: string
  /** The whole environment: none of the developer's credentials or Terraform settings are in it. */
  readonly env: Record<string, string>

  private constructor(
    /** Holds the root. Good for files that should lie outside it. */
    readonly dir: string,
    readonly arm: Emulator,
    private readonly options: SandboxOptions,
  ) {
    this.root = join(dir, 'root')
    for (const folder of ['root', 'home']) mkdirSync(join(dir, folder))
    writeFiles(dir, {'arm.pem': arm.certificate.cert})
    const {NODE_V8_COVERAGE} = process.env
    this.env = {
      ...arm.env,
      ...providerEnv(PROVIDERS.azurerm.version),
      ...(NODE_V8_COVERAGE && {NODE_V8_COVERAGE}),
      PATH: searchPath().join(delimiter),
      HOME: join(dir, 'home'),
      // Shared, because tsx keeps its cache there, and providers need a short path for their sockets.
      TMPDIR: tmpdir(),
      SSL_CERT_FILE: join(dir, 'arm.pem'),
      TF_CLI_CONFIG_FILE: linkMirror(join(dir, 'mirror'), options.providers ?? Object.keys(PROVIDERS)),
      TF_IN_AUTOMATION: '1',
      TF_INPUT: '0',
      CHECKPOINT_DISABLE: '1',
    }
  }

  static async open(options: SandboxOptions = {}): Promise<Sandbox> {
    const dir = realpathSync(mkdtempSync(join(tmpdir(), 'azshift-sandbox-')))
    const sandbox = new Sandbox(dir, await Emulator.start(), options)
    try {
      if (options.from) cpSync(options.from, sandbox.root, {recursive: true})
      sandbox.write(options.files ?? {})
      if (existsSync(sandbox.path('store.json'))) sandbox.arm.load(sandbox.path('store.json'))
      return sandbox
    } catch (error) {
      await sandbox.close()
      throw error
    }
  }

  path(relative: string): string {
    return resolve(this.root, relative)
  }

  read(relative: string): string {
    return readFileSync(this.path(relative), 'utf8')
  }

  write(files: Files): void {
    writeFiles(this.root, files)
  }

  files(): Files {
    return readFiles(this.root)
  }

  /** Never throws for an exit code. Always asynchronous, since the emulator answers from this process. */
  async run(command: string, args: readonly string[], options: RunOptions = {}): Promise<Run> {
    const {cwd = '.', env, input = '', onLine, signal} = options
    const child = execa(command, args, {
      cwd: this.path(cwd),
      env: {...this.env, ...env},
      extendEnv: false,
      input,
      maxBuffer: 1e9,
      reject: false,
      stripFinalNewline: false,
      killSignal: 'SIGINT',
      cancelSignal: signal,
    })
    if (onLine) createInterface({input: child.stdout}).on('line', onLine)
    const {exitCode, stdout, stderr, originalMessage} = await child
    return {exitCode, stdout, stderr: stderr || (originalMessage ?? '')}
  }

  terraform(args: readonly string[], options?: RunOptions): Promise<Run> {
    const name = this.options.binary ?? 'terraform'
    return this.run(findBinary(name) ?? name, args, options)
  }

  azshift(args: readonly string[], options?: RunOptions): Promise<Run> {
    return this.run(process.execPath, [CLI, ...args], options)
  }

  async init(options?: RunOptions): Promise<void> {
    succeeded(await this.terraform(['init', '-no-color'], options))
  }

  async apply(args: readonly string[] = [], options?: RunOptions): Promise<void> {
    succeeded(await this.terraform(['apply', '-no-color', '-auto-approve', '-parallelism=64', ...args], options))
  }

  async plan(args: readonly string[] = [], options?: RunOptions): Promise<PlanRun> {
    const file = join(this.dir, 'saved.tfplan')
    const planned = succeeded(await this.terraform(['plan', '-no-color', `-out=${file}`, ...args], options))
    const {stdout: json} = succeeded(await this.terraform(['show', '-json', file], options))
    return {...countsOf(json), json, text: planned.stdout}
  }

  /** Runs work in this process under the sandbox's environment, for a workflow that starts Terraform itself. */
  async inside<T>(work: () => Promise<T>): Promise<T> {
    const outer = {...process.env}
    replaceEnv(this.env)
    try {
      return await work()
    } finally {
      replaceEnv(outer)
    }
  }

  async close(): Promise<void> {
    await this.arm.stop()
    if (process.env.KEEP_SANDBOX === '1') console.error(`Kept ${this.root}`)
    else rmSync(this.dir, {force: true, recursive: true})
  }
}

export async function withSandbox<T>(options: SandboxOptions, work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
  const sandbox = await Sandbox.open(options)
  try {
    return await work(sandbox)
  } finally {
    await sandbox.close()
  }
}
