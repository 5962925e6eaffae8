import {byAddress} from '../../model/address.js'
import {sortedBy} from '../../model/collections/ordering.js'
import type {DiagnosticCode} from '../../model/diagnostic-codes.js'
import {combineEdits} from '../../model/files/file-edit.js'
import type {OpenCase} from '../../pair/settle/verdicts.js'
import {stateAddress} from '../../pair/survey/holding.js'
import {countsOf} from '../../plan/counts.js'
import type {Plan} from '../../plan/plan.js'
import {SensitiveIds} from '../../route/sensitive-ids.js'
import {withInputs} from '../advice/inputs.js'
import {type Delivered, delivering, type DeliveryOptions} from '../deliver.js'
import {withLockUpdated} from '../root/lock.js'
import type {RootOptions} from '../root/options.js'
import {type Root, withRoot} from '../root/root.js'
import {Drafter, type ProposedBlocks, runsPlans} from './draft.js'
import type {Blocks, FixedInputs} from './result.js'
import type {GenerateInOptions, GenerateSettings} from './settings.js'
import {settleDraft} from './settle.js'

export interface GenerateOptions extends GenerateSettings, DeliveryOptions, RootOptions {}

export interface GenerateResult extends Blocks, Partial<Delivered> {
  readonly inputs: FixedInputs
}

/** Pairs a root's state with its azapi code, and writes the `moved`, `removed` and `import` blocks. */
export async function generate(options: GenerateOptions): Promise<GenerateResult> {
  return delivering(options, 'Hand the resources over from azurerm to azapi', () =>
    withRoot(options, async (root) => withLockUpdated(root, await generateIn(root, options))),
  )
}

/** As `generate`, but writes nothing. Its edits go on top of the pending ones. */
export async function generateIn(root: Root, options: GenerateInOptions = {}): Promise<GenerateResult> {
  if (!(await root.unit())) return generateBlocks(root, options)
  const {fitUnit} = await import('../terragrunt/fit.js')
  const {pending = []} = options
  const fitted = await fitUnit(
    {root, tree: await root.config(), state: await root.state()},
    pending,
    runsPlans(options),
  )
  const result = await generateBlocks(root, {...options, pending: combineEdits(pending, fitted.edits)})
  const diagnostics = [...fitted.diagnostics, ...result.diagnostics]
  const outcome = diagnostics.some(({code}) => code === 'unit-edit-needed') ? 'needs-decision' : result.outcome
  return {...result, outcome, edits: combineEdits(fitted.edits, result.edits), diagnostics}
}

function generateBlocks(root: Root, options: GenerateInOptions): Promise<GenerateResult> {
  return withInputs(root, options, (each) => blocksIn(root, each))
}

async function blocksIn(root: Root, options: GenerateInOptions): Promise<Blocks> {
  const drafter = await Drafter.open(root, options)
  const {draft, plan, diagnostics: ofPlanning} = await settleDraft(root, drafter, options)
  const {verdicts} = draft.pairing
  const decisions = await drafter.withHcl(draft)
  const ofKind = (kind: OpenCase['kind']) =>
    byAddress(decisions.filter((one) => one.kind === kind).map(({decision}) => decision))
  const diagnostics = [...drafter.diagnostics, ...draft.diagnostics, ...ofPlanning, ...root.warnings]
  const isStuck = verdicts.open.length > 0 || diagnostics.some(({code}) => NEEDS_A_PERSON.has(code))
  return SensitiveIds.of(await root.state()).hiddenIn({
    outcome: isStuck ? 'needs-decision' : 'done',
    workspace: await root.workspace(),
    pairs: sortedBy(verdicts.pairs, ({from}) => from),
    adopted: byAddress(verdicts.adopted),
    forgotten: byAddress(verdicts.forgotten),
    doubtful: ofKind('doubtful'),
    dropped: ofKind('dropped'),
    replaced: ofKind('replaced'),
    letGo: verdicts.letGo.map(stateAddress).sort(),
    blocks: blockCounts(draft),
    plan: plan?.status === 'complete' ? planCounts(plan) : undefined,
    edits: combineEdits(draft.edits),
    diagnostics,
  })
}

const NEEDS_A_PERSON = new Set<DiagnosticCode>([
  'blocks-withheld',
  'declared-twice',
  'import-in-module',
  'import-sensitive',
  'import-untied',
  'input-invalid',
  'input-missing',
  'input-unknown',
  'module-unread',
  'output-missing',
  'plan-failed',
  'state-needs-upgrade',
])

function blockCounts({statements: {moves, removals, imports}}: ProposedBlocks): GenerateResult['blocks'] {
  return {moved: moves.length, removed: removals.length, import: imports.length}
}

function planCounts({changes}: Plan): GenerateResult['plan'] {
  const {add, change, destroy} = countsOf(changes)
  return {add, change, destroy}
}
