import {join} from 'node:path'

import type {ModuleTree} from '../../config/module-tree.js'
import {AzshiftError, type Diagnostic} from '../../model/diagnostic.js'
import {combineEdits, type FileEdit} from '../../model/files/file-edit.js'
import {fileError} from '../../model/files/file-error.js'
import {textIfAny} from '../../model/files/text-if-any.js'
import {environmentWith} from '../../model/run/environment.js'
import {SILENT} from '../../model/run/progress.js'
import {FAILED_PLAN, type Plan} from '../../plan/plan.js'
import {parsePlan} from '../../plan/read.js'
import {Secrets} from '../../plan/secrets.js'
import type {Binary} from '../../terraform/binary.js'
import {LOCK_FILE, lockedProviders, lockedVersions} from '../../terraform/lock-file.js'
import {PrivateCopy} from '../../terraform/private-copy.js'
import type {Environment, Runner} from '../../terraform/process.js'
import {Session, type SessionSettings} from '../../terraform/session.js'
import {unitConfigIn} from '../../terraform/terragrunt/folders.js'
import type {Unit} from '../../terraform/terragrunt/unit.js'
import {EarlyPlan, mayOverlap} from './early-plan.js'
import {lenientCalls} from './lenient-calls.js'
import type {RootOptions} from './options.js'
import type {PlanRequest} from './plan-request.js'
import {
  backendOf,
  initSignature,
  localModulePaths,
  requireCode,
  requiredProviders,
  suppressionOverrides,
} from './settings.js'
import {addInputSecrets, backendConfigs, varArgs} from './variables.js'

/** How a rehearsal keeps a root's plans from all that is real. */
export interface Sealing {
  /** The whole environment. */
  readonly env: Environment
  /** Made last, to each copy that Terraform reads. */
  edits(tree: ModuleTree): readonly FileEdit[]
}

/** What planning needs of a root module. */
export interface PlannedRoot {
  readonly dir: string
  readonly dataDir: string
  readonly options: RootOptions
  readonly sealing?: Sealing
  binary(): Promise<Binary>
  unit(): Promise<Unit | undefined>
  workspace(): Promise<string>
  config(pending?: readonly FileEdit[]): Promise<ModuleTree>
  secrets(): Promise<Secrets>
}

/** One root's private copy, and the Terraform runs in it. They take turns, but for an early plan, which has a second copy. */
export class Planner {
  readonly #root: PlannedRoot
  readonly #copy: PrivateCopy
  readonly #session: Session
  readonly #settings: SessionSettings
  /** What the last `init` was run for; undefined until the copy has a state of its own. */
  #signature: string | undefined
  /** The copy's lock file after each `init`, by what that was run for. */
  readonly #locks = new Map<string, string | undefined>()
  #early: EarlyPlan | undefined
  #lastTurn: Promise<unknown> = Promise.resolve()

  private constructor(root: PlannedRoot, copy: PrivateCopy, settings: SessionSettings) {
    this.#root = root
    this.#copy = copy
    this.#session = new Session(copy, settings)
    this.#settings = settings
  }

  static async open(root: PlannedRoot, runner: Runner, encrypted: boolean): Promise<Planner> {
    const unit = await root.unit()
    const settings = {
      binary: await root.binary(),
      runner: {...runner, env: {...runner.env, ...unit?.env}},
      rootDir: root.dir,
      userDataDir: root.dataDir,
      workspace: await root.workspace(),
      varArgs: varArgs(root.options, root.dir),
      backendConfig: [...(unit?.backendConfig ?? []), ...backendConfigs(root.options, root.dir)],
      encrypted,
      progress: root.options.progress ?? SILENT,
      scrub: async () => (await inputSecrets(root)).scrub,
    }
    const copy = inCopy(() => new PrivateCopy(root.dir, root.dataDir, unit))
    return new Planner(root, copy, settings)
  }

  get warnings(): readonly Diagnostic[] {
    return this.#session.warnings
  }

