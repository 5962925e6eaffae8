import {accessSync, constants} from 'node:fs'
import {dirname} from 'node:path'

import {awaitsDecision} from '../../convert/outcome.js'
import {targetsOf} from '../../edits/target.js'
import {recoverEdits} from '../../edits/write.js'
import {type Diagnostic, distinctDiagnostics} from '../../model/diagnostic.js'
import type {DiagnosticCode} from '../../model/diagnostic-codes.js'
import {combineEdits, type FileEdit} from '../../model/files/file-edit.js'
import {tryingTo} from '../../model/files/file-error.js'
import {diagnose} from '../../model/run/diagnose.js'
import {type Outcome, worstOutcome} from '../../model/run/outcome.js'
import type {ConvertResult} from '../convert/convert.js'
import type {Records, Work} from './records.js'
import type {RootResult, StepName} from './result.js'
import type {BatchRoot} from './selection.js'
import {inWorkspace, type OpenState, openStates, refuseIfNoCode, type Tooling} from './states.js'
import {STEPS, type StepSettings} from './steps.js'

/** What all the roots of a run share. */
export interface Task {
  readonly step: StepName
  readonly settings: StepSettings
  /** Where to look for an earlier result. */
  readonly earlier: Records | undefined
  /** Where to leave this one. */
  readonly records: Records | undefined
}

/** The edits that are worked out for a whole group at once. */
export type GroupEdits = Pick<ConvertResult, 'diagnostics' | 'edits' | 'stayed'>

const TERRAGRUNT_WAY =
  'Terragrunt supplies its code, backend or inputs, so azshift cannot plan it. In the config, give it a state for ' +
  '--step scan or --step generate --offline, or a saved plan for --step verify.'

const NO_STATE_WAY = 'Give its workspaces or its state in the config, or exclude it.\n--step convert needs no state.'

/** One root's way through a run. Whatever goes wrong stays here, and takes the root's edits with it. */
export class Member {
  states: readonly OpenState[] = []
  /** Its own, and those to the modules that it calls. Empty unless it got through. */
  edits: readonly FileEdit[] = []
  #diagnostics: Diagnostic[] = []
  #outcomes: Outcome[] = []
  #work: Work | undefined
  #resumed = false
  #stopped: 'failed' | 'not-checked' | undefined

  constructor(
    readonly root: BatchRoot,
    private readonly task: Task,
  ) {}

  get isStopped(): boolean {
    return this.#stopped !== undefined
  }

  get outcome(): Outcome {
    return worstOutcome([...this.#outcomes, ...(this.#work?.workspaces ?? []).map(({outcome}) => outcome)])
  }

  /** Reads its code and every one of its states. */
  read(tooling: Tooling): Promise<void> {
    const {step} = this.task
    return this.attempt(async () => {
      this.note(await recoverEdits(this.root.dir))
      this.states = await openStates(this.root, tooling)
      for (const state of this.states) {
        if (step === 'verify' && state.settings.plan) continue
        if (step !== 'scan') refuseIfNoCode(this.root)
        if (step !== 'scan') await state.root.config()
        await inWorkspace(state, ({root}) => (step === 'convert' ? root.stateIfAny() : root.state()))
      }
    })
  }

  run(shared: GroupEdits | undefined): Promise<void> {
    const {root, states, task} = this
    return this.attempt(async () => {
      const pending = shared ? this.#shareOf(shared) : []
      const recalled = await task.earlier?.recall(root, states, pending)
      const work = recalled ?? (await STEPS[task.step](states, pending, task.settings))
      this.#work = work
      this.#resumed = recalled !== undefined
      if (this.outcome === 'unsafe') return task.records?.forget(root)

      const edits = combineEdits(pending, work.edits)
      if (task.records) refuseUnwritable(edits)
      if (this.outcome === 'done' && !recalled) await task.records?.save(root, states, pending, work)
      this.edits = edits
    })
  }

  async attempt(work: () => Promise<void>): Promise<void> {
    if (this.isStopped) return
    try {
      await work()
    } catch (error) {
      this.stop(error)
    }
  }

  stop(error: unknown): void {
    const diagnostics = diagnose(error)
    const codes = new Set(diagnostics.map(({code}) => code))
    if (codes.has('interrupted')) throw error
    const wanting: DiagnosticCode[] = this.root.isTerragrunt
      ? ['no-code', 'no-state', 'variable-missing']
      : ['no-state']
    const remedy = this.root.isTerragrunt ? TERRAGRUNT_WAY : NO_STATE_WAY
    this.#stopped = wanting.some((code) => codes.has(code)) ? 'not-checked' : 'failed'
    this.#outcomes.push(this.#stopped === 'failed' ? 'failed' : 'needs-decision')
    this.note(this.#stopped === 'failed' ? diagnostics : diagnostics.map((each) => ({...each, remedy})))
    this.edits = []
  }

  note(diagnostics: readonly Diagnostic[]): void {
    this.#diagnostics = this.#diagnostics.concat(diagnostics)
  }

  async close(): Promise<void> {
    await Promise.all(this.states.map(({root}) => root.close()))
    // Each holds its plans, and a group may have hundreds of roots.
    this.states = []
  }

  result(): RootResult {
    return {
      root: this.root.name,
      outcome: this.outcome,
      checked: this.#stopped !== 'not-checked',
      resumed: this.#resumed,
      edited: this.edits.map(({path}) => path),
      workspaces: this.#work?.workspaces ?? [],
      diagnostics: distinctDiagnostics(this.#diagnostics),
    }
  }

  /** Takes from its group's edits what falls in its own folder and its modules'. */
  #shareOf({edits, stayed, diagnostics}: GroupEdits): FileEdit[] {
    const dirs = new Set([this.root.dir, ...this.root.modules])
    const isOwn = (file: string | undefined): boolean => file === undefined || dirs.has(dirname(file)) || dirs.has(file)
    const own = stayed.filter(({place}) => isOwn(place.file))
    const notes = diagnostics.filter(({place, code}) => isOwn(place?.file) && !OF_ANY_ROOT.has(code))
    if (own.some(awaitsDecision) || notes.some(({code}) => code === 'azurerm-guessed')) {
      this.#outcomes.push('needs-decision')
    }
    this.note(notes)
    this.note(
      own.map(({address, code, reason, place}) => {
        const severity = awaitsDecision({code}) ? 'error' : 'note'
        return {severity, code: 'stays', message: `It stays on azurerm. ${reason}`, address, place}
      }),
    )
    return edits.filter(({path}) => isOwn(path))
  }
}

/** The conversion does not say which root these are for, and the root's own step tells it better. */
const OF_ANY_ROOT = new Set(['imports-owed', 'module-not-installed'])

/** Found out now, this stops one root. Found out in the writing, it would stop its whole group. */
function refuseUnwritable(edits: readonly FileEdit[]): void {
  for (const folder of new Set(targetsOf(edits).map(({path}) => dirname(path)))) {
    tryingTo('write to the folder', folder, () => accessSync(folder, constants.W_OK))
  }
}
