import type {ConvertedBlock, StayedBlock} from '../../convert/outcome.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import type {Outcome} from '../../model/run/outcome.js'
import type {CloudDifference} from '../../rehearse/cloud-difference.js'
import type {Unexercised} from '../../rehearse/coverage.js'
import type {Cut} from '../../rehearse/seal/index.js'
import type {VerifyResult} from '../verify/verify.js'

/** In order, each with what the progress calls it. */
export const STEPS = {
  prepare: 'Preparing a sealed copy',
  deploy: 'Deploying the old code',
  verify: 'Converting, and grading the first plan',
  apply: 'Applying the migration',
  settle: 'Planning again',
  tag: 'Editing a tag',
  fresh: 'Deploying the new code from nothing',
  destroy: 'Destroying',
} as const

export type RehearsalStep = keyof typeof STEPS

/** Of one root or example. */
export interface Rehearsal {
  /** `.` for a root, and else the example's folder. */
  readonly name: string
  /** `not-rehearsed` says nothing of the migration, good or bad. */
  readonly status: 'failed' | 'not-rehearsed' | 'passed'
  /** The step that did not pass. None after it was run. */
  readonly stoppedAt?: RehearsalStep
  /** How many azurerm instances the old code deployed. */
  readonly instances: number
  /** The verdict on the first plan. */
  readonly verify?: Omit<VerifyResult, 'diagnostics'>
  /** Those that stopped it. */
  readonly differences: readonly CloudDifference[]
  /** What the old code only reads or names: ids, and the names of roles. */
  readonly madeUp: readonly string[]
  readonly cuts: readonly Cut[]
  /** Hosts that a provider asked for, and was refused. */
  readonly refusedHosts: readonly string[]
  readonly diagnostics: readonly Diagnostic[]
}

export interface RehearseResult {
  readonly outcome: Outcome
  readonly subject: 'module' | 'root'
  readonly rehearsals: readonly Rehearsal[]
  readonly converted: readonly ConvertedBlock[]
  readonly stayed: readonly StayedBlock[]
  readonly notProved: Unexercised & {
    /** ARM types that the emulator only stores and gives back. */
    readonly types: readonly string[]
  }
  /** The folder that `keep` named. */
  readonly kept?: string
  readonly diagnostics: readonly Diagnostic[]
}
