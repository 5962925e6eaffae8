import type {InputChange} from '../config/evaluate/steer.js'
import type {FindingCode, GapCode} from '../model/diagnostic-codes.js'
import type {Json} from '../model/json/json.js'
import type {PlanCounts} from '../plan/counts.js'
import type {Action} from '../plan/plan.js'
import type {AcceptedItem, ReviewItem, UnmatchedAcceptance} from './accept/acceptance.js'

/** From best to worst. */
export const GRADES = ['clean', 'state-only', 'rewrite', 'change', 'destructive'] as const

export type Grade = (typeof GRADES)[number]

export const isWorse = (grade: Grade, than: Grade): boolean => GRADES.indexOf(grade) > GRADES.indexOf(than)

export const worstGrade = (resources: readonly GradedResource[]): Grade =>
  resources.reduce<Grade>((sofar, {grade}) => (isWorse(grade, sofar) ? grade : sofar), 'clean')

/** Whether its grade can fail the plan. */
export const isHeldAgainst = ({preexisting, accepted}: GradedResource): boolean => !preexisting && !accepted

export type {FindingCode}

/** A module input that keeps a value as it is today. */
export type InputAdvice = InputChange

/** One value that a write changes. Secrets in it are hidden. */
export interface Write {
  /** Such as `body.sku.name`. Items of a list go by their name where they have one. */
  readonly path: string
  /** `unknown` is a new value that only the apply will tell. */
  readonly kind: 'changed' | 'added' | 'dropped' | 'unknown'
  readonly live?: Json
  readonly new?: Json
  readonly input?: InputAdvice
  /** Set when the baseline plan changes it too. */
  readonly preexisting?: true
  readonly accepted?: true
}

export interface Cause {
  /** Stable and kebab-case. */
  readonly code: string
  readonly message: string
  readonly remedy?: string
  readonly input?: InputAdvice
}

export interface GradedResource {
  readonly address: string
  readonly grade: Grade
  readonly action: Action
  /** Set for a move. */
  readonly previousAddress?: string
  /** For a forgotten instance: what holds it from now on. */
  readonly newOwner?: string
  readonly imported?: true
  readonly deposed?: true
  readonly writes: readonly Write[]
  /** Why the grade is not `clean`, where the writes do not say. */
  readonly causes: readonly Cause[]
  /** Set when the baseline plan does the same. It then does not count towards the plan's grade. */
  readonly preexisting?: true
  /** Set when all that it does is accepted. It keeps its grade, but does not fail the plan. */
  readonly accepted?: true
}

export interface Finding {
  readonly code: FindingCode
  /** A resource instance, or `output.NAME`. Empty when it is about the plan as a whole. */
  readonly address: string
  /** Tells it from others of its code at that address, where no writes do. */
  readonly path?: string
  readonly message: string
  readonly remedy: string
  readonly writes?: readonly Write[]
}

/** A check that could not run. */
export interface Gap {
  readonly code: GapCode
  readonly message: string
  readonly remedy?: string
  /** The addresses, some with a property's path, that it leaves open. */
  readonly subjects: readonly string[]
}

export interface Verdict {
  readonly passed: boolean
  /** The worst resource's, drift aside. Null when the plan is incomplete and could be worse than what it shows. */
  readonly grade: Grade | null
  /** The worst grade that passes. */
  readonly allow: Grade
  /** The first three are Terraform's own summary, drift included. */
  readonly counts: PlanCounts
  /** How many azurerm instances the state will still hold. */
  readonly remaining: number
  readonly resources: readonly GradedResource[]
  /** Those that are not accepted. Each fails the plan. */
  readonly findings: readonly Finding[]
  readonly accepted: readonly AcceptedItem[]
  readonly unmatched: readonly UnmatchedAcceptance[]
  /** What fails the plan, each as the entry that would accept it. None if the plan is incomplete. */
  readonly toAccept: readonly ReviewItem[]
  /** What the plan does that the baseline did too: addresses in `resources`, and outputs. */
  readonly drift: readonly string[]
  readonly notChecked: readonly Gap[]
}

/** Whether its plan ran to the end. */
export const isComplete = ({findings}: Pick<Verdict, 'findings'>): boolean =>
  !findings.some(({code}) => code === 'incomplete-plan')
