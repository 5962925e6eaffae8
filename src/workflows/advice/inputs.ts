import type {Evaluation} from '../../config/evaluate/evaluation.js'
import type {InputChange} from '../../config/evaluate/steer.js'
import {CallEditor} from '../../config/inputs/call-editor.js'
import {interfaceFaults} from '../../config/inputs/call-faults.js'
import {type Rename, renameEdits, renamesIn} from '../../config/inputs/renames.js'
import {type Diagnostic, distinctDiagnostics} from '../../model/diagnostic.js'
import {combineEdits, type FileEdit} from '../../model/files/file-edit.js'
import {unlessRefused} from '../../model/run/unless-refused.js'
import {SensitiveIds} from '../../route/sensitive-ids.js'
import {runsPlans} from '../generate/draft.js'
import type {Blocks, FixedInputs} from '../generate/result.js'
import {decisionsOf} from '../generate/result.js'
import type {GenerateInOptions} from '../generate/settings.js'
import {callerOf} from '../root/callers.js'
import type {Root} from '../root/root.js'
import {evaluationOf} from './code.js'
import {decisionLeads, isPlanned, type Lead, type Standing, verdictLeads} from './standing.js'
import {AdviceTrials, inputName} from './trials.js'
import {reviewedIn, untested} from './verdict.js'

/** One input can bring the need for another to light, as a name does for the body that a replacement hid. */
const MOST_ROUNDS = 4

const NOTHING_FIXED: FixedInputs = {renamed: [], set: []}

const NO_INPUT = 'No input was found to keep it without harm. Change the module, or stay on its earlier release.'

type Drafting = (options: GenerateInOptions) => Promise<Blocks>

interface Attempt extends Standing {
  readonly blocks: Blocks
  /** To the module calls. */
  readonly edits: readonly FileEdit[]
}

const hasCallFaults = ({diagnostics}: Blocks) => diagnostics.some(({code}) => /^input-(missing|unknown)$/.test(code))

/** The blocks, with the inputs that they call for: tested and advised, or with `fixInputs` tested and written. */
export async function withInputs(
  root: Root,
  options: GenerateInOptions,
  draft: Drafting,
): Promise<Blocks & {inputs: FixedInputs}> {
  if (options.fixInputs) return fix(await Bench.open(root, options, draft))
  const blocks = await draft(options)
  const isAdvised = hasCallFaults(blocks) || decisionsOf(blocks).some(({input}) => input)
  const bench = isAdvised && runsPlans(options) ? await unlessRefused(Bench.open(root, options, draft)) : undefined
  if (!bench) return {...withDecisions(blocks, untested), inputs: NOTHING_FIXED}

  const {trials} = bench
  await trials.run(bench.editable(decisionLeads({decisions: decisionsOf(blocks)})))
  const faults = hasCallFaults(blocks) ? interfaceFaults(bench.original, isPlanned(trials.current)) : []
  return {
    ...withDecisions(blocks, (change) => trials.reviewed(change)),
    inputs: NOTHING_FIXED,
    diagnostics: distinctDiagnostics([...blocks.diagnostics, ...faults, ...trials.notes]),
  }
}

async function fix(bench: Bench): Promise<Blocks & {inputs: FixedInputs}> {
  const {trials, editor, renames} = bench
  const leads = () => [...decisionLeads(trials.current), ...verdictLeads(trials.current)]
  const isShared = await bench.isShared()
  const obstacle = (change: InputChange): string | undefined => {
    if (isShared) return 'other roots or units share this code, and the value belongs to one state'
    if (!editor.canEdit(change)) return 'azshift does not edit a call that is in JSON, overridden or downloaded'
    return editor.overrides(change) ? 'the call computes that value, and other states may need their own' : undefined
  }
  const isWritable = ({change}: Lead) => obstacle(change) === undefined
  for (let round = 0; round < MOST_ROUNDS; round++) {
    if (!(await trials.run(leads().filter(isWritable)))) break
  }
  const {blocks, edits} = trials.current
  const tested = isPlanned(trials.current)
  const inputs = {
    renamed: renames.map(({site, from, to}) => ({module: site.name, from, to, tested})),
    set: trials.taken.map((change) => ({...change, tested})),
  }
  const left = leads().filter((lead) => !isWritable(lead))
  await trials.run(bench.editable([...decisionLeads(trials.current), ...left]))
  const unwritten = left
    .filter(({change}) => trials.reviewed(change))
    .map((lead) => notWritten(lead, obstacle(lead.change)))
  return {
    ...withDecisions(blocks, (change) => trials.reviewed(change)),
    inputs: await bench.hidden(inputs),
    edits: combineEdits(edits, blocks.edits),
    diagnostics: distinctDiagnostics([...blocks.diagnostics, ...trials.notes, ...unwritten]),
  }
}

