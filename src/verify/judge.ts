import {formatAddress, parseAddress} from '../model/address.js'
import {countsOf} from '../plan/counts.js'
import type {Plan, ResourceChange} from '../plan/plan.js'
import {SensitiveIds} from '../route/sensitive-ids.js'
import type {Acceptance} from './accept/acceptance.js'
import {Review} from './accept/review.js'
import {incompleteness, isStillSuppressed, unsuppressedFault} from './evidence/completeness.js'
import {type Evidence, isAzapiResource} from './evidence/evidence.js'
import {Inquiry} from './evidence/inquiry.js'
import {doubleOwnership} from './findings/double-ownership.js'
import {latentLoss} from './findings/latent-loss.js'
import {latentReplacements} from './findings/latent-replacement.js'
import {forgottenByChoice, succession} from './findings/orphans.js'
import {changedOutputs} from './findings/outputs.js'
import {lostSafeguards} from './findings/safeguards.js'
import {brokenIdentities, typeCasing} from './findings/type-casing.js'
import {noteUnmanagedSettings} from './findings/unmanaged-settings.js'
import {unsafeEdits} from './findings/unsafe-edits.js'
import {Baseline} from './grade/baseline.js'
import {gradeResource} from './grade/grade.js'
import {
  type Finding,
  type Grade,
  type GradedResource,
  isComplete,
  isHeldAgainst,
  isWorse,
  type Verdict,
  worstGrade,
} from './verdict.js'

/** A plan, examined once. Its verdict can then be asked for with or without a baseline. */
export class Judgement {
  readonly #inquiry: Inquiry
  readonly #graded: ReadonlyMap<ResourceChange, GradedResource>
  readonly #findings: readonly Finding[]
  readonly #chosen: ReadonlySet<string>

  /** `chosenForgets` are the addresses and blocks that the generated files forget because a map said so. */
  constructor(evidence: Evidence, chosenForgets: ReadonlySet<string> = new Set()) {
    const {plan, unsuppressed} = evidence
    const fault = unsuppressed && plan.status === 'complete' ? unsuppressedFault(plan, unsuppressed) : undefined
    const usable = unsuppressed && !fault && !isStillSuppressed(plan, unsuppressed)
    const inquiry = new Inquiry({...evidence, unsuppressed: usable ? unsuppressed : undefined})
    const {changes} = inquiry
    // In a plan that stopped early, the missing owner may be just what was never planned.
    const {findings: orphans, heirs} =
      plan.status === 'complete' ? succession(inquiry) : {findings: [], heirs: new Map()}
    if (!plan.run && changes.some(isAzapiResource)) inquiry.gaps.note('versions')
    for (const change of changes) noteUnmanagedSettings(change, inquiry)

    this.#inquiry = inquiry
    this.#chosen = forgottenByChoice(changes, chosenForgets)
    this.#graded = withHeirs(new Map(changes.map((change) => [change, gradeResource(change, inquiry)])), heirs)
    this.#findings = [
      incompleteness(inquiry),
      fault ?? [],
      changes.flatMap((change) => latentLoss(change, inquiry)),
      latentReplacements(inquiry),
      lostSafeguards(inquiry, heirs),
      unsafeEdits(inquiry),
      orphans,
      doubleOwnership(inquiry),
      changes.flatMap((change) => typeCasing(change, inquiry)),
      brokenIdentities(inquiry),
      changedOutputs(inquiry),
    ].flat()
  }

  /** `baseline` must have passed `baselineFault`. */
  verdict(allow: Grade = 'state-only', baseline?: Plan, acceptances: readonly Acceptance[] = []): Verdict {
    const inquiry = this.#inquiry
    const before = baseline && new Baseline(baseline)
    const review = new Review(acceptances, inquiry.evidence.workspace ?? 'default', this.#chosen)
    const resources = [...this.#graded]
      .map(([change, graded]) => before?.mark(graded, change, inquiry) ?? graded)
      .map((resource) => review.resource(this.#shown(resource), allow))
    const isDrift = ({code, address}: Finding): boolean =>
      code === 'output-changed' && before?.hasOutputChange(address, inquiry) === true
    const findings = this.#findings
      .filter((finding) => !isDrift(finding))
      .flatMap((finding) => review.finding(this.#shown(finding)))

    const worst = worstGrade(resources.filter(({preexisting}) => !preexisting))
    const isWhole = isComplete({findings})
    return {
      passed: findings.length === 0 && !isWorse(worstGrade(resources.filter(isHeldAgainst)), allow),
      grade: isWhole || worst === 'destructive' ? worst : null,
      allow,
      counts: countsOf(inquiry.changes),
      remaining: inquiry.changes.filter(({provider, after}) => provider === 'azurerm' && after).length,
      resources,
      findings,
      ...review.outcome(isWhole),
      drift: [...resources.filter(({preexisting}) => preexisting), ...this.#findings.filter(isDrift)].map(
        ({address}) => address,
      ),
      notChecked: this.#shown(inquiry.gaps.list()),
    }
  }

  #shown<Part>(part: Part): Part {
    const {state} = this.#inquiry.evidence
    return state ? SensitiveIds.of(state).hiddenIn(part) : part
  }
}

/** Whether a baseline could turn any part of a failure into drift. */
export function mayBeDrift({passed, resources, findings, allow}: Verdict): boolean {
  if (passed || !isComplete({findings})) return false
  // The old code cannot have planned an import, nor anything but a change of values for what it moves to azapi.
  const mayPredate = ({grade, imported, previousAddress, address}: GradedResource): boolean =>
    isWorse(grade, allow) && !imported && (grade === 'change' || !changesType(address, previousAddress))
  return resources.filter(isHeldAgainst).some(mayPredate) || findings.some(({code}) => code === 'output-changed')
}

function changesType(address: string, previousAddress = address): boolean {
  return parseAddress(address)?.type !== parseAddress(previousAddress)?.type
}

function withHeirs(
  graded: Map<ResourceChange, GradedResource>,
  heirs: ReadonlyMap<ResourceChange, ResourceChange>,
): Map<ResourceChange, GradedResource> {
  for (const [forgotten, heir] of heirs) {
    const resource = graded.get(forgotten)
    if (resource) graded.set(forgotten, {...resource, newOwner: formatAddress(heir.address)})
  }
  return graded
}
