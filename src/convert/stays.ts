import type {ResourceDeclaration} from '../config/module-tree.js'

/** Stable, so that scripts can count reasons. */
export type StayCode =
  | 'association'
  | 'attribute'
  | 'cycle'
  | 'ignore-changes'
  | 'live-body'
  | 'not-editable'
  | 'not-in-catalog'
  | 'not-selected'
  | 'provider'
  | 'refactoring'
  | 'secret'
  | 'state'
  | 'unsupported'

export interface StayReason {
  readonly code: StayCode
  readonly reason: string
}

/** A reason with the block that it holds for. */
export interface Objection extends StayReason {
  readonly resource: ResourceDeclaration
}

/** A step that can refuse returns `Result | StayReason`. Inside a mapping, `Journal.refuse` takes the reason instead. */
export function isStay(result: unknown): result is StayReason {
  return typeof result === 'object' && result !== null && 'code' in result && 'reason' in result
}

/** Thrown from any depth when a resource cannot be carried whole. */
export class Stays extends Error implements StayReason {
  constructor(
    readonly code: StayCode,
    readonly reason: string,
    /** Defaults to the resource that is being worked on. */
    public resource?: ResourceDeclaration,
  ) {
    super(reason)
  }
}

/** Runs work that concerns one resource, and names that resource in a Stays which names none. */
export function concerning<Result>(resource: ResourceDeclaration, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    if (error instanceof Stays) error.resource ??= resource
    throw error
  }
}

export function addressOf({type, name}: ResourceDeclaration): string {
  return `${type}.${name}`
}

export function caught<Result>(resource: ResourceDeclaration, work: () => Result): Objection | Result {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof Stays)) throw error
    return {code: error.code, reason: error.reason, resource: error.resource ?? resource}
  }
}