function notWritten({change, address}: Lead, why = ''): Diagnostic {
  const message = `${inputName(change)} was left as it is: ${why}.`
  const remedy = 'Change it where its value comes from. azshift verify gives the value.'
  return {severity: 'warning', code: 'input-not-written', message, remedy, address}
}

function withDecisions(blocks: Blocks, review: (change: InputChange) => InputChange | undefined): Blocks {
  const [replaced = [], doubtful = [], dropped = []] = [blocks.replaced, blocks.doubtful, blocks.dropped].map((list) =>
    list.map((decision) => {
      const reviewed = reviewedIn(decision, review)
      return decision.input && !reviewed.input ? {...reviewed, remedy: decision.remedy ?? NO_INPUT} : reviewed
    }),
  )
  return {...blocks, replaced, doubtful, dropped}
}

/** The root with its renamed inputs put right, which no plan runs without, and the trials on top of that. */
class Bench {
  private constructor(
    private readonly root: Root,
    readonly original: Evaluation,
    readonly renames: readonly Rename[],
    readonly editor: CallEditor,
    readonly trials: AdviceTrials<Attempt>,
  ) {}

  static async open(root: Root, given: GenerateInOptions, draft: Drafting): Promise<Bench> {
    // A saved plan tells nothing of code that has since been edited.
    const options = given.plan === undefined ? given : {...given, plan: undefined, offline: true}
    const {pending = []} = options
    const codeWith = async (edits: readonly FileEdit[]) => {
      const all = combineEdits(pending, edits)
      return evaluationOf(root, await (runsPlans(options) ? root.fullConfig(all) : root.config(all)))
    }
    const original = await codeWith([])
    const renames = renamesIn(original)
    const renamed = renameEdits(renames)
    const editor = new CallEditor(renames.length > 0 ? await codeWith(renamed) : original)

    const attempt = async (changes: readonly InputChange[]): Promise<Attempt> => {
      if (changes.length > 0) root.options.progress?.step('Testing the inputs')
      const edits = combineEdits(renamed, editor.edits(changes))
      const blocks = await draft({...options, pending: combineEdits(pending, edits), isVerifiedNext: true})
      const {accept, allow} = root.options
      const wasPlanned = blocks.plan !== undefined || blocks.diagnostics.some(({code}) => code === 'plan-failed')
      const all = combineEdits(pending, edits, blocks.edits)
      const {judgeIn} = await import('../verify/verify.js')
      const verdict = wasPlanned ? await judgeIn(root, {accept, allow, pending: all}) : undefined
      return {blocks, edits, verdict, decisions: decisionsOf(blocks)}
    }
    return new Bench(root, original, renames, editor, new AdviceTrials(await attempt([]), attempt))
  }

  editable(leads: readonly Lead[]): Lead[] {
    return leads.filter(({change}) => this.editor.canEdit(change))
  }

  async isShared(): Promise<boolean> {
    const {dir, unit} = this.original.tree.root.module
    return unit ? unit.dir !== dir : (await callerOf(this.root.dir)) !== undefined
  }

  async hidden<Result>(result: Result): Promise<Result> {
    return SensitiveIds.of(await this.root.state()).hiddenIn(result)
  }
}
