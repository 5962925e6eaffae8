import {chosenForgets} from '../../blocks/read.js'
import {hazardsIn} from '../../convert/finish/mends/index.js'
import {refuseUnfinished} from '../../edits/journal.js'
import {AzshiftError, type Diagnostic} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import type {Outcome} from '../../model/run/outcome.js'
import type {Product} from '../../model/run/product.js'
import type {Plan} from '../../plan/plan.js'
import {readPlanFile} from '../../plan/read.js'
import {SensitiveIds} from '../../route/sensitive-ids.js'
import {unitConfigIn} from '../../terraform/terragrunt/folders.js'
import type {Acceptance} from '../../verify/accept/acceptance.js'
import type {Evidence} from '../../verify/evidence/evidence.js'
import {baselineFault} from '../../verify/grade/baseline.js'
import {Judgement, mayBeDrift} from '../../verify/judge.js'
import type {Grade, Verdict} from '../../verify/verdict.js'
import {untested, withReview, withTestedAdvice} from '../advice/verdict.js'
import {type AcceptSettings, readAcceptances} from '../root/acceptances.js'
import type {RootOptions} from '../root/options.js'
import {type Root, withRoot} from '../root/root.js'
import {freshEvidence, savedEvidence} from './evidence.js'
import {withMovesNamed} from './failed-moves.js'
import {checkVersions} from './versions.js'

export interface VerifySettings extends AcceptSettings {
  /** The worst grade that passes; `state-only` by default. */
  readonly allow?: Grade
  /** A saved plan, as `terraform show -json` prints it. With one, Terraform is not run. */
  readonly plan?: string
  /** The same plan, saved with `ARM_IGNORE_NO_OP_CHANGES=false`. */
  readonly unsuppressedPlan?: string
  /** A plan of the old code: a saved one, or a function that is called only if it could change the verdict. */
  readonly baseline?: string | (() => Promise<Plan>)
}

export interface VerifyOptions extends RootOptions, VerifySettings {}

type VerifyInSettings = VerifySettings & {readonly pending?: readonly FileEdit[]}

/** What a verdict was proved against. A saved plan tells only some of it. */
export interface Proof {
  readonly savedPlan: boolean
  readonly product?: Product
  readonly version?: string
  /** Set for a Terragrunt unit. */
  readonly isTerragrunt?: true
  readonly providers: Readonly<Record<string, string>>
  readonly workspace?: string
  readonly serial?: number
  readonly lineage?: string
}

export interface VerifyResult extends Verdict {
  readonly outcome: Outcome
  readonly proof: Proof
  /** Whether the root has an acceptance file that the entries of `toAccept` can be added to. */
  readonly hasAcceptFile: boolean
  readonly diagnostics: readonly Diagnostic[]
}

const FROM_NOTHING: Diagnostic = {
  severity: 'warning',
  code: 'no-state',
  message: 'There is no state here, so the plan starts from nothing but the import blocks.',
  remedy: 'If the root has one, name it with --workspace or --state.',
}

/** Plans a root module, or reads its saved plans, and grades what an apply would do. */
export function verify(options: VerifyOptions): Promise<VerifyResult> {
  return withRoot(options, (root) => {
    // Undoing a killed run's edits would be a write, which `verify` never makes.
    if (options.plan === undefined) refuseUnfinished(root.dir)
    return verifyIn(root, options)
  })
}

/** The same in an open root, with `pending` edits planned as if they were written. */
export async function verifyIn(root: Root, settings: VerifyInSettings = {}): Promise<VerifyResult> {
  const result = await judgeIn(root, settings)
  if (settings.plan !== undefined) return withReview(result, untested)
  return withTestedAdvice(root, result, settings.pending ?? [], (pending) => judgeIn(root, {...settings, pending}))
}

/** The verdict, before any of its advice has been tested. */
export async function judgeIn(root: Root, settings: VerifyInSettings): Promise<VerifyResult> {
  const {allow, baseline, pending = []} = settings
  // Files are read first, so that a wrong path costs no plan.
  const saved = await Promise.all([settings.plan, settings.unsuppressedPlan, baseline].map(readIfNamed))
  const [savedPlan, savedSecond, savedBaseline] = saved
  const {all: acceptances, hasFile} = await readAcceptances(root.dir, settings)
  if (root.options.state !== undefined) await root.stateIfAny()
  const notes = savedPlan ? [] : await checkVersions(root, pending)
  const evidence = savedPlan
    ? await savedEvidence(root, savedPlan, savedSecond)
    : withMovesNamed(await freshEvidence(root, pending))

  const {verdict, faults} = await judge(
    {...evidence, hazards: evidence.tree && hazardsIn(evidence.tree)},
    {allow, acceptances},
    typeof baseline === 'function' ? baseline : savedBaseline,
  )
  const {plan, unsuppressed, state} = evidence
  const hasFailed = verdict.grade === null || plan.errors.length > 0
  const reported = hasFailed ? [plan.errors, unsuppressed?.errors ?? []].flat() : []
  const errors = state ? SensitiveIds.of(state).hiddenIn(reported) : reported
  return {
    outcome: verdict.passed ? 'done' : 'unsafe',
    ...verdict,
    hasAcceptFile: hasFile,
    proof: await proofOf(root, evidence),
    diagnostics: [errors, state?.diagnostics ?? (savedPlan ? [] : FROM_NOTHING), notes, root.warnings, faults].flat(),
  }
}

/** `faults` say why a baseline excused nothing. */
async function judge(
  evidence: Evidence,
  {allow, acceptances}: {allow: Grade | undefined; acceptances: readonly Acceptance[]},
  baseline: Plan | (() => Promise<Plan>) | undefined,
): Promise<{verdict: Verdict; faults: Diagnostic[]}> {
  const judgement = new Judgement(evidence, evidence.tree && chosenForgets(evidence.tree.root.module))
  const verdict = judgement.verdict(allow, undefined, acceptances)
  if (!baseline || (typeof baseline === 'function' && !mayBeDrift(verdict))) return {verdict, faults: []}
  const earlier = typeof baseline === 'function' ? await planOrFault(baseline) : baseline
  if ('severity' in earlier) return {verdict, faults: [earlier]}
  const fault = baselineFault(earlier)
  return fault ? {verdict, faults: [fault]} : {verdict: judgement.verdict(allow, earlier, acceptances), faults: []}
}

async function proofOf(root: Root, {plan: {run, terraformVersion}, state}: Evidence): Promise<Proof> {
  return {
    savedPlan: !run,
    product: run?.product,
    version: run ? (await root.binary()).version : terraformVersion,
    ...(unitConfigIn(root.dir) !== undefined && {isTerragrunt: true}),
    providers: run?.providers ?? {},
    workspace: run && (await root.workspace()),
    serial: state?.serial,
    lineage: state?.lineage,
  }
}

async function readIfNamed(path: VerifySettings['baseline']): Promise<Plan | undefined> {
  return typeof path === 'string' ? readPlanFile(path) : undefined
}

/** Old code that no longer initialises is no reason to withhold the verdict. */
async function planOrFault(baseline: () => Promise<Plan>): Promise<Plan | Diagnostic> {
  try {
    return await baseline()
  } catch (error) {
    if (!(error instanceof AzshiftError) || error.diagnostics[0]?.code === 'interrupted') throw error
    const message = `The old code could not be planned, so drift is not set apart.\n${error.message}`
    return {severity: 'warning', code: 'baseline-unused', message}
  }
}
