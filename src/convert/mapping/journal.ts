import type {Comments, Expression} from '../../hcl/syntax.js'
import type {StayReason} from '../stays.js'
import {isLiteral, NULL} from '../term/build.js'
import type {Restriction} from './restriction.js'

/** One read of an azurerm argument or nested block. */
export interface Read {
  readonly path: string
  readonly isBlock: boolean
  readonly isWritten: boolean
  /** Azure supplies its value when the code does not. */
  readonly isComputed?: boolean
  /** The major has it, and holds Azure to it even where the code leaves it out. */
  readonly isEnforced?: boolean
  readonly isList?: boolean
  /** A map whose keys are the user's own. */
  readonly isMap?: boolean
  /** It is an association's argument, not the resource's own. */
  readonly isFolded?: boolean
  readonly comments?: Comments
}

export type Marker = 'exact' | 'kept' | 'live' | 'optional' | 'unmanaged'

/** What went into one key of a body. */
export interface Sources {
  /** Less those of the keys nested in it. */
  readonly own: Read[]
  readonly all: Read[]
  readonly markers: Set<Marker>
  /** What `live` was given to send in the place of null. */
  instead?: Expression
}

/**
 * What came up while one block's mappings were worked out: any reason why it must stay, and which arguments each key is
 * made from, so that comments and `ignore_changes` can go where those went.
 */
export class MappingJournal {
  /** Why the block must stay. With any of these, nothing that was worked out for it is used. */
  readonly refusals: StayReason[] = []
  /** It must stay, too, unless each of these holds for all of its callers. */
  readonly restrictions: Restriction[] = []
  #open: Sources[] = []
  #isAside = false
  readonly #placed = new Set<Comments>()

  track<Result>(work: () => Result): [Result, Sources] {
    const sources: Sources = {own: [], all: [], markers: new Set()}
    this.#open.push(sources)
    try {
      return [work(), sources]
    } finally {
      this.#open.pop()
    }
  }

  /** Runs work whose reads go into no key, and claim no comments. */
  aside<Result>(work: () => Result): Result {
    const open = this.#open
    const wasAside = this.#isAside
    this.#open = []
    this.#isAside = true
    try {
      return work()
    } finally {
      this.#open = open
      this.#isAside = wasAside
    }
  }

  note(read: Read): void {
    this.#open.at(-1)?.own.push(read)
    for (const sources of this.#open) sources.all.push(read)
  }

  /** Gives a stand-in for the value that could not be had, so that the work can go on to its end. */
  refuse(reason: StayReason): Expression {
    this.refusals.push(reason)
    return NULL
  }

  restrict(restriction: Restriction): void {
    if (!isLiteral(restriction.holds, true)) this.restrictions.push(restriction)
  }

  mark(marker: Marker): void {
    this.#open.at(-1)?.markers.add(marker)
  }

  offer(instead: Expression): void {
    const sources = this.#open.at(-1)
    if (sources) sources.instead = instead
  }

  /** The comments of what was read, each given out once. */
  claimComments(reads: readonly Read[]): Comments {
    if (this.#isAside) return {above: []}
    const fresh = [
      ...new Set(reads.flatMap(({comments}) => (comments && !this.#placed.has(comments) ? [comments] : []))),
    ]
    for (const comments of fresh) this.#placed.add(comments)
    const besides = fresh.flatMap((comments) => comments.beside ?? [])
    return {above: [...fresh.flatMap((comments) => comments.above), ...besides.slice(0, -1)], beside: besides.at(-1)}
  }
}
