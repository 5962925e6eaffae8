import {dirname} from 'node:path'

import {Emulator} from '../../emulator/emulator.js'
import {AzshiftError, type Diagnostic} from '../../model/diagnostic.js'
import type {Json} from '../../model/json/json.js'
import type {Outcome} from '../../model/run/outcome.js'
import {handsOver} from '../../plan/counts.js'
import {isSecretName, type Secrets} from '../../plan/secrets.js'
import {type CloudDifference, plainTypes} from '../../rehearse/clouds.js'
import type {OldDeployment} from '../../rehearse/coverage.js'
import type {Sealed} from '../../rehearse/seal/index.js'
import {convertIn} from '../convert/convert.js'
import {generateOn, type MigrateSettings, type Proposal, proveIn} from '../migrate.js'
import type {RootOptions} from '../root/options.js'
import type {Remains} from './keep.js'
import {type Rehearsal, type RehearsalStep, STEPS} from './result.js'
import {Stage} from './stage.js'
import {type Faults, Steps} from './steps.js'

/** One root or example to rehearse, and how. */
export interface Script {
  readonly name: string
  readonly options: RootOptions
  readonly settings: MigrateSettings
  /** A module's conversion, which no state may shape. A root is converted with the state that it makes here. */
  readonly converted?: Proposal['convert']
}

export interface Rehearsed {
  readonly rehearsal: Rehearsal
  readonly outcome: Outcome
  readonly convert?: Proposal['convert']
  readonly deployed?: OldDeployment
  readonly plainTypes: readonly string[]
  readonly remains: Remains
}

export async function rehearseRoot(script: Script): Promise<Rehearsed> {
  const emulator = await Emulator.start()
  try {
    const stage = new Stage(script.options, emulator)
    return await new RehearsalRun(script, stage, emulator).run().finally(() => stage.close())
  } finally {
    await emulator.stop()
  }
}

/** One root, taken through the steps until one does not pass. */
class RehearsalRun {
  readonly #steps: Steps
  readonly #remains: Remains = {code: new Map(), files: new Map()}
  readonly #diagnostics: Diagnostic[] = []
  #step: RehearsalStep = 'prepare'
  #found: Partial<Rehearsal> = {}
  #learned: Partial<Rehearsed> = {}
  #secrets: Secrets | undefined

  constructor(
    private readonly script: Script,
    private readonly stage: Stage,
    private readonly emulator: Emulator,
  ) {
    this.#steps = new Steps(stage, emulator)
  }