  pullFromBackend(): Promise<Uint8Array | undefined> {
    return this.#inTurn(async () => {
      this.#stage(await this.#root.config(), [])
      return this.#session.pullFromBackend()
    })
  }

  workspaces(): Promise<string[]> {
    return this.#inTurn(async () => {
      this.#stage(await this.#root.config(), [])
      return this.#session.workspaces()
    })
  }

  decrypt(stored: Uint8Array): Promise<Uint8Array | undefined> {
    return this.#inTurn(async () => {
      const tree = await this.#root.config()
      this.#stage(tree, [])
      await this.#session.isolate(stored, 'as-stored', requiredProviders(tree))
      this.#signature = initSignature(tree)
      return this.#session.pull()
    })
  }

  /** Fetches the modules that the user's `init` has not. Returns the data folder that then holds them all. */
  installModules(tree: ModuleTree, pending: readonly FileEdit[]): Promise<string> {
    return this.#inTurn(async () => {
      for (let edits = pending; ;) {
        this.#stage(tree, edits)
        try {
          await this.#session.installModules()
          return this.#copy.dataDir
        } catch (error) {
          const lenient =
            error instanceof AzshiftError ? lenientCalls(await this.#root.config(edits), error.diagnostics) : []
          if (lenient.length === 0) throw error
          edits = combineEdits(edits, lenient)
        }
      }
    })
  }

  plan(state: () => string, request: PlanRequest): Promise<Plan> {
    const announce = (): void => this.#settings.progress.step(planTitle(request))
    return this.#inTurn(async () => {
      const isUnderWay = this.#early?.serves(request)
      if (isUnderWay) announce()
      const early = isUnderWay ? await this.#early?.result() : undefined
      await this.#stopEarly()
      if (early) return early

      const tree = await this.#root.config(request.pending)
      this.#stage(tree, editsFor(tree, request))
      await this.#prepare(tree, state)
      this.#locks.set(initSignature(tree), textIfAny(join(this.#copy.dir, LOCK_FILE)))
      this.#early = await this.#startEarly(tree, request)

      if (!isUnderWay) announce()
      const plan = await this.#planIn(this.#session, tree, request)
      if (plan.status !== 'complete') await this.#stopEarly()
      return plan
    })
  }

  lockFor(tree: ModuleTree): string | undefined {
    return this.#locks.get(initSignature(tree))
  }

  async close(): Promise<void> {
    await this.#lastTurn
    await this.#stopEarly()
    this.#copy.remove()
  }

  async #planIn(session: Session, tree: ModuleTree, {unsuppressed, generateConfig}: PlanRequest): Promise<Plan> {
    const env = {...inputsOf(tree), ...(unsuppressed && {ARM_IGNORE_NO_OP_CHANGES: 'false'})}
    const {ok, json, errors} = await session.plan(env, generateConfig)
    const run = {product: this.#settings.binary.product, providers: lockedVersions(this.#copy.dir)}
    const plan = json ? parsePlan(json, 'the output of terraform show') : FAILED_PLAN
    if (ok) return {...plan, run}
    const {scrub} = (await this.#root.secrets()).addPlan(plan)
    return {...plan, run, status: 'failed', errors: session.diagnose(errors, scrub)}
  }

  async #startEarly(tree: ModuleTree, {pending, likelyNext}: PlanRequest): Promise<EarlyPlan | undefined> {
    const root = this.#root
    // A rehearsal's plans wait for no network.
    if (root.sealing || root.options.plansInTurn) return undefined
    const likely = mayOverlap(lockedProviders(this.#copy.dir), this.#settings.runner.env) && (await likelyNext?.())
    if (!likely) return undefined
    const request = {...likely, pending}
    const unit = await root.unit()
    return new EarlyPlan(request, async (stop) => {
      const copy = new PrivateCopy(root.dir, this.#copy, unit)
      try {
        this.#stage(tree, editsFor(tree, request), copy)
        return await this.#planIn(this.#session.beside(copy, stop), tree, request)
      } finally {
        copy.remove()
      }
    })
  }

  async #stopEarly(): Promise<void> {
    await this.#early?.stop()
    this.#early = undefined
  }

  async #prepare(tree: ModuleTree, state: () => string): Promise<void> {
    const signature = initSignature(tree)
    if (this.#signature === undefined) {
      await this.#session.isolate(
        state(),
        this.#settings.encrypted ? 'to-encrypt' : 'as-stored',
        requiredProviders(tree),
      )
    } else if (this.#signature !== signature) {
      await this.#session.initialise(requiredProviders(tree))
    }
    this.#signature = signature
    const warning = wrapperWarning(tree)
    if (warning && !this.warnings.some(({code}) => code === warning.code)) this.#session.warnings.push(warning)
  }

  #stage(tree: ModuleTree, edits: readonly FileEdit[], copy = this.#copy): void {
    requireCode(tree)
    const sealed = [...edits, ...(this.#root.sealing?.edits(tree) ?? [])]
    inCopy(() => copy.stage(localModulePaths(tree), sealed, tree.root.module.unit?.generated))
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.#lastTurn.then(work).catch((error: unknown) => {
      throw copyError(error)
    })
    this.#lastTurn = turn.catch(() => undefined)
    return turn
  }
}

function editsFor(tree: ModuleTree, {pending = [], additions = [], unsuppressed}: PlanRequest): FileEdit[] {
  return [...pending, ...additions, ...(unsuppressed ? suppressionOverrides(tree) : [])]
}

/** A pending edit may have changed a unit's inputs since the session began. */
function inputsOf({root}: ModuleTree): Environment {
  return Object.fromEntries(Object.entries(root.module.unit?.env ?? {}).filter(([name]) => name.startsWith('TF_VAR_')))
}

function planTitle({unsuppressed, generateConfig}: PlanRequest): string {
  if (generateConfig) return 'Planning, to read the live bodies'
  return unsuppressed ? 'Planning again, to see each body whole' : 'Planning'
}

function copyError(error: unknown): unknown {
  return fileError(error, 'make a private copy to plan on', (error as NodeJS.ErrnoException).path ?? '')
}

function inCopy<Result>(work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw copyError(error)
  }
}

export async function inputSecrets(root: PlannedRoot, secrets = new Secrets()): Promise<Secrets> {
  addInputSecrets(secrets, (await root.config()).root.module, root.options, environmentWith(root.options.env))
  return secrets
}

function wrapperWarning({root: {module}}: ModuleTree): Diagnostic | undefined {
  const hosted = ['cloud', 'remote'].includes(backendOf(module)?.type ?? '')
  if (!hosted && (module.unit || unitConfigIn(module.dir) === undefined)) return undefined
  return {
    severity: 'warning',
    code: 'planned-locally',
    message: `The plan ran here, without the variables that ${hosted ? 'HCP Terraform' : 'Terragrunt'} supplies.`,
    remedy: hosted ? 'Pass them with --var-file, or save a plan there and use --plan.' : 'Put terragrunt on PATH.',
  }
}
