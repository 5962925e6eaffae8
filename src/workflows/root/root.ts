import {existsSync, realpathSync, statSync} from 'node:fs'
import {dirname, resolve} from 'node:path'

import type {ModuleTree} from '../../config/module-tree.js'
import {AzshiftError, type Diagnostic} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import type {Json, JsonObject} from '../../model/json/json.js'
import {documentName, jsonTextIn, readDocument} from '../../model/json/json-document.js'
import {environmentWith} from '../../model/run/environment.js'
import type {Plan} from '../../plan/plan.js'
import type {Secrets} from '../../plan/secrets.js'
import {PULL_STATE} from '../../state/format.js'
import {parseState} from '../../state/read.js'
import type {State} from '../../state/state.js'
import type {Binary} from '../../terraform/binary.js'
import {refuseUnsafePlanArgs} from '../../terraform/cli-args.js'
import {selectedWorkspace} from '../../terraform/data-dir.js'
import type {Runner, TerraformUsage} from '../../terraform/process.js'
import {lastWorkingDir, unitConfigIn} from '../../terraform/terragrunt/folders.js'
import type {Unit} from '../../terraform/terragrunt/unit.js'
import type {OpenUnit} from '../terragrunt/open-unit.js'
import type {RootOptions} from './options.js'
import {fingerprint, planKey, type PlanRequest} from './plan-request.js'
import type {Planner, Sealing} from './planner.js'
import {declaresEncryption, hasMissingModules, importsByHand, mayConfigureState} from './settings.js'
import {
  EMPTY_STATE,
  isEncrypted,
  localStatePath,
  localWorkspaces,
  noState,
  outputsIn,
  refuseIfLocked,
  type StateBytes,
} from './state.js'

/** Opens a root module, and afterwards removes whatever was made to plan it. */
export async function withRoot<Result>(options: RootOptions, work: (root: Root) => Promise<Result>): Promise<Result> {
  const root = new Root(options)
  try {
    return await work(root)
  } finally {
    await root.close()
  }
}

/** One root module with one state. Each thing is done once, when it is first asked for, and never writes in `dir`. */
export class Root {
  /** Absolute. */
  readonly dir: string
  /** Where the user's `init` keeps modules and providers. */
  readonly dataDir: string
  readonly options: RootOptions
  readonly usage: TerraformUsage = {runs: 0, plans: 0, milliseconds: 0}

  readonly #runner: Runner
  readonly #closing = new AbortController()
  readonly #outputs = new Map<string, Promise<JsonObject>>()
  readonly #results = new Map<string, Promise<unknown>>()
  /** Where a relative path in the backend starts. Terragrunt runs Terraform in its cache. */
  readonly #workingDir: string
  #openPlanner: Planner | undefined
  #openUnit: OpenUnit | undefined