  async run(): Promise<Rehearsed> {
    const status = await this.#perform().catch((error: unknown) => {
      if (!(error instanceof AzshiftError) || error.diagnostics[0]?.code === 'interrupted') throw error
      this.#diagnostics.push(...error.diagnostics)
      return this.#step === 'prepare' || this.#step === 'deploy' ? 'not-rehearsed' : 'failed'
    })
    const rehearsal: Rehearsal = {
      name: this.script.name,
      status,
      ...(status !== 'passed' && {stoppedAt: this.#step}),
      instances: 0,
      differences: [],
      cuts: [],
      ...this.#found,
      madeUp: this.#steps.madeUp.names.map(this.#secrets?.scrub ?? String),
      refusedHosts: [
        ...new Set(this.emulator.refusedHosts.map((target) => target.replace(/^\w+:\/\/([^/]*).*/, '$1'))),
      ].sort(),
      diagnostics: this.#diagnostics.map((one) => this.stage.inUsersTerms(one)),
    }
    const outcomes = {
      passed: this.#learned.outcome ?? 'done',
      failed: 'unsafe',
      'not-rehearsed': 'needs-decision',
    } as const
    return {plainTypes: [], ...this.#learned, rehearsal, outcome: outcomes[status], remains: this.#remains}
  }

  async #perform(): Promise<Rehearsal['status']> {
    const {stage, script} = this
    const steps = this.#steps
    const sealed = await this.#begin('prepare', () => stage.prepare())
    this.#found = {cuts: sealed.cuts.map((cut) => stage.inUsersTerms(cut))}
    await this.#keepCode('old', sealed)
    if (!(await this.#passes('deploy', () => steps.deploy()))) {
      return this.#unrehearsed('The old code does not deploy on the emulator.')
    }

    const {oldState: state} = steps
    const root = stage.root()
    this.#secrets = await root.secrets()
    this.#found = {
      ...this.#found,
      instances: state.instances.filter(
        ({address, provider}) => address.mode === 'managed' && provider.name === 'azurerm',
      ).length,
    }
    this.#learned = {
      plainTypes: plainTypes(this.emulator.store.snapshot(), steps.madeUp.ids),
      deployed: {tree: await stage.tree(), state},
    }

    const {verify, edits, diagnostics, outcome} = await this.#begin('verify', async () => {
      const convert = script.converted ?? (await convertIn(root, script.settings))
      this.#learned = {...this.#learned, convert}
      const generate = await generateOn(root, convert.edits, script.settings)
      // A module's own warnings are given once, not for each example.
      return proveIn(
        root,
        {convert: script.converted ? {...convert, diagnostics: []} : convert, generate},
        script.settings,
      )
    })
    this.#found = {...this.#found, verify}
    this.#learned = {...this.#learned, outcome}
    this.#diagnostics.push(...diagnostics.filter(({code}) => code !== 'module-outside-root'))
    await this.#keepCode('new', await stage.show(edits, {keepsImports: true}))
    if (!verify.passed) return 'failed'
    if (!handsOver(verify.counts)) {
      return this.#unrehearsed('Nothing that it deploys moves to azapi.')
    }

    if (!(await this.#passes('apply', () => steps.apply(edits, verify)))) return 'failed'
    if (!script.converted) this.#excuseMissingRetries()
    const passed =
      (await this.#passes('settle', () => steps.settle(edits, verify))) &&
      (await this.#passes('tag', () => steps.tag(edits))) &&
      (await this.#passes('fresh', () => steps.fresh(edits))) &&
      (await this.#passes('destroy', () => steps.destroy(edits)))
    return passed ? 'passed' : 'failed'
  }

  #begin<Result>(step: RehearsalStep, work: () => Promise<Result>): Promise<Result> {
    this.#step = step
    this.script.options.progress?.step(STEPS[step])
    return work()
  }

  async #passes(step: RehearsalStep, work: () => Promise<Faults>): Promise<boolean> {
    const {errors = [], differences = [], gap} = await this.#begin(step, work)
    this.#diagnostics.push(...errors)
    if (gap) this.#diagnostics.push({severity: 'warning', code: 'not-rehearsed', message: gap})
    this.#found = {...this.#found, differences: differences.map((one) => this.#hidden(one))}
    if (step === 'deploy' || step === 'apply') {
      const side = step === 'deploy' ? 'old' : 'new'
      const cloud = this.emulator.store.snapshot().map(([, resource]) => resource)
      this.#remains.files
        .set(`${side}-state.json`, this.stage.state)
        .set(`${side}-cloud.json`, JSON.stringify(cloud, undefined, 2))
    }
    return errors.length + differences.length === 0
  }

  /** A root gets its retries from `finish`. Until then, a write that meets another fails, and a second apply passes. */
  #excuseMissingRetries(): void {
    if (!this.#learned.convert?.guards.length) return
    this.emulator.allowOverlappingWrites()
    const message = 'The code has no retries until azshift finish, so writes that meet were let through.'
    this.#diagnostics.push({
      severity: 'note',
      code: 'not-rehearsed',
      message,
      remedy: 'Pass --guards to rehearse with them.',
    })
  }

  #unrehearsed(message: string): 'not-rehearsed' {
    this.#diagnostics.unshift({severity: 'warning', code: 'not-rehearsed', message})
    return 'not-rehearsed'
  }

  #hidden(difference: CloudDifference): CloudDifference {
    const scrub = this.#secrets?.scrub ?? String
    const shown = (value: Json | undefined): Json | undefined => {
      const text = JSON.stringify(value)
      return value !== undefined && (isSecretName(difference.path) || scrub(text) !== text) ? '(sensitive)' : value
    }
    return {id: scrub(difference.id), path: difference.path, old: shown(difference.old), new: shown(difference.new)}
  }

  async #keepCode(side: string, {edits}: Sealed): Promise<void> {
    const {nodes} = await this.stage.tree()
    const own = new Set(nodes.flatMap(({module}) => (module.downloaded ? [] : module.dir)))
    this.#remains.code.set(
      side,
      edits.filter(({path}) => own.has(dirname(path))),
    )
  }
}
