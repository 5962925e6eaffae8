import {accessSync, constants} from 'node:fs'
import {dirname} from 'node:path'

import {awaitsDecision} from '../../convert/outcome.js'
import {refuseUnfinished} from '../../edits/journal.js'
import {targetsOf} from '../../edits/target.js'
import {recoverEdits} from '../../edits/write.js'
import {type Diagnostic, distinctDiagnostics} from '../../model/diagnostic.js'
import {combineEdits, type FileEdit} from '../../model/files/file-edit.js'
import {tryingTo} from '../../model/files/file-error.js'
import {diagnose} from '../../model/run/diagnose.js'
import {type Outcome, worstOutcome} from '../../model/run/outcome.js'
import type {ConvertResult} from '../convert/convert.js'
import {hasMissingModules} from '../root/settings.js'
import type {Records, Work} from './records.js'
import type {RootResult, StepName} from './result.js'
import type {BatchRoot} from './selection.js'
import {inWorkspace, type OpenState, openStates, refuseIfNoCode, type Tooling} from './states.js'
import {STEPS, type StepSettings} from './steps.js'

/** What all the roots of a run share. */
export interface Task {
  readonly step: StepName
  readonly settings: StepSettings
  /** Whether it may change files, and so undo what a killed run left. */
  readonly writes: boolean
  /** Where to look for an earlier result. */
  readonly earlier: Records | undefined
  /** Where to leave this one. */
  readonly records: Records | undefined
}

/** The edits that are worked out for a whole group at once. */
export type GroupEdits = Pick<ConvertResult, 'diagnostics' | 'edits' | 'stayed'>

const NO_STATE_WAY = 'Give its workspaces or its state in the config, or exclude it.\n--step convert needs no state.'

/** One root's way through a run. Whatever goes wrong stays here, and takes the root's edits with it. */
export class Member {
  states: readonly OpenState[] = []
  /** Its own, and those to the modules that it calls. Empty unless it got through. */
  edits: readonly FileEdit[] = []
  tooling: Tooling = {}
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
    const {step, writes} = this.task
    this.tooling = tooling
    return this.attempt(async () => {
      for (const dir of [this.root.dir, ...this.root.modules]) {
        if (writes) this.note(await recoverEdits(dir))
        else if (step !== 'scan') refuseUnfinished(dir)
      }
      this.states = await openStates(this.root, tooling)
      if (this.root.isTerragrunt && (await isIdle(this.states))) {
        const summary = 'nothing to migrate: no state, and no Azure resource'
        this.#work = {
          edits: [],
          workspaces: this.states.map(({workspace}) => ({workspace, outcome: 'done', summary, diagnostics: []})),
        }
        return this.close()
      }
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
      if (this.#work) return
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

  /** A unit is planned with the outputs that its dependencies have now. Their own verdicts say whether those will stay. */
  heed(group: readonly Member[]): void {
    if (this.isStopped || this.task.step !== 'migrate') return
    for (const other of group.filter(({root}) => this.root.dependencies.includes(root.dir))) {
      const accepted = (other.#work?.workspaces ?? []).flatMap((workspace) => workspace.accepted ?? [])
      if (!accepted.some(({code}) => code === 'output-changed')) continue
      const message = `An output of ${other.root.name} will change, and this unit was planned with its present value.`
      const remedy = `Apply ${other.root.name} first, and run azshift verify here before you apply this unit.`
      this.note([{severity: 'error', code: 'dependency-changes', message, remedy}])
      this.#outcomes.push('needs-decision')
    }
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
    this.#stopped = codes.has('no-state') || codes.has('terragrunt-missing') ? 'not-checked' : 'failed'
    this.#outcomes.push(this.#stopped === 'failed' ? 'failed' : 'needs-decision')
    this.note(codes.has('no-state') ? diagnostics.map((each) => ({...each, remedy: NO_STATE_WAY})) : diagnostics)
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
    if (own.some(awaitsDecision) || notes.some(({code}) => code === 'azurerm-guessed' || code === 'unit-edit-needed')) {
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

/** A unit that was never applied, and whose code has nothing of Azure. In a tree of units that is no gap. */
async function isIdle(states: readonly OpenState[]): Promise<boolean> {
  for (const {root, settings} of states) {
    if (settings.plan !== undefined || (await root.stateIfAny())) return false
    const tree = await root.config()
    const types = tree.nodes.flatMap(({module}) => [...module.resources.values()].map(({type}) => type))
    if (hasMissingModules(tree) || types.some((type) => /^az(api|urerm)_/.test(type))) return false
  }
  return true
}

/** The conversion does not say which root these are for, and the root's own step tells it better. */
const OF_ANY_ROOT = new Set(['imports-owed', 'module-not-installed'])

/** Found out now, this stops one root. Found out in the writing, it would stop its whole group. */
function refuseUnwritable(edits: readonly FileEdit[]): void {
  for (const folder of new Set(targetsOf(edits).map(({path}) => dirname(path)))) {
    tryingTo('write to the folder', folder, () => accessSync(folder, constants.W_OK))
  }
}
