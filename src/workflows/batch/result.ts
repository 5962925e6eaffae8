import type {Diagnostic} from '../../model/diagnostic.js'
import type {Outcome} from '../../model/run/outcome.js'
import type {PlanCounts} from '../../plan/counts.js'
import type {AcceptedItem, ReviewItem} from '../../verify/accept/acceptance.js'
import type {Grade} from '../../verify/verdict.js'
import type {Delivered} from '../deliver.js'
import type {Shard} from './groups.js'

export const REPORT_VERSION = 1

export const STEP_NAMES = ['migrate', 'scan', 'convert', 'generate', 'verify', 'finish'] as const

export type StepName = (typeof STEP_NAMES)[number]

/** Those that edit modules, and not only the root. */
export const GROUP_STEPS: readonly StepName[] = ['migrate', 'convert', 'finish']

/** One state of a root. */
export interface WorkspaceResult {
  readonly workspace: string
  /** Its name, if the config lists it under `states`. */
  readonly state?: string
  readonly outcome: Outcome
  /** A few words, for a table. */
  readonly summary: string
  /** Absent unless a plan was graded. */
  readonly grade?: Grade | null
  readonly counts?: PlanCounts
  readonly accepted?: readonly AcceptedItem[]
  /** What fails the plan, each as the entry that would accept it. */
  readonly toAccept?: readonly ReviewItem[]
  readonly hasAcceptFile?: boolean
  /** Errors, findings, open decisions, acceptances that match nothing, and checks that could not run. */
  readonly diagnostics: readonly Diagnostic[]
}

export interface RootResult {
  /** From the config's folder, or else the working folder. */
  readonly root: string
  readonly outcome: Outcome
  /** False if the step could not be run here: nothing is then known of the root. */
  readonly checked: boolean
  /** Whether an earlier run's result still held, so that no plan was made. */
  readonly resumed: boolean
  /** The files that were changed for this root, or that the patch changes. */
  readonly edited: readonly string[]
  readonly workspaces: readonly WorkspaceResult[]
  /** Of the root as a whole. */
  readonly diagnostics: readonly Diagnostic[]
}

/** Also the JSON report, which `mergeReports` reads. */
export interface BatchResult extends Partial<Delivered> {
  readonly version: typeof REPORT_VERSION
  /** The worst root's. */
  readonly outcome: Outcome
  readonly step: StepName
  readonly shard?: Shard
  /** Names the whole list of roots, of which a shard has a part. */
  readonly selection: string
  readonly roots: readonly RootResult[]
  readonly diagnostics: readonly Diagnostic[]
}