  constructor(
    options: RootOptions,
    readonly sealing?: Sealing,
    /** The Terragrunt units that wait for this one's outputs. */
    private readonly dependents: readonly string[] = [],
  ) {
    this.dir = resolve(options.dir)
    if (!existsSync(this.dir) || !statSync(this.dir).isDirectory()) {
      const message = 'There is no such folder.'
      const remedy = 'Name the root module as DIR, and a state with --state.'
      throw new AzshiftError({code: 'no-folder', message, remedy, place: {file: options.dir}})
    }
    const env = sealing?.env ?? environmentWith(options.env)
    const signal = AbortSignal.any([this.#closing.signal, ...(options.signal ? [options.signal] : [])])
    this.options = options
    this.#workingDir = (unitConfigIn(this.dir) && lastWorkingDir(this.dir)) ?? this.dir
    this.dataDir = resolve(this.#workingDir, env.TF_DATA_DIR || '.terraform')
    this.#runner = {env, usage: this.usage, signal}
  }

  /** What the user should know of how the plans were made. */
  get warnings(): readonly Diagnostic[] {
    return [...(this.#openUnit?.warnings ?? []), ...(this.#openPlanner?.warnings ?? [])]
  }

  /** What Terragrunt makes of the folder, with these edits. Undefined for a plain root. */
  async unit(pending: readonly FileEdit[] = []): Promise<Unit | undefined> {
    const open = await this.#once('unit', async () => {
      if (unitConfigIn(this.dir) === undefined) return undefined
      const {OpenUnit} = await import('../terragrunt/open-unit.js')
      return (this.#openUnit = OpenUnit.at(this.dir, this.#runner, (dir) => this.#outputsOf(dir)))
    })
    return open?.with(pending)
  }

  async workspace(): Promise<string> {
    // A saved plan is graded with no Terragrunt. Whoever needs the unit meets the same error.
    const unit = this.options.workspace === undefined ? await this.unit().catch(() => undefined) : undefined
    const name =
      this.options.workspace ??
      (unit?.env.TF_WORKSPACE || this.#runner.env.TF_WORKSPACE || selectedWorkspace(this.dataDir))
    if (!/^\.{0,2}$|[/\\\p{Cc}]/u.test(name)) return name
    const message = `"${name}" is not a workspace name.`
    const remedy = 'See `terraform workspace list`.'
    throw new AzshiftError({code: 'invalid-workspace', message, remedy})
  }

  /** All the workspaces of the root's backend. */
  workspaces(): Promise<string[]> {
    return this.#once('workspaces', async () => {
      const anyNamed = await this.#localStatePath('any')
      if (anyNamed !== undefined) return localWorkspaces(dirname(dirname(anyNamed)))
      // The copy that plans has been cut off from the backend, or soon will be.
      const planner = await this.#newPlanner()
      return planner.workspaces().finally(() => planner.close())
    })
  }

  async state(): Promise<State> {
    const state = await this.stateIfAny()
    if (state) return state
    throw noState(this.dir, await this.workspace())
  }

  stateIfAny(): Promise<State | undefined> {
    return this.#once('state', async () => {
      const source = await this.#stateBytes()
      return source && parseState(source.bytes, source.name)
    })
  }

  /** The state, if it can be had with no Terraform. */
  async localState(): Promise<State | undefined> {
    const isPlain = (this.options.state ?? (await this.#localStatePath())) !== undefined && !(await this.#encrypted())
    return isPlain ? this.stateIfAny() : undefined
  }

  /** The code, with the modules that the user's `init` installed. Runs no Terraform. */
  config(pending: readonly FileEdit[] = []): Promise<ModuleTree> {
    return this.#load(pending, this.dataDir)
  }

  /** The same, but any module that is missing is first fetched into the private copy. */
  async fullConfig(pending: readonly FileEdit[] = []): Promise<ModuleTree> {
    const tree = await this.config(pending)
    if (!hasMissingModules(tree)) return tree
    const install = async (): Promise<string> => (await this.#planner()).installModules(tree, pending)
    return this.#load(pending, await this.#once(`modules ${fingerprint(pending)}`, install))
  }

  binary(): Promise<Binary> {
    return this.#once('binary', async () => {
      const {binaryFor} = await import('./binary.js')
      return binaryFor(this, this.#runner, await this.#encrypted())
    })
  }

  /** Plans a private copy. A plan that fails is returned with its errors; a failed `init` throws. */
  plan(request: PlanRequest = {}): Promise<Plan> {
    const {pending = []} = request
    return this.#once(planKey(request), async () => {
      refuseUnsafePlanArgs({...this.#runner.env, ...(await this.unit())?.env})
      if (!(await this.stateIfAny()) && importsByHand((await this.config(pending)).root.module)) {
        return (await this.#planner()).plan(() => EMPTY_STATE, request)
      }
      const state = await this.state()
      const source = await this.#stateBytes()
      if (!source || state.format === 'show-json') {
        const message = 'Terraform cannot plan from the output of `terraform show -json`.'
        throw new AzshiftError({code: 'state-not-plannable', message, remedy: PULL_STATE})
      }
      return (await this.#planner()).plan(() => jsonTextIn(source.bytes), request)
    })
  }

  /** The lock file that `init` made of the user's for this code; undefined if no such code has been planned. */
  plannedLock(tree: ModuleTree): string | undefined {
    return this.#openPlanner?.lockFor(tree)
  }

  /** The secrets in the state, the variables and the environment, for hiding them wherever they turn up. */
  secrets(): Promise<Secrets> {
    return this.#once('secrets', async () => {
      const {inputSecrets} = await import('./planner.js')
      await this.unit()
      const secrets = await inputSecrets(this, this.#openUnit?.secrets)
      const source = await this.#stateBytes()
      return source && (await this.stateIfAny())
        ? secrets.addState(JSON.parse(jsonTextIn(source.bytes)) as Json)
        : secrets
    })
  }

  async close(): Promise<void> {
    this.#closing.abort()
    await this.#results.get('planner')?.catch(() => undefined)
    await this.#openPlanner?.close()
    await this.#openUnit?.close()
  }

  /** A dependency's outputs, as its state has them. */
  #outputsOf(dir: string): Promise<JsonObject> {
    const dependents = [...this.dependents, realpathSync.native(this.dir)]
    if (dependents.includes(dir)) {
      const message = 'This unit is among its own dependencies.'
      throw new AzshiftError({code: 'terragrunt-failed', message, remedy: 'Break the cycle.', place: {file: dir}})
    }
    const {terraform, installTerraform, env, progress, signal} = this.options
    const known = this.options.dependencyOutputs ?? this.#outputs
    const read = async (): Promise<JsonObject> => {
      const options = {dir, terraform, installTerraform, env, progress, signal, dependencyOutputs: known}
      const root = new Root(options, undefined, dependents)
      const source = await root.#stateBytes().finally(() => root.close())
      return source ? outputsIn(source) : {}
    }
    const outputs = known.get(dir) ?? read()
    known.set(dir, outputs)
    return outputs
  }

  #load(pending: readonly FileEdit[], dataDir: string): Promise<ModuleTree> {
    return this.#once(`config ${dataDir} ${fingerprint(pending)}`, async () => {
      const {loadModuleTree} = await import('../../config/load.js')
      return loadModuleTree(this.dir, {pending: [...pending], dataDir, unit: await this.unit(pending)})
    })
  }

