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

/** Gathers every Stays of one pass, so that the next pass can leave all of those blocks out at once. */
export class Obstacles {
  readonly found: Stays[] = []

  /** The work's result, or none if something stays. */
  trying<Result>(resource: ResourceDeclaration | undefined, work: () => Result): Result[] {
    try {
      return [resource ? concerning(resource, work) : work()]
    } catch (error) {
      if (!(error instanceof Stays)) throw error
      this.found.push(error)
      return []
    }
  }
}
