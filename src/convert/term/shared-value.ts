import type {Expression} from '../../hcl/syntax.js'

/** How a value that any block of a module could evaluate asks to become a local. */
export interface Sharing {
  readonly name: string
  /** The local's comment. */
  readonly why: string
  /** How often it must stand in the module for that. */
  readonly from: number
  /** What the local holds, where the value only stands in for that. */
  readonly definition?: Expression
}

/** The comment of a local that a body and a test of Azure's value both read. */
export const WHY_COMPARED = 'A body holds this, and compares it with what Azure has.'

type Shared = Expression & {readonly sharing?: Sharing}

/** The same value. It must be one that never fails, since a local is evaluated though no instance reads it. */
export function shared(value: Expression, sharing: Sharing): Expression {
  const marked: Shared = {...value, sharing}
  return marked
}

export const sharingOf = (value: Shared): Sharing | undefined => value.sharing
