import type {ModuleTree} from '../../config/module-tree.js'
import {abandonedJournals} from '../../edits/journal.js'
import {AzshiftError, type Diagnostic} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/file-edit.js'
import type {Outcome} from '../../model/outcome.js'
import type {Plan} from '../../plan/plan.js'
import {readPlanFile} from '../../plan/read.js'
import type {State} from '../../state/state.js'
import {baselineFault} from '../../verify/baseline.js'
import {showsConfiguredBody} from '../../verify/bodies.js'
import {missingFromPlan} from '../../verify/completeness.js'
import {type Evidence, isAzapiResource, managedChanges} from '../../verify/evidence.js'
import {Judgement, mayBeDrift} from '../../verify/judge.js'
import {isProbeError, probeFiles} from '../../verify/probes.js'
import type {Grade, Verdict} from '../../verify/verdict.js'
import type {RootOptions} from '../root/options.js'
import {type Root, withRoot} from '../root/root.js'
import {checkPlannedVersions, checkVersions} from './versions.js'

export interface VerifySettings {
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

/** What a verdict was proved against. A saved plan tells only some of it. */
export interface Proof {
  readonly savedPlan: boolean
  readonly product?: 'Terraform' | 'OpenTofu'
  readonly version?: string
  readonly providers: Readonly<Record<string, string>>
  readonly workspace?: string
  readonly serial?: number
  readonly lineage?: string
}

export interface VerifyResult extends Verdict {
  readonly outcome: Outcome
  readonly proof: Proof
  readonly diagnostics: readonly Diagnostic[]
}

/** Plans a root module, or reads its saved plans, and grades what an apply would do. */
export function verify(options: VerifyOptions): Promise<VerifyResult> {
  return withRoot(options, (root) => {
    if (options.plan === undefined) refuseHalfEdited(root.dir)
    return verifyIn(root, options)
  })
}

/** Undoing a killed run's edits would be a write, which `verify` never makes. */
function refuseHalfEdited(dir: string): void {
  if (abandonedJournals(dir).every(({landed}) => landed)) return
  throw new AzshiftError({
    code: 'edits-unfinished',
    message: 'An earlier run was stopped while it wrote, so the code is half edited.',
    remedy: 'Run that command again. It first undoes what it left.',
    place: {file: dir},
  })
}

/** The same in an open root, with `pending` edits planned as if they were written. */
export async function verifyIn(
  root: Root,
  settings: VerifySettings & {pending?: readonly FileEdit[]} = {},
): Promise<VerifyResult> {
  const {allow, baseline, pending = []} = settings
  // Files are read first, so that a wrong path costs no plan.
  const saved = await Promise.all([settings.plan, settings.unsuppressedPlan, baseline].map(readIfNamed))
  const [savedPlan, savedSecond, savedBaseline] = saved
  if (root.options.state !== undefined) await root.stateIfAny()
  const notes = savedPlan ? [] : await checkVersions(root, pending)
  const evidence = savedPlan ? await savedEvidence(root, savedPlan, savedSecond) : await freshEvidence(root, pending)

  const judgement = new Judgement(evidence)
  let verdict = judgement.verdict(allow)
  const earlier = typeof baseline === 'function' && mayBeDrift(verdict) ? await planOrFault(baseline) : savedBaseline
  const fault = earlier && ('status' in earlier ? baselineFault(earlier) : earlier)
  if (earlier && 'status' in earlier && !fault) verdict = judgement.verdict(allow, earlier)

  const {plan, unsuppressed, state} = evidence
  const errors =
    verdict.grade === null || plan.errors.length > 0 ? [...plan.errors, ...(unsuppressed?.errors ?? [])] : []
  return {
    outcome: verdict.passed ? 'done' : 'unsafe',
    ...verdict,
    proof: {
      savedPlan: !plan.run,
      product: plan.run?.product,
      version: plan.run ? (await root.binary()).version : plan.terraformVersion,
      providers: plan.run?.providers ?? {},
      workspace: plan.run && (await root.workspace()),
      serial: state?.serial,
      lineage: state?.lineage,
    },
    diagnostics: [...errors, ...(state?.diagnostics ?? []), ...notes, ...root.warnings, ...(fault ? [fault] : [])],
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

async function freshEvidence(root: Root, pending: readonly FileEdit[]): Promise<Evidence> {
  const plan = await root.plan({pending})
  checkPlannedVersions(plan)
  return {
    plan,
    unsuppressed: plan.status === 'complete' ? await secondPlan(root, plan, pending) : undefined,
    state: await root.state(),
    tree: await root.fullConfig(pending),
    formerTree: pending.length > 0 ? await root.config() : undefined,
    workspace: await root.workspace(),
    secrets: await root.secrets(),
  }
}

/** Made only if the first plan hides something: a configured body, or the live one that a write would meet. */
async function secondPlan(root: Root, plan: Plan, pending: readonly FileEdit[]): Promise<Plan | undefined> {
  const probes = probeFiles(plan, (await root.config(pending)).root.module)
  const hidesBodies = managedChanges(plan).some(
    (change) => isAzapiResource(change) && change.before && change.after && !showsConfiguredBody(change),
  )
  if (!hidesBodies && probes.length === 0) return undefined
  const second = await root.plan({pending, additions: probes, unsuppressed: true})
  const isStoppedByProbe = second.changes.length === 0 && second.errors.some(isProbeError)
  return isStoppedByProbe ? root.plan({pending, unsuppressed: true}) : second
}

/** The code and a local state add to what saved plans tell, but neither is needed, and no Terraform is run for them. */
async function savedEvidence(root: Root, plan: Plan, unsuppressed: Plan | undefined): Promise<Evidence> {
  const ifReadable = <Value>(work: Promise<Value>): Promise<Value | undefined> =>
    work.catch((error: unknown) => (error instanceof AzshiftError ? undefined : Promise.reject(error as Error)))
  const found: State | undefined = root.options.state ? await root.state() : await ifReadable(root.localState())
  // A state that merely lies in the folder may be another workspace's, or newer than the plan.
  const state = found && (root.options.state || missingFromPlan(found, plan).length === 0) ? found : undefined
  const tree: ModuleTree | undefined = await ifReadable(root.config())
  const secrets = found && (await ifReadable(root.secrets()))
  return {plan, unsuppressed, state, tree, secrets, workspace: await root.workspace()}
}
