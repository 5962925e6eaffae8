import {interfaceFaults, valueFaults} from '../../config/inputs/call-faults.js'
import {AzshiftError, type Diagnostic} from '../../model/diagnostic.js'
import {combineEdits} from '../../model/files/file-edit.js'
import {PlanFacts} from '../../pair/survey/plan-facts.js'
import type {Plan} from '../../plan/plan.js'
import {readPlanFile} from '../../plan/read.js'
import type {Root} from '../root/root.js'
import {likelySecondPlan} from '../verify/second-plan.js'
import {type Drafter, type ProposedBlocks, runsPlans} from './draft.js'
import type {GenerateInOptions} from './settings.js'

export interface Settled {
  readonly draft: ProposedBlocks
  /** A plan that was made with exactly the draft's blocks. */
  readonly plan?: Plan
  readonly diagnostics: readonly Diagnostic[]
}

/** Each plan can make one more level of parents known. */
const MOST_PLANS = 5

/** Drafts from the code, then plans the draft and drafts again, until a plan teaches nothing new. */
export async function settleDraft(root: Root, drafter: Drafter, options: GenerateInOptions): Promise<Settled> {
  const absent = new Set<string>()
  if (!runsPlans(options)) {
    const saved = options.plan === undefined ? undefined : new PlanFacts(await readPlanFile(options.plan), false)
    const draft = await drafter.draft({plan: saved, trials: {planned: false, absent}})
    const {evaluation} = draft.pairing.context.survey
    const isJudged = !saved && !options.onlyImports
    return {draft, diagnostics: isJudged ? [...interfaceFaults(evaluation), ...valueFaults(evaluation)] : []}
  }

  let draft = await drafter.draft({trials: {planned: true, absent}})
  const faults = interfaceFaults(draft.pairing.context.survey.evaluation)
  if (faults.length > 0 || draft.pairing.verdicts.cannotPlan) {
    return {draft: await drafter.draft({trials: {planned: false, absent}}), diagnostics: faults}
  }
  let unsuppressed = false
  for (let plans = 1; ; plans++) {
    const unmet = draft.diagnostics.find(({code}) => code === 'azapi-not-required')
    if (unmet && (await root.binary()).product === 'OpenTofu') throw new AzshiftError(unmet)
    unsuppressed ||= draft.pairing.verdicts.wantsBodies
    const pending = combineEdits(options.pending ?? [], draft.edits)
    // With a case still open, the plan will probably change the blocks, and a second plan of these would go unused.
    const isLikelyLast = options.isVerifiedNext && !unsuppressed && draft.pairing.verdicts.open.length === 0
    const likelyNext = isLikelyLast ? likelySecondPlan(root, pending) : undefined
    const plan = await root.plan({pending, unsuppressed, likelyNext})
    const facts = new PlanFacts(plan, unsuppressed)
    const refuted = refutedTrials(plan, facts, draft)
    if (refuted.length === 0) refuseIfNothingPlanned(plan)
    for (const address of refuted) absent.add(address)

    const next = await drafter.draft({plan: facts, trials: {planned: true, absent}})
    const isSettled = sameEdits(next, draft) && (unsuppressed || !next.pairing.verdicts.wantsBodies)
    draft = next
    if (isSettled && plan.status !== 'failed') return {draft, plan, diagnostics: []}
    if (!isSettled && plans < MOST_PLANS) continue
    return {draft: await drafter.draft({plan: facts, trials: {planned: false, absent}}), diagnostics: failureOf(plan)}
  }
}

function sameEdits({edits: a}: ProposedBlocks, {edits: b}: ProposedBlocks): boolean {
  return a.length === b.length && a.every(({path, after}, at) => path === b[at]?.path && after === b[at].after)
}

/** The imports on trial that Azure has no resource for. azapi's error names none, but the plan then lacks them. */
function refutedTrials({errors}: Plan, facts: PlanFacts, {pairing}: ProposedBlocks): string[] {
  const isMissing = ({code, message}: Diagnostic) =>
    code === 'import-missing' || message.startsWith('Missing Resource Import State')
  if (!errors.some(isMissing)) return []
  return pairing.stranded.filter((address) => !facts.changeAt(address))
}

/** Then the trouble is with the credentials, the variables or the code, and not with one resource. */
function refuseIfNothingPlanned({status, errors, changes}: Plan): void {
  if (status !== 'failed') return
  const isBlocked = errors.some(({code}) => code.startsWith('credentials-') || code === 'state-locked')
  if (!isBlocked && changes.some(({provider}) => provider === 'azapi' || provider === 'azurerm')) return
  const remedy = 'With --offline, generate needs no plan.'
  throw new AzshiftError([...errors, {code: 'plan-failed', message: 'The plan failed.', remedy}])
}

function failureOf({status, errors}: Plan): Diagnostic[] {
  if (status !== 'failed') return []
  const message = 'The plan with these blocks failed, so they rest in part on the code alone.'
  const remedy = 'Follow the cure under each error, then run generate again.'
  return [...errors, {severity: 'warning', code: 'plan-failed', message, remedy}]
}
