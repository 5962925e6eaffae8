import type {Expression} from '../../hcl/syntax.js'
import {materialize} from '../mapping/materialize.js'
import {factsWithin, type MappedValue, namesBoundBy, type Segment} from '../mapping/value.js'
import {Assumptions} from '../term/assumptions.js'
import {attribute, mentions, NULL, sameText, variable} from '../term/build.js'
import {eitherOf, shaped, shapeOf} from '../term/shape.js'

/** Stands for the child's own `each.value` while `each` still means the parent's. */
export const ROW = '__row'

/** The members of the elements that the child's mappings read, one cell for each segment. */
export class Columns {
  readonly #cells = new Map<string, readonly Expression[]>()

  constructor(private readonly segments: readonly Segment[]) {}

  /** What the child's mappings see as `item`. */
  row(): MappedValue {
    const [first] = this.segments
    const cellsOf = (read: (item: MappedValue, facts: Assumptions) => MappedValue | undefined): Expression[] =>
      this.segments.map(({clauses, item}) => {
        const facts = factsWithin(Assumptions.NONE, clauses)
        return materialize(read(item, facts) ?? NULL, facts)
      })
    if (first?.item.kind !== 'members') {
      return this.add(
        'item',
        cellsOf((item) => item),
      )
    }
    return {
      kind: 'members',
      names: first.item.names,
      isWritten: (name) => this.segments.some(({item}) => item.kind === 'members' && item.isWritten?.(name)),
      member: (name) =>
        this.add(
          name,
          cellsOf((item, facts) => (item.kind === 'members' ? item.member(name, facts) : undefined)),
        ),
    }
  }

  /** A value that is the same for every element stays in the block. */
  add(name: string, cells: readonly Expression[]): Expression {
    const [first = NULL] = cells
    const loopNames = this.segments.flatMap(({clauses}) => namesBoundBy(clauses))
    if (cells.every((cell) => sameText(cell, first)) && !mentions(first, ...loopNames)) return first
    const column =
      this.#cells.has(name) && !cells.every((cell, at) => sameText(cell, this.#cells.get(name)?.[at] ?? NULL))
        ? `item_${name}`
        : name
    this.#cells.set(column, cells)
    return shaped(attribute(variable(ROW), column), eitherOf(cells.map(shapeOf)))
  }

  at(segment: number): (readonly [string, Expression])[] {
    return [...this.#cells].map(([name, cells]) => [name, cells[segment] ?? NULL])
  }
}
