import type {Expression} from '../../hcl/syntax.js'
import type {Assumptions} from '../term/assumptions.js'

export interface Loop {
  readonly kind: 'for'
  readonly keyName: string
  readonly valueName: string
  readonly collection: Expression
}

export type Clause = Loop | {readonly kind: 'if'; readonly condition: Expression}

/** The elements that one nested block, or one `dynamic`, adds to a list: `item`, once for each way through the clauses. */
export interface Segment<Item = MappedValue> {
  readonly clauses: readonly Clause[]
  readonly item: Item
  /** Its key, where it comes from a map. */
  readonly key?: Expression
}

/** A list whose structure is known while converting, though its length may not be. */
export interface Items {
  readonly kind: 'items'
  readonly segments: readonly Segment[]
}

/** A block's arguments. Each is worked out when it is read, so that reads can be followed. */
export interface Members {
  readonly kind: 'members'
  readonly names: readonly string[]
  member(name: string, facts: Assumptions): MappedValue | undefined
  /** Whether the code mentions it. */
  isWritten?(name: string): boolean
  /** The argument by which the code gives nested blocks as a list of objects, if it does. */
  listOf?(name: string): Expression | undefined
}

/** What a mapping evaluates to. Structure is kept as long as possible, and turned into an expression last. */
export type MappedValue = Expression | Items | Members

export const items = (segments: readonly Segment[]): Items => ({kind: 'items', segments})

export const isTerm = (value: MappedValue): value is Expression => value.kind !== 'items' && value.kind !== 'members'

export const ifClause = (condition: Expression): Clause => ({kind: 'if', condition})

export const loopsOf = (clauses: readonly Clause[]): Loop[] => clauses.filter((clause) => clause.kind === 'for')

export const conditionsOf = (clauses: readonly Clause[]): Expression[] =>
  clauses.flatMap((clause) => (clause.kind === 'if' ? [clause.condition] : []))

export const namesBoundBy = (clauses: readonly Clause[]): string[] =>
  loopsOf(clauses).flatMap(({keyName, valueName}) => [keyName, valueName])

/** The clause with its condition, or its collection, changed. */
export function mapClause(clause: Clause, change: (term: Expression) => Expression): Clause {
  return clause.kind === 'if' ? ifClause(change(clause.condition)) : {...clause, collection: change(clause.collection)}
}

/** What holds for a segment's item. */
export function factsWithin(facts: Assumptions, clauses: readonly Clause[]): Assumptions {
  return conditionsOf(clauses).reduce((known, condition) => known.assuming(condition), facts)
}

/** The segments less those that cannot occur, and less the conditions that are certain to hold. */
export function feasible<Item>(segments: readonly Segment<Item>[], facts: Assumptions): Segment<Item>[] {
  return segments.flatMap((segment) => {
    const clauses: Clause[] = []
    for (const clause of segment.clauses) {
      const decided = clause.kind === 'if' ? factsWithin(facts, clauses).decide(clause.condition) : undefined
      if (decided?.kind !== 'literal') clauses.push(clause)
      else if (!decided.value) return []
    }
    return [{...segment, clauses}]
  })
}
