import {existsSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {readInstalled} from '../../config/installed-modules.js'
import {loadModuleTree} from '../../config/load.js'
import type {ModuleTree} from '../../config/module-tree.js'
import type {Emulator} from '../../emulator/emulator.js'
import {providerEnv} from '../../emulator/provider-env.js'
import {AzshiftError, type Diagnostic, type Place} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {isWithin} from '../../model/files/is-within.js'
import {textIfAny} from '../../model/files/text-if-any.js'
import {SILENT} from '../../model/run/progress.js'
import {seal, type Sealed, type SealOptions} from '../../rehearse/seal/index.js'
import {settingsKeptBy} from '../../rehearse/seal/providers.js'
import {errorsInText} from '../../terraform/failure.js'
import {LOCK_FILE, lockedProviders, lockedVersions} from '../../terraform/lock-file.js'
import {followPlanLog} from '../../terraform/plan-log.js'
import {PrivateCopy} from '../../terraform/private-copy.js'
import {type Environment, run} from '../../terraform/process.js'
import {Session} from '../../terraform/session.js'
import type {RootOptions} from '../root/options.js'
import {inputSecrets} from '../root/planner.js'
import {Root} from '../root/root.js'
import {hasMissingModules, localModulePaths, requireCode} from '../root/settings.js'
import {EMPTY_STATE} from '../root/state.js'
import {varArgs} from '../root/variables.js'
import {installingEnv, sealedEnv} from './environment.js'

export interface TerraformRun {
  /** The instances that it planned to make, update or delete. */
  readonly changed: readonly string[]
  readonly errors: readonly Diagnostic[]
  /** The same as Terraform gave them. May hold secrets. */
  readonly texts: readonly string[]
}

/** A sealed copy of one root, with a state of its own. It is the only place where azshift applies. */
export class Stage {
  readonly #user: Environment
  readonly #given: Root
  /** Holds the modules that are downloaded. Terraform only fetches there. */
  readonly #sources: PrivateCopy
  readonly #copy: PrivateCopy
  readonly #roots: Root[] = []
  #session: Session | undefined
  #env: Environment = {}

  constructor(
    private readonly options: RootOptions,
    private readonly emulator: Emulator,
  ) {
    this.#user = {...process.env, ...options.env}
    this.#given = new Root(options, {env: installingEnv(this.#user), edits: () => []})
    this.#sources = new PrivateCopy(this.#given.dir, this.#given.dataDir)
    this.#copy = new PrivateCopy(this.#given.dir, this.#given.dataDir)
  }

  get state(): string {
    return readFileSync(this.#stateFile, 'utf8')
  }

  set state(text: string) {
    writeFileSync(this.#stateFile, text)
  }

  /** The user's code, with these edits. */
  tree(pending: readonly FileEdit[] = []): Promise<ModuleTree> {
    return loadModuleTree(this.#given.dir, {pending, dataDir: this.#sources.dataDir})
  }

  /** The same, but a place in a downloaded module is where `terraform get` would put it for the user. */
  inUsersTerms<Item extends {readonly place?: Place}>(item: Item): Item {
    return item.place ? {...item, place: {...item.place, file: this.#sources.unmask(item.place.file)}} : item
  }

  /** Installs all that the old code and the new need. Nothing after this has a way to the network. */
  async prepare(): Promise<Sealed> {
    const known = requireCode(await this.tree())
    if (hasMissingModules(known)) {
      this.#sources.stage(localModulePaths(known), [])
      await (await this.#sessionIn(this.#sources)).installModules()
    }
    const sealed = await this.show([])
    this.#session = await this.#sessionIn(this.#copy)
    await this.#session.isolate(EMPTY_STATE, 'as-stored')
    await this.#refuseLeaks()
    const {scratchDir, dir, dataDir} = this.#copy
    symlinkSync(join(dataDir, 'providers'), join(scratchDir, 'providers'))
    this.#env = {
      ...sealedEnv(this.emulator, scratchDir, this.#user, sealed.inputs),
      ...providerEnv(lockedVersions(dir).azurerm ?? ''),
    }
    return sealed
  }

  /** Puts the user's code, with these edits, in the copy. */
  async show(pending: readonly FileEdit[], options?: SealOptions): Promise<Sealed> {
    const tree = await this.tree(pending)
    const sealed = seal(tree, options)
    this.#copy.stage(localModulePaths(tree), [...pending, ...sealed.edits, ...withoutTests(tree)])
    return sealed
  }

  /** The root with the state as it is now, for the steps that only plan. */
  root(): Root {
    const {scratchDir, dir} = this.#copy
    const state = join(scratchDir, `planned-${this.#roots.length}.tfstate`)
    writeFileSync(state, this.state)
    const lock = {
      path: join(realpathSync.native(this.#given.dir), LOCK_FILE),
      before: undefined,
      after: textIfAny(join(dir, LOCK_FILE)),
    }
    const root = new Root(
      {...this.options, state, progress: {...SILENT, update: (detail) => this.options.progress?.update(detail)}},
      {
        env: {
          ...this.#env,
          TF_DATA_DIR: this.#sources.dataDir,
          TF_CLI_ARGS_init: `-plugin-dir="${join(scratchDir, 'providers')}"`,
        },
        edits: (tree) => [...seal(tree, {keepsImports: true}).edits, ...withoutTests(tree), lock],
      },
    )
    this.#roots.push(root)
    return root
  }

  async terraform(command: 'apply' | 'destroy' | 'plan'): Promise<TerraformRun> {
    const {options} = this
    const log = followPlanLog(options.progress ?? SILENT)
    const args = [command, '-json', '-input=false', '-parallelism=32', ...(command === 'plan' ? [] : ['-auto-approve'])]
    const runner = {env: this.#env, usage: this.#given.usage, signal: options.signal}
    const call = {cwd: this.#copy.dir, onLine: log.onLine}
    const {ok, stderr} = await run(
      runner,
      (await this.#given.binary()).path,
      [...args, ...varArgs(options, this.#given.dir)],
      call,
    )
    if (ok) return {changed: log.changed, errors: [], texts: []}
    const failures = log.errors.length > 0 ? log.errors : errorsInText(stderr)
    const {scrub} = (await inputSecrets(this.#given)).addState(JSON.parse(this.state))
    return {
      changed: log.changed,
      errors: this.#session?.diagnose(failures, scrub) ?? [],
      texts: failures.map(({text}) => text),
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#given, ...this.#roots].map((root) => root.close()))
    this.#copy.remove()
    this.#sources.remove()
  }

  get #stateFile(): string {
    return join(this.#copy.scratchDir, 'terraform.tfstate')
  }

  async #sessionIn(copy: PrivateCopy): Promise<Session> {
    const root = this.#given
    return new Session(copy, {
      binary: await root.binary(),
      runner: {env: installingEnv(this.#user), usage: root.usage, signal: this.options.signal},
      rootDir: root.dir,
      userDataDir: root.dataDir,
      workspace: 'default',
      varArgs: varArgs(this.options, root.dir),
      backendConfig: [],
      encrypted: false,
      progress: SILENT,
      scrub: async () => (await inputSecrets(root)).scrub,
    })
  }

  /** The seal is azshift's reading of the code. This is Terraform's: what it installed, and where it found each module. */
  async #refuseLeaks(): Promise<void> {
    const {dir, dataDir, scratchDir} = this.#copy
    const strays = [...(await readInstalled(dataDir))].filter(
      ([, module]) => !isWithin(scratchDir, realpathSync.native(module.dir)),
    )
    const leaks = [
      ...lockedProviders(dir).flatMap(({source}) => (settingsKeptBy(source) ? [] : `the provider ${source}`)),
      ...strays.map(([key]) => `module "${key}" from outside the copy`),
    ]
    if (leaks.length === 0) return
    const remedy = 'Rehearse a copy without it.'
    throw new AzshiftError({code: 'not-sealable', message: `Terraform would still run ${leaks.join(' and ')}.`, remedy})
  }
}

/** `init` would install the providers and modules that a root's tests name. */
function withoutTests({root: {module}}: ModuleTree): FileEdit[] {
  return [module.dir, join(module.dir, 'tests')]
    .filter((dir) => existsSync(`${dir}/`))
    .flatMap((dir) => readdirSync(dir).map((name) => join(dir, name)))
    .filter((path) => /\.(tf|tofu)test\.(hcl|json)$/.test(path))
    .map((path) => ({path, before: undefined, after: undefined}))
}