  #planner(): Promise<Planner> {
    return this.#once('planner', async () => (this.#openPlanner = await this.#newPlanner()))
  }

  async #newPlanner(): Promise<Planner> {
    const {Planner} = await import('./planner.js')
    return Planner.open(this, this.#runner, await this.#encrypted())
  }

  async #encrypted(): Promise<boolean> {
    if (this.sealing) return false
    const unit = await this.unit()
    if (this.#runner.env.TF_ENCRYPTION || unit?.env.TF_ENCRYPTION) return true
    return (unit !== undefined || mayConfigureState(this.dir)) && declaresEncryption((await this.config()).root.module)
  }

  #stateBytes(): Promise<StateBytes | undefined> {
    return this.#once('state bytes', async () => {
      const path = this.options.state ?? (await this.#localStatePath())
      if (path === undefined) {
        const bytes = await (await this.#planner()).pullFromBackend()
        return bytes && {name: "the backend's state", bytes}
      }
      if (this.options.state === undefined && !existsSync(path)) return undefined
      if (path !== '-') refuseIfLocked(path)
      const stored = await readDocument(path, {noun: 'state', remedy: PULL_STATE})
      const sealed = isEncrypted(stored) && (await this.#encrypted())
      const bytes = sealed ? await (await this.#planner()).decrypt(stored) : stored
      return bytes && {name: documentName(path), bytes}
    })
  }

  async #localStatePath(workspace?: string): Promise<string | undefined> {
    const {dir, dataDir, options} = this
    const unit = await this.unit()
    const module = unit || mayConfigureState(dir) ? (await this.config()).root.module : undefined
    const place = {dir, dataDir, options, module, workspace: workspace ?? (await this.workspace())}
    if (!unit) return localStatePath(place)
    // Terragrunt has just told the settings, so an older record of them in its cache does not count.
    const backendConfig = [...unit.backendConfig, ...(options.backendConfig ?? [])]
    return localStatePath({...place, dir: this.#workingDir, dataDir: undefined, options: {...options, backendConfig}})
  }

  #once<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.#results.get(key) as Promise<Result> | undefined) ?? work()
    this.#results.set(key, result)
    return result
  }
}
