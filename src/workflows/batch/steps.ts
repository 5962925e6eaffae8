import {combineEdits, type FileEdit} from '../../model/files/file-edit.js'
import type {FinishSettings} from '../finish/finish.js'
import {generateIn} from '../generate/generate.js'
import type {GenerateInOptions} from '../generate/settings.js'
import {type MigrateSettings, verifyOn} from '../migrate.js'
import {withLockUpdated} from '../root/lock.js'
import type {RootOptions} from '../root/options.js'
import {scanIn} from '../scan.js'
import {verifyIn} from '../verify/verify.js'
import type {Work} from './records.js'
import type {StepName} from './result.js'
import {inWorkspace, type OpenState} from './states.js'
import {generateSummary, migrateSummary, scanSummary, type Summary, verifySummary} from './summaries.js'

/** Those that hold for every root. A root's own `allow` beats this one, and its `accept` adds to this one. */
export interface StepSettings
  extends FinishSettings, Pick<RootOptions, 'sensitiveIds'>, Omit<MigrateSettings, 'baseline' | 'map'> {
  /** For the generate step: work from the state and the code alone. */
  readonly offline?: boolean
}

/** What a step does in one root, once its share of its group's edits is `pending`. */
type Step = (states: readonly OpenState[], pending: readonly FileEdit[], settings: StepSettings) => Promise<Work>

export const STEPS: Record<StepName, Step> = {
  scan: (states, _pending, settings) => inEach(states, async ({root}) => scanSummary(await scanIn(root, settings))),

  verify: (states, _pending, settings) =>
    inEach(states, async (state) => {
      const {allow = settings.allow, plan, unsuppressedPlan, baseline} = state.settings
      const accept = state.root.options.accept
      return verifySummary(await verifyIn(state.root, {accept, allow, plan, unsuppressedPlan, baseline}))
    }),

  async generate(states, pending, settings) {
    const work = await generateForEach(states, pending, (state) => {
      return {...generating(settings), offline: settings.offline, plan: state.settings.plan}
    })
    return withLock(states, pending, work)
  },

  async convert(states, pending, settings) {
    const deployed: OpenState[] = []
    for (const state of states) if (await state.root.stateIfAny()) deployed.push(state)
    const options = {...generating(settings), offline: true, onlyImports: true}
    const {edits, workspaces} = await generateForEach(deployed, pending, () => options)
    const unplanned = workspaces.map((each) => ({...each, summary: `not planned: ${each.summary}`}))
    return withLock(deployed, pending, {edits, workspaces: unplanned})
  },

  finish: (states) => inEach(states, async () => ({outcome: 'done', summary: 'has applied the move', diagnostics: []})),

  /** Each state adds its imports to one file, so none is graded until that file is whole. */
  async migrate(states, pending, settings) {
    const generated = await generateForEach(states, pending, () => generating(settings))
    const edits = combineEdits(pending, generated.edits)
    const {workspaces} = await inEach(states, async (state) => {
      const {allow = settings.allow, baseline} = state.settings
      const verdict = verifySummary(
        await verifyOn(state.root, edits, {accept: state.root.options.accept, allow, baseline}),
      )
      return migrateSummary(
        generated.workspaces.find((each) => each.workspace === state.workspace && each.state === state.name),
        verdict,
      )
    })
    return withLock(states, pending, {workspaces, edits: generated.edits})
  },
}

/** The states of a root share its lock file. Their results are in their order. */
async function withLock(states: readonly OpenState[], pending: readonly FileEdit[], work: Work): Promise<Work> {
  let {edits} = work
  const workspaces = []
  for (const [at, result] of work.workspaces.entries()) {
    const given = {edits: work.edits, diagnostics: result.diagnostics}
    const locked = states[at] ? await withLockUpdated(states[at].root, given, pending) : given
    edits = combineEdits(edits, locked.edits)
    workspaces.push({...result, diagnostics: locked.diagnostics})
  }
  return {workspaces, edits}
}

function generating({strategy, templates, secrets}: StepSettings): GenerateInOptions {
  return {strategy, templates, secrets}
}

async function inEach(states: readonly OpenState[], work: (state: OpenState) => Promise<Summary>): Promise<Work> {
  const workspaces = []
  for (const state of states) {
    const {workspace, name} = state
    workspaces.push({workspace, ...(name !== undefined && {state: name}), ...(await inWorkspace(state, work))})
  }
  return {workspaces, edits: []}
}

async function generateForEach(
  states: readonly OpenState[],
  pending: readonly FileEdit[],
  optionsFor: (state: OpenState) => GenerateInOptions,
): Promise<Work> {
  let edits: FileEdit[] = []
  const {workspaces} = await inEach(states, async (state) => {
    const options = {...optionsFor(state), map: state.settings.map, pending: combineEdits(pending, edits)}
    const result = await generateIn(state.root, options)
    edits = combineEdits(edits, result.edits)
    return generateSummary(result)
  })
  return {workspaces, edits}
}
